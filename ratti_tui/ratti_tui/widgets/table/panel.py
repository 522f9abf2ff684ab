"""The side of a large window: the preview, the unseen cards, the log and the talk."""

from typing import NamedTuple

from textual import events
from textual.message import Message

from ratti_engine.cards import FULL_LIFE

from ...art.canvas import Canvas, Span, fit, wrap
from ..picture import PictureWidget
from .commentary import Commentary, Story, draw_story

LEFT = 2
MOST_TALK_ROWS = 5


class Panel(NamedTuple):
    preview: tuple[Span, ...]
    odds: tuple[Span, ...]
    story: Story
    talk: tuple[Span, ...] | None  # None where there is nobody to talk to


class SidePanel(PictureWidget[Panel]):
    DEFAULT_CLASSES = "side"

    class PreviewWanted(Message):
        pass

    class CardsWanted(Message):
        pass

    def clicked(self, target: type[Message], click: events.Click) -> None:
        self.post_message(target())

    @staticmethod
    def draw(canvas: Canvas, model: Panel) -> None:
        """Draws the sections. Each keeps its place from move to move."""
        _ = canvas.look.words
        for y in range(canvas.height):
            canvas.put(0, y, "│", "frame")
        odds = _wrapped(canvas, model.odds)
        canvas.hotspot(0, 0, canvas.width, canvas.height, SidePanel.PreviewWanted)
        y = section(canvas, 0, _("Preview"), _wrapped(canvas, model.preview), canvas.height * 2 // 7)
        canvas.hotspot(0, y, canvas.width, canvas.height, SidePanel.CardsWanted)
        y = section(canvas, y, _("Not seen yet"), odds, len(odds))
        canvas.hotspot(0, y, canvas.width, canvas.height, Commentary.LogWanted)
        talk_rows = 0 if model.talk is None else MOST_TALK_ROWS + 1
        log_rows = canvas.height - y - talk_rows - 1
        section(canvas, y, _("Log"), [], log_rows)
        draw_story(canvas, y + 1, log_rows, model.story, left=1)
        if model.talk is not None:
            section(canvas, y + log_rows + 1, _("Talk"), _wrapped(canvas, model.talk)[-MOST_TALK_ROWS:], MOST_TALK_ROWS)


def _wrapped(canvas: Canvas, lines: tuple[Span, ...]) -> list[Span]:
    return [(row, ink) for text, ink in lines for row in wrap(text, canvas.width - LEFT)]


def section(canvas: Canvas, y: int, title: str, rows: list[Span], height: int) -> int:
    """Draws a title with `height` rows under it, and returns the row after them."""
    end = canvas.put(LEFT, y, title, "accent")
    canvas.put(end + 1, y, "─" * (canvas.width - end - 1), "frame")
    if len(rows) > height > 0:
        rows = [*rows[: height - 1], (fit(rows[height - 1][0] + " …", canvas.width - LEFT), rows[height - 1][1])]
    for line, (text, ink) in enumerate(rows, y + 1):
        canvas.put(LEFT, line, text, ink)
    return y + 1 + height


def name_and_hearts(canvas: Canvas, y: int, name: str, life: int) -> None:
    canvas.put(LEFT, y, fit(name, canvas.width - LEFT - 2 * FULL_LIFE - 1), "bright")
    canvas.spans(canvas.width - 2 * FULL_LIFE, y, (("♥ " * life, "life"), ("· " * (FULL_LIFE - life), "frame")))
