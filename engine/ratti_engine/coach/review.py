"""Judges a whole game, a few moves at a time."""

import asyncio
import json
from collections.abc import AsyncIterator, Collection
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import pairwise

from ..actions import Draw
from ..bots.thinker import Thinker
from ..record import Record
from ..session import Session
from .judging import JudgedMove, judge
from .luck import luck_of
from .moments import Moment, moments_of

MOVES_AT_ONCE = 4


@dataclass(frozen=True, slots=True)
class Review:
    """The coach's judgement of a game, as far as it has got. Its luck is seat 0's."""

    moves: tuple[JudgedMove, ...] = ()  # move n was made at moment n
    luck_of_draws: float = 0
    luck_of_flips: float = 0
    is_whole: bool = False

    def mistakes(self, seats: Collection[int]) -> list[int]:
        """Lists the numbers of those players' mistakes, the worst first."""
        numbers = [number for number, move in enumerate(self.moves) if move.grade and move.seat in seats]
        return sorted(numbers, key=lambda number: -self.moves[number].cost)

    def chances(self, seat: int) -> dict[int, float]:
        """Returns a player's chance at each of their moves, by its number. It is that of the best move they had."""
        return {number: move.best.chance for number, move in enumerate(self.moves) if move.seat == seat}


@dataclass
class _Progress:
    review: Review = field(default_factory=Review)
    working: asyncio.Lock = field(default_factory=asyncio.Lock)


@lru_cache(maxsize=64)
def _progress_of(deal: str, log_hash: int) -> _Progress:
    return _Progress()


async def growing_review(thinker: Thinker, record: Record) -> AsyncIterator[Review]:
    """Yields a game's review as it grows, in short parts, so that bots can move in between.

    Each part is worked out once, however many ask for it.
    """
    progress, text = _progress_of(json.dumps(record.setup.deal), hash(record.entries)), ""
    while not progress.review.is_whole:
        yield progress.review
        async with progress.working:
            if not (known := progress.review).is_whole:
                text = text or record.dumps()
                part = await thinker.run(_review_part, text, len(known.moves))
                draws, flips = known.luck_of_draws + part.luck_of_draws, known.luck_of_flips + part.luck_of_flips
                progress.review = Review(known.moves + part.moves, draws, flips, part.is_whole)
    yield progress.review


async def review_game(thinker: Thinker, record: Record) -> Review:
    return [review async for review in growing_review(thinker, record)][-1]


@lru_cache(maxsize=8)
def _replayed(record_text: str) -> list[Moment]:
    return moments_of(Session(Record.loads(record_text)))


def _review_part(record_text: str, start: int) -> Review:
    moments = _replayed(record_text)[start:]
    moves, draws, flips = [], 0.0, 0.0
    for before, after in pairwise(moments[: MOVES_AT_ONCE + 1]):
        if after.action is not None:
            moves.append(judge(before.game.position(), after.action))
            luck = luck_of(before.game, after.action, after.game)
            draws, flips = (draws + luck, flips) if isinstance(after.action, Draw) else (draws, flips + luck)
    return Review(tuple(moves), draws, flips, len(moments) <= MOVES_AT_ONCE + 1)
