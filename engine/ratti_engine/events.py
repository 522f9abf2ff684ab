"""What an action made happen, in order. Logs, animation, replays and the protocol all read these."""

from dataclasses import asdict, dataclass
from enum import StrEnum
from typing import Any, Literal

from .cards import Card, Cards, Spin

RotationCause = Literal["action", "cheese", "attack"]


class Reason(StrEnum):
    """Why a game ended."""

    DESTROYED = "destroyed"
    STALL = "stall"
    NO_HITS = "no_hits"
    RESIGNED = "resigned"
    LEFT = "left"
    TIME = "time"
    AGREED = "agreed"
    VOID = "void"


@dataclass(frozen=True, slots=True)
class Reshuffled:
    cards: int


@dataclass(frozen=True, slots=True)
class Drew:
    seat: int
    card: Card | None  # None for everyone but the player who drew


@dataclass(frozen=True, slots=True)
class Played:
    seat: int
    card: Card
    slot: int


@dataclass(frozen=True, slots=True)
class Rotated:
    seat: int
    steps: int
    spin: Spin
    cause: RotationCause


@dataclass(frozen=True, slots=True)
class Ate:
    seat: int


@dataclass(frozen=True, slots=True)
class Stayed:
    """The owner of the cheese took no extra step."""

    seat: int


@dataclass(frozen=True, slots=True)
class Attacked:
    seat: int
    attack: int
    defence: int
    weapons: Cards
    shields: Cards  # only those that were discarded

    @property
    def hits(self) -> bool:
        return self.attack > self.defence


@dataclass(frozen=True, slots=True)
class Hit:
    seat: int  # who lost the life point
    life: int


@dataclass(frozen=True, slots=True)
class Flipped:
    seat: int
    spin: Spin


@dataclass(frozen=True, slots=True)
class TieOffered:
    seat: int


@dataclass(frozen=True, slots=True)
class Hinted:
    seat: int


@dataclass(frozen=True, slots=True)
class TookBack:
    seat: int
    actions: int  # how many were undone, the opponent's included


@dataclass(frozen=True, slots=True)
class Ended:
    winner: int | None
    reason: Reason


Event = (
    Reshuffled
    | Drew
    | Played
    | Rotated
    | Ate
    | Stayed
    | Attacked
    | Hit
    | Flipped
    | TieOffered
    | Hinted
    | TookBack
    | Ended
)
_JSON_NAMES: dict[type, str] = {TieOffered: "tie_offered", TookBack: "took_back"}


def visible_to(seat: int | None, events: tuple[Event, ...] | list[Event]) -> tuple[Event, ...]:
    """Returns the events as `seat` may know them. None is a spectator."""
    return tuple(
        Drew(event.seat, None) if isinstance(event, Drew) and event.seat != seat else event for event in events
    )


def event_json(event: Event) -> dict[str, Any]:
    name = _JSON_NAMES.get(type(event)) or type(event).__name__.lower()
    return {"type": name, **asdict(event)}
