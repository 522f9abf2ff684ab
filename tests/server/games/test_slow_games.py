"""Games that wait for their players."""

import asyncio
import re

import pytest

from ratti_engine.record import Record
from support.clients import both_move, live_game, paired, reach_turn, slow_game
from support.games import eventually
from support.hubs import lobbies, pass_days
from support.marks import sqlite_only
from support.postgres import sql

DAY = 24 * 3600


async def left_at_turn(door, turn, **terms):
    """A slow game that both have left. Returns its id, and their names in seat order."""
    both = await slow_game(await door.program("ada"), await door.program("bruno"), **terms)
    await reach_turn(*both, turn)
    for program in both:
        program.vanish()
    await eventually(lambda: not door.hub.roster.visitors)
    return both[0].state["game"], [program.hello["name"] for program in both]


async def test_a_slow_game_is_played_over_restarts_and_absences_and_is_rated(serve, database):
    door = await serve(timing={"grace": 0})
    game, names = await left_at_turn(door, 10, rated=True)
    await door.stop()
    pass_days(database, 2)
    door = await serve()
    [waiting], [due] = [(await door.json("mine", name))["games"] for name in names]
    assert due == {"id": game, "opponent": names[0], "my_move": True, "seconds_left": pytest.approx(DAY, abs=300)}
    assert not waiting["my_move"] and await door.json("games") == []
    both = [await door.program(name) for name in names]
    for program in both:
        program.request("open", game=game)
    for over in await asyncio.gather(*(program.play_on() for program in both)):
        assert (over["game"], over["reason"]) == (game, "destroyed")
    assert sorted(row["rating"] for row in await door.json("leaderboard")) == [1395, 1605]
    assert Record.loads((await door.run(f"record {game}"))[1]).setup.clock.per_move


async def test_time_runs_out_with_nobody_connected_and_each_is_told_once(door, database):
    _, (winner, loser) = await left_at_turn(door, 10, days=1, rated=True)
    pass_days(database, 1.01)
    await eventually(lambda: sql(database, "SELECT winner, reason FROM games") == [(0, "time")])
    assert f"{loser} ran out of time, so you won. Rating: 1500 to 1605." in (await door.run("text", winner))[1]
    await (await door.screen(loser)).sees(f"You ran out of time, so {winner} won your game. Rating: 1500 to 1395")
    await eventually(lambda: not sql(database, "SELECT * FROM news"))
    assert "out of time" not in (await door.run("text", winner))[1]


async def test_a_program_is_sent_no_slow_game_that_it_did_not_open_and_can_still_play(door):
    game, names = await left_at_turn(door, 2)
    released, other = [await door.program(name) for name in names]
    other.request("move", game=game, seq=1, action="draw")
    await eventually(lambda: other.state and other.state["seq"] == 2)
    await both_move(*await paired(released, await door.program("carla")))
    assert {message["type"] for message in released.messages} == {"hello", "state"}
    assert game not in {message.get("game") for message in released.messages}
    released.request("resign", game=game)
    assert (await other.next("over"))["winner"] == 1 and (await released.next("over"))["game"] == game
    assert len(await door.json("games")) == 1


async def test_a_program_follows_several_games_and_must_say_which_it_means(door):
    ada, bruno = await door.program("ada"), await door.program("bruno")
    games = [(await slow_game(ada, bruno))[0].state["game"] for _ in range(2)]
    ada.request("resign")
    assert (await ada.next("error"))["code"] == "no_game"
    ada.request("mine")
    assert {game["id"] for game in (await ada.next("mine"))["games"]} == set(games)
    for named in ({"game": games[0]}, {}):
        ada.request("resign", **named)
    assert [(await bruno.next("over"))["game"] for _ in games] == games


@sqlite_only
async def test_only_its_players_can_open_a_game(door):
    game, _ = await left_at_turn(door, 1)
    assert await door.run(f"text game {game}", "nosy") == (1, "You have no game with that id.\n")
    (nosy := await door.program("nosy")).request("open", game=game)
    assert (await nosy.next("error", "state"))["code"] == "unknown_game"


async def test_twenty_slow_games_fit_beside_a_live_one_and_no_more(door):
    ada, bruno, carla = [await door.program(name) for name in ("ada", "bruno", "carla")]
    ada.request("challenge", days=1)
    spare = (await ada.next("challenge"))["code"]
    await paired(ada, carla)
    for _ in range(20):
        await slow_game(ada, bruno)
    for program, request, code in (
        (ada, {"kind": "challenge", "days": 1}, "too_many_games"),
        (bruno, {"kind": "accept", "code": spare}, "too_many_games"),
        (carla, {"kind": "accept", "code": spare}, "host_busy"),
    ):
        program.request(**request)
        assert (await program.next("error"))["code"] == code
    assert len((await door.json("mine", "ada"))["games"]) == 21


async def test_asking_for_my_games_or_opening_a_slow_one_leaves_my_live_game_alone(door):
    game, _ = await left_at_turn(door, 1)
    first, second = await door.pair()
    assert len((await door.json("mine", "ada"))["games"]) == 2
    await (await door.screen("ada", f"game {game}")).sees(f"game {game}")
    await both_move(first, second)


