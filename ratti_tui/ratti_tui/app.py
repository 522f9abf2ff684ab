"""The Textual app. It runs one flow, and gives it screens."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import Any, ClassVar

from textual.app import App
from textual.binding import Binding, BindingType
from textual.driver import Driver

from .art.canvas import Canvas, Picture
from .art.look import Look
from .flows.table import show_rules
from .ports.frontend import Chart, Command, Commands, Frontend, Leave, Option, Portraits, Result, attempt
from .ports.lobby import Lobby
from .ports.table import Table
from .screens.dialog import HELP, AskDialog, Dialog, MenuDialog
from .screens.halls import Hall, HomeScreen, LobbyScreen
from .screens.stage import Stage
from .screens.table import TableScreen
from .screens.wall import EmptyWallScreen, WallScreen
from .settings import Preferences
from .widgets.panel import Painter
from .widgets.table.playback import Detail

Flow = Callable[[Frontend], Awaitable[None]]


class RattiApp(App[None], inherit_bindings=False):
    ENABLE_COMMAND_PALETTE = False  # its screenshot command writes files, which on a server are the server's
    ALLOW_SELECT = False
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+c,ctrl+q", "quit", priority=True)]

    visual = interactive = True
    painter: Painter | None = None
    task_factory: Any = None

    def __init__(self, preferences: Preferences, flow: Flow, driver_class: type[Driver] | None = None) -> None:
        super().__init__(driver_class, ansi_color=True)
        self.preferences = preferences
        self._flow = flow
        self._in_use = 0  # full screens that a flow is waiting on

    def detail(self) -> Detail:
        """How much animation there is time for."""
        return Detail.FULL

    def schedule(self, stage: Stage) -> None:
        """Have a screen redrawn soon."""
        stage.call_later(stage.redraw)

    def discard(self, stage: Stage) -> None:
        """A screen is gone for good."""

    def whole_picture(self) -> tuple[Picture, Look] | None:
        """The top screen, over whatever shows round it. None until there is something to show."""
        stages = [screen for screen in self.screen_stack if isinstance(screen, Stage)]
        if not stages or not stages[-1].laid_out:
            return None
        canvas = Canvas(*self.size, stages[-1].look)
        for stage in stages[max((index for index, stage in enumerate(stages) if stage.opaque), default=0) :]:
            stage.paint_on(canvas)
        return canvas.picture(), canvas.look

    def on_load(self) -> None:
        # From Python 3.12 Textual makes the whole loop's tasks eager, and asyncssh's logins then hang.
        asyncio.get_running_loop().set_task_factory(self.task_factory)

    def on_mount(self) -> None:
        self.run_worker(self._run_flow())

    async def _run_flow(self) -> None:
        with suppress(Leave):
            await self._flow(self)
        self.exit()

    async def menu(
        self,
        title: str,
        lines: Sequence[str] = (),
        options: Sequence[Option[Result]] = (),
        *,
        selected: int = 0,
        figure: Portraits | Chart | None = None,
    ) -> Result | None:
        while True:
            answer = await self._converse(MenuDialog(self.preferences, title, lines, options, selected, figure))
            if answer is not HELP:
                result: Result | None = answer
                return result
            if title == self.preferences.words("Rules and keys"):
                return None
            await show_rules(self)

    async def ask(self, title: str, question: str, default: str = "", longest: int = 40) -> str | None:
        answer: str | None = await self._converse(AskDialog(self.preferences, title, question, default, longest))
        return answer

    async def home(self, lines: Sequence[str], commands: Commands) -> Command:
        screen = self.screen if isinstance(self.screen, HomeScreen) else HomeScreen(self.preferences, commands)
        screen.warnings = lines
        return await self._choose(screen)

    async def lobby(self, lobby: Lobby, commands: Commands) -> Command:
        showing = self.screen
        return await self._choose(
            showing if isinstance(showing, LobbyScreen) else LobbyScreen(self.preferences, lobby, commands)
        )

    async def sit(self, table: Table, commands: Commands) -> None:
        screen = TableScreen(self.preferences, table, commands)
        with self._using(screen):
            while True:
                await attempt(self, await screen.serve())

    async def wall(self, lobby: Lobby, table: Table | None) -> None:
        screen: WallScreen | EmptyWallScreen
        if table and isinstance(self.screen, WallScreen):
            screen = self.screen  # every wall changes table at the same moment, so that must be cheap
            screen.follow(table)
        else:
            screen = WallScreen(self.preferences, lobby, table) if table else EmptyWallScreen(self.preferences, lobby)
        with self._using(screen):
            while await screen.around.pressed.get() == "?":
                await show_rules(self)

    async def _choose(self, hall: Hall) -> Command:
        """A hall stays up and live after the choice, behind the dialogues that follow."""
        self._bring_up(hall)
        return await hall.choose()

    async def _converse(self, dialog: Dialog) -> Any:
        self.push_screen(dialog)
        try:
            return await dialog.answer
        finally:
            self._take_down(dialog)

    @contextmanager
    def _using(self, screen: Stage) -> Iterator[None]:
        self._bring_up(screen)
        self._in_use += 1
        try:
            yield
        finally:
            self._in_use -= 1
            if self._in_use:
                self._take_down(screen)
            else:
                screen.retire()

    def _bring_up(self, screen: Stage) -> None:
        """Replace a screen that nobody waits on: hidden screens would cost memory for every connection."""
        if screen is self.screen:
            return
        if self._in_use or not isinstance(self.screen, Stage):
            self.push_screen(screen)
        else:
            self.screen.retire()
            self.switch_screen(screen)

    def _take_down(self, screen: Stage) -> None:
        screen.retire()
        if self.is_running and self.screen_stack[-1:] == [screen]:
            self.pop_screen()
