"""What the screens and text mode know of a server. Any method may raise `Refusal`."""

from collections.abc import Collection, Sequence
from contextlib import AbstractContextManager
from typing import Protocol

from ratti_engine import Deck
from ratti_engine.bots.thinker import Thinker
from ratti_engine.record import Record
from ratti_engine.signal import Signal
from ratti_values.addresses import WayIn
from ratti_values.lobby import GameSummary, MyGame, News, Overview, Person
from ratti_values.seasons import Season
from ratti_values.standings import Profile, Standing
from ratti_values.terms import Challenge, Terms

from ..i18n import Message
from .progress import ProgressKeeper
from .table import Chat, Table
from .tournaments import Tournaments


class Account(Protocol):
    async def rename(self, name: str) -> None: ...

    async def link_code(self) -> str: ...

    async def link(self, code: str) -> str | None:
        """Returns the name of the old account, if the user name of this connection still leads there."""

    async def keys(self) -> dict[str, bool]:
        """Returns the fingerprints of the account's keys, each with whether it is the one in use."""

    def is_browsers(self, fingerprint: str) -> bool:
        """Says whether a key is a browser's, and not an SSH key."""

    async def other_players(self) -> list[str]:
        """Names the players that this browser was before it was linked. Over SSH, the user name picks among them."""

    async def switch_to(self, name: str) -> None: ...

    async def remove_key(self, fingerprint: str) -> None: ...

    async def blocked(self) -> list[str]: ...

    async def set_blocked(self, name: str, blocked: bool) -> None: ...

    async def delete(self) -> None: ...

    @property
    def offers_nudges(self) -> bool:
        """Whether this server can send nudges to a phone."""

    async def nudges_url(self) -> str | None:
        """Returns the secret address of my nudges, or None while they are off."""

    async def set_nudges(self, on: bool) -> None: ...


class Challenges(Protocol):
    @property
    def received(self) -> list[Challenge]:
        """The challenges made to me, the oldest first, as in `made`."""

    @property
    def made(self) -> list[Challenge]: ...

    async def make(self, terms: Terms, name: str | None = None, *, posted: bool = False) -> Challenge: ...

    async def posted(self) -> list[Challenge]:
        """Returns the challenges that are open to anyone. The overview has only the first few."""

    async def look_up(self, code: str) -> Challenge:
        """Returns the challenge with that code, with the terms that my game would have."""

    async def accept(self, code: str, *, rated: bool) -> object:
        """Accepts a challenge. The game's table then becomes the lobby's `table`."""

    async def decline(self, code: str) -> None: ...

    async def withdraw(self, code: str) -> None: ...


class Inbox(Protocol):
    @property
    def untold(self) -> list[News]: ...

    def take(self) -> list[News]:
        """Returns the untold news, which is then never told again."""


class Lobby(Protocol):
    @property
    def changed(self) -> Signal: ...

    @property
    def me(self) -> Person: ...

    @property
    def account(self) -> Account | None:
        """My account, or None for a guest."""

    @property
    def overview(self) -> Overview:
        """Who is here and what is being played. It is kept up to date only inside `showing`."""

    @property
    def deck(self) -> Deck: ...

    @property
    def chat(self) -> Chat | None: ...

    @property
    def thinker(self) -> Thinker: ...

    @property
    def progress(self) -> ProgressKeeper: ...

    @property
    def table(self) -> Table | None:
        """The table at which I have a seat, if any."""

    @property
    def waiting(self) -> bool: ...

    @property
    def pairing_delay(self) -> Message | None:
        """Why I am being made to wait."""

    @property
    def challenges(self) -> Challenges: ...

    @property
    def tournaments(self) -> Tournaments: ...

    @property
    def inbox(self) -> Inbox: ...

    @property
    def my_games(self) -> list[MyGame]:
        """My unfinished games: first those that wait for my move, and then the most urgent."""

    @property
    def has_bot_game(self) -> bool: ...

    def notices(self) -> list[Message]: ...

    @property
    def members_only(self) -> bool: ...

    def ssh_line(self, command: str = "") -> str:
        """Returns what someone else types to run `command` here."""

    def way_in(self, command: str = "", *, on_wall: bool = False) -> WayIn:
        """Returns that line and its URL, as I see them. A wall is for a whole room, unless it is on a touch screen."""

    def showing(self) -> AbstractContextManager[None]:
        """Keeps `overview` and the lobby's talk up to date, while the context lasts."""

    def at(self, word: str, argument: str = "") -> AbstractContextManager[None]:
        """Notes where I am while the context lasts, as the command by which a browser returns there."""

    def watching(self) -> AbstractContextManager[None]:
        """Lists me as watching, and never as idle, while the context lasts."""

    async def name_guest(self, name: str) -> None:
        """Gives a guest a name for this visit. It gets a guest's mark, as in `ada#x9f`."""

    async def seek(self) -> None: ...

    async def stop_seeking(self) -> None: ...

    async def play_bot(self, level: str | None = None, best_of: int = 1) -> None:
        """Starts a game against a bot or, without a level, resumes my unfinished one."""

    async def open_game(self, game_id: str) -> object:
        """Opens one of my games. Its table then becomes `table`."""

    async def resume(self, code: str) -> bool:
        """Takes a guest's resume code, or returns False for any other kind. This lobby must then be left."""

    async def watch(self, game_id: str) -> Table: ...

    async def featured(self, leaving: Table | None = None, step: int = 0, beside: Sequence[Table] = ()) -> Table | None:
        """Opens the best table for a wall, or with `step` the next or the last. It closes itself for a better one.

        `beside` is the wall's own list of tables, which may change later. No game that is open in it is chosen again.
        """

    async def on_show(self) -> Table | None:
        """Opens the best table as `featured` does, for the lobby itself. It does not count me as watching."""

    async def who_is_here(self, names: Collection[str]) -> set[str]:
        """Returns those of these players who are connected. The overview has only the first few."""

    async def live_games(self) -> list[GameSummary]: ...

    async def leaderboard(self) -> list[Standing]: ...

    async def seasons(self) -> list[Season]:
        """Lists the seasons without their tables, the latest first."""

    async def season(self, name: str) -> Season: ...

    async def profile(self, name: str) -> Profile: ...

    async def record(self, game_id: str) -> Record: ...
