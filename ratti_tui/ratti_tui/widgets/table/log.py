"""The end of the game's log, under whatever is pinned there."""

from functools import lru_cache
from typing import NamedTuple

from textual import events
from textual.content import Content
from textual.message import Message
from textual.widgets import Static

from ...art.canvas import Span, wrap
from ...words.story import Line
from ..text import inked


class Story(NamedTuple):
    lines: tuple[Line, ...] = ()
    pinned: tuple[str, ...] = ()


class GameLog(Static):
    class Opened(Message):
        """The reader wants all of it."""

    _story = Story()

    def show(self, story: Story) -> None:
        if story != self._story:
            self._story = story
            self._fill()

    def on_resize(self) -> None:
        self._fill()

    def _fill(self) -> None:
        if self.outer_size:
            self.update(_latest_rows(self._story, *self.outer_size), layout=False)

    def on_click(self) -> None:
        self.post_message(self.Opened())

    def on_mouse_scroll_up(self, event: events.MouseScrollUp) -> None:
        event.stop()
        self.post_message(self.Opened())


@lru_cache(maxsize=64)
def _latest_rows(story: Story, width: int, height: int) -> Content:
    pinned = [row for text in story.pinned for row in wrap(text, width - 4)][:height]
    rows: list[list[Span]] = []
    latest = True
    for line in reversed(story.lines):
        if len(rows) >= height:
            break
        ink = line.ink if latest or line.ink != "text" else "muted"
        first, *rest = wrap(line.text, width - 6)
        rows[:0] = [[(f"{line.turn or '':>4} ", "frame"), (first, ink)], *([(f"     {row}", ink)] for row in rest)]
        latest = latest and line.turn is None
    above = [[(f"   {row}" if index else f" ► {row}", "accent")] for index, row in enumerate(pinned)]
    return Content("\n").join(map(inked, above + rows[max(0, len(above) + len(rows) - height) :]))
