"""Switching nudges on and off, and the address that a player gets."""

import re

import pytest

from ratti_server import cli
from ratti_server.config import NtfyServer
from support.games import eventually
from support.hubs import lobbies
from support.marks import sqlite_only
from support.qr import scanned

pytestmark = sqlite_only


async def test_the_command_keeps_one_secret_address_until_it_is_switched_off(nudging, push):
    door = await nudging()
    url = (await door.json("nudges on", "ada"))["url"]
    assert re.fullmatch(rf"{push.url}/\w{{22}}", url)
    assert await door.json("nudges on", "ada") == await door.json("nudges", "ada") == {"on": True, "url": url}
    assert (await door.json("nudges on", "bruno"))["url"] != url
    assert await door.json("nudges off", "ada") == {"on": False, "url": None}
    assert await door.run("nudges", "ada") == (0, "Nudges on your phone are off.\n")
    assert (await door.json("nudges on", "ada"))["url"] != url


async def test_the_command_says_why_it_cannot(nudging):
    door = await nudging()
    await door.json("nudges on", "ada")
    assert "need an SSH key" in (await door.run("nudges on"))[1]
    assert "No player has this key" in (await door.run("nudges on", "laptop", key=door.key("ada")))[1]
    assert await door.run("nudges http://127.0.0.1:1", "ada") == (
        2,
        "The command is written: nudges [on|off] [--json]\n",
    )


async def test_a_server_without_ntfy_offers_no_nudges(door):
    status, said = await door.run("nudges on", "ada")
    assert status == 1 and "--ntfy" in said
    assert "Nudges" not in (await door.run("text", "ada", "account\nback\n"))[1]


async def test_the_command_prints_a_qr_code_but_not_in_text_mode(nudging):
    door = await nudging()
    url = (await door.json("nudges on", "ada"))["url"]
    terminal = await door.screen("ada", "nudges")
    await terminal.exits()
    assert scanned(terminal) == scanned(terminal, paper="ffffff", ink="000000") == [url]
    piped, in_words = [(await door.run(command, "ada"))[1] for command in ("nudges", "text nudges")]
    assert "█" in piped and "\x1b" not in piped
    assert url in in_words and in_words.isascii()


async def test_text_mode_switches_them_on_and_off_in_the_account_menu(nudging):
    door = await nudging()
    ada = await door.lines("ada")
    url = (await ada.type("account\nnudges\non", r"http\S+/\w{22}"))[0]
    assert (await door.json("nudges", "ada"))["url"] == url
    await ada.type("off\nyes", "Switch them on")
    assert (await door.json("nudges", "ada"))["url"] is None


@pytest.mark.parametrize(
    ("term", "env"), [("xterm-256color", {}), ("xterm", {}), ("xterm", {"NO_COLOR": "1", "LANG": "it_IT.UTF-8"})]
)
async def test_the_screens_qr_code_scans_in_each_theme_and_is_whole_or_absent(serve, push, term, env):
    door = await serve(ntfy=NtfyServer(f"{push.url}/a-rather-long-path-to-ntfy"))
    ada = await door.screen("ada", term=term, env=env)
    await ada.sees("ada")
    await ada.press("a")
    await ada.click("Nudges on my phone|Richiami sul telefono")
    await ada.answer("Switch them on|Attivali", "enter")
    await ada.sees("Switch them off|Disattivali")
    url = (await door.json("nudges", "ada"))["url"]
    for theme in ("dark", "light", "contrast"):
        before = ada.cells()
        lobbies(door)[-1].preferences.update(theme=theme)
        await eventually(lambda before=before, theme=theme: theme != "light" or env or ada.cells() != before)
        await eventually(lambda: scanned(ada) == [url] and url in ada.text, describe=lambda: ada.text)
    ada.resize(60, 20)
    await ada.sees("QR")
    await ada.sees("Switch them off|Disattivali")


@pytest.mark.parametrize(
    "url", ["ntfy.sh", "ftp://x", "https://", "https://u:pw@x:port", "https://x/?auth=pw", "http://[x"]
)
def test_a_wrong_ntfy_address_is_refused_and_not_repeated(database, url, capsys):
    with pytest.raises(SystemExit):
        cli.main(["--ntfy", url, "--database", database, "players"])
    said = capsys.readouterr().err
    assert "address of an ntfy server" in said and "pw" not in said


async def test_a_password_in_the_address_goes_to_ntfy_and_not_to_players(serve, push, operate):
    ntfy = cli._ntfy_server(f"http://club:p%40ss@127.0.0.1:{push.port}/")
    door = await serve(ntfy=ntfy, timing={"outbox_gathers": 0})
    await operate("set", "name", "Città")
    assert (await door.json("nudges on", "ada"))["url"].startswith(f"{push.url}/")
    await door.json("challenge ada --days 1", "bruno")
    await push.message(1)
    assert push.accepted[0].headers["authorization"] == "Basic Y2x1YjpwQHNz"
    assert push.accepted[0].headers["title"] == "=?UTF-8?B?Q2l0dMOg?="
