"""`ratti-lab connect` plays the server's bots and the queue, and reports a bot that fails."""

import json
import re

import pytest

from ratti_engine import View
from support.connecting import move_once, resign
from support.marks import sqlite_only

pytestmark = sqlite_only


async def test_it_plays_a_level_with_a_new_bot_for_each_game(door, connect):
    run = connect(door, "--opponent", "1", "--games", 2, "--seed", 7)
    assert await run.exits() == 0
    *games, total = run.lines
    results = [re.fullmatch(r"Game \w{7} against rung 1: (won|lost|tied) \(\w+\)", line)[1] for line in games]
    assert len(results) == 2
    assert total == "Total: " + ", ".join(f"{results.count(kind)} {kind}" for kind in ("won", "lost", "tied"))
    assert {seed for seed, *_ in run.asked} == {7, 8}


@pytest.mark.thorough
async def test_it_waits_for_a_person_and_a_void_game_does_not_count(door, connect):
    run, ada = connect(door, hold=True), await door.program("ada")
    await run.says("Waiting for an opponent")
    ada.request("play")
    void = (await ada.next("state"))["game"]
    ada.request("resign")
    await run.says("Waiting for an opponent", times=2)
    bruno = await door.program("bruno")
    bruno.request("play")
    await move_once(bruno)
    game = await resign(bruno)
    run.release()
    assert await run.exits() == 0
    assert run.lines == [
        f"Game {void} against ada: void",
        f"Game {game} against bruno: won (resigned)",
        "Total: 1 won, 0 lost, 0 tied, 1 void",
    ]


@pytest.mark.thorough
async def test_a_bot_that_always_raises_resigns_three_games_and_stops(door, connect):
    run = connect(door, "--opponent", "easy", "--games", 100, "--seed", 40, bot="Raises")
    assert await run.exits() == 1
    assert [line.split(": ")[1] for line in run.lines] == ["lost (the bot failed)"] * 3 + ["0 won, 3 lost, 0 tied"]
    assert re.findall(r"had seed (\d+)", run.notes) == ["40", "41", "42"]
    assert "dividing\n" in run.notes and "return 1 / 0" in run.notes and "failed in 3 games in a row" in run.notes
    assert View.from_json(json.loads(re.search("view: (.*)", run.notes)[1])).legal_actions()


@pytest.mark.thorough
async def test_an_illegal_move_loses_only_its_own_game(door, connect):
    run = connect(door, "--opponent", "easy", "--games", 6, "--seed", 1, bot="Cheats")
    assert await run.exits() == 1
    assert ["the bot failed" in line for line in run.lines[:-1]] == [True, False] * 3
    assert "'play W9 0', which is not a legal move" in run.notes
    assert json.loads((await door.run(f"record {run.lines[0].split()[1]}"))[1])["log"][-1]["kind"] == "resign"
