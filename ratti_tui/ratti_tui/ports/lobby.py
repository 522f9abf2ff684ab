"""What the screens and text mode know of a server. Any method may raise `Refusal`."""

from contextlib import AbstractContextManager
from dataclasses import dataclass
from typing import Literal, Protocol

from ratti_engine import Deck
from ratti_engine.bots.thinker import Thinker
from ratti_engine.events import Reason
from ratti_engine.record import Player, PlayerKind, Record, TimeControl
from ratti_engine.signal import Signal

from ..i18n import Message
from .table import Chat, Table

Activity = Literal["lobby", "waiting", "playing", "watching"]
DEFAULT_CLOCK = TimeControl(15 * 60, 10)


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


@dataclass(frozen=True, slots=True)
class Terms:
    clock: TimeControl | None = DEFAULT_CLOCK
    rated: bool = False
    watchable: bool = True


@dataclass(frozen=True, slots=True)
class Invitation:
    """A private table or, when it is meant for one person, a challenge."""

    code: str
    host: str
    terms: Terms
    challenged: str | None = None


@dataclass(frozen=True, slots=True)
class Standing:
    name: str
    rating: int
    wins: int
    losses: int
    ties: int
    program: bool = False
    provisional: bool = False


@dataclass(frozen=True, slots=True)
class Profile:
    standing: Standing
    games: tuple[GameSummary, ...]


class Account(Protocol):
    async def rename(self, name: str) -> None: ...

    async def link_code(self) -> str: ...

    async def link(self, code: str) -> str | None:
        """Returns the name of the old account, if the user name of this connection still leads there."""

    async def keys(self) -> dict[str, bool]:
        """By fingerprint, whether each is the one in use."""

    async def remove_key(self, fingerprint: str) -> None: ...

    async def delete(self) -> None: ...


class Lobby(Protocol):
    @property
    def changed(self) -> Signal: ...

    @property
    def me(self) -> Person: ...

    @property
    def account(self) -> Account | None:
        """None for a guest."""

    @property
    def overview(self) -> Overview: ...

    @property
    def deck(self) -> Deck: ...

    @property
    def chat(self) -> Chat | None: ...

    @property
    def thinker(self) -> Thinker: ...

    @property
    def table(self) -> Table | None:
        """Where I have a seat."""

    @property
    def waiting(self) -> bool: ...

    @property
    def pairing_delay(self) -> Message | None:
        """Why I am being made to wait."""

    @property
    def invitation(self) -> Invitation | None:
        """The one that I made."""

    @property
    def challenges(self) -> list[Invitation]: ...

    @property
    def kept_game(self) -> GameSummary | None:
        """My unfinished game against a bot."""

    def notices(self) -> list[Message]: ...

    def ssh_line(self, command: str = "") -> str:
        """What someone else types to run `command` here."""

    def watching(self) -> AbstractContextManager[None]:
        """Meanwhile I am listed as watching, and am never idle."""

    async def seek(self) -> None: ...

    async def withdraw(self) -> None:
        """Leave the queue, and close my invitation."""

    async def invite(self, terms: Terms, person: Person | None = None) -> None: ...

    async def look_up(self, code: str) -> Invitation: ...

    async def join(self, code: str, *, rated: bool) -> None: ...

    async def decline(self, code: str) -> None: ...

    async def play_bot(self, level: str) -> None: ...

    async def resume_bot(self) -> None: ...

    async def watch(self, game_id: str) -> Table: ...

    async def featured(self) -> Table | None:
        """A table worth showing on a wall. It closes itself when there is a better one."""

    async def leaderboard(self) -> list[Standing]: ...

    async def profile(self, name: str) -> Profile: ...

    async def record(self, game_id: str) -> Record: ...
