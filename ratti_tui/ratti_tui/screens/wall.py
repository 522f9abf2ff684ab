"""The lobby screen for a wall: how to join, who is playing, and one live table."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal

from ..i18n import Translator
from ..ports.frontend import Commands
from ..ports.lobby import Lobby
from ..ports.table import Table
from ..widgets.figures import Logo
from ..widgets.heading import Heading, HeadingBar
from ..widgets.lists import Listing
from ..words.lobby import overview_lists
from ..words.names import GAME_TITLE
from .base import CommandScreen, command_key
from .board import BoardScreen

_BINDINGS: list[BindingType] = [
    command_key("question_mark", "rules", "?"),
    command_key("q", "leave"),
    Binding("escape", "command('leave')", show=False),
]


class _LobbyNews:
    """What a wall has with or without a table."""

    def __init__(self, lobby: Lobby) -> None:
        self.lobby, self.banner = lobby, HeadingBar()
        self._listings = Listing(id="games"), Listing(id="people"), Listing(id="results")
        self.lists = Horizontal(*self._listings, id="lists")

    def draw(self, _: Translator) -> None:
        self.banner.show(Heading(((_("Play now: "), "bright"), (self.lobby.ssh_line(), "accent")), (GAME_TITLE,)))
        for listing, listed in zip(self._listings, overview_lists(_, self.lobby.overview), strict=True):
            listing.show(*listed)


class WallScreen(BoardScreen):
    BINDINGS: ClassVar[list[BindingType]] = _BINDINGS

    def __init__(self, lobby: Lobby, table: Table, commands: Commands) -> None:
        super().__init__(table, commands, lobby.changed)
        self._news = _LobbyNews(lobby)

    def compose(self) -> ComposeResult:
        yield self._news.banner
        yield from super().compose()
        yield self._news.lists
        yield self.hints

    def change_table(self, table: Table) -> None:
        self.set_table(table)
        self.follow(table.changed, self._news.lobby.changed)

    def draw(self) -> None:
        self._news.draw(self.words)
        self.draw_board(self.advance())
        self.draw_log(map(self.words, self.table.notices()))

    def on_key(self) -> None:
        self.playback.skip()
        self.invalidate()


class EmptyWallScreen(CommandScreen):
    BINDINGS: ClassVar[list[BindingType]] = _BINDINGS

    def __init__(self, lobby: Lobby, commands: Commands) -> None:
        super().__init__(commands, lobby.changed)
        self._news = _LobbyNews(lobby)

    def compose(self) -> ComposeResult:
        yield self._news.banner
        yield Logo()
        yield self._news.lists
        yield self.hints

    def draw(self) -> None:
        self._news.draw(self.words)
