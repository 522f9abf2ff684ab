"""The best of three or five, on a server."""

import pytest

from support.clients import both_move, seated, slow_game
from support.games import eventually
from support.marks import sqlite_only
from support.postgres import sql


async def first_game(host, guest, **terms):
    host.request("challenge", best_of=3, **terms)
    made = await host.next("challenge")
    assert made["best_of"] == 3
    guest.request("accept", code=made["code"])
    return await next_game(host, guest)


async def next_game(*both):
    both = await seated(*both)
    assert [program.state["seq"] for program in both] == [0, 0]
    return both


async def resigns(loser, first, second):
    await both_move(first, second)
    loser.request("resign", game=loser.state["game"])
    over = await first.next("over")
    assert over == await second.next("over")
    return over["series"]


@pytest.mark.parametrize("terms", [{}, {"clock": None}, {"days": 1}], ids=["live", "no clock", "slow"])
async def test_games_follow_each_other_with_the_start_alternating_until_one_player_has_two(door, terms):
    both = await door.program("ada"), await door.program("bruno")
    one, other = await (slow_game(*both, best_of=3, **terms) if "days" in terms else first_game(*both, **terms))
    assert await resigns(other, one, other) == {"best_of": 3, "wins": [1, 0], "ties": 0, "finished": False}
    assert await next_game(one, other) == [other, one] and one.state["series"]["wins"] == [0, 1]
    assert (await resigns(one, other, one))["wins"] == [1, 1]
    assert await next_game(one, other) == [one, other]
    assert await resigns(one, one, other) == {"best_of": 3, "wins": [1, 2], "ties": 0, "finished": True}
    assert (await door.json("mine", "ada"))["games"] == []


async def test_a_restart_in_the_break_loses_nothing_even_for_a_guest(serve, database):
    door = await serve(timing={"beat": 60})  # so that the break lasts
    guest = await door.program("guest")
    first, second = await first_game(await door.program("ada"), guest)
    await resigns(guest, first, second)
    await door.stop()
    doors = await serve(timing={"series_break": 60}), *([await serve()] if "postgres" in database else [])
    back = await doors[0].program("guest", f"api resume {guest.hello['resume']}"), await doors[-1].program("ada")
    await next_game(*back)
    assert back[0].hello["name"] == guest.hello["name"] and back[0].state["seat"] == 1 - guest.state["seat"]
    assert back[0].state["series"]["wins"][back[1].state["seat"]] == 1
    assert sql(database, "SELECT count(*) FROM games") == [(2,)]


@sqlite_only
@pytest.mark.parametrize("best_of", [0, 2, 7, "3", 3.0, True])
async def test_other_lengths_are_refused(door, best_of):
    ada = await door.program("ada")
    ada.request("challenge", best_of=best_of)
    assert "best of 1, 3 or 5" in (await ada.next("error"))["message"]


async def person_beats_program(door):
    ada, bruno = await door.screen("ada"), await door.program("bruno")
    await ada.answer("Play a person", "n")
    await ada.answer("Length: one game", "l")
    await ada.answer("Length: best of 3", "1")
    bruno.request("accept", code=(await ada.sees(r"join (\w{8})"))[1])
    await bruno.next("state")
    await ada.sees("best of 3: 0-0")
    while bruno.state["seq"] < 2:
        if bruno.state["legal"]:
            await bruno.move("draw")
        else:
            await ada.answer("your move", "d")
            await bruno.next("state")
    bruno.request("resign")
    await bruno.next("over")
    await ada.sees("(?s)best of 3: 1-0.*starts within 20 seconds.*n next of the series")
    return ada, bruno


@sqlite_only
async def test_a_person_has_time_to_see_the_result_and_can_go_on_sooner(door):
    ada, bruno = await person_beats_program(door)
    await ada.press("n")
    await ada.sees("Turn 1.*best of 3: 1-0")
    assert (await bruno.next("state"))["seq"] == 0


@sqlite_only
async def test_leaving_in_the_break_ends_the_series(door, database):
    ada, bruno = await person_beats_program(door)
    await ada.press("q")
    await ada.answer("ends undecided", "y")
    await ada.sees("Play a person")
    assert sql(database, "SELECT break_at FROM games") == [(None,)]
    assert await bruno.next("series_abandoned") == {"type": "series_abandoned", "game": bruno.state["game"]}


@sqlite_only
async def test_a_program_that_was_away_when_its_series_was_abandoned_is_told_on_its_return(door, database):
    ada, bruno = await person_beats_program(door)
    bruno.vanish()
    await ada.press("q")
    await ada.answer("ends undecided", "y")
    await ada.sees("Play a person")
    assert (await (await door.program("bruno")).next("series_abandoned"))["game"] == bruno.state["game"]
    await eventually(lambda: not sql(database, "SELECT id FROM news WHERE kind = 'series_abandoned'"))


@sqlite_only
async def test_the_next_game_against_a_bot_waits_for_its_player(door, database):
    ada = await door.lines("ada")
    await ada.type("bot length", "best of 3")
    await ada.type("easy", "(?s)Game 1, best of 3: ada 0, easy bot 0.*your move")
    await ada.type("draw", "(?s)easy bot .*your move")
    await ada.type("resign yes", "Best of 3: ada 0, easy bot 1")
    await eventually(lambda: sql(database, "SELECT count(*) FROM games WHERE status = 'kept'") == [(1,)])
    await ada.type("continue", "Game 2, best of 3: ada 0, easy bot 1")
