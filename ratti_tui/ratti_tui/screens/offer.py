"""Reads the controls off the top screen and numbers them, as `docs/web-page.md` describes."""

import itertools
import weakref
from collections.abc import Hashable, Iterator
from typing import Any

from textual.errors import NoWidget
from textual.geometry import Region
from textual.screen import Screen
from textual.widget import Widget

from ..widgets.controls import Covered, TouchButton, TouchField, WithBar

Control = TouchButton | TouchField


class Offer:
    """The controls of one connection. Each keeps its serial number while it stays on offer with the same meaning."""

    def __init__(self) -> None:
        self._screen: weakref.ref[Screen[Any]] | None = None
        self._serials: dict[Hashable, int] = {}
        self._unused = itertools.count(1)

    def describe(self, screen: Screen[Any]) -> dict[str, object]:
        """Returns the fields of the message `controls`."""
        return self._read(screen)[0]

    def find(self, screen: Screen[Any], serial: int) -> Control | None:
        """Returns the control with that number, if it is still on offer."""
        return self._read(screen)[1].get(serial)

    def _read(self, screen: Screen[Any]) -> tuple[dict[str, object], dict[int, Control]]:
        earlier = self._serials if self._screen and self._screen() is screen else {}
        self._screen, self._serials = weakref.ref(screen), {}
        controls: dict[int, Control] = {}

        def number(meaning: Hashable, control: Control) -> int:
            serial = self._serials[meaning] = earlier.get(meaning) or next(self._unused)
            controls[serial] = control
            return serial

        def button(owner: Widget, each: TouchButton) -> dict[str, object]:
            return {"serial": number((id(owner), each.meaning), each), "label": each.label, "style": each.style}

        rows = screen.bar() if isinstance(screen, WithBar) and screen.is_mounted else ()
        bar = [[button(screen, each) for each in row] for row in rows]
        lists: list[object] = []
        fields: list[object] = []
        for widget, area, cover in _covers(screen):
            if not isinstance(cover, TouchField):
                lists.append({"area": area, "buttons": [button(widget, each) for each in cover]})
            elif area.height == widget.size.height:  # half a field would stick out of its box
                shown = {"label": cover.label, "text": cover.text, "longest": cover.longest, "choices": cover.choices}
                fields.append(
                    {"serial": number(id(widget), cover), "area": area, "focused": screen.focused is widget, **shown}
                )
        back = next((serial for serial, each in controls.items() if _goes_back(each)), None)
        return {"bar": bar, "lists": lists, "fields": fields, "back": back}, controls


def _goes_back(control: Control) -> bool:
    return isinstance(control, TouchButton) and control.effect == "escape"


def _covers(screen: Screen[Any]) -> Iterator[tuple[Widget, Region, list[TouchButton] | TouchField]]:
    for widget in screen.walk_children(Widget):
        if isinstance(widget, Covered):
            try:
                area = screen.find_widget(widget).visible_region.intersection(widget.content_region)
            except NoWidget:  # it is hidden, or not laid out yet
                continue
            if area:
                yield widget, area, widget.cover()
