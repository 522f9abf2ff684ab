"""A result is what happened at the table."""

import pytest

from support.clients import reach_turn
from support.games import eventually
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
    lobby.send("yes\n")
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
    await returning.sees([f"away for too long, so {names[1]} won", "you won your game"][back_first])
    assert sql(database, "SELECT winner, reason FROM games") == [(1, "left")]
    assert await standings(door) == {names[1]: (1605, 1, 0), names[0]: (1395, 0, 1)}


async def test_when_both_overstay_the_first_back_wins_nothing(door, database):
    names = await both_away(door, database, 575, 301)
    program = await door.program(names[1])
    assert (await program.next("warning"))["code"] == "game_ended"
    assert sql(database, "SELECT winner, reason FROM games") == [(None, "void")]
