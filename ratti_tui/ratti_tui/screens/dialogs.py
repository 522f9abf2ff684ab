"""Boxes over another screen: some text, a menu or a question."""

import math
import re
import string
import time
from collections.abc import Sequence
from functools import partial
from typing import Any, ClassVar, TypeVar

from rich.cells import cell_len
from rich.console import RenderableType
from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical, VerticalScroll
from textual.content import Content
from textual.screen import ModalScreen
from textual.widget import Widget
from textual.widgets import Input, Log, Static

from ratti_engine.text import clean

from ..art.canvas import NARROWEST, UPRIGHT_BELOW, wrap
from ..i18n import N_, initials
from ..ports.dialogs import Figure, Option, Portraits, RatingChart, yes_or_no
from ..widgets.controls import Bar, Covered, TouchButton, TouchField, WithBar, in_rows, key_button
from ..widgets.dimming import Dimmed
from ..widgets.figures import Portrait, RatingPlot
from ..widgets.host import host_of
from ..widgets.key_hints import KeyHints
from ..widgets.lists import Menu, MenuItem
from ..words import rules

Answer = TypeVar("Answer")
NARROW_TEXT = 40  # cells; anything longer gets the wide box
MOST_LINES_AT_ONCE = 60
LEAST_TOUCH_ROWS = 7  # of a menu: two buttons, and the edge of a third
TITLE_MARGINS = 8  # cells of the border that a title cannot have
_SEEK_KEYS = {"left": "←", "right": "→", "home": "Home", "end": "End"}  # a replay's menu lists these


def _charts(figure: Figure | None) -> ComposeResult:
    if isinstance(figure, RatingChart):
        yield RatingPlot(figure)


