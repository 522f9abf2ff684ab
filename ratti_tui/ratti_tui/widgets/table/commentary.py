"""The last few lines of the story, under whatever is pinned there. It is part of each frame of the animation."""

from collections.abc import Sequence
from typing import NamedTuple

from textual import events
from textual.message import Message

from ...art.canvas import Canvas, fit, paragraph, wrap
from ...words.story import Line
from ..picture import PictureWidget

CHAIN_KEPT_TURNS = 3
Row = tuple[str, str, str]  # a turn's number, some text and its ink


class Story(NamedTuple):
    lines: tuple[Line, ...] = ()
    pinned: tuple[str, ...] = ()
    footer: str = ""  # where there is room
    is_moving: bool = False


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
        pinned = [row for text in model.pinned for row in wrap(text, canvas.width - 4)]
        if len(pinned) > canvas.height > 0:
            pinned = cut_short(canvas, pinned, canvas.height, canvas.width - 4)
        for y, row in enumerate(pinned):
            canvas.put(1, y, f"  {row}" if y else f"► {row}", "accent")
        room = canvas.height - len(pinned)
        if model.footer and room > 2:
            room -= 1
            canvas.put(1, canvas.height - 1, fit(model.footer, canvas.width - 2), "muted")
        draw_story(canvas, len(pinned), room, model)


def cut_short(canvas: Canvas, rows: Sequence[str], height: int, width: int) -> list[str]:
    """The rows that fit, ending with the key that shows the rest."""
    more = canvas.look.words("(i: more)")
    return [*rows[: height - 1], f"{fit(' '.join(rows[height - 1 :]), width - len(more) - 1)} {more}"]


def draw_story(canvas: Canvas, top: int, room: int, story: Story, left: int = 0) -> None:
    """A recent chain that would scroll out of view is told briefly instead, so that all of it stays readable."""
    width = canvas.width - left - 5
    rows = _rows(story.lines, width, room)
    start, end = (0, 0) if story.is_moving else _latest_chain(story.lines)
    if start < end and room > 0 and len(_rows(story.lines[start:], width, room + 1)) > room:
        chain, later = story.lines[start:end], _rows(story.lines[end:], width, room)
        brief = paragraph(" ► ".join(line.brief for line in chain if line.brief), width, max(1, room - len(later[:1])))
        rows = [("" if index else str(chain[0].turn), row, "bright") for index, row in enumerate(brief)]
        rows += later[max(0, len(later) - room + len(rows)) :]
    for y, (turn, row, ink) in enumerate(rows, top):
        canvas.spans(left, y, ((f"{turn:>3} ", "frame"), (row, ink)))


def _rows(lines: Sequence[Line], width: int, room: int) -> list[Row]:
    """The last that fit. Only the latest turn is bright."""
    rows: list[Row] = []
    latest = True
    for line in reversed(lines):
        if len(rows) >= room:
            break
        ink = line.ink if latest or line.ink != "text" else "muted"
        rows[:0] = [
            ("" if index else str(line.turn or ""), row, ink) for index, row in enumerate(wrap(line.text, width))
        ]
        latest = latest and line.turn is None
    return rows[max(0, len(rows) - room) :]


def _latest_chain(lines: Sequence[Line]) -> tuple[int, int]:
    """Where its lines start and end."""
    starts = [index for index, line in enumerate(lines) if line.turn is not None][-CHAIN_KEPT_TURNS:]
    for start, end in reversed(list(zip(starts, [*starts[1:], len(lines)], strict=False))):
        links = [index for index in range(start, end) if lines[index].brief]
        if len(links) > 1:
            return start, links[-1] + 1
    return 0, 0
