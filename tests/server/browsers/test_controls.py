"""Buttons and fields over a page's socket."""

import re
from itertools import pairwise

from ratti_server.config import Limits
from ratti_server.metering.metrics import REFUSALS
from ratti_server.terminals.driver import RemoteDriver
from ratti_server.web.terminal import WebTerminal
from support.games import eventually
from support.marks import sqlite_only
from support.qr import URL

pytestmark = sqlite_only

# What the page acts on, and then what it can do without: modes, the stack of titles and the pointer's shape.
KNOWN = re.compile(
    rb"\x1b\[[\d;]*[HGm]|\x1b\[2J|\x1b\](?:2|52;c);[^\x07\x1b]*\x07|\x07"
    rb"|\x1b\[\?\d+[hl]|\x1b\[2[23];2t|\x1b\]22;default\x07"
)


async def at_a_table(door):
    """Returns a phone whose move it is, and the program that it plays."""
    phone = await door.web.phone("ada", "play")
    await phone.sees("Waiting")
    (bruno := await door.program("bruno")).request("play")
    if (await bruno.next("state"))["legal"]:
        await bruno.move("draw")
    await eventually(lambda: "Draw" in labels(phone), describe=lambda: phone.text)
    return phone, bruno


def labels(phone):
    return [button["label"] for button in phone.buttons]


async def test_a_phone_moves_and_talks_by_touch_and_is_sent_only_what_its_page_knows(serve):
    phone, _bruno = await at_a_table(await serve(web=True))
    await phone.tap("Draw")
    await eventually(lambda: "Draw" not in labels(phone))
    await phone.tap("Talk")
    await phone.tap("Back")
    await phone.tap("Menu")
    await phone.tap("esign")
    await phone.sees("Resign this game")
    sent = [message for message in phone.messages if message["type"] == "controls"]
    assert all(before != after for before, after in pairwise(sent))
    assert not re.findall(rb"[\x00-\x1f].{0,12}", KNOWN.sub(b"", phone.raw[phone.raw.index(b"\x1b") :]))


async def test_a_field_is_filled_and_submitted_in_one_touch(serve):
    phone = await (await serve(web=True)).web.phone("ada")
    await phone.tap("Play a friend")
    await phone.tap("code")
    [field] = await eventually(lambda: phone.latest("controls")["fields"])
    assert field["focused"] and field["area"][3] == 3 and labels(phone) == ["Back", "OK"]
    phone.tell("touch", serial=field["serial"], text="K7M2QX", submits=True)
    await phone.sees("No open challenge has that code")


async def test_touches_past_the_rate_of_keys_are_dropped(serve):
    refused = REFUSALS.labels("key_rate")._value.get()
    phone = await (await serve(web=True, limits={"keys_per_second": 2})).web.phone("ada")
    await phone.tap("Play a friend")
    await phone.tap("code")
    [field] = await eventually(lambda: phone.latest("controls")["fields"])
    for length in range(1, 21):
        phone.tell("touch", serial=field["serial"], text="x" * length, submits=False)
    phone.tell("ping")
    await phone.told("pong")
    await eventually(lambda: phone.latest("controls")["fields"][0]["text"])
    assert REFUSALS.labels("key_rate")._value.get() > refused


async def test_a_tap_on_the_lobbys_names_offers_them_as_buttons(serve):
    door = await serve(web=True)
    await door.program("bruno")
    phone = await door.web.phone("ada")
    await phone.sees("Here: 2")
    await phone.click("ada 1500.*lobby")
    await phone.tap("bruno")
    await phone.tap("Challenge bruno")


async def test_a_laptop_gets_hints_and_no_controls(serve):
    tab = await (await serve(web=True)).web.screen("ada")
    await tab.sees("q quit")
    assert tab.latest("controls") is None


async def test_a_phone_that_asks_to_watch_sees_the_exhibition_and_not_the_way_in(serve):
    phone = await (await serve(web=True, web_url=URL)).web.phone("ada")
    await phone.tap("Watch a game")
    await phone.tap("Whatever is on")
    await phone.sees("(?s)0 aim.*0 aim")


async def test_phones_share_a_wall_until_one_taps_it(serve):
    door = await serve(web=True)
    phones = [await door.web.phone(name, "watch", size=(80, 24)) for name in ("ada", "bruno")]
    for phone in phones:
        await phone.sees("exhibition")
    phones[0].send("\x1b[<0;1;1M\x1b[<0;1;1m")
    await phones[0].tap("Help")
    await phones[0].sees("How to play")
    assert phones[1].latest("controls") is None and "How to play" not in phones[1].text


async def test_a_slow_reader_gets_no_controls_until_it_drains_and_misses_no_title_or_bell(serve, monkeypatch):
    door = await serve(web=True)
    phone = await door.web.phone("ada", "play")
    await phone.sees("Waiting")
    await eventually(lambda: phone.buttons)
    frames, send = [], RemoteDriver.send
    with monkeypatch.context() as slow:
        slow.setattr(RemoteDriver, "send", lambda driver, frame: (frames.append(frame), send(driver, frame)))
        slow.setattr(WebTerminal, "backlog", Limits().skip_frames_bytes + 1)
        (bruno := await door.program("bruno")).request("play")
        if (await bruno.next("state"))["legal"]:
            await bruno.move("draw")
        await eventually(lambda: any(b"(1) Your move" in frame for frame in frames))
        assert "Draw" not in labels(phone) and b"(1) Your move" not in phone.raw
    await eventually(lambda: "Draw" in labels(phone) and b"(1) Your move" in phone.raw)
    assert b"\a" in re.sub(rb"\x1b\][^\a]*\a", b"", phone.raw)
