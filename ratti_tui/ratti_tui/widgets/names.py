"""Lists whose names can be picked, by mouse or by keyboard."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from textual import events
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.message import Message
from textual.style import Style

from ..i18n import N_
from ..words.lobby import Named
from .host import host_of
from .lists import Listing, Menu
from .text import inked

_SIDEWAYS = ("scroll_left", "scroll_right")  # their keys are the screen's, which goes from list to list


class MenuBesideNames(Menu):
    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action not in _SIDEWAYS and super().check_action(action, parameters)


class NameLine(NamedTuple):
    text: str
    players: tuple[Named, ...] = ()
    ink: str = ""  # if it has one, the names stand out from it


class NameList(Listing, can_focus=True):
    """A listing whose lines name players."""

    FOCUS_ON_CLICK = False  # Enter stays the menu's, for someone who uses the mouse
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "cursor_up", N_("choose"), key_display="↑"),
        Binding("down", "cursor_down", N_("choose"), key_display="↓"),
        Binding("enter", "select", N_("OK"), key_display=N_("Enter")),
    ]
    _named: Sequence[NameLine] = ()

    @dataclass
    class Picked(Message):
        """A line was picked. It has the name that was clicked, or else all that the line names, if any.

        A line is too thin for a finger, so a tap has the list's other names after those, to be offered as buttons.
        """

        list: "NameList"
        players: tuple[Named, ...]

        @property
        def control(self) -> "NameList":
            return self.list

    def show_names(self, title: str, lines: Sequence[NameLine], *, latest_last: bool = False) -> None:
        """Replaces the lines. The cursor stays on its players, or else on its line."""
        if lines == self._named:
            self.set_title(title)
            return
        line, everyone = self.highlighted or 0, [each.players for each in lines]
        chosen = self._named[line].players if self._named else ()
        self._named = lines
        self.set_title(title)
        self.set_lines(map(_content, lines), latest_last=latest_last)
        if self.has_focus:
            has_moved = chosen in everyone and everyone[line : line + 1] != [chosen]
            self.highlighted = everyone.index(chosen) if has_moved else line

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action not in _SIDEWAYS

    def on_focus(self) -> None:
        self.highlighted = self.highlighted or 0

    def on_click(self, click: events.Click) -> None:
        if (player := click.style.meta.get("player")) is not None:
            click.prevent_default()
            self._pick(click.style.meta["option"], slice(player, player + 1))

    def on_option_list_option_selected(self, message: Listing.OptionSelected) -> None:
        message.stop()
        self._pick(message.option_index, slice(None))

    def _pick(self, line: int, players: slice) -> None:
        if line >= len(self._named):  # the list has changed since the click
            return
        picked = self._named[line].players[players]
        if picked and host_of(self).look.touch:
            picked = tuple(dict.fromkeys((*picked, *(player for each in self._named for player in each.players))))
        self.post_message(self.Picked(self, picked))


def _content(line: NameLine) -> Content:
    content = inked([(line.text, line.ink)]) if line.ink else Content(line.text)
    for index, player in enumerate(line.players):
        if found := re.search(rf"(?<!\S){re.escape(player.name)}(?![^\s,:])", line.text):
            if line.ink:
                content = content.stylize("$ink-bright", *found.span())
            if len(line.players) > 1:
                content = content.stylize(Style.from_meta({"player": index}), *found.span())
    return content
