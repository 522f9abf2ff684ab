"""Judges a finished game, each move by what its player could know then."""

import random
from dataclasses import dataclass

from .actions import Action
from .forecast import imagine
from .record import Record
from .session import Session
from .view import View

MOST_MISTAKES = 3  # for each player
SMALLEST_MISTAKE = 0.03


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


def review_game(record: Record) -> Review:
    from .bots.search import rated_actions  # NumPy loads only where the work is done

    session = Session(record)
    chances: list[float] = []
    mistakes: list[Mistake] = []
    for index, entry in enumerate(record.entries):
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
    chances.append({0: 1.0, 1: 0.0, None: 0.5}[session.match.game.winner])
    mistakes.sort(key=lambda mistake: -mistake.cost)
    worst = [mistake for seat in (0, 1) for mistake in [m for m in mistakes if m.seat == seat][:MOST_MISTAKES]]
    return Review(tuple(chances), tuple(mistake for mistake in mistakes if mistake in worst))


def winning_chance(first: View, second: View) -> float:
    """Seat 0's chance between turns: the mean of how it looks from each seat."""
    from .bots.lookahead import position_values
    from .bots.network import shipped_network

    mine, theirs = (
        float(position_values(shipped_network(), [imagine(view, random.Random(0))], seat)[0])
        for seat, view in enumerate((first, second))
    )
    return (mine + 1 - theirs) / 2
