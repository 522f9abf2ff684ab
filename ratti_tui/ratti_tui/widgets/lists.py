"""Menus and lists."""

from collections.abc import Iterable, Sequence
from functools import partial
from typing import ClassVar, NamedTuple

from textual.binding import Binding, BindingType
from textual.content import Content
from textual.scrollbar import ScrollBar, ScrollBarRender
from textual.widgets import OptionList
from textual.widgets.option_list import Option

from ..i18n import N_, Translator
from .controls import Covered, TouchButton
from .host import host_of
from .text import Hanging, inked


class WholeCellScrollBar(ScrollBarRender):
    """A scroll bar made of whole cells, since some fonts lack the eighths of a block."""

    VERTICAL_BARS = HORIZONTAL_BARS = [" "]  # noqa: RUF012


ScrollBar.renderer = WholeCellScrollBar  # as Textual's guide says to


class MenuItem(NamedTuple):
    key: str  # as shown
    label: str
    id: str | None = None


def _prompts(entries: Sequence[MenuItem], _: Translator) -> list[Option]:
    if _.touch:  # three rows make room for a button that a finger can hit
        return [Option(Content(f"\n {label}\n "), id) for _key, label, id in entries]
    width = max((len(entry.key) for entry in entries), default=0)
    return [
        Option(Hanging(inked([(f" {key:{width}}", "accent")]) + "  ", Content(label)), id) for key, label, id in entries
    ]


class Menu(OptionList, Covered):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "cursor_up", N_("choose"), key_display="↑"),
        Binding("down", "cursor_down", N_("choose"), key_display="↓"),
        Binding("enter", "select", N_("OK"), key_display=N_("Enter")),
        Binding("tab", "cursor_down", show=False),
        Binding("space", "select", show=False),
    ]

    def __init__(self, entries: Sequence[MenuItem] = (), cursor: int = 0) -> None:
        super().__init__(*_prompts(entries, host_of(self).look.words))
        self._entries = entries
        self.highlighted = cursor if entries else None

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """Refuses every key while the menu is hidden, since Textual may still have given it the focus."""
        return all(node.display for node in self.ancestors_with_self)

    def show(self, entries: Sequence[MenuItem]) -> None:
        """Replaces the entries. The cursor stays on its entry, or else on its line."""
        if entries != self._entries:
            line, ids = self.highlighted or 0, [entry.id for entry in entries]
            chosen = self._entries[line].id if self._entries else None
            self._entries = entries
            self.set_options(_prompts(entries, host_of(self).look.words))
            self.highlighted = ids.index(chosen) if chosen in ids else line

    def cover(self) -> list[TouchButton]:
        return [
            TouchButton(label, partial(self.tap, line), id or line, "chosen" if line == self.highlighted else "plain")
            for line, (_key, label, id) in enumerate(self._entries)
        ]

    def tap(self, line: int) -> None:
        self.highlighted = line
        self.action_select()


class Listing(OptionList, can_focus=False):
    """Lines under a title. The mouse scrolls them, and a click selects one."""

    _title: str = ""
    _shown: Sequence[str] = ()

    def show(self, title: str, lines: Sequence[str]) -> None:
        self.set_title(title)
        if lines != self._shown:
            self._shown = lines
            self.set_lines(map(Content, lines))

    def set_title(self, title: str) -> None:
        if title != self._title:
            self._title, self.border_title = title, Content(title)

    def set_lines(self, lines: Iterable[Content], *, latest_last: bool = False) -> None:
        scrolled = self.scroll_y
        self.set_class(latest_last, "-wrapping")
        self.set_options(lines)
        if latest_last:
            self.scroll_end(animate=False)
        elif scrolled:
            self.scroll_to(y=scrolled, animate=False)
