"""The ladder and puzzles on a server."""

import json
import re
from base64 import b64encode
from contextlib import closing
from dataclasses import replace

import pytest

from ratti_engine import Game
from ratti_engine.analysis.solver import TooHard, forced_win
from ratti_engine.deck_file import standard_deck
from ratti_engine.puzzles.shipped import daily_puzzle, utc_today
from ratti_server.live.bot_pool import BotPool
from ratti_tui.flows.learning.lessons import LESSONS
from support.clients import both_move, delete_account, reach_turn
from support.games import eventually, position, robot, todays_moves
from support.hubs import pass_days
from support.marks import sqlite_only
from support.postgres import sql


async def test_the_daily_puzzle_shows_who_solved_it_and_progress_lasts(serve):
    door = await serve()
    assert "Solved! Puzzle rating: from 900" in (await door.run("text puzzle", "ada", todays_moves()))[1]
    await door.stop()
    door = await serve()
    _, output = await door.run("text puzzle", "bruno", "solution\n" + todays_moves() + "leave\npuzzle\nback\n")
    assert "Solved today by: ada (first try)." in output and "Daily streak: 0" in output
    assert "Daily streak: 1" in (await door.run("text", "ada", "puzzle\nback\n"))[1]
    await reach_turn(*(programs := await door.pair("ada", "carla")), 12)
    programs[0].request("resign")
    await programs[0].next("over")  # a rated game makes an account a program's
    assert "by: ada (program) (first try)." in (await door.run("text", "bruno", "puzzle\nback\n"))[1]
    await delete_account(door, "ada")
    assert "Nobody here has solved" in (await door.run("text", "bruno", "puzzle\nback\n"))[1]


@sqlite_only
async def test_a_hint_costs_the_first_try_and_the_result_is_copied_over_ssh(door):
    _, output = await door.run("text puzzle", "ada", f"hint\n{todays_moves()}share\n")
    assert "rating cannot rise" in output and "Solved today by: ada." in output and "Type share" in output
    line = re.search("Ratti e Robot Rotanti .*, solved, streak 1", output)[0]
    ada = await door.screen("ada")
    await ada.answer("Puzzles", "z")
    await ada.answer("Share today's result", "c")
    await ada.sees(line)
    await eventually(lambda: b"\x1b]52;c;" + b64encode(line.encode()) in ada.raw)


async def test_a_guest_is_told_that_progress_does_not_last(door, database):
    _, output = await door.run("text puzzle", "guest", todays_moves())
    assert "Solved!" in output and "this visit only" in output and "Solved today by" not in output
    assert sql(database, "SELECT count(*) FROM progress")[0][0] == 1
    pass_days(database, 2)
    await eventually(lambda: not sql(database, "SELECT * FROM progress"))


async def test_a_take_back_outlives_a_restart_and_the_result_reaches_the_ladder(serve):
    door = await serve()
    ada = await door.lines("ada", "text bot 3")
    await ada.sees("Rufus runs in the other wheel(.|\n)*your move")
    await ada.type("draw", "your move")
    await ada.type("undo", "You take a move back")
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


@sqlite_only
@pytest.mark.parametrize("is_standard", [True, False])
async def test_a_win_leads_to_the_next_rat_and_is_ticked_with_the_standard_deck(serve, monkeypatch, is_standard):
    deck = standard_deck() if is_standard else replace(standard_deck(), life_cards=((),) * 12)
    start = position(robot(s5="W3"), robot(life=1), "W1 W1 W1 W1")
    monkeypatch.setattr(Game, "new", lambda *_, **__: Game.from_position(start))
    monkeypatch.setattr("secrets.randbelow", lambda _: 0)
    ada = await (await serve(deck=deck)).lines("ada", "text bot 1")
    await ada.type(
        "rotate", "(?s)Rung 1 is yours.*Type next rat" if is_standard else "(?s)home-made, so.*Type next rat"
    )
    await ada.type("next rat", 'Molla: "Round')
    await ada.type("leave\nyes\nbot", "Beaten: 1 of 8" if is_standard else "Beaten: 0 of 8. With a home-made deck")


@sqlite_only
async def test_a_running_game_between_people_offers_none_of_the_help_that_other_games_do(door):
    at_the_end = {"review": "chance began", "replay": "replay 0/", "analyse": "best moves"}
    against_a_bot = {"hint": "Hint: ", "undo": "You take a move back"}
    first, second = await door.pair()
    await both_move(first, second)
    game = first.state["game"]
    for reader in (await door.lines(first.hello["name"]), await door.lines("carla", f"text watch {game}")):
        for word in at_the_end | against_a_bot:
            await reader.type(word, f"'{word}' is not a command here")
    second.request("resign")
    await second.next("over")
    for word, answer in at_the_end.items():
        _, output = await door.run(f"text watch {game}", typed=f"{word}\nhelp\n")
        assert answer in output and f"'{word}' is not a command" not in output
    dino = await door.lines("dino", "text bot easy")
    await dino.type("draw", "(?s)You draw.*your move")
    for word, answer in against_a_bot.items():
        await dino.type(word, answer)


async def test_work_that_the_solver_gives_up_on_is_charged_too():
    pool, charges = BotPool(), []
    with closing(pool), pytest.raises(TooHard):
        await pool.run_behind_moves(charges.append, forced_win, daily_puzzle(utc_today()).view(), 3, 1)
    assert len(charges) == 1


@sqlite_only
async def test_the_tutorial_ends_in_a_game_against_the_first_rat(door):
    ada = await door.lines("ada", "text")
    ada.send("\n".join(["tutorial", *(task.move for lesson in LESSONS for task in lesson.tasks), "", "yes", ""]))
    await ada.sees("(?s)That is the whole game.*Type yes to play.*Briciola.*Turn [12]")