async def test_a_table_without_a_clock_waits_and_is_closed_unrated_after_thirty_quiet_days(serve, database):
    door = await serve(timing={"grace": 0, "node_timeout": 10**9})
    ada, guest = await door.program("ada"), await door.program("guest")
    await both_move(*await live_game(ada, guest, clock=None))
    assert len(await door.json("games")) == 1
    door.close()
    await eventually(lambda: sql(database, "SELECT status FROM games") == [("waiting",)])
    pass_days(database, 29)
    again = await door.program("guest", f"api resume {guest.hello['resume']}")
    assert (await again.next("state"))["seq"] == 2
    pass_days(database, 1.01)  # looking was not a move
    assert (await again.next("over"))["reason"] == "void"


@sqlite_only
async def test_my_moves_come_first_and_one_key_goes_through_them(door):
    ada = await door.program("ada")
    for name, days in (("bruno", 7), ("carla", 1), ("dino", 3)):
        first, _ = await slow_game(ada, await door.program(name), days)
        if (first is ada) == (name == "dino"):
            await first.move("draw")
    screen = await door.screen("ada")
    await screen.sees(r"Your move against carla: 23 h left.\s+Your move against bruno: 6 days 23 h left")
    await screen.answer("k  My move in 2 games", "enter")
    await screen.answer("(?s)your move.*carla.*d draw.*k next game", "d")
    await screen.answer("carla is not at the table", "k")
    await screen.answer("(?s)your move.*bruno.*6d23h.*d draw|(?s:your move.*6d23h.*bruno.*d draw)", "d")
    await screen.sees("bruno is not at the table")
    await screen.loses("next game")
    await screen.press("q")
    await screen.answer("y  My games", "y")
    await screen.sees(r"(?s)Waiting for carla.*Waiting for dino.*Waiting for bruno")
    assert not [message for message in ada.messages if message["type"] in ("error", "over")]


@sqlite_only
async def test_opening_a_game_replays_what_i_missed_and_only_that(door):
    game, (first, second) = await left_at_turn(door, 3)
    text = (await door.run(f"text game {game}", first, "draw\n"))[1]
    assert re.search(rf"Since you last looked:\n{second} draws[^\n]*\nTurn 3.*\n{first} has 2 days 23 h left", text)
    assert "Since" not in (await door.run(f"text game {game}", first))[1]
    screen = await door.screen(second, f"game {game}")
    await screen.sees("Turn 4 · .*your move")
    assert b"any key skips" in screen.raw


@sqlite_only
async def test_with_both_present_it_plays_like_any_other_and_the_rematch_may_wait(door):
    game, names = await left_at_turn(door, 3)
    first, second = [await door.lines(name, f"text game {game}") for name in names]
    await second.sees("is to move")
    await first.type("talk 1\ndraw", "You draw")
    await second.sees(f"(?s){names[0]}: Hello.*your move")
    await first.type("resign yes\nrematch", "Waiting for")
    await second.type("rematch", "against(.|\n)*your move")
    await first.sees(f"{names[1]} against {names[0]}")
    await first.type("leave", "in the lobby")
    await second.type("resign yes\nrematch", "Waiting for")
    await first.sees("has challenged you to a slow game")


@sqlite_only
async def test_a_live_game_calls_a_player_away_from_a_slow_one(door):
    game, _ = await left_at_turn(door, 1)
    ada = await door.lines("ada", "text play")
    await ada.sees("Waiting for an opponent")
    await ada.type("mine 1", f"game {game}")
    (await door.program("carla")).request("play")
    await ada.sees("carla .program. against|against carla")
    assert len((await door.json("mine", "ada"))["games"]) == 2


@sqlite_only
async def test_much_news_gets_a_page_and_a_deleted_account_resigns_and_loses_its_name(door, database):
    ada, bruno = await door.program("ada"), await door.program("bruno")
    for _ in range(3):
        await both_move(*await slow_game(bruno, ada))
    await door.run("text", "bruno", "account delete\nyes\nbruno\n")
    screen = await door.screen("ada", env={"LANG": "it_IT.UTF-8"})
    await screen.sees(r"(?s)Mentre non c'eri(.*\) ha abbandonato: hai vinto){3}")
    assert b"bruno" not in screen.raw


async def test_a_resignation_that_comes_too_late_for_a_live_game_never_reaches_a_slow_one(door):
    ada, bruno = await door.program("ada"), await door.program("bruno")
    await slow_game(ada, bruno)
    await paired(ada, bruno)
    bruno.request("resign")
    await ada.next("over")
    ada.request("resign")
    assert (await ada.next("error", "over"))["code"] == "no_game"


@sqlite_only
@pytest.mark.parametrize("cut_off", [True, False])
async def test_a_result_is_news_only_to_someone_who_may_not_have_seen_it(door, cut_off):
    game, names = await left_at_turn(door, 3)
    seated = await door.lines(names[0], f"text game {game}")
    await seated.sees("your move")
    await door.run(f"text game {game}", names[1], "resign yes\n")
    await seated.sees("resigned")
    seated.vanish() if cut_off else seated.channel.write_eof()
    await eventually(lambda: not door.hub.feed.overview.people)
    assert ("so you won" in (await door.run("text", names[0]))[1]) == cut_off


@sqlite_only
async def test_accepting_a_slow_game_as_i_am_paired_leaves_me_in_the_live_one(door):
    code = (await door.json("challenge --days 1", "carla"))["code"]
    ada = await door.lines("ada", "text play")
    (bruno := await door.program("bruno")).request("play")
    await ada.sees("against")
    await lobbies(door)[0].challenges.accept(code)
    assert lobbies(door)[0].table.id == (await bruno.next("state"))["game"]
    assert len((await door.json("mine", "ada"))["games"]) == 2
