"""The base of every widget here: a picture of a model, drawn with Textual's Line API."""

from collections.abc import Callable, Hashable
from functools import lru_cache
from typing import Any, Generic, Protocol, TypeVar

from rich.segment import Segment
from textual import events
from textual.geometry import Region
from textual.message import Message
from textual.strip import Strip
from textual.widget import Widget

from ..art.canvas import Canvas, Picture, Row
from ..art.look import Look

Model = TypeVar("Model", bound=Hashable)


class Painter(Protocol):
    def __call__(self, x: int, y: int, row: Row, before: Row, look: Look) -> None:
        """Change one row on the terminal at once."""


@lru_cache(maxsize=256)
def picture_of(draw: Callable[[Canvas, Any], None], model: Hashable, width: int, height: int, look: Look) -> Picture:
    """Shared by every connection: watchers who see the same thing have it drawn once."""
    canvas = Canvas(width, height, look)
    if model is not None:
        draw(canvas, model)
    return canvas.picture()


def strips(picture: Picture, look: Look, crop: Region, width: int) -> list[Strip]:
    rows = picture.rows[crop.y : crop.bottom]
    lines = [Strip([Segment(text, look.style(ink)) for text, ink in row], width) for row in rows]
    lines += [Strip.blank(width, look.style("text"))] * (crop.height - len(lines))
    return lines if (crop.x, crop.width) == (0, width) else [line.crop(crop.x, crop.right) for line in lines]


class Panel(Widget, Generic[Model], inherit_css=False, inherit_bindings=False):
    ALLOW_SELECT = False

    class Pressed(Message):
        """A click on something that stands for a key."""

        def __init__(self, key: str, click: events.Click) -> None:
            super().__init__()
            self.key = key
            self.time = click.time
            self.repeated = click.chain > 1

    def __init__(self) -> None:
        super().__init__()
        self.area: Region | None = None  # set by the screen's layout
        self.model: Model | None = None
        self.look = Look()
        self._on_terminal: Picture | None = None

    @staticmethod
    def draw(canvas: Canvas, model: Model) -> None:
        raise NotImplementedError

    @property
    def picture(self) -> Picture:
        _, _, width, height = self.area or Region()
        return picture_of(type(self).draw, self.model, width, height, self.look)

    def show(self, model: Model | None, look: Look, painter: Painter | None) -> None:
        """With a painter, only the changed rows are sent, for a tenth of the cost of a pass through the compositor."""
        if model == self.model and look == self.look:
            self.look = look
            return
        direct = painter is not None and self._on_terminal is not None and look == self.look
        self.model, self.look = model, look
        if not (direct and painter and self._on_terminal and self.area):
            self._on_terminal = None
            self.refresh()
            return
        picture = self.picture
        for y, (row, before) in enumerate(zip(picture.rows, self._on_terminal.rows, strict=True)):
            if row is not before and row != before:
                painter(self.area.x, self.area.y + y, row, before, look)
        self._on_terminal = picture

    def place(self, area: Region | None) -> None:
        if area != self.area:
            self.area, self._on_terminal = area, None

    def paint_on(self, canvas: Canvas) -> None:
        if self.area:
            self._on_terminal = self.picture
            canvas.paste(self.area.x, self.area.y, self._on_terminal)

    def render_lines(self, crop: Region) -> list[Strip]:
        self._on_terminal = self.picture
        return strips(self._on_terminal, self.look, crop, self.area.width if self.area else 0)

    def on_click(self, click: events.Click) -> None:
        if key := self.picture.key_at(click.x, click.y):
            click.stop()
            self.post_message(self.Pressed(key, click))
