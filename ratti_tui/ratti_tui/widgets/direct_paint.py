"""The one shortcut past Textual's compositor: a picture that is in full view writes its changed cells itself.

It costs a tenth of a pass through the compositor, which a crowded server cannot afford for every frame. The terminal
ends up with the same cells either way. `RattiApp.DIRECT_PAINT` switches it off.
"""

from functools import cache, lru_cache
from typing import Any

from textual.driver import Driver
from textual.geometry import Offset, Region
from textual.screen import Screen
from textual.widget import Widget

from ..art.canvas import Canvas, Row, spans_of
from ..art.look import Look


class DirectPainter:
    def __init__(self, screen: Screen[Any]) -> None:
        self._screen = screen
        self._layout: object = None
        self._region: Region | None = None

    def paint(self, widget: Widget, driver: Driver, before: Canvas, after: Canvas, look: Look) -> bool:
        """Writes what differs between two pictures of a widget. Returns False if the compositor must do it.

        If the terminal does not show `before`, a repaint of the whole widget is already due, and puts that right.
        """
        region = self._region_in_full_view(widget)
        if region is None or region.size != widget.outer_size:
            return False
        driver.write(_changes(region.offset, before, after, look))
        return True

    def _region_in_full_view(self, widget: Widget) -> Region | None:
        if not self._screen.is_active:
            return None
        front_to_back = self._screen._compositor.visible_widgets  # a new dictionary after each layout
        if front_to_back is not self._layout:
            self._layout, self._region = front_to_back, None
            if widget in front_to_back:
                region, clip = front_to_back[widget]
                in_front = list(front_to_back.values())[: list(front_to_back).index(widget)]
                if clip.contains_region(region) and not any(region.overlaps(other) for other, _ in in_front):
                    self._region = region
        return self._region


@lru_cache(maxsize=32)
def _changes(corner: Offset, before: Canvas, after: Canvas, look: Look) -> str:
    """Returns the output that turns one picture into another. Watchers of one game share it through the cache."""
    left, top = corner.x + 1, corner.y + 1
    return "".join([f"\x1b[{top + y};{left + x}H{_in_colour(row, look)}" for x, y, row in after.changes_from(before)])


@lru_cache(maxsize=1024)
def _in_colour(row: Row, look: Look) -> str:
    return "".join([_ink_code(look, ink) + text for text, ink in spans_of(row, look)]) + "\x1b[0m"


@cache
def _ink_code(look: Look, ink: str) -> str:
    return "\x1b[0m" + look.style(ink).render("\0").partition("\0")[0]
