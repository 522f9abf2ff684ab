"""Puzzles, on the screen and in text mode."""

import json
import re

import pytest

from ratti_engine import Game
from ratti_engine.actions import parse_action
from ratti_engine.puzzles import shipped
from ratti_engine.puzzles.puzzle import Puzzle, Theme
from ratti_tui.local.progress import ProgressFile
from ratti_values.progress import Attempt, RungScore
from support.games import position, robot
from support.screens import at_home

TWO_WEAPONS = position(robot("W1 W3"), robot("W1", life=1), "S2 W1 W1 W1")


@pytest.fixture
def one_puzzle(monkeypatch):
    start = Game.from_position(TWO_WEAPONS).position()
    puzzle = Puzzle("only", start, 2, parse_action("play W3 5"), (Theme.DIRECT,), 900)
    monkeypatch.setattr(shipped, "shipped_puzzles", lambda: (puzzle,))


async def test_a_wrong_move_is_refuted_and_only_the_first_try_counts(one_puzzle):
    async with at_home() as screen:
        await screen.sees("Puzzles")
        await screen.press("z", "enter")
        await screen.sees("Win within 2")
        await screen.press("1", "5")
        await screen.sees(r"Not that: their answer can be to play Pot lid ■2 in slot 0")
        await screen.press("z", "r")
        await screen.sees("Your turns are up")
        await screen.press("z", "enter")
        await screen.sees("Win within 2")
        await screen.press("2", "5")
        await screen.sees("Right! Now finish")
        await screen.press("z", "r")
        await screen.sees("Solved! Your streak is 1 day")
        await screen.press("q")
        await screen.sees(r"(?s)rating 820.*0 of 1.*streak: 1.*\(solved\)")


async def test_a_solution_that_is_shown_keeps_no_streak(one_puzzle):
    async with at_home() as screen:
        await screen.sees("Puzzles")
        await screen.press("z", "enter")
        await screen.sees("v solution")
        await screen.press("v")
        for instruction in ("Press 2 for the card, then 5", "Press r"):
            await screen.sees(instruction)
            await screen.press("z", *re.findall(r"\b[r\d]\b", instruction))
        await screen.sees("That is the solution")
    progress = await ProgressFile().read()
    assert (progress.tried, progress.streak) == ({"only": False}, 0)
    _, after = await ProgressFile().record(Attempt("only", 900, True, shipped.utc_today()))
    assert after.streak == 0


async def test_two_windows_share_progress_and_a_bad_file_is_left_alone(tmp_path):
    path = tmp_path / "progress.json"
    one, other = ProgressFile(path), ProgressFile(path)
    await one.record(Attempt("a", 900, True))
    await other.record(Attempt("b", 900, True))
    assert list((await one.read()).tried) == ["a", "b"]
    path.write_text(json.dumps({"version": 1, "ladder": {"1": RungScore(1)._asdict()}}), encoding="utf-16")
    assert (await one.read()).score("1").wins == 1
    path.write_text('{"version": 2}')
    _, after = await one.record(Attempt("c", 900, True))
    assert "c" in after.tried and path.read_text() == '{"version": 2}' and "left as it is" in one.warning.template
