"""The base of every full screen: it follows some signals, and offers a flow's commands."""

import asyncio
from collections.abc import Callable, Sequence
from typing import ClassVar

from textual import events
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.geometry import Size
from textual.screen import Screen
from textual.widget import Widget
from textual.widgets import Static

from ratti_engine.signal import Signal

from ..i18n import Translator
from ..ports.frontend import Command, Commands, Option, Placement, ToTextMode
from ..widgets.host import host_of
from ..widgets.key_hints import KeyHints
from .dialogs import MenuDialog

SMALLEST = Size(60, 20)
# The classes by which `ratti.tcss` knows the window's size: the first that fits.
SIZE_CLASSES = {
    "-huge": Size(190, 53),
    "-extra-large": Size(119, 39),
    "-large": Size(102, 34),
    "-roomy": Size(85, 28),
    "-standard": Size(68, 24),
    "-compact": SMALLEST,
    "-too-small": Size(0, 0),
}
_WIDE = ("-extra-large", "-huge")


def size_class(size: Size) -> str:
    return next(
        name for name, least in SIZE_CLASSES.items() if size.width >= least.width and size.height >= least.height
    )


def is_wide(size: Size) -> bool:
    """Enough for a side panel."""
    return size_class(size) in _WIDE


def command_key(keys: str, word: str, shown: str | None = None) -> Binding:
    """Binds keys to the command with that word, whenever the flow offers it."""
    return Binding(keys, f"command({word!r})", key_display=shown, id=word)


