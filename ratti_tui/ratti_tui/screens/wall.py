"""The lobby screen for a wall: how to join, who is playing, and one live table."""

import asyncio

from textual.geometry import Region, Size

from ..ports.lobby import Lobby
from ..ports.table import Table
from ..settings import Preferences
from ..widgets.bars import Heading, HeadingBar
from ..widgets.menu import TitlePanel
from ..widgets.prose import Listing, ListPanel
from ..widgets.table.playback import Playback
from ..words.lobby import overview_lists
from ..words.names import GAME_TITLE
from .board import BoardScreen, board_width, slot_height
from .stage import Areas, Stage


class _Surroundings:
    """What a wall has with or without a table."""

    def __init__(self, lobby: Lobby) -> None:
        self.lobby = lobby
        self.banner, self.lists = HeadingBar(), (ListPanel(), ListPanel(), ListPanel())
        self.pressed: asyncio.Queue[str] = asyncio.Queue(1)

    def draw(self, stage: Stage) -> None:
        _ = stage.look.words
        invitation = ((_("Play now: "), "bright"), (self.lobby.ssh_line(), "accent"))
        stage.show(self.banner, Heading(invitation, (GAME_TITLE, f"q {_('leave')}"), "q"))
        for panel, listed in zip(self.lists, overview_lists(_, self.lobby.overview), strict=True):
            stage.show(panel, Listing(*listed))

    def areas(self, area: Region, count: int) -> Areas:
        edges = [area.x + area.width * index // count for index in range(count + 1)]
        return {self.lists[i]: Region(edges[i], area.y, edges[i + 1] - edges[i], area.height) for i in range(count)}

    def press(self, key: str) -> None:
        if key in ("q", "escape", "?") and self.pressed.empty():
            self.pressed.put_nowait(key)


class WallScreen(BoardScreen):
    def __init__(self, preferences: Preferences, lobby: Lobby, table: Table) -> None:
        self.around = _Surroundings(lobby)
        super().__init__(preferences, table, [self.around.banner, *self.around.lists], lobby.changed)

    def follow(self, table: Table) -> None:
        self.table, self.playback, self._told = table, Playback(table), {}
        self.listen(table.changed, self.around.lobby.changed)
        self.invalidate()

    def areas(self, size: Size) -> Areas:
        slots = slot_height(size.width, size.height - max(8, size.height * 2 // 5))
        width = board_width(size.width, slots)
        left, below = (size.width - width) // 2, 3 + 3 * slots
        log = (size.height - below) * 2 // 5
        return {
            self.around.banner: Region(left, 0, width, 1),
            **self.board_areas(left, 1, width, slots),
            self.log_panel: Region(left, below, width, log),
            **self.around.areas(Region(left, below + log, width, size.height - below - log), min(3, width // 40)),
        }

    def draw(self) -> None:
        self.around.draw(self)
        self.draw_board(self.advance())
        self.draw_log(self.look.words(notice) for notice in self.table.notices())

    def press(self, key: str, time: float, repeated: bool = False) -> None:
        self.playback.skip()
        self.around.press(key)


class EmptyWallScreen(Stage):
    def __init__(self, preferences: Preferences, lobby: Lobby) -> None:
        self.around, self._title = _Surroundings(lobby), TitlePanel()
        super().__init__(preferences, [self._title, self.around.banner, *self.around.lists], lobby.changed)

    def areas(self, size: Size) -> Areas:
        return {
            self.around.banner: Region(0, 0, size.width, 1),
            self._title: Region(0, 2, size.width, 10),
            **self.around.areas(Region(0, 12, size.width, size.height - 12), min(3, size.width // 26)),
        }

    def draw(self) -> None:
        self.around.draw(self)
        self.show(self._title, True)

    def press(self, key: str, time: float, repeated: bool = False) -> None:
        self.around.press(key)
