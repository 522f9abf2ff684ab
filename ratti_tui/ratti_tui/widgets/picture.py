"""The base of our Line API widgets. Each draws a small immutable model on a canvas."""

from collections.abc import Callable, Hashable
from functools import lru_cache
from typing import Any, Generic, TypeVar

from rich.segment import Segment
from textual import events
from textual.geometry import Region, Size
from textual.reactive import reactive
from textual.strip import Strip
from textual.widget import Widget

from ..art.canvas import Canvas, Row, spans_of
from ..art.look import Look
from .direct_paint import DirectPainter
from .host import host_of

Model = TypeVar("Model", bound=Hashable)


@lru_cache(maxsize=512)
def _picture(draw: Callable[[Canvas, Any], None], model: Hashable, width: int, height: int, look: Look) -> Canvas:
    """Draws a model. The cache serves every connection, so those who see the same thing have it drawn once."""
    canvas = Canvas(width, height, look)
    if model is not None and width and height:  # behind a dialog, a new widget is rendered before it has a size
        draw(canvas, model)
    return canvas


@lru_cache(maxsize=512)
def _strip(row: Row, look: Look) -> Strip:
    return Strip([Segment(text, look.style(ink)) for text, ink in spans_of(row, look)])


class PictureWidget(Widget, Generic[Model]):
    """A widget that shows the picture of its model. It has no border or padding of its own."""

    virtual_size = reactive(Size(0, 0))  # it never scrolls, so a new size needs no second layout

    def __init__(self, model: Model | None = None, *, id: str | None = None) -> None:
        super().__init__(id=id)
        self.model = model
        self._host = host_of(self)
        self._painter: DirectPainter | None = None
        self._drawn: tuple[object, Canvas] | None = None

    @staticmethod
    def draw(canvas: Canvas, model: Model) -> None:
        raise NotImplementedError

    def on_mount(self) -> None:
        self._painter = DirectPainter(self.screen)

    def clicked(self, target: Any, click: events.Click) -> None:
        """Handles a click on one of the picture's hotspots."""

    def show(self, model: Model | None) -> None:
        if model == self.model:
            return
        driver, painter = self._host.direct_output, self._painter
        before = self.picture if self._drawn else None
        self.model, self._drawn = model, None
        if not (driver and painter and before and painter.paint(self, driver, before, self.picture, self._host.look)):
            self.refresh()

    @property
    def picture(self) -> Canvas:
        size, look = self.outer_size, self._host.look
        if self._drawn is None or self._drawn[0] != (size, look):
            self._drawn = (size, look), _picture(type(self).draw, self.model, *size, look)
        return self._drawn[1]

    def render_line(self, y: int) -> Strip:
        picture = self.picture
        return _strip(picture.row(y), picture.look) if y < picture.height else Strip.blank(picture.width)

    def render_lines(self, crop: Region) -> list[Strip]:
        """Returns the lines without the widget's own cache, which would copy lines that all connections share."""
        return [self.render_line(y).crop(crop.x, crop.right) for y in crop.line_range]

    def on_click(self, click: events.Click) -> None:
        if (target := self.picture.target_at(click.x, click.y)) is not None:
            click.stop()
            self.clicked(target, click)
