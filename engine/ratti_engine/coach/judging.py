"""Judges one move, by what its player could know then."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from enum import IntEnum
from typing import Any

from ..actions import Action
from ..analysis.solver import Solver, TooHard
from ..game import Game
from .chances import POSITIONS_FOR_THREE, RatedMove, rated_moves
from .explaining import Explanation, explain

BEST_MOVES_KEPT = 3


class Grade(IntEnum):
    """How bad a move was. The value is the points of winning chance that it must lose to earn that grade."""

    DOUBTFUL = 2
    MISTAKE = 4
    BLUNDER = 8


@dataclass(frozen=True, slots=True)
class JudgedMove:
    turn: int
    seat: int
    action: Action
    chance: float  # the mover's, after it
    best_moves: tuple[RatedMove, ...]
    explanation: Explanation | None  # only a mistake has one

    @property
    def best(self) -> RatedMove:
        return self.best_moves[0]

    @property
    def cost(self) -> int:
        """The points of winning chance that it lost, as the difference between the two percentages that are shown."""
        return round(100 * self.best.chance) - round(100 * self.chance)

    @property
    def grade(self) -> Grade | None:
        """Its grade, if it is a mistake. A missed win is doubtful at the least."""
        if self.explanation is None:
            return None
        return max((grade for grade in Grade if self.cost >= grade), default=Grade.DOUBTFUL)


def judge(position: Mapping[str, Any], action: Action) -> JudgedMove:
    """Judges a legal move. It takes a position, and not a game, so that another process can run it."""
    game = Game.from_position(position, seed=0)
    seat = game.to_act
    assert seat is not None
    moves = rated_moves(game.view(seat))
    best, played = moves[0], next(move for move in moves if move.action == action)
    if best.wins_in:
        is_a_mistake = not (played.wins_in or _may_win_more_slowly(game, seat, action))
    else:
        is_a_mistake = played.chance <= best.chance - Grade.DOUBTFUL / 100
    explanation = explain(game, action, best.action, better_wins=bool(best.wins_in)) if is_a_mistake else None
    return JudgedMove(game.state.turn_number, seat, action, played.chance, tuple(moves[:BEST_MOVES_KEPT]), explanation)


def _may_win_more_slowly(game: Game, seat: int, action: Action) -> bool:
    with suppress(TooHard):
        return Solver(seat, POSITIONS_FOR_THREE).action_wins(game, action, 3)
    return True
