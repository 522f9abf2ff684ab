"""The base of every full screen: it follows some signals, and offers a flow's commands."""

import asyncio
from collections.abc import Callable, Sequence
from functools import partial
from typing import ClassVar, NamedTuple

from textual import events
from textual.binding import Binding, BindingType
from textual.cache import LRUCache
from textual.content import Content
from textual.geometry import Size
from textual.screen import Screen
from textual.widget import Widget
from textual.widgets import Static

from ratti_engine.signal import Signal

from ..art.canvas import NARROWEST, UPRIGHT_BELOW
from ..i18n import N_, Translator
from ..ports.dialogs import Command, Commands, Option, Placement
from ..ports.frontend import ToTextMode
from ..widgets.controls import ARROWS, Bar, TouchButton, WithBar, in_rows, key_button
from ..widgets.host import host_of
from ..widgets.key_hints import KeyHint, KeyHints
from .dialogs import MenuDialog

SMALLEST = Size(UPRIGHT_BELOW, 20)
SMALLEST_UPRIGHT = Size(NARROWEST, 32)  # a phone's
# The classes by which `ratti.tcss` knows the window's size: the first that fits.
SIZE_CLASSES = {
    "-huge": Size(190, 53),
    "-extra-large": Size(119, 39),
    "-large": Size(102, 34),
    "-roomy": Size(85, 28),
    "-standard": Size(68, 24),
    "-compact": SMALLEST,
    "-upright": SMALLEST_UPRIGHT,
    "-too-small": Size(0, 0),
}
_WIDE = ("-extra-large", "-huge")
# The keys that a command may have, in the order of their hints.
KEYS = (
    *("enter", *"ydr0123456789", "escape", "left", "right", "up", "down", "tab", "space", "backspace"),
    *("p", "home", "end", *"bnjkvhwuatfeczxsliogm?q"),
)
_KEY_NAMES = {"enter": N_("Enter"), "escape": "Esc", "left": "←", "right": "→", "home": "Home", "end": "End", "?": "?"}
ALWAYS_AT_HAND = ("rules", "leave", "quit")  # these commands work even in a window that is too small
_HINTS: LRUCache[object, tuple[KeyHint, ...]] = LRUCache(256)


def size_class(size: Size) -> str:
    return next(
        name for name, least in SIZE_CLASSES.items() if size.width >= least.width and size.height >= least.height
    )


def is_wide(size: Size) -> bool:
    """Says whether a window has room for a side panel."""
    return size_class(size) in _WIDE


def key_in_menus(command: Command) -> str:
    """Returns the key that a menu shows beside a command: a letter if it has one, since Escape closes the menu."""
    key = min(command.keys.split(), key=len, default="")
    return _KEY_NAMES.get(key, key)


class Key(NamedTuple):
    """What some keys do at present."""

    names: str  # from `KEYS`, with spaces between them
    hint: str  # shown beside the first, at the foot of the screen; may be empty
    press: Callable[[], object]
    word: str = ""  # of the command that it runs