class Dialog(ModalScreen[Answer | None], WithBar):
    """A box over the screen, with a title and key hints. It is dismissed with None for "back"."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape", "answer", N_("back"), key_display="Esc")]

    def __init__(self, title: str, texts: Sequence[str], *, wide: bool = False) -> None:
        wide = wide or any(cell_len(text) > NARROW_TEXT for text in (title, *texts))
        super().__init__(classes="-wide" if wide else None)
        self._title, self._box = title, Vertical(id="box")
        self._long_title = Static(Content(title), id="title") if cell_len(title) > NARROWEST - TITLE_MARGINS else None
        self._fit_to(self.app.size.width)

    def compose(self) -> ComposeResult:
        with self._box:
            if self._long_title:
                yield self._long_title
            yield from self.compose_body()
        yield self.key_hints()

    def _fit_to(self, width: int) -> None:
        """Takes the upright layout in a narrow window. A title that the border would cut then goes inside the box."""
        self.set_class(width < UPRIGHT_BELOW, "-upright")
        is_inside = False
        if self._long_title:
            is_inside = self._long_title.display = width < min(UPRIGHT_BELOW, cell_len(self._title) + TITLE_MARGINS)
        self._box.border_title = None if is_inside else Content(self._title)

    def on_resize(self, event: events.Resize) -> None:
        self._fit_to(event.size.width)

    def key_hints(self) -> KeyHints:
        return KeyHints()

    def compose_body(self) -> ComposeResult:
        raise NotImplementedError

    def render(self) -> RenderableType:
        return Dimmed(super().render(), host_of(self).look)

    def on_mount(self) -> None:
        self.query_one(KeyHints).read_bindings()

    def action_answer(self, answer: Answer | None = None) -> None:
        if self.is_active:  # a second click may follow the one that closed it
            self.dismiss(answer)

    def on_key_hints_clicked(self, message: KeyHints.Clicked) -> None:
        self.app.simulate_key(message.key)

    def bar(self) -> Bar:
        return in_rows([*self.paging_buttons(), *self.buttons()])

    def buttons(self) -> list[TouchButton]:
        """Returns a button for each action that has a hint. Choosing from a list and scrolling need none."""
        hints, by_action = self.query_one(KeyHints), {}
        for key, active in self.active_bindings.items():
            hint, action = hints.description(active.binding), active.binding.action
            is_wanted = hint and key not in ("up", "down") and not isinstance(active.node, Menu)
            if is_wanted and (action not in by_action or key == "enter"):
                by_action[action] = key_button(key, hint, style="primary" if key == "enter" else "plain")
        return sorted(by_action.values(), key=lambda button: (button.effect != "escape", button.effect == "enter"))

    def paging_buttons(self) -> list[TouchButton]:
        """Returns two buttons that turn the pages of whatever is too long, since nothing else says that it scrolls."""
        for widget in self.walk_children(Widget):
            if widget.show_vertical_scrollbar and widget.max_scroll_y and not isinstance(widget, Menu):
                rows = max(1, widget.size.height - 3)
                return [
                    TouchButton(sign, partial(widget.scroll_relative, y=by, animate=False), sign)
                    for sign, by in (("▲", -rows), ("▼", rows))
                ]
        return []


class _Text(VerticalScroll):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "scroll_up", N_("more"), key_display="↑"),
        Binding("down", "scroll_down", N_("more"), key_display="↓"),
        Binding("tab", "scroll_down", show=False),
    ]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return self.max_scroll_y > 0

    def watch_virtual_size(self) -> None:
        self.call_after_refresh(self.refresh_bindings)


class _LongText(Log):
    """Renders only the lines in view, where a `Static` would render them all."""

    BINDINGS: ClassVar[list[BindingType]] = _Text.BINDINGS

    def __init__(self, lines: Sequence[str]) -> None:
        super().__init__(auto_scroll=False)
        self._unwrapped = lines

    def on_resize(self, event: events.Resize) -> None:
        width = max(10, event.size.width - 2)
        self.clear().write_lines([row or " " for line in self._unwrapped for row in wrap(line, width)])


class TextDialog(Dialog[None]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "answer", N_("OK"), key_display=N_("Enter")),
        Binding("space,q", "answer", show=False),
        Binding("question_mark", "rules", show=False),
    ]

    def __init__(self, title: str, lines: Sequence[str], chart: Figure | None = None) -> None:
        super().__init__(title, lines, wide=chart is not None)
        self._lines, self._chart = lines, chart

    def compose_body(self) -> ComposeResult:
        if len(self._lines) > MOST_LINES_AT_ONCE:
            yield _LongText(self._lines)
            return
        with _Text():
            yield from _charts(self._chart)
            yield Static(Content("\n".join(self._lines)))

    def action_rules(self) -> None:
        self.app.push_screen(RulesDialog())


class RulesDialog(TextDialog):
    def __init__(self) -> None:
        _ = host_of(self).look.words
        legend, *keys = rules.key_lines(_)
        # In a narrow window each icon gets a line, so that none is parted from its meaning.
        icons = [*re.split(r" {2,}", legend), ""] if self.app.size.width < UPRIGHT_BELOW else [legend]
        title = _("How to play") if _.touch else _("Rules and keys")
        super().__init__(title, [*icons, *keys, "", *rules.rules_lines(_)])

    def action_rules(self) -> None:
        self.action_answer()


class _Choices(Menu):
    """A dialog's menu. The cursor stops at the ends, so that Down from "No" is never "Yes"."""

    def on_resize(self) -> None:
        """Fits the menu into the rows that a picture or some text has left, where it scrolls."""
        room = self.query_ancestor("#box", Vertical).content_region.bottom - self.region.y
        if host_of(self).look.touch:  # no key reaches an entry that is out of view, so the box scrolls instead
            room = max(room, LEAST_TOUCH_ROWS)
        if 0 < room < self.region.height:
            self.styles.max_height = room
        self.scroll_to_highlight()

    def tap(self, line: int) -> None:
        """Takes an entry. Where each has a portrait, the first tap only shows that."""
        if line != self.highlighted and self.screen.query(Portrait):
            self.highlighted = line
        else:
            super().tap(line)

    def action_cursor_up(self) -> None:
        self.highlighted = max(0, (self.highlighted or 0) - 1)

    def action_cursor_down(self) -> None:
        self.highlighted = min(self.option_count - 1, (self.highlighted or 0) + 1)


