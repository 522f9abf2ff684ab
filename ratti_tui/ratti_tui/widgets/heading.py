"""The top line of a screen."""

from typing import NamedTuple

from rich.cells import cell_len
from textual import events
from textual.message import Message

from ..art.canvas import Canvas, Span
from .picture import PictureWidget


class Heading(NamedTuple):
    left: tuple[Span, ...]
    right: tuple[str, ...] = ()  # dropped from the front when there is no room


class HeadingBar(PictureWidget[Heading]):
    class DetailsClicked(Message):
        """The text on the right was clicked."""

    def clicked(self, target: object, click: events.Click) -> None:
        self.post_message(self.DetailsClicked())

    @staticmethod
    def draw(canvas: Canvas, model: Heading) -> None:
        end = canvas.spans(1, 0, model.left)
        parts = list(model.right)
        while parts and end + 3 + cell_len(" · ".join(parts)) > canvas.width:
            del parts[0]
        text = " · ".join(parts)
        x = canvas.width - 1 - cell_len(text)
        canvas.put(x, 0, text, "muted")
        canvas.hotspot(x, 0, cell_len(text), 1, model.right)
