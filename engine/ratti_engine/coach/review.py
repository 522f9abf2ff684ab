"""Judges a finished game, each move by what its player could know then."""

import asyncio
import json
from contextlib import suppress
from dataclasses import dataclass, field
from enum import IntEnum
from functools import lru_cache, partial
from typing import NamedTuple

from ..actions import Action, Draw
from ..analysis.solver import Solver, TooHard
from ..bots.thinker import Thinker
from ..game import Game
from ..record import Record
from ..session import Session, standing_steps
from .chances import POSITIONS_FOR_THREE, chance_in, rated_moves
from .luck import luck_of

MOVES_AT_ONCE = 4


class Grade(IntEnum):
    """How bad a move was. The value is the points of winning chance that it must lose to earn that grade."""

    DOUBTFUL = 2
    MISTAKE = 4
    BLUNDER = 8


@dataclass(frozen=True, slots=True)
class Mistake:
    step: int  # the step at which the player had to choose
    turn: int
    seat: int
    played: Action
    better: Action
    chance_played: float
    chance_better: float
    missed_win: int | None = None  # in so many turns

    @property
    def cost(self) -> float:
        return self.chance_better - self.chance_played

    @property
    def grade(self) -> Grade | None:
        """The worst grade that it earns, or None for a missed win that cost next to nothing."""
        return max((grade for grade in Grade if 100 * self.cost >= grade), default=None)


@dataclass(frozen=True, slots=True)
class Review:
    """The coach's judgement of a whole game. Its chances and its luck are seat 0's."""

    first_turn: int
    chances: tuple[float, ...]  # before each turn, and at the end
    mistakes: tuple[Mistake, ...]  # in the order of play
    luck_of_draws: float
    luck_of_flips: float

    @property
    def play(self) -> float:
        """How much of the way from the first chance to the result was due to play, rather than luck."""
        return self.chances[-1] - self.chances[0] - self.luck_of_draws - self.luck_of_flips


class _Judged(NamedTuple):
    chance: float | None  # before the move, if it began a turn
    mistake: Mistake | None
    is_a_draw: bool
    luck: float


@dataclass
class _Progress:
    moves: list[_Judged] = field(default_factory=list)
    result: float | None = None  # once every move is judged
    working: asyncio.Lock = field(default_factory=asyncio.Lock)


@lru_cache(maxsize=64)
def _progress_of(deal: str, log_hash: int) -> _Progress:
    return _Progress()


async def review_game(thinker: Thinker, record: Record) -> Review:
    """Reviews a game in short parts, so that bots can move in between. Each is done once, however many ask."""
    progress, text = _progress_of(json.dumps(record.setup.deal), hash(record.entries)), ""
    while progress.result is None:
        async with progress.working:
            if progress.result is None:
                text = text or record.dumps()
                moves, progress.result = await thinker.run(_judge_part, text, len(progress.moves))
                progress.moves += moves
    moves = progress.moves
    return Review(
        record.setup.deal["turn_number"],
        (*(move.chance for move in moves if move.chance is not None), progress.result),
        tuple(move.mistake for move in moves if move.mistake),
        sum(move.luck for move in moves if move.is_a_draw),
        sum(move.luck for move in moves if not move.is_a_draw),
    )


@lru_cache(maxsize=8)
def _replayed(record_text: str) -> tuple[Record, Session, list[int]]:
    record = Record.loads(record_text)
    session = Session(record)
    return record, session, standing_steps(partial(session.step, seat=None), session.length)


def _judge_part(record_text: str, start: int) -> tuple[list[_Judged], float | None]:
    record, session, steps = _replayed(record_text)
    judged = []
    for step in steps[start : start + MOVES_AT_ONCE]:
        game, action = session.game_at(step - 1), record.entries[step - 1].action
        assert action is not None
        chance = chance_in(game) if game.state.cheese is None else None
        luck = luck_of(game, action, session.game_at(step))
        judged.append(_Judged(chance, _mistake(game, action, step - 1), isinstance(action, Draw), luck))
    return judged, chance_in(session.match.game) if start + MOVES_AT_ONCE >= len(steps) else None


def _mistake(game: Game, action: Action, step: int) -> Mistake | None:
    seat = game.to_act
    assert seat is not None
    moves = rated_moves(game.view(seat))
    best, played = moves[0], next(move for move in moves if move.action == action)
    if best.wins_in and (played.wins_in or _may_win_more_slowly(game, seat, action)):
        return None
    turn = game.state.turn_number
    mistake = Mistake(step, turn, seat, action, best.action, played.chance, best.chance, best.wins_in)
    return mistake if mistake.grade or mistake.missed_win else None


def _may_win_more_slowly(game: Game, seat: int, action: Action) -> bool:
    with suppress(TooHard):
        return Solver(seat, POSITIONS_FOR_THREE).action_wins(game, action, 3)
    return True
