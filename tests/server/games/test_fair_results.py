"""A result is what happened at the table."""

import pytest

from support.clients import paired, reach_turn
from support.games import eventually
from support.marks import sqlite_only
from support.postgres import sql


async def standings(door):
    return {row["name"]: (row["rating"], row["wins"], row["losses"]) for row in await door.json("leaderboard")}


async def test_deleting_an_account_resigns_its_game_at_once_and_the_win_counts(door):
    lobby = await door.lines("ada")
    await lobby.sees("in the lobby")
    both = await door.pair()
    await reach_turn(*both, 10)
    [bruno] = [program for program in both if program.hello["name"] == "bruno"]
    await lobby.type("account delete", "is resigned")
    lobby.send("yes\nada\n")
    over = await bruno.next("over")
    assert (over["winner"], over["reason"]) == (bruno.state["seat"], "resigned")
    assert await standings(door) == {"bruno": (1605, 1, 0)}


async def both_away(door, database, *seconds):
    """A game whose players have been away for so many seconds, seat by seat."""
    both = await door.pair()
    await reach_turn(*both, 10)
    door.close()
    await eventually(lambda: sql(database, "SELECT status FROM games") == [("deserted",)])
    for seat, away in enumerate(seconds):
        sql(database, f"UPDATE seats SET absent_at = absent_at - {away * 1000} WHERE seat = {seat}")
    return [program.hello["name"] for program in both]


@pytest.mark.parametrize("back_first", [0, 1])
@pytest.mark.parametrize("clock_ran_out", [False, True])
async def test_whoever_overstays_first_cannot_win(door, database, back_first, clock_ran_out):
    names = await both_away(door, database, 575, 285)
    if clock_ran_out:  # seat 1's, but only after seat 0 had overstayed
        sql(database, "UPDATE games SET deadline_at = touched_at - 100000")
    returning = await door.lines(names[back_first])
    await returning.sees(["is void", "You won your game"][back_first])  # seat 1 wins only by coming back
    assert sql(database, "SELECT winner, reason FROM games") == [(1, "left") if back_first else (None, "void")]
    assert await standings(door) == ({names[1]: (1605, 1, 0), names[0]: (1395, 0, 1)} if back_first else {})


async def test_when_both_overstay_the_first_back_wins_nothing(door, database):
    names = await both_away(door, database, 575, 301)
    program = await door.program(names[1])
    program.request("play", bot="easy")
    assert (await program.next("over"))["reason"] == "void"
    program.request("play", bot="easy")  # as after any other game
    assert (await program.next("warning"))["code"] == "game_ended"
    await program.next("state")
    await program.play_on()
    assert sql(database, "SELECT winner FROM games WHERE reason = 'void'") == [(None,)]


async def beat(winner, loser, turn=10):
    await reach_turn(*await paired(winner, loser), turn)
    loser.request("resign")
    for program in (winner, loser):
        await program.next("over")


async def test_a_short_game_gives_its_winner_nothing_and_the_loser_still_loses(door):
    farmer = await door.program("farmer")
    for number, turn in enumerate((3, 3, 9)):
        await beat(farmer, await door.program(f"sock{number}"), turn)
    assert await standings(door) == {f"sock{number}": (1395, 0, 1) for number in range(3)}


@sqlite_only
@pytest.mark.parametrize(("turn", "expected"), [(9, []), (10, [(1500, 1), (1500, 1)])])
async def test_a_tie_favours_neither_and_a_short_one_is_not_rated(door, turn, expected):
    await reach_turn(*await door.pair(), turn)
    both = [await door.lines(name) for name in ("ada", "bruno")]
    await both[0].type("tie yes", "You offer a tie")
    await both[1].type("tie yes", "Your rating goes" if expected else "before turn 10, so your rating stays")
    assert [(row["rating"], row["ties"]) for row in await door.json("leaderboard")] == expected


