"""Walls that would show the same thing share one app, and nobody can tell."""

import gc

import pytest

from ratti_server.terminals import broadcast
from ratti_server.terminals.screen import ServedApp
from support.clients import both_move, reach_turn
from support.games import eventually
from support.hubs import terminals
from support.marks import sqlite_only
from support.postgres import sql
from support.tournaments import gather

pytestmark = sqlite_only


@pytest.fixture
async def door(serve):
    """Its address is short, which leaves a small wall a row for the other games."""
    return await serve(public_address=("club.example", 22))


def running_apps():
    return sum(type(each) is ServedApp and each.is_running for each in gc.get_objects())


async def walls(door, names, expected):
    opened = [await door.screen(name, "watch") for name in names]
    for wall in opened:
        await wall.sees(expected)
    return opened


@pytest.mark.parametrize("kept", [0, 1000], ids=["repainted", "replayed"])
async def test_a_later_wall_shows_the_same_cells_and_goes_on_when_the_first_leaves(door, monkeypatch, kept):
    monkeypatch.setattr(broadcast, "KEPT_BYTES_A_CELL", kept)
    both = await door.pair()
    [first] = await walls(door, ["first"], "Turn 1")
    await both_move(*both)
    await first.sees("Turn 3")
    [later] = await walls(door, ["later"], "Turn 3")
    await eventually(lambda: later.cells() == first.cells(), describe=lambda: later.text)
    assert running_apps() == 1
    first.vanish()
    await eventually(lambda: len(terminals(door)) == 3)
    await reach_turn(*both, 5)
    await door.pair("carla", "dino")
    await later.sees("(?s)Turn 5.*carla")
    later.vanish()
    await eventually(lambda: not running_apps())


async def test_each_language_size_colour_depth_and_theme_gets_its_own_picture(door, database):
    await door.program("pale")
    sql(database, """UPDATE accounts SET settings = '{"version": 1, "theme": "light"}'""")
    await door.pair()
    [plain] = await walls(door, ["plain"], "Turn 1")
    italian = await door.screen("italian", "watch --lang it")
    wide = await door.screen("wide", "watch", size=(120, 40))
    grey = await door.screen("grey", "watch", env={"NO_COLOR": "1"})
    [pale] = await walls(door, ["pale"], "Turn 1")
    await italian.sees("Turno 1")
    await wide.sees("Leaderboard")
    await grey.sees("Turn 1")
    papers = [wall.cells()[0][0].bg for wall in (plain, grey, pale)]
    assert len(set(papers)) == 3 and papers[1] == "default"


async def test_each_tournament_has_its_own_wall_and_a_wrong_code_gets_none(door):
    _, code, _ = await gather(door, ["ada"], name="Cup")
    await walls(door, ["lobby"], "exhibition")
    for name, typed in (("room", code), ("hall", code.lower())):
        await (await door.screen(name, f"watch {typed}")).sees("Cup")
    assert running_apps() == 2
    assert await (await door.screen("lost", f"watch {code[::-1]}")).exits() == 1


@pytest.mark.parametrize("in_browser", [False, True], ids=["ssh", "browser"])
async def test_a_player_who_opens_a_wall_first_shows_nobody_their_cards(serve, in_browser):
    door = await serve(web=in_browser)
    first, second = await door.pair()
    [own] = await walls(door, [first.hello["name"]], "Turn 1")
    [other] = await walls(door.web if in_browser else door, ["tv"], "Turn 1")
    await both_move(first, second)
    for wall in (own, other):
        await wall.sees(r"Turn 3(?s:.*)draws a card\.")
        assert wall.raw.count(b" draws ") == wall.raw.count(b" draws a card.")


@pytest.mark.parametrize("who", [0, 1], ids=["first", "later"])
async def test_a_key_acts_on_the_game_that_shows_and_on_that_wall_alone(door, database, who):
    shown, other = await door.pair(), await door.pair("carla", "dino")
    for both in (shown, other):
        await both_move(*both)
    ids = [both[0].state["game"] for both in (shown, other)]
    sql(database, f"UPDATE seats SET life = 4 WHERE game_id = '{ids[0]}'")
    both_walls = await walls(door, ["first", "later"], f"watching {ids[0]}")
    sql(database, f"UPDATE seats SET life = 3 WHERE game_id = '{ids[1]}'")  # a fresh wall would now choose that one
    touched, untouched = both_walls[who], both_walls[1 - who]
    await touched.press("\x1b[C")
    await touched.sees(f"watching {ids[1]}")
    await reach_turn(*shown, 4)
    await untouched.answer(f"Turn 4.*watching {ids[0]}", "q")
    assert await untouched.exits() == 0
    await eventually(lambda: running_apps() == 1)
    await door.pair("elsa", "fabio")
    await touched.sees("Games: 3")


async def test_a_resize_changes_that_wall_alone_and_the_exhibition_goes_on(serve):
    door = await serve(timing={"exhibition_pause": 600})
    [resized] = await walls(door, ["first"], "exhibition")
    bots = list(door.hub.exhibition.bots)
    resized.resize(120, 40)
    await resized.sees("Leaderboard")
    [later] = await walls(door, ["later"], "exhibition")
    assert "Leaderboard" not in later.text and door.hub.exhibition.bots == bots


async def test_a_wall_that_stops_reading_holds_up_no_other_and_then_catches_up(serve):
    door = await serve(limits={"skip_frames_bytes": 5000})
    slow, quick = await walls(door, ["slow", "quick"], "exhibition")
    slow.channel.pause_reading()
    held = await eventually(lambda: next((each for each in terminals(door) if each.backlog > 5000), None))
    await both_move(*await door.pair())
    await quick.sees("Turn 3 .*watching")
    assert held.backlog < 20_000 and "watching" not in slow.text
    slow.channel.resume_reading()
    await eventually(lambda: slow.cells() == quick.cells(), describe=lambda: slow.text)


async def test_a_viewer_in_debt_does_not_slow_the_wall_that_it_opened(door):
    both = await door.pair()
    await walls(door, ["debtor"], "Turn 1")
    [debtor] = [each for each in terminals(door) if each.caller.user == "debtor"]
    room = await door.screen("room", "watch", local_addr=("127.0.0.2", 0))
    await room.sees("Turn 1")
    await reach_turn(*both, 2)
    await room.sees("Turn 2")
    for share in debtor.meter.shares:
        share.borrow(1000)
    await reach_turn(*both, 3)
    await both[0].move("rotate")
    await room.sees("Turn 3 .*rotates")  # a screen in debt has no animation, and would skip to turn 4
