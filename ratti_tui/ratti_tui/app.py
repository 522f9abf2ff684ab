"""The Textual app. It runs one flow, and gives it screens."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Any, ClassVar, TypeVar, cast

from rich.console import Console
from textual import events
from textual.app import App
from textual.binding import Binding, BindingType
from textual.driver import Driver
from textual.filter import LineFilter
from textual.screen import Screen

from .art.look import Look
from .flows.study.table import StudyTable
from .flows.text_mode import Flow
from .ports.dialogs import (
    Climb,
    Command,
    Commands,
    Figure,
    Leave,
    Option,
    Placement,
    QrCode,
    Result,
    Status,
    attempt,
    leave,
    yes_or_no,
)
from .ports.forms import Form
from .ports.lobby import Lobby
from .ports.table import Table
from .ports.tournaments import Followed
from .screens.base import CommandScreen
from .screens.climb import ClimbDialog
from .screens.dialogs import AskDialog, ConfirmDialog, MenuDialog, RulesDialog, TextDialog
from .screens.form import FormDialog
from .screens.lobby import LobbyScreen
from .screens.menus import HomeScreen
from .screens.offer import Offer
from .screens.qr import QrDialog
from .screens.study import StudyScreen
from .screens.table import TableScreen
from .screens.tournament import TournamentScreen
from .screens.waiting import WaitingDialog
from .screens.wall import LobbyWallScreen, TournamentWallScreen, WallScreen
from .settings import Preferences
from .terminal.driver import TerminalDriver
from .terminal.key_reader import KeyReader, key_at
from .terminal.slips import SlipGuard
from .terminal.touches import Touched
from .terminal.type_ahead import TypeAhead
from .widgets.controls import TouchField
from .widgets.host import Detail
from .widgets.key_hints import KeyHints
from .widgets.text import AsciiFilter
from .widgets.themes import our_themes
from .words import alerts

Shown = TypeVar("Shown", bound=CommandScreen)
_ASCII_FILTERS = [AsciiFilter()]


class _NoScreen(Screen[None]):
    """The blank screen under all others. Every connection keeps one, so it is as light as can be."""

    BLANK = True


class RattiApp(App[None], inherit_bindings=False):
    CSS_PATH = Path(__file__).with_name("ratti.tcss")
    ENABLE_COMMAND_PALETTE = False  # its screenshot command writes files, which on a server are the server's
    ALLOW_SELECT = False
    DIRECT_PAINT = True  # see `widgets/direct_paint.py`
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+c,ctrl+q", "quit", priority=True, show=False),
        Binding("ctrl+l", "repaint", priority=True, show=False),
    ]

    visual = interactive = True
    task_factory: Any = None

    def __init__(self, preferences: Preferences, flow: Flow, driver: Callable[..., Driver] | None = None) -> None:
        self.preferences, self.look = preferences, Look.of(preferences)
        preferences.visual = True
        super().__init__(cast(type[Driver], driver))
        # True colour whatever this process's own terminal has: the driver reduces it for the player's.
        self.console = Console(
            file=self.console.file, color_system="truecolor", force_terminal=True, legacy_windows=False
        )
        self.animation_level, self.no_color = "none", False
        for theme in our_themes():
            self.register_theme(theme)
        self.theme = self.look.theme_name
        self.type_ahead = TypeAhead(self, self._is_ready_for_input, self._deliver)
        self.input_time = 0.0
        self._key_reader, self._slips = KeyReader(self._advise_on_layout), SlipGuard()
        self._offer = Offer()
        self.set_class(preferences.abilities.touch, "-touch", update=False)
        self._flow = flow
        self._in_use = 0  # full screens that a flow is waiting on

    def get_default_screen(self) -> Screen[None]:
        return _NoScreen()

    def on_load(self) -> None:
        # From Python 3.12 Textual makes the whole loop's tasks eager, and asyncssh's logins then hang.
        asyncio.get_running_loop().set_task_factory(self.task_factory)

    def on_mount(self) -> None:
        self.run_worker(self._run_flow())

    async def _run_flow(self) -> None:
        with self.preferences.changed.listening(self._follow_preferences), suppress(Leave):
            await self._flow(self)
        self.exit()

    # The host of screens and widgets

    @property
    def direct_output(self) -> Driver | None:
        return self._driver if self.DIRECT_PAINT and not self.is_headless else None

    def detail(self) -> Detail:
        return Detail.FULL

    def schedule(self, work: Callable[[], None], *, urgent: bool) -> None:
        self.call_later(work)

    def get_line_filters(self) -> Sequence[LineFilter]:
        return _ASCII_FILTERS if self.look.ascii_only else ()

    def _follow_preferences(self) -> None:
        if (look := Look.of(self.preferences)) != self.look:
            self.look = look
            self.call_later(self._apply_look)

    def _apply_look(self) -> None:
        self.theme = self.look.theme_name
        for screen in self.screen_stack:
            screen.refresh()

    # Input

    def has_time(self) -> bool:
        """Says whether input may be acted on now. A server says no while this player is past their processor share."""
        return True

    def _is_ready_for_input(self) -> bool:
        """Says whether a screen is waiting for the player. None is while the flow is between two questions."""
        screen = self.screen
        is_asking = screen.is_asking if isinstance(screen, CommandScreen) else not isinstance(screen, _NoScreen)
        return is_asking and screen.is_mounted and self.has_time()

    async def on_event(self, event: events.Event) -> None:
        if not isinstance(event, events.InputEvent | events.Paste) or event.is_forwarded or self._cannot_wait(event):
            await super().on_event(event)
        elif not isinstance(event, events.MouseMove) or self.type_ahead.is_idle:  # stale motion is of no use
            await self.type_ahead.put(event)

    def _cannot_wait(self, event: events.Event) -> bool:
        key = event.key if isinstance(event, events.Key) else None
        return key in ("ctrl+c", "ctrl+q") or (key == "ctrl+l" and self.has_time())

    async def _deliver(self, event: events.Event) -> None:
        if not self._slips.admits(event, self.screen):
            return
        self.input_time = event.time
        if isinstance(event, Touched):
            await self._act_on_touch(event)
        elif isinstance(event, events.Key):
            if key := self._key_reader.read(event, self.screen):
                await super().on_event(key.set_sender(self))
        elif not isinstance(event, events.MouseEvent) or self.mouse_captured or self.size.contains(event.x, event.y):
            await super().on_event(event)  # a release outside the window would take the focus away

    def controls(self) -> dict[str, object]:
        """Describes the buttons and fields that a touch screen is to show now."""
        return self._offer.describe(self.screen)

    async def _act_on_touch(self, touch: Touched) -> None:
        if (control := self._offer.find(self.screen, touch.serial)) is None:
            return
        if isinstance(control, TouchField) and touch.text is not None:
            control.fill(touch.text)
        elif touch.text is None:
            effect = "enter" if isinstance(control, TouchField) else control.effect
            if isinstance(effect, str):
                await super().on_event(key_at(touch.time, effect).set_sender(self))
            else:
                effect()

    def simulate_key(self, key: str) -> None:
        """Presses the key that a click stands for, dated as the click was."""
        self.post_message(key_at(self.input_time, key))

    def _advise_on_layout(self) -> None:
        for hints in self.screen.query(KeyHints):
            hints.advise_on_layout()

    def action_repaint(self) -> None:
        self.refresh()

    # The frontend of flows

    async def menu(
        self,
        title: str,
        lines: Sequence[str] = (),
        options: Sequence[Option[Result]] = (),
        *,
        selected: int = 0,
        figure: Figure | None = None,
    ) -> Result | None:
        if isinstance(figure, QrCode):
            picked: Result | None = await self.show_dialog(QrDialog(title, lines, options, selected, figure))
            return picked
        if not options:
            await self.show_dialog(TextDialog(title, lines, figure))
            return None
        chosen: Result | None = await self.show_dialog(
            ClimbDialog(title, lines, options, selected, figure)
            if isinstance(figure, Climb)
            else MenuDialog(title, lines, options, selected, figure)
        )
        return chosen

    async def confirm(self, question: str, lines: Sequence[str], yes: str, no: str) -> bool:
        return bool(await self.show_dialog(ConfirmDialog(question, lines, yes, no)))

    async def ask(self, title: str, question: str, default: str = "", longest: int = 40) -> str | None:
        try:
            return await self.show_dialog(AskDialog(title, question, default, longest))
        except asyncio.CancelledError:  # as when a game begins
            self._slips.field_was_taken(time.perf_counter())
            raise

    def set_title(self, title: str) -> None:
        self._alert(alerts.title_code(self.preferences, title))

    def nudge(self, text: str, *, ring: bool) -> None:
        self._alert(alerts.nudge_code(self.preferences, text, ring=ring))

    def _alert(self, code: str) -> None:
        if code and isinstance(self._driver, TerminalDriver):
            self._driver.alert(code)

    async def rules(self) -> None:
        await self.show_dialog(RulesDialog())

    async def home(self, lines: Sequence[str], commands: Commands) -> Command:
        screen = self._showing(HomeScreen) or HomeScreen(commands)
        screen.warnings = lines
        self._bring_up(screen)
        return await screen.ask()

    async def fill(self, form: Form[Result]) -> Result | None:
        return await self.show_dialog(FormDialog(form))

    async def wait_for(self, title: str, work: AsyncIterator[str]) -> bool:
        return bool(await self.show_dialog(WaitingDialog(title, work)))

    async def offer_game(self, title: str, lines: Sequence[str], yes: str, figure: Figure) -> bool:
        return bool(await self.menu(title, lines, yes_or_no(yes, self.look.words("Not now")), figure=figure))

    async def lobby(self, lobby: Lobby, commands: Commands, status: Status) -> Command:
        """Shows the lobby until a command is picked. It then stays up and live, behind the dialogs that follow."""
        screen = self._showing(LobbyScreen) or LobbyScreen(self, lobby, commands, status)
        self._bring_up(screen)
        return await screen.ask()

    async def sit(self, table: Table, commands: Commands) -> None:
        screen = StudyScreen(table, commands) if isinstance(table, StudyTable) else TableScreen(table, commands)
        with self._using(screen):
            while True:
                await attempt(self, (await screen.ask()).run())

    async def tournament(self, lobby: Lobby, followed: Followed, commands: Commands) -> Command:
        screen = self._showing(TournamentScreen)
        if screen is None or screen.followed is not followed:
            screen = TournamentScreen(lobby, followed, commands)
        self._bring_up(screen)
        return await screen.ask()

    def games_on_wall(self, lobby: Lobby, *, of_tournament: bool) -> int:
        return (TournamentWallScreen if of_tournament else LobbyWallScreen).most_games(self.size, lobby, self.look)

    async def wall(self, lobby: Lobby, tables: Sequence[Table], *, from_lobby: bool) -> int | None:
        commands = partial(self._wall_commands, from_lobby=from_lobby)
        screen = self._showing(LobbyWallScreen) or LobbyWallScreen(lobby, commands, with_hints=from_lobby)
        return await self._stand_at(screen, tables)

    async def tournament_wall(
        self, lobby: Lobby, followed: Followed, tables: Sequence[Table], *, from_lobby: bool
    ) -> int | None:
        commands = partial(self._wall_commands, from_lobby=from_lobby)
        showing = self._showing(TournamentWallScreen)
        screen = showing or TournamentWallScreen(lobby, followed, commands, with_hints=from_lobby)
        return await self._stand_at(screen, tables)

    def _wall_commands(self, *, from_lobby: bool) -> list[Command]:
        """Lists a wall's commands. Escape goes back to the lobby, but never hangs up a screen in a room."""
        _, turning = self.look.words, (("previous", "left up"), ("next", "right down"))
        return [
            *(Command(word, keys, _("game"), leave, Placement.HINTS) for word, keys in turning),
            *([Command("escape", "escape", "", leave)] if from_lobby else []),
            Command("refit", "", "", leave),  # the window has changed size
            Command("rules", "?", _("help"), self.rules, Placement.HINTS),
            Command("leave", "q", _("leave"), leave, Placement.HINTS),
        ]

    async def _stand_at(self, wall: WallScreen, tables: Sequence[Table]) -> int | None:
        wall.show(tables)
        with self._using(wall):
            while (command := await wall.ask()).word == "rules":
                await command.run()
        return {"previous": -1, "next": 1, "refit": None}.get(command.word, 0)

    async def show_dialog(self, dialog: Screen[Result]) -> Result:
        """Shows a dialog and returns its answer. Unlike `push_screen_wait`, it closes if the flow is interrupted."""
        try:
            return await asyncio.shield(self.push_screen(dialog, wait_for_dismiss=True))
        finally:
            self._take_down(dialog)

    def _showing(self, kind: type[Shown]) -> Shown | None:
        return self.screen if isinstance(self.screen, kind) else None

    @contextmanager
    def _using(self, screen: CommandScreen) -> Iterator[None]:
        self._bring_up(screen)
        self._in_use += 1
        try:
            yield
        finally:
            self._in_use -= 1
            screen.retire()
            if self._in_use:
                self._take_down(screen)

    def _bring_up(self, screen: CommandScreen) -> None:
        """Shows a screen. It replaces one that nobody waits on, since hidden screens cost every connection memory."""
        while self.screen.is_modal:  # a menu that the last screen opened by itself
            self.pop_screen()
        if screen is self.screen:
            return
        if isinstance(self.screen, CommandScreen) and not self._in_use:
            self.screen.retire()
            self.switch_screen(screen)
        else:
            self.push_screen(screen)

    def _take_down(self, screen: Screen[Any]) -> None:
        """Closes a screen, with whatever it has opened."""
        while self.is_running and screen in self.screen_stack:
            self.pop_screen()
