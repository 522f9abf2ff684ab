"""The lobby screen for a wall: how to join, who is playing, and one live table."""

from collections.abc import Sequence
from typing import Protocol

from textual import events
from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.widget import Widget

from ratti_engine import View
from ratti_engine.session import Step

from ..i18n import Translator
from ..ports.dialogs import Commands
from ..ports.lobby import Lobby
from ..ports.table import Table
from ..widgets.figures import Logo
from ..widgets.heading import Heading, HeadingBar
from ..widgets.lists import Listing
from ..widgets.wall import Club, ClubPanel, Scoreboard, Scoreline, Scorer
from ..words.lobby import overview_lists
from ..words.names import GAME_TITLE, short_names
from ..words.story import verdict
from .base import CommandScreen
from .board import BoardScreen


class Surroundings(Protocol):
    """What surrounds a wall's table."""

    @property
    def banner(self) -> Widget: ...

    @property
    def panel(self) -> Widget:
        """The side panel, which a wide window shows."""

    @property
    def below(self) -> Sequence[Widget]:
        """The lists under the table, which any other window shows."""

    def draw(self, _: Translator, *, is_wide: bool) -> None: ...


class _LobbyNews:
    """The line to join by and the lobby's lists, which a wall has with or without a table."""

    def __init__(self, lobby: Lobby) -> None:
        self.lobby, self.banner, self.panel = lobby, HeadingBar(), ClubPanel()
        self._listings = Listing(id="games"), Listing(id="people"), Listing(id="results")
        self.below = [Horizontal(*self._listings, id="lists")]

    def draw(self, _: Translator, *, is_wide: bool) -> None:
        self.banner.show(Heading(((_("Play now: "), "bright"), (self.lobby.ssh_line(), "accent")), (GAME_TITLE,)))
        if is_wide:
            self.panel.show(Club(self.lobby.overview, self.lobby.ssh_line()))
            return
        for listing, listed in zip(self._listings, overview_lists(_, self.lobby.overview), strict=True):
            listing.show(*listed)


class WallScreen(BoardScreen):
    def __init__(self, lobby: Lobby, table: Table, commands: Commands, news: Surroundings | None = None) -> None:
        super().__init__(table, commands, lobby.changed)
        self._lobby, self._news, self._scoreboard = lobby, news or _LobbyNews(lobby), Scoreboard()

    def compose(self) -> ComposeResult:
        yield from (self._news.banner, self._scoreboard)
        yield from super().compose()
        yield from (*self._news.below, self.hints)

    async def make_room(self) -> None:
        await self.mount_when_wide(self._news.panel)

    def change_table(self, table: Table) -> None:
        self.board.set_table(table)
        self.follow(table.changed, self._lobby.changed)

    def draw(self) -> None:
        self._news.draw(self.words, is_wide=self.is_wide)
        step = self.advance()
        self._scoreboard.show(self._score(step, self.draw_board(step)))
        self.table.shown_steps = self.playback.position - int(self.playback.frame is not None)
        self.commentary.show(self.board.story_so_far()._replace(pinned=tuple(map(self.words, self.table.notices()))))

    def _score(self, step: Step, view: View) -> Scoreline:
        _, names = self.words, short_names(self.words, self.table.players)
        first, second = (
            Scorer(names[seat], view.robots[seat].life, self.board.clock_text(step, seat), view.to_act == seat)
            for seat in (0, 1)
        )
        result = verdict(_, names, view.winner, view.reason)[0] if view.reason else ""
        return Scoreline((first, second), result, view.winner)

    def on_key(self, event: events.Key) -> None:
        self.playback.skip()
        self.invalidate()


class EmptyWallScreen(CommandScreen):
    def __init__(self, lobby: Lobby, commands: Commands) -> None:
        super().__init__(commands, lobby.changed)
        self._news = _LobbyNews(lobby)

    def compose(self) -> ComposeResult:
        yield self._news.banner
        yield Logo()
        yield from self._news.below
        yield self.hints

    async def make_room(self) -> None:
        await self.mount_when_wide(self._news.panel)

    def draw(self) -> None:
        self._news.draw(self.words, is_wide=self.is_wide)
