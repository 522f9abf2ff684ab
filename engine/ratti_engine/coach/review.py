"""Judges a finished game, each move by what its player could know then."""

import asyncio
import json
import random
from dataclasses import dataclass, field
from functools import lru_cache

from ..actions import Action
from ..analysis.forecast import imagine
from ..bots.thinker import Thinker
from ..record import Record
from ..session import Session
from ..view import View

MOST_MISTAKES = 3  # for each player
SMALLEST_MISTAKE = 0.03
ENTRIES_AT_ONCE = 10


@dataclass(frozen=True, slots=True)
class Mistake:
    step: int  # the step at which the player had to choose
    turn: int
    seat: int
    played: Action
    better: Action
    chance_played: float
    chance_better: float

    @property
    def cost(self) -> float:
        return self.chance_better - self.chance_played


@dataclass(frozen=True, slots=True)
class Review:
    chances: tuple[float, ...]  # seat 0's, before each turn and at the end
    mistakes: tuple[Mistake, ...]  # costliest first


@dataclass
class _Progress:
    judged: int = 0  # entries
    is_whole: bool = False
    chances: list[float] = field(default_factory=list)
    mistakes: list[Mistake] = field(default_factory=list)
    working: asyncio.Lock = field(default_factory=asyncio.Lock)


@lru_cache(maxsize=64)
def _progress_of(deal: str, log_hash: int) -> _Progress:
    return _Progress()


async def review_game(thinker: Thinker, record: Record) -> Review:
    """In short parts, so that bots can move in between. Each is worked out once, however many ask."""
    progress, text = _progress_of(json.dumps(record.setup.deal), hash(record.entries)), ""
    while not progress.is_whole:
        async with progress.working:
            if not progress.is_whole:
                text = text or record.dumps()
                chances, mistakes = await thinker.run(_judge_part, text, progress.judged)
                progress.judged += ENTRIES_AT_ONCE
                progress.is_whole = progress.judged >= len(record.entries)
                progress.chances += chances
                progress.mistakes += mistakes
    mistakes = sorted(progress.mistakes, key=lambda mistake: -mistake.cost)
    worst = [mistake for seat in (0, 1) for mistake in [m for m in mistakes if m.seat == seat][:MOST_MISTAKES]]
    return Review(tuple(progress.chances), tuple(mistake for mistake in mistakes if mistake in worst))


@lru_cache(maxsize=2)
def _replayed(record_text: str) -> tuple[Record, Session]:
    record = Record.loads(record_text)
    return record, Session(record)


def _judge_part(record_text: str, start: int) -> tuple[list[float], list[Mistake]]:
    from ..bots.search import rated_actions  # NumPy loads only where the work is done

    record, session = _replayed(record_text)
    chances: list[float] = []
    mistakes: list[Mistake] = []
    for index, entry in enumerate(record.entries[start : start + ENTRIES_AT_ONCE], start):
        if entry.action is None:
            continue
        view = session.step(index, entry.seat).view
        if view.cheese is None:
            chances.append(winning_chance(session.step(index, 0).view, session.step(index, 1).view))
        rated = rated_actions(view)
        played = next(value for value, action in rated if action == entry.action)
        if rated[0][0] - played >= SMALLEST_MISTAKE:
            mistakes.append(
                Mistake(index, view.turn_number, entry.seat, entry.action, rated[0][1], played, rated[0][0])
            )
    if start + ENTRIES_AT_ONCE >= len(record.entries):
        chances.append({0: 1.0, 1: 0.0, None: 0.5}[session.match.game.winner])
    return chances, mistakes


def winning_chance(first: View, second: View) -> float:
    """Seat 0's chance between turns: the mean of how it looks from each seat."""
    from ..bots.lookahead import position_values
    from ..bots.network import shipped_network

    mine, theirs = (
        float(position_values(shipped_network(), [imagine(view, random.Random(0))], seat)[0])
        for seat, view in enumerate((first, second))
    )
    return (mine + 1 - theirs) / 2
