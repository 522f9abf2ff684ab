"""A player who is in another window is called back."""

import re

import pytest

from support.clients import slow_game
from support.games import eventually
from support.hubs import lobbies
from support.marks import sqlite_only

pytestmark = sqlite_only


def title(client):
    return client.text and client.screen.title


def bells(client):
    return re.sub(rb"\x1b\]22?;[^\a]*\a", b"", client.raw).count(b"\a")


async def test_being_paired_rings_and_the_title_says_whose_move_it_is_until_the_end(door):
    ada = await door.screen("ada", "play")
    await ada.sees("Waiting")
    assert bells(ada) == 0
    (bruno := await door.program("bruno")).request("play")
    if (await bruno.next("state"))["legal"]:
        await bruno.move("draw")
    await eventually(lambda: title(ada) == "(1) Your move - Ratti e Robot Rotanti", describe=lambda: ada.text)
    await ada.answer("d draw", "d")
    await eventually(lambda: title(ada) == "Ratti e Robot Rotanti")
    assert bells(ada) == 1
    ada.send("\x03")
    await ada.exits()
    assert ada.raw.startswith(b"\x1b[22;2t") and b"\x1b]2;\a\x1b[23;2t" in ada.raw


@pytest.mark.parametrize("mode", ["", "text"])
@pytest.mark.parametrize(
    ("setting", "notice", "rings"),
    [
        ("title", "", 0),
        ("bell", "", 1),
        ("osc9", "9;Ratti e Robot Rotanti: Your move against 日,本", 1),
        ("osc777", "777;notify;Ratti e Robot Rotanti;Your move against 日,本", 1),
    ],
)
async def test_a_move_in_a_slow_game_calls_me_as_my_setting_says(door, mode, setting, notice, rings):
    ada, other = await door.program("ada"), await door.program("日;本")
    if (await slow_game(ada, other))[0] is ada:
        await ada.move("draw")
        await other.next("state")
    here = await door.screen("ada", mode)
    await here.sees("My games")
    lobbies(door)[-1].preferences.update(nudge=setting)
    await other.move("draw")
    await here.sees("Your move against")
    if not mode:
        await eventually(lambda: title(here).startswith("(1) Your move"))
    await eventually(lambda: bells(here) == rings)
    assert re.findall(r"\x1b\]([79].*?)\x1b\\", here.raw.decode()) == ([notice] if notice else [])


async def test_a_terminal_without_a_window_gets_no_title(door):
    console = await door.screen("ada", term="linux")
    await console.answer("Play a bot", "q")
    await console.exits()
    assert b"\x1b]2;" not in console.raw
