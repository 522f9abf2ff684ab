"""The puzzles that come with the game, and which of them to serve."""

from collections.abc import Collection
from datetime import UTC, date, datetime
from functools import cache
from importlib.resources import files

from .puzzle import Puzzle, PuzzleFile, Theme

DAILY_CYCLE = 523  # fixed, so that releases with more puzzles agree on each day's


@cache
def shipped_puzzles() -> tuple[Puzzle, ...]:
    return PuzzleFile.loads(files(__package__).joinpath("shipped.json").read_text(encoding="utf-8")).puzzles


def utc_today() -> date:
    return datetime.now(UTC).date()


def daily_puzzle(day: date) -> Puzzle:
    puzzles = shipped_puzzles()[:DAILY_CYCLE]
    return puzzles[day.toordinal() % len(puzzles)]


def on_offer(day: date, theme: Theme | None = None) -> list[Puzzle]:
    """Lists the puzzles, or those of one theme. The day's own puzzle is kept for its menu entry."""
    daily = daily_puzzle(day)
    return [each for each in shipped_puzzles() if each is not daily and (theme is None or theme in each.themes)]


def puzzle_for(rating: int, tried: Collection[str], day: date, theme: Theme | None = None) -> Puzzle | None:
    """Chooses the untried puzzle nearest to a rating."""
    fresh = (puzzle for puzzle in on_offer(day, theme) if puzzle.id not in tried)
    return min(fresh, key=lambda puzzle: (abs(puzzle.difficulty - rating), puzzle.id), default=None)
