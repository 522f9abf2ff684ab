"""The last few lines of the story, under whatever is pinned there. It is part of each frame of the animation."""

from typing import NamedTuple

from textual import events
from textual.message import Message

from ...art.canvas import Canvas, wrap
from ...words.story import Line
from ..picture import PictureWidget


class Story(NamedTuple):
    lines: tuple[Line, ...] = ()
    pinned: tuple[str, ...] = ()


class Commentary(PictureWidget[Story]):
    class LogWanted(Message):
        """By a click, or by scrolling back."""

    def on_click(self, click: events.Click) -> None:
        self.post_message(self.LogWanted())

    def on_mouse_scroll_up(self, event: events.MouseScrollUp) -> None:
        event.stop()
        self.post_message(self.LogWanted())

    @staticmethod
    def draw(canvas: Canvas, model: Story) -> None:
        pinned = [row for text in model.pinned for row in wrap(text, canvas.width - 4)][: canvas.height]
        room = canvas.height - len(pinned)
        for y, row in enumerate(pinned):
            canvas.put(1, y, f"  {row}" if y else f"► {row}", "accent")
        rows: list[tuple[str, str, str]] = []
        latest = True
        for line in reversed(model.lines):
            if len(rows) >= room:
                break
            ink = line.ink if latest or line.ink != "text" else "muted"
            wrapped = wrap(line.text, canvas.width - 6)
            rows[:0] = [("" if index else str(line.turn or ""), row, ink) for index, row in enumerate(wrapped)]
            latest = latest and line.turn is None
        for y, (turn, row, ink) in enumerate(rows[max(0, len(rows) - room) :], len(pinned)):
            canvas.spans(0, y, ((f"{turn:>4} ", "frame"), (row, ink)))
