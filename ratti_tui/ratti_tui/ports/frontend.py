"""What a flow may ask of whoever is in front of the player: the screens, or text mode."""

from collections.abc import Sequence
from typing import Protocol

from .dialogs import Command, Commands, Status
from .lobby import Lobby
from .table import Table, TableFrontend
from .tournaments import Followed


class Frontend(TableFrontend, Protocol):
    """Shows dialogs, tables and every full screen."""

    async def home(self, lines: Sequence[str], commands: Commands) -> Command:
        """The title screen."""

    async def lobby(self, lobby: Lobby, commands: Commands, status: Status) -> Command: ...

    async def tournament(self, lobby: Lobby, followed: Followed, commands: Commands) -> Command:
        """Its page, for a player."""

    async def tournament_wall(
        self, lobby: Lobby, followed: Followed, table: Table | None, *, from_lobby: bool
    ) -> int | None:
        """Like `wall`, but the table shows only where there is room. None asks to be called again."""

    async def wall(self, lobby: Lobby, table: Table | None, *, from_lobby: bool) -> int:
        """Show the lobby screen with a table. Returns 1 or -1 for the next game or the one before, and 0 to leave."""


class ToTextMode(Exception):
    """The player wants to go on in text mode. The flows that this ends note here where the player was."""

    table: Table | None = None  # it has been left open
    tournament: str | None = None
