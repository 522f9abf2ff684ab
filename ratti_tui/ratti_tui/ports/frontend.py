"""What a flow may ask of whoever is in front of the player: the screens, or text mode."""

from collections.abc import Sequence
from typing import Protocol

from .dialogs import Command, Commands, Figure, Result, Status
from .forms import Form
from .lobby import Lobby
from .table import Table, TableFrontend
from .tournaments import Followed


class Frontend(TableFrontend, Protocol):
    """Shows dialogs, tables and every full screen."""

    async def home(self, lines: Sequence[str], commands: Commands) -> Command:
        """Shows the title screen, and returns the command that the player picks."""

    async def fill(self, form: Form[Result]) -> Result | None:
        """Shows a form until it is submitted without a fault, and returns what that gave. Returns None for back."""

    async def offer_game(self, title: str, lines: Sequence[str], yes: str, figure: Figure) -> bool:
        """Offers a game that the player has not asked for. A script that goes on with a menu's command declines it."""

    async def lobby(self, lobby: Lobby, commands: Commands, status: Status) -> Command: ...

    async def tournament(self, lobby: Lobby, followed: Followed, commands: Commands) -> Command:
        """Shows a tournament's page, and returns the command that the player picks."""

    def games_on_wall(self, lobby: Lobby, *, of_tournament: bool) -> int:
        """Returns how many games a wall has room for now."""

    async def wall(self, lobby: Lobby, tables: Sequence[Table], *, from_lobby: bool) -> int | None:
        """Shows the wall. Returns 1 or -1 for the next game or the one before, 0 to leave, and None for a new size."""

    async def tournament_wall(
        self, lobby: Lobby, followed: Followed, tables: Sequence[Table], *, from_lobby: bool
    ) -> int | None:
        """Shows a tournament's wall, and returns as `wall` does."""


class ToTextMode(Exception):
    """Is raised when the player asks for text mode. The flows that it ends note on it where the player was."""

    table: Table | None = None  # it has been left open
    tournament: str | None = None
