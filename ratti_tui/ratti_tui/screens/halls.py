"""The two screens that are mostly a menu: the title and the lobby."""

import asyncio
from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import Any

from textual.geometry import Region, Size

from ratti_engine.signal import Signal

from ..ports.frontend import Command, Commands
from ..ports.lobby import Lobby
from ..settings import Preferences
from ..widgets.bars import Heading, HeadingBar, Key, KeyBar
from ..widgets.menu import Item, Menu, MenuPanel, TitlePanel
from ..widgets.panel import Panel
from ..widgets.prose import Listing, ListPanel, Prose, ProsePanel
from ..words import lobby as words
from ..words.names import GAME_TITLE
from ..words.story import remark_text
from .stage import Areas, Stage

WIDEST = 110


class Hall(Stage):
    def __init__(
        self, preferences: Preferences, commands: Commands, panels: Iterable[Panel[Any]], *signals: Signal
    ) -> None:
        self.title_panel, self.notices, self.menu, self.keys = TitlePanel(), ProsePanel(), MenuPanel(), KeyBar()
        super().__init__(preferences, [self.title_panel, self.notices, self.menu, self.keys, *panels], *signals)
        self._commands = commands
        self._cursor = 0
        self._choice: asyncio.Future[Command] | None = None

    async def choose(self) -> Command:
        self._choice = asyncio.get_running_loop().create_future()
        self.invalidate()
        return await self._choice

    def draw(self) -> None:
        _, commands = self.look.words, self._commands()
        items = tuple(Item(command.key, command.label) for command in commands if not command.prominent)
        self._cursor %= len(items)
        self.show(self.menu, Menu(items, self._cursor))
        keys = [Key(command.key, command.label, command.key) for command in commands if command.prominent]
        self.show(self.keys, (Key("↑↓", _("choose"), "down"), Key(_("Enter"), _("OK"), "enter"), *keys))

    def press(self, key: str, time: float, repeated: bool = False) -> None:
        commands = self._commands()
        self._cursor += {"up": -1, "down": 1, "tab": 1}.get(key, 0)
        if key.startswith("item:"):
            self._cursor, key = int(key[5:]), "enter"
        listed = [command for command in commands if not command.prominent]
        by_key = {command.key: command for command in commands} | {"enter": listed[self._cursor % len(listed)]}
        if (command := by_key.get(key.lower())) and self._choice and not self._choice.done():
            self._choice.set_result(command)


class HomeScreen(Hall):
    def __init__(self, preferences: Preferences, commands: Commands) -> None:
        super().__init__(preferences, commands, [])
        self.warnings: Sequence[str] = ()

    def areas(self, size: Size) -> Areas:
        width, height = size
        title = 10 if width >= 112 and height >= 26 else 8
        top = max(0, height - title - 13) // 2
        menu = top + title + (height >= 24)
        return {
            self.title_panel: Region(0, top, width, title),
            self.menu: Region((width - 36) // 2, menu, 36, 9),
            self.notices: Region(0, menu + 9, width, height - menu - 10),
            self.keys: Region(0, height - 1, width, 1),
        }

    def draw(self) -> None:
        super().draw()
        self.show(self.title_panel, True)
        self.show(self.notices, Prose(tuple((warning, "danger") for warning in self.warnings)))


class LobbyScreen(Hall):
    def __init__(self, preferences: Preferences, lobby: Lobby, commands: Commands) -> None:
        self._lobby = lobby
        self._heading, self._lists = HeadingBar(), (ListPanel(), ListPanel(), ListPanel())
        super().__init__(preferences, commands, [self._heading, *self._lists], lobby.changed)

    def areas(self, size: Size) -> Areas:
        width, height = min(size.width, WIDEST), size.height
        left = (size.width - width) // 2
        title = 10 if height >= 34 else 3 if height >= 24 else 0
        top = title + (5 if height >= 24 else 4)
        body, menu = height - 1 - top, 31
        areas: Areas = {
            self._heading: Region(left, title, width, 1),
            self.notices: Region(left, title + 1, width, top - title - 1),
            self.menu: Region(left, top, menu, body),
            self.keys: Region(left, height - 1, width, 1),
        }
        edges = 0, body // 3, body - max(4, body // 4), body
        for panel, (start, end) in zip(self._lists, pairwise(edges), strict=True):
            areas[panel] = Region(left + menu, top + start, width - menu, end - start)
        return areas | ({self.title_panel: Region(0, 0, size.width, title)} if title else {})

    def draw(self) -> None:
        super().draw()
        _, lobby = self.look.words, self._lobby
        self.show(self.title_panel, True)
        me = ((_("Lobby"), "accent"), (" · ", "frame"), (words.person_label(_, lobby.me), "bright"))
        self.show(self._heading, Heading(me, (GAME_TITLE,)))
        urgent = lobby.waiting or lobby.invitation or lobby.challenges
        lines = words.status_lines(_, lobby)[:3]
        self.show(self.notices, Prose(tuple((line, "accent" if urgent else "muted") for line in lines)))
        lists = [
            Listing(*listed, key) for listed, key in zip(words.overview_lists(_, lobby.overview), "wil", strict=True)
        ]
        if lobby.chat and lobby.chat.remarks:
            said = tuple(remark_text(_, remark) for remark in lobby.chat.remarks)
            lists[2] = Listing(_("Results and talk"), (*lists[2].lines[:2], *said), "s", latest_last=True)
        for panel, listing in zip(self._lists, lists, strict=True):
            self.show(panel, listing)
