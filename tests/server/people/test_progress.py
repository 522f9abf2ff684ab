"""The ladder and puzzles on a server."""

import json
from contextlib import closing

import pytest

from ratti_engine.analysis.solver import TooHard, forced_win
from ratti_engine.puzzles.defence import solution_line
from ratti_engine.puzzles.shipped import daily_puzzle, utc_today
from ratti_server.live.bot_pool import BotPool
from support.games import eventually
from support.hubs import pass_days
from support.postgres import sql


def todays_moves():
    puzzle = daily_puzzle(utc_today())
    view, moves = puzzle.view(), []
    for ply in solution_line(view, puzzle.turns):
        moves += [f"{ply.action}\n"] * (view.to_act == view.seat)
        view = ply.view
    return "".join(moves)


async def test_the_daily_puzzle_shows_who_solved_it_and_progress_lasts(serve):
    door = await serve()
    assert "Solved! Puzzle rating: from 900" in (await door.run("text puzzle", "ada", todays_moves()))[1]
    await door.stop()
    door = await serve()
    _, output = await door.run("text puzzle", "bruno", "solution\n" + todays_moves() + "leave\npuzzle\nback\n")
    assert "Solved today by: ada (first try)." in output and "Daily streak: 0" in output
    assert "Daily streak: 1" in (await door.run("text", "ada", "puzzle\nback\n"))[1]
    ada = await door.lines("ada")
    await ada.type("account", "Delete")
    await ada.type("Delete my account", "Yes")
    ada.send("yes\nada\n")
    await ada.exits()
    assert "Nobody here has solved" in (await door.run("text", "bruno", "puzzle\nback\n"))[1]


async def test_a_guest_is_told_that_progress_does_not_last(door, database):
    _, output = await door.run("text puzzle", "guest", todays_moves())
    assert "Solved!" in output and "this visit only" in output and "Solved today by" not in output
    assert sql(database, "SELECT count(*) FROM progress")[0][0] == 1
    pass_days(database, 2)
    await eventually(lambda: not sql(database, "SELECT * FROM progress"))


async def test_a_take_back_outlives_a_restart_and_the_result_reaches_the_ladder(serve):
    door = await serve()
    ada = await door.lines("ada", "text bot 3")
    await ada.sees("Rufus de' Topis is taken(.|\n)*your move")
    await ada.type("draw", "your move")
    await ada.type("undo", "takes a move back")
    await door.stop()
    door = await serve()
    program = await door.program("ada")
    program.request("play", bot=3)
    state = await program.next("state")
    assert state["seq"] >= 3 and len(state["view"]["robots"][state["seat"]]["hand"]) == 3
    program.request("resign")
    await program.next("over")
    assert json.loads((await door.run(f"record {state['game']}"))[1])["version"] == 2
    assert "Rufus: hoards cards; 0 won, 1 lost" in (await door.run("text", "ada", "bot\nback\n"))[1]


async def test_a_running_game_between_people_offers_no_help(door):
    first, _ = await door.pair()
    await first.move("draw")
    watcher = await door.lines("carla", f"text watch {first.state['game']}")
    for word in ("analyse", "review", "replay", "undo", "hint"):
        await watcher.type(word, "is not a command here")


async def test_work_that_the_solver_gives_up_on_is_charged_too():
    pool, charges = BotPool(), []
    with closing(pool), pytest.raises(TooHard):
        await pool.run_behind_moves(charges.append, forced_win, daily_puzzle(utc_today()).view(), 3, 1)
    assert len(charges) == 1