def a_day_later(database):
    sql(database, "UPDATE seats SET ended_utc = ended_utc - 24 * 3600 * 1000")


async def test_no_number_of_games_settles_a_rating_before_its_third_day(door, database):
    farmer = await door.program("farmer")
    for number in range(11):
        await beat(farmer, await door.program(f"sock{number}"))
    sql(database, "UPDATE seats SET ended_utc = 0")  # one day, even if this runs at midnight
    await beat(farmer, await door.program("second day"))
    assert (await door.json("profile farmer"))["provisional"]
    a_day_later(database)
    await beat(farmer, await door.program("third day"))
    assert not (await door.json("profile farmer"))["provisional"]


async def test_a_rating_is_provisional_until_ten_long_games_against_enough_accounts(door, database):
    async def board():
        return [(row["name"], row["provisional"]) for row in await door.json("leaderboard")]

    ada, bruno, carla, dino = [await door.program(name) for name in ("ada", "bruno", "carla", "dino")]
    for _ in range(9):
        await beat(ada, bruno)
        a_day_later(database)
    assert await board() == [("ada", True), ("bruno", True)]
    await beat(ada, bruno)  # they are each other's only possible opponent
    assert await board() == [("ada", False), ("bruno", False)]
    for _ in range(10):
        await beat(carla, dino)
        a_day_later(database)
    assert await board() == [("ada", False), ("bruno", False), ("carla", True), ("dino", True)]
    assert "carla (program): rating 1" in (text := (await door.run("leaderboard"))[1]) and text.count("?,") == 2
    await beat(carla, ada)
    assert ("carla", True) in await board()
    await beat(carla, bruno)
    assert (await board())[0] == ("carla", False)


@sqlite_only
async def test_the_operator_takes_an_account_off_the_leaderboard(door, operate):
    await beat(await door.program("ada"), await door.program("bruno"))
    for action, listed in (("unlist", ["bruno"]), ("relist", ["ada", "bruno"])):
        await operate(action, "ADA")
        assert list(await standings(door)) == listed


@sqlite_only
@pytest.mark.parametrize("word", ["leave", "resign"])
async def test_a_dialogue_asks_again_if_the_game_has_begun_to_count(door, word):
    first, second = await door.pair()
    leaver = await door.lines(first.hello["name"])
    await leaver.type(f"draw\n{word}", "will not count")
    await second.next("state")
    await second.move("draw")
    await leaver.type("yes", "so the game counts")
    await leaver.type("no\ndraw", "You draw")
    assert await standings(door) == {}


@sqlite_only
async def test_a_dialogue_whose_promise_still_holds_does_not_ask_again(door):
    first, second = await door.pair()
    leaver = await door.lines(second.hello["name"])
    await leaver.type("leave", "will not count")
    await first.move("draw")
    leaver.send("yes\n")
    assert (await first.next("over"))["reason"] == "void"


@sqlite_only
async def test_a_rated_table_has_a_clock_and_its_terms_are_shown_before_joining(door):
    ada = await door.lines("ada")
    await ada.type("private 2\n5", "Clock: no clock")
    assert "no clock" not in (await ada.type("4\n2", r"(?s)Which clock.*7 days")).group()
    code = (await ada.type("1\n1", r"join (\w{8})"))[1]
    await (await door.screen("guest", f"join {code}")).sees("15 min . 10 s a turn, unrated")
    bruno = await door.screen("bruno", f"join {code}")
    await bruno.answer("ada would like a rated game(.|\n)*15 min . 10 s a turn, rated", "y")
    await bruno.sees("15m(.|\n)*menu")


@sqlite_only
async def test_without_a_terminal_the_terms_are_told_and_nothing_new_is_asked(door):
    code = await (await door.lines("ada")).open_table()
    await door.program("bruno")
    await (await door.lines("root", f"text join {code}", key=door.key("bruno"))).sees("unrated(.|\n)*against")
