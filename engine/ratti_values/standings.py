"""How a player has done."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from .lobby import GameSummary
from .tournaments import Listed


@dataclass(frozen=True, slots=True)
class Standing:
    name: str
    rating: int
    wins: int
    losses: int
    ties: int
    program: bool = False
    provisional: bool = False


class Score(NamedTuple):
    wins: int = 0
    losses: int = 0
    ties: int = 0


class PastRating(NamedTuple):
    utc: int  # milliseconds since 1970
    rating: int


@dataclass(frozen=True, slots=True)
class Profile:
    """A player's rating and past games, as far as one reader may see them."""

    standing: Standing
    games: tuple[GameSummary, ...]  # the latest first
    ratings: tuple[PastRating, ...]  # the oldest first, from before the first game that it covers
    readers_score: Score | None  # the reader's, against this player; None if they have not met
    tournaments: tuple[Listed, ...] = ()  # the latest first
    is_shut_out: bool = False  # removed from a server for members only, so not to be challenged


def ranks_of(in_order: Sequence[object]) -> list[int]:
    """Numbers merits that are already sorted, the best first. Equal ones share a rank."""
    found: list[int] = []
    for index, merit in enumerate(in_order):
        found.append(found[-1] if index and merit == in_order[index - 1] else index + 1)
    return found
