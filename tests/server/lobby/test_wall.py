"""The wall follows the action, and a room can read it."""

import asyncio
import re

import pytest

from ratti_server.club.lobby.featuring import Contender, Pulse
from ratti_tui.art.letters import large, verbatim
from support.clients import Client, both_move
from support.games import eventually
from support.marks import sqlite_only
from support.postgres import sql
from support.tournaments import ask, gather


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
    await eventually(lambda: all(shows(wall, text, scale) for text in ("ada", "bruno", "♥", "15:05")))
    first.request("resign")
    await eventually(lambda: shows(wall, f"{second.hello['name']} wins!", scale), describe=lambda: wall.text)


@sqlite_only
async def test_a_big_wall_has_the_other_games_the_leaderboard_and_how_to_join(door):
    await asyncio.gather(*(program.play_on() for program in await door.pair("elsa", "fabio")))
    await two_games(door)
    wall = await door.screen("tv", "watch", size=(120, 40))
    await wall.sees(r"(?s)ssh -p.*Games: 2(.* \w+ +♥ ♥ ♥ ♥ ♥ +\n){4}.*Leaderboard.*1\. \w+ \(program\) +1605")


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
    await wall.sees("rotates")
    shown[0].vanish()
    other, _ = await door.pair("carla", "dino")
    await wall.sees(f"watching {other.state['game']}")
    replay, captions = Client((80, 24)), []
    for part in re.split(rb"(?=\x1b\[2[34];\d+H)", wall.raw):  # each write to the caption's row
        replay.raw += part
        captions += re.findall(r"Turn (\d).*watching (\w{7})", replay.text)
    assert ("2", shown[0].state["game"]) in captions


@sqlite_only
async def test_arrows_change_the_game_and_escape_does_not_hang_up(door):
    ids = {both[0].state["game"] for both in await two_games(door)}
    wall = await door.screen("tv", "watch")
    first = (await wall.sees(r"watching (\w{7})"))[1]
    [second] = ids - {first}
    await wall.press("\x1b[C")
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


def games_on(wall):
    return re.findall(r"watching (\w{7})", wall.text)


@sqlite_only
async def test_a_big_wall_shows_four_games_and_gives_a_freed_place_to_the_fifth(door):
    wall = await door.screen("tv", "watch", size=(120, 40))
    await wall.sees("exhibition")
    games = {}
    for number in range(5):
        both = await door.pair(f"ada{number}", f"bruno{number}")
        games[both[0].state["game"]] = both
        await eventually(lambda: set(games_on(wall)) == set(list(games)[:4]), describe=lambda: wall.text)
    before, fifth = games_on(wall), list(games)[4]
    await both_move(*games[before[1]])
    await wall.sees("Turn 3 .*draws a card")
    assert wall.raw.count(b" draws ") == wall.raw.count(b" draws a card")
    games[before[1]][0].request("resign")
    await eventually(lambda: games_on(wall) == [before[0], fifth, *before[2:]], describe=lambda: wall.text)
    wall.resize(80, 24)
    await eventually(lambda: games_on(wall) == before[:1], describe=lambda: wall.text)
    assert "q leave" not in wall.text


@sqlite_only
async def test_the_name_the_notice_and_an_open_tournament_show_at_once(door, operate):
    both = await door.screen("tv", "watch"), await door.lines("radio", "text watch")
    for wall in both:
        await wall.sees("ssh -p")
    await operate("set", "name", "[b]Topi")
    await operate("set", "notice", "Bring cheese")
    _, hidden, _ = await gather(door, [], name="Secret")
    for wall in both:
        await wall.sees(r"(?s)\[b\]Topi.*Bring cheese")
    code = (await ask(await door.program("ada"), "host", name="Cup", public=True))["code"]
    for wall in both:
        await wall.sees(f"Cup is open: ssh -t .* tournament {code}")
        assert hidden not in wall.text


@sqlite_only
async def test_the_way_to_join_is_large_and_a_long_host_name_stays_whole(serve):
    host = "ratti.circolo-dei-giochi-da-tavolo.example.org"
    door = await serve(public_address=(host, 2222), exhibition=False)
    small, big = [await door.screen("tv", "watch", size=size) for size in ((60, 20), (200, 55))]
    await small.sees(rf"ssh -p 2222\s+{host}")
    await eventually(lambda: all(row in big.text for row in verbatim(host, 1, 200)), describe=lambda: big.text)
    assert verbatim(host, 1, 200) and verbatim("-p", 1, 80) != verbatim("-P", 1, 80)


@sqlite_only
async def test_of_two_dull_games_only_the_duller_gives_way_to_a_lively_one(door, database):
    close, dull = await two_games(door)
    ids = [both[0].state["game"] for both in (close, dull)]
    sql(database, f"UPDATE seats SET life = 3 WHERE game_id = '{ids[0]}'")
    wall = await door.screen("tv", "watch", size=(120, 30))
    await eventually(lambda: games_on(wall) == ids, describe=lambda: wall.text)
    close[0].vanish()
    dull[0].vanish()
    await wall.sees("is disconnected.*is disconnected")
    lively, _ = await door.pair("elsa", "fabio")
    await wall.sees(f"watching {lively.state['game']}")
    assert re.search(r"ada\b.*♥.*elsa\b", wall.text)