class MenuDialog(Dialog[Any]):
    """A dialog with options. It is dismissed with the value of the one chosen."""

    BINDINGS: ClassVar[list[BindingType]] = [
        *(Binding(key, f"hotkey({key!r})", show=False) for key in string.digits + string.ascii_lowercase),
        *(Binding(key, f"hotkey({shown!r})", show=False, priority=True) for key, shown in _SEEK_KEYS.items()),
        Binding("q", "answer", show=False),
        Binding("question_mark", "rules", show=False),
    ]

    def __init__(
        self,
        title: str,
        lines: Sequence[str],
        options: Sequence[Option[Any]],
        selected: int = 0,
        figure: Figure | None = None,
    ) -> None:
        super().__init__(title, [*lines, *(option.label for option in options)], wide=isinstance(figure, RatingChart))
        self._lines, self._options, self._selected, self._figure = lines, options, selected, figure
        _ = host_of(self).look.words
        self._entries: list[MenuItem] = []
        self._by_key: dict[str, Option[Any]] = {}
        numbers = iter("123456789")
        for option in options:
            key = option.key or next(numbers, "")
            if option.word == "yes":
                self._by_key |= dict.fromkeys(initials("yes"), option)
                key = _("yes")[0]
            self._by_key[key] = option
            self._entries.append(MenuItem(key, option.label))

    def compose_body(self) -> ComposeResult:
        yield from _charts(self._figure)
        if isinstance(self._figure, Portraits):
            yield Portrait(self._figure.rats[self._selected])
        if self._lines:
            yield Static(Content("\n".join(self._lines)), id="lead")
        yield _Choices(self._entries, self._selected)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "hotkey" or parameters[0] in self._by_key

    def is_harmless(self, binding: Binding) -> bool:
        return not any(option.word == "yes" for option in self._options)

    def buttons(self) -> list[TouchButton]:
        takes = [key_button("enter", host_of(self).look.words("OK"), style="primary")]
        return super().buttons() + (takes if isinstance(self._figure, Portraits) else [])

    def action_hotkey(self, key: str) -> None:
        self.action_answer(self._by_key[key].value)

    def action_rules(self) -> None:
        self.app.push_screen(RulesDialog())

    def on_option_list_option_selected(self, message: Menu.OptionSelected) -> None:
        self.action_answer(self._options[message.option_index].value)

    def on_option_list_option_highlighted(self, message: Menu.OptionHighlighted) -> None:
        if isinstance(self._figure, Portraits):
            self.query_one(Portrait).show(self._figure.rats[message.option_index])


class ConfirmDialog(MenuDialog):
    """Asks before something is destroyed. It starts on "No", and `SlipGuard` keeps early input from it."""

    def __init__(self, question: str, lines: Sequence[str], yes: str, no: str) -> None:
        super().__init__(question, lines, yes_or_no(yes, no), selected=1)
        self.asked_at = math.inf

    def on_mount(self) -> None:
        self.asked_at = time.perf_counter()


class TextField(Input, Covered):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "submit", N_("OK"), key_display=N_("Enter")),
        Binding("alt+backspace,ctrl+backspace", "delete_left_word", show=False),
        Binding("alt+d,alt+delete", "delete_right_word", show=False),
        Binding("alt+b,alt+left", "cursor_left_word", show=False),
        Binding("alt+f,alt+right", "cursor_right_word", show=False),
    ]

    def on_mount(self) -> None:
        self.screen.screen_layout_refresh_signal.subscribe(self, self._place_real_cursor, immediate=True)

    def _place_real_cursor(self, _screen: object) -> None:
        """Puts the terminal's cursor in the field, since an input method opens there.

        Textual places it only before the field has been laid out, and then on each key.
        """
        if self.app.cursor_position != self.cursor_screen_offset:
            self.app.cursor_position = self.cursor_screen_offset
            self.refresh()

    def on_paste(self, event: events.Paste) -> None:
        """Inserts as much of a paste as fits. Textual would refuse the whole."""
        room = (self.max_length or len(event.text)) - len(self.value) + len(self.selected_text)
        event.text = clean(event.text, room)

    def cover(self) -> TouchField:
        return TouchField(self.name or "", self.value, self._fill, self.max_length or 0)

    def _fill(self, text: str) -> None:
        self.screen.set_focus(self, scroll_visible=False)
        self.value = clean(text, self.max_length or len(text))


class AskDialog(Dialog[str]):
    def __init__(self, title: str, question: str, default: str, longest: int) -> None:
        super().__init__(title, [question], wide=longest > NARROW_TEXT)
        self._question, self._default, self._longest = question, default, longest

    def compose_body(self) -> ComposeResult:
        yield Static(Content(self._question))
        field = TextField(self._default, max_length=self._longest, compact=True, name=self._question)
        field.cursor_blink = False  # each blink is a frame
        yield field

    def on_input_submitted(self, message: Input.Submitted) -> None:
        self.action_answer(clean(message.value, self._longest))