class CommandScreen(Screen[None], inherit_bindings=False):
    """A subclass composes its widgets, `self.hints` among them, fills them in `draw`, and lists its `command_key`s."""

    BINDINGS: ClassVar[list[BindingType]] = []
    BLANK = True  # one shared line for the background, not a cached one for each row
    urgent = False  # whether its repaints go before other connections'

    def __init__(self, commands: Commands, *signals: Signal) -> None:
        super().__init__(classes=size_class(self.app.size))
        self.host = host_of(self)
        self.hints = KeyHints(self.describe)
        self.commands: dict[str, Command] = {}
        self._offer, self._signals = commands, signals
        self._choice: asyncio.Future[Command] | None = None
        self._stop_listening: list[Callable[[], None]] = []
        self._alarm: asyncio.TimerHandle | None = None
        self._redraw_due = self._retired = False

    def draw(self) -> None:
        """Give each widget what it is to show."""
        raise NotImplementedError

    @property
    def words(self) -> Translator:
        return self.host.look.words

    # Following the state

    def on_mount(self) -> None:
        self.screen_layout_refresh_signal.subscribe(self, self._repaint_dialogs, immediate=True)
        if not self._retired:
            self.follow(*self._signals)
            self._update()

    def on_unmount(self) -> None:
        self.retire()

    def follow(self, *signals: Signal) -> None:
        self._retired = False
        self._stop_listening = [signal.listen(self.invalidate) for signal in (self.host.preferences.changed, *signals)]

    def retire(self) -> None:
        """Stop following. It only stays up until the next screen is ready."""
        self._retired = True
        for stop in self._stop_listening:
            stop()
        self.redraw_in(None)

    def invalidate(self) -> None:
        """Redraw soon. Any task may call this, any number of times."""
        if not self._redraw_due:
            self._redraw_due = True
            self.host.schedule(self.redraw, urgent=self.urgent)

    def redraw_in(self, seconds: float | None) -> None:
        if self._alarm:
            self._alarm.cancel()
        self._alarm = None if seconds is None else asyncio.get_running_loop().call_later(seconds, self.invalidate)

    def redraw(self) -> None:
        self._redraw_due = False
        if self.is_mounted and self.is_current and not self._retired:
            self._update()
            self._repaint_dialogs()
            if driver := self.host.direct_output:
                driver.flush()

    def _update(self) -> None:
        self.commands = {command.word: command for command in self._offer()}
        self.draw()
        self.draw_hints()
        self._draw_size_complaint()

    def draw_hints(self) -> None:
        self.hints.read_bindings()

    # The window's size

    async def on_screen_resume(self, event: events.ScreenResume) -> None:
        event.refresh_styles = False  # they are up to date, and this is a quarter of the cost of opening a screen
        self.redraw()
        await self.on_resize()

    async def on_resize(self) -> None:
        fitting = size_class(self.app.size)
        if not self.has_class(fitting):
            self.update_classes({name: name == fitting for name in SIZE_CLASSES})
            self.refresh(layout=True)
            self.call_after_refresh(self._restore_focus)
        await self.make_room()
        if self.is_too_small and not self.query("#too-small"):
            await self.mount(Static(id="too-small"))
        self._draw_size_complaint()

    @property
    def is_too_small(self) -> bool:
        return self.has_class("-too-small")

    @property
    def is_wide(self) -> bool:
        return any(map(self.has_class, _WIDE))

    async def make_room(self) -> None:
        """Mount what only a window of the present size shows."""

    async def mount_when_wide(self, side: Widget) -> None:
        if self.is_wide and not side.is_attached:
            await self.mount(side)
            self.redraw()

    def _repaint_dialogs(self, _screen: object = None) -> None:
        """Each keeps a copy of what shows behind it, and Textual renews only that of the one on top."""
        stack = self.app.screen_stack
        if self in stack[:-2]:
            for dialog in stack[stack.index(self) + 1 :]:
                dialog.refresh()

    def _restore_focus(self) -> None:
        if self.focused is None:  # it was hidden in a window that was too small
            self.focus_next()
        self.redraw()

    def what_waits(self) -> str:
        """Says what the player must know, though the window is too small to show it."""
        return ""

    def _draw_size_complaint(self) -> None:
        if not self.is_too_small:
            return
        _, needed, size = self.words, "{}x{}".format(*SMALLEST), "{}x{}".format(*self.app.size)
        lines = [
            self.what_waits(),
            _("Make the window at least {needed}. It is {size}.", needed=needed, size=size),
            _("Or press t for text mode."),
        ]
        text = Content("\n".join(filter(None, lines)))
        for complaint in self.query("#too-small").results(Static):
            if complaint.content != text:
                complaint.update(text)

    def on_key(self, event: events.Key) -> None:
        """Offers text mode. It is no binding, since each screen's own for this key would replace that."""
        if event.key == "t" and self.is_too_small and self._choice and self.is_asking:
            self._choice.set_exception(ToTextMode())

    # Commands

    async def ask(self) -> Command:
        """Wait for the player to pick one."""
        self._choice = asyncio.get_running_loop().create_future()
        self.invalidate()
        return await self._choice

    @property
    def is_asking(self) -> bool:
        return self._choice is not None and not self._choice.done()

    def choose(self, command: Command | None) -> None:
        if command and self._choice and self.is_asking:
            self._choice.set_result(command)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if self.is_too_small:
            return action == "command" and parameters[0] in ("rules", "leave", "quit")
        return action != "command" or parameters[0] in self.commands

    def action_command(self, word: str) -> None:
        """As it is offered now, which may have changed since the last redraw."""
        self.choose(next((command for command in self._offer() if command.word == word), None))

    def is_harmless(self, binding: Binding) -> bool:
        return binding.id not in ("quit", "leave")

    def describe(self, binding: Binding) -> str:
        if command := self.commands.get(binding.id or ""):
            return command.label if command.place is Placement.HINTS else ""
        return self.hints.description(binding)

    def key_of(self, binding_id: str) -> str:
        """As shown."""
        bindings = (binding for binding in Binding.make_bindings(self.BINDINGS) if binding.id == binding_id)
        return next((binding.key_display or binding.key for binding in bindings), "")

    def open_menu(self, title: str, commands: Sequence[Command]) -> None:
        options = [Option(command.label, command.word, self.key_of(command.word)) for command in commands]
        self.app.push_screen(MenuDialog(title, (), options), self._menu_closed)

    def _menu_closed(self, word: str | None) -> None:
        if word:
            self.action_command(word)

    def on_key_hints_clicked(self, message: KeyHints.Clicked) -> None:
        self.app.simulate_key(message.key)