class CommandScreen(Screen[None], WithBar, inherit_bindings=False):
    """A full screen. A subclass composes its widgets, `self.hints` among them, and fills them in `draw`.

    Every key is bound, and is active while `offer_keys` gives it something to do.
    """

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding(key, f"press({key!r})", key_display=_KEY_NAMES.get(key), id=key) for key in KEYS
    ]
    BLANK = True  # one shared line for the background, not a cached one for each row
    urgent = False  # whether its repaints go before other connections'

    def __init__(self, commands: Commands, *signals: Signal) -> None:
        super().__init__(classes=size_class(self.app.size))
        self.host = host_of(self)
        self.hints = KeyHints(self.describe)
        self.commands: dict[str, Command] = {}
        self._keys: dict[str, Key] = {}
        self._offer, self._signals = commands, signals
        self._choice: asyncio.Future[Command] | None = None
        self._stop_listening: list[Callable[[], None]] = []
        self._alarm: asyncio.TimerHandle | None = None
        self._redraw_due = self._retired = False

    def draw(self) -> None:
        """Gives each widget what it is to show."""
        raise NotImplementedError

    @property
    def words(self) -> Translator:
        return self.host.look.words

    @property
    def by_touch(self) -> bool:
        return self.host.preferences.abilities.touch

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
        """Stops following the state. The screen only stays up until the next one is ready."""
        self._retired = True
        for stop in self._stop_listening:
            stop()
        self.redraw_in(None)

    def invalidate(self) -> None:
        """Asks for a redraw soon. Any task may call this, any number of times."""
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
        self.read_keys()
        if not self.by_touch:
            self._draw_hints()
        self._draw_size_complaint()

    def _draw_hints(self) -> None:
        """Shows the keys. Reading the bindings costs as much as drawing a table, so connections share the result."""
        hints = tuple((name, key.hint) for name, key in self._keys.items() if key.hint)
        situation = hints, type(self.focused), self.classes, self.words
        if situation not in _HINTS:
            _HINTS[situation] = self.hints.hints_now()
        self.hints.show(_HINTS[situation])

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
    def is_upright(self) -> bool:
        return self.has_class("-upright")

    @property
    def is_wide(self) -> bool:
        return any(map(self.has_class, _WIDE))

    async def make_room(self) -> None:
        """Mounts what only a window of the present size shows."""

    async def mount_when_wide(self, side: Widget) -> None:
        if self.is_wide and not side.is_attached:
            await self.mount(side)
            self.redraw()

    def _repaint_dialogs(self, _screen: object = None) -> None:
        """Repaints stacked dialogs. Each keeps a copy of what is behind it, and Textual renews only the top one."""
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
        _ = self.words
        wide, upright, size = ("{}x{}".format(*size) for size in (SMALLEST, SMALLEST_UPRIGHT, self.app.size))
        lines = [
            self.what_waits(),
            _("Make the window at least {wide} or {upright}. It is {size}.", wide=wide, upright=upright, size=size),
            "" if self.by_touch else _("Or press t for text mode."),
        ]
        text = Content("\n".join(filter(None, lines)))
        for complaint in self.query("#too-small").results(Static):
            if complaint.content != text:
                complaint.update(text)

    def on_key(self, event: events.Key) -> None:
        """Offers text mode in a window that is too small."""
        if event.key == "t" and self.is_too_small and self._choice and self.is_asking:
            self._choice.set_exception(ToTextMode())

    # Commands

    async def ask(self) -> Command:
        """Waits for the player to pick a command, and returns it."""
        self._choice = asyncio.get_running_loop().create_future()
        self.invalidate()
        return await self._choice

    @property
    def is_asking(self) -> bool:
        return self._choice is not None and not self._choice.done()

    def choose(self, command: Command | None) -> None:
        if command and self._choice and self.is_asking:
            self._choice.set_result(command)

    def run_command(self, word: str) -> None:
        """Picks the command as it is offered now, which may have changed since the last redraw."""
        self.choose(next((command for command in self._offer() if command.word == word), None))

    def open_menu(self, title: str, commands: Sequence[Command]) -> None:
        options = [Option(command.label, command.word, key_in_menus(command)) for command in commands]
        self.app.push_screen(MenuDialog(title, (), options), self._menu_closed)

    def _menu_closed(self, word: str | None) -> None:
        if word:
            self.run_command(word)

    # Keys

    def offer_keys(self) -> list[Key]:
        """Returns the keys that work now. If two have the same name, one with a hint wins, or else the first."""
        return [self.key_for(command) for command in self.commands.values()]

    def key_for(self, command: Command) -> Key:
        hint = command.label if command.place in (Placement.HINTS, Placement.ENDING) else ""
        return Key(command.keys, hint, partial(self.run_command, command.word), command.word)

    def read_keys(self) -> None:
        self._keys = {}
        for key in sorted(self.offer_keys(), key=lambda key: not key.hint):
            for rank, name in enumerate(key.names.split()):
                self._keys.setdefault(name, Key(key.names, "", key.press, key.word) if rank else key)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action != "press":
            return not self.is_too_small
        key = self._keys.get(str(parameters[0]))
        return key is not None and (key.word in ALWAYS_AT_HAND or not self.is_too_small)

    def action_press(self, name: str) -> None:
        self._keys[name].press()

    def word_of(self, binding: Binding) -> str:
        return self._keys[binding.id].word if binding.id in self._keys else ""

    def is_harmless(self, binding: Binding) -> bool:
        return self.word_of(binding) not in ("quit", "leave")

    def describe(self, binding: Binding) -> str:
        return self._keys[binding.id].hint if binding.id in self._keys else self.hints.description(binding)

    def on_key_hints_clicked(self, message: KeyHints.Clicked) -> None:
        self.app.simulate_key(message.key)

    # Buttons

    def bar(self) -> Bar:
        if self.is_too_small:
            return [[key_button("t", self.words("text mode")), *self.command_buttons(ALWAYS_AT_HAND).values()]]
        return self.button_rows()

    def button_rows(self) -> Bar:
        """Lays out the buttons of a window that is large enough."""
        return in_rows(list(self.command_buttons().values()))

    def command_buttons(self, only: Sequence[str] = ()) -> dict[str, TouchButton]:
        """Returns, by its word, a button for each command that a keyboard has a hint or a side arrow for."""
        buttons = {}
        for word, command in self.commands.items():
            name = command.keys.partition(" ")[0]
            key = self._keys.get(name)
            if key and key.word == word and (key.hint or name in ARROWS) and (word in only or not only):
                buttons[word] = self.button_for(name, command)
        return buttons

    def button_for(self, key: str, command: Command) -> TouchButton:
        return key_button(key, command.label, command.word, "primary" if command.place is Placement.ENDING else "plain")
