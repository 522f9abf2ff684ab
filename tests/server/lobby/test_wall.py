"""The wall follows the action, and a room can read it."""

import asyncio

import pytest

from ratti_server.club.lobby.featuring import Contender, Pulse
from ratti_tui.art.letters import large
from support.clients import both_move
from support.games import eventually
from support.marks import sqlite_only
from support.postgres import sql


def shows(wall, text, scale):
    return all(row in wall.text for row in large(text, scale, 200))


async def two_games(door):
    games = [await door.pair(), await door.pair("carla", "dino")]
    for both in games:
        await both_move(*both)
    return games


@pytest.mark.parametrize(("size", "scale"), [((60, 20), 1), ((80, 24), 1), ((200, 55), 2)])
@sqlite_only
async def test_names_life_clocks_and_the_result_are_in_large_letters(serve, size, scale):
    door = await serve(timing={"wall_lingers": 60})
    first, second = await door.pair()
    await both_move(first, second)
    wall = await door.screen("tv", "watch", size=size)
    await eventually(lambda: all(shows(wall, text, scale) for text in ("ada", "bruno", "♥", "15m")))
    first.request("resign")
    await eventually(lambda: shows(wall, f"{second.hello['name']} wins!", scale), describe=lambda: wall.text)


@sqlite_only
async def test_a_big_wall_has_the_other_games_the_leaderboard_and_how_to_join(door):
    await asyncio.gather(*(program.play_on() for program in await door.pair("elsa", "fabio")))
    await two_games(door)
    wall = await door.screen("tv", "watch", size=(120, 40))
    await wall.sees(r"(?s)To play.*ssh -p.*Games: 2(.*│ \w+ +♥ ♥ ♥ ♥ ♥){4}.*Leaderboard.*1\. \w+ +1605")


@sqlite_only
async def test_a_fresh_wall_prefers_a_close_finish(door, database):
    _, (close, _) = await two_games(door)
    sql(database, f"UPDATE seats SET life = 2 WHERE game_id = '{close.state['game']}'")
    await (await door.screen("tv", "watch")).sees(f"watching {close.state['game']}")


def test_someone_moving_counts_for_more_than_who_plays_or_how_close_it_is():
    assert Contender(Pulse.LIVELY, False, False, -10, 1, "a") > Contender(Pulse.IDLE, True, True, -2, 90, "b")


@pytest.mark.parametrize("trouble", ["disconnected", "idle"])
@sqlite_only
async def test_it_leaves_a_game_in_which_nothing_happens(serve, trouble):
    door = await serve(timing={"wall_patience": 1 if trouble == "idle" else 600})
    shown = await door.pair()
    wall = await door.screen("tv", "watch")
    await wall.sees(f"watching {shown[0].state['game']}")
    if trouble == "disconnected":
        shown[0].vanish()
    await eventually(lambda: door.hub.walls.contenders[0].pulse < Pulse.LIVELY)
    other, _ = await door.pair("carla", "dino")
    await wall.sees(f"watching {other.state['game']}")


@sqlite_only
async def test_it_does_not_cut_away_while_a_chain_is_showing(door, database):
    await door.program("tv")
    sql(database, """UPDATE accounts SET settings = '{"version": 1, "pace": "slow"}'""")
    shown = await door.pair()
    wall = await door.screen("tv", "watch")
    await wall.sees("watching")
    await shown[0].move("rotate")
    await wall.sees("any key skips")
    shown[0].vanish()
    other, _ = await door.pair("carla", "dino")
    await wall.sees(f"watching {other.state['game']}")
    before_the_cut = wall.raw[: wall.raw.index(other.state["game"].encode())]
    assert before_the_cut.rindex(b"is to move") > before_the_cut.rindex(b"any key skips")


@sqlite_only
async def test_arrows_change_the_game_and_escape_does_not_hang_up(door):
    ids = {both[0].state["game"] for both in await two_games(door)}
    wall = await door.screen("tv", "watch")
    first = (await wall.sees(r"watching (\w{7})"))[1]
    [second] = ids - {first}
    await wall.answer("q leave", "\x1b[C")
    await wall.answer(f"watching {second}", "escape", "\x1b[D")
    await wall.answer(f"watching {first}", "q")
    assert await wall.exits() == 0


@sqlite_only
async def test_escape_leads_from_the_wall_back_to_the_lobby(door):
    ada = await door.screen("ada")
    await ada.answer("Watch a game", "w")
    await ada.answer("Whatever is on", "enter")
    await ada.answer("Play now", "escape")
    await ada.sees("Lobby")


@sqlite_only
async def test_a_long_name_gives_way_to_the_word_that_says_who_won(serve):
    door = await serve(timing={"wall_lingers": 60})
    both = await door.pair("massimiliano_ros", "massimiliana_ros")
    await both_move(*both)
    wall = await door.screen("tv", "watch", size=(60, 20))
    await wall.sees("Turn 3")
    both[0].request("resign")
    await eventually(lambda: shows(wall, "… wins!", 1), describe=lambda: wall.text)
