"""What the screens and text mode know of a server. Any method may raise `Refusal`."""

from contextlib import AbstractContextManager
from typing import Protocol

from ratti_engine import Deck
from ratti_engine.bots.thinker import Thinker
from ratti_engine.record import Record
from ratti_engine.signal import Signal
from ratti_values.lobby import GameSummary, Overview, Person
from ratti_values.standings import Profile, Standing
from ratti_values.terms import Invitation, Terms

from ..i18n import Message
from .table import Chat, Table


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
