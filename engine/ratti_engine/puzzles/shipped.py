"""The puzzles that come with the game, and which of them to serve."""

from collections.abc import Collection
from datetime import UTC, date, datetime
from functools import cache
from importlib.resources import files

from .puzzle import Puzzle, PuzzleFile

DAILY_CYCLE = 523  # fixed, so that releases with more puzzles agree on each day's


@cache
def shipped_puzzles() -> tuple[Puzzle, ...]:
    return PuzzleFile.loads(files(__package__).joinpath("shipped.json").read_text(encoding="utf-8")).puzzles


def utc_today() -> date:
    return datetime.now(UTC).date()


def daily_puzzle(day: date) -> Puzzle:
    puzzles = shipped_puzzles()[:DAILY_CYCLE]
    return puzzles[day.toordinal() % len(puzzles)]


def puzzle_for(rating: int, tried: Collection[str], day: date) -> Puzzle | None:
    """Chooses the untried puzzle nearest to a rating. The day's own puzzle is kept for its menu entry."""
    daily = daily_puzzle(day)
    fresh = (puzzle for puzzle in shipped_puzzles() if puzzle.id not in tried and puzzle is not daily)
    return min(fresh, key=lambda puzzle: (abs(puzzle.difficulty - rating), puzzle.id), default=None)
