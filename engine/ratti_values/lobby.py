"""Who is on a server, and what they are playing."""

from dataclasses import dataclass
from typing import Literal

from ratti_engine.events import Reason
from ratti_engine.record import Player, PlayerKind

Activity = Literal["lobby", "waiting", "playing", "watching"]


@dataclass(frozen=True, slots=True)
class Person:
    id: str
    name: str
    kind: PlayerKind
    rating: int | None
    activity: Activity
    provisional: bool = False


@dataclass(frozen=True, slots=True)
class GameSummary:
    id: str
    players: tuple[Player, Player]
    life: tuple[int, int]
    turn: int
    watchable: bool
    winner: int | None = None
    reason: Reason | None = None


@dataclass(frozen=True, eq=False)
class Overview:
    """The same object for everyone, so that it can be put into words once."""

    people: tuple[Person, ...] = ()
    games: tuple[GameSummary, ...] = ()
    results: tuple[GameSummary, ...] = ()
