"""The lines under the board: notices, the end of the log, and advice on the move in mind."""

from collections.abc import Sequence
from typing import NamedTuple

from textual import events
from textual.message import Message

from ...art.canvas import Canvas, Span, fit, paragraph, width_of, wrap
from ...words.story import Line
from ..picture import PictureWidget

CHAIN_KEPT_TURNS = 3
ADVICE_ROWS, FIXED_ADVICE_ROWS = (2, 5), (3, 3)  # the fewest and the most
Advice = tuple[Span, ...]  # paragraphs
Row = tuple[str, str, str]  # a turn's number, some text and its ink


class Story(NamedTuple):
    lines: tuple[Line, ...] = ()
    pinned: tuple[str, ...] = ()
    footer: str = ""  # where there is room
    is_moving: bool = False
    is_over: bool = False  # the last move then matters more than any earlier chain
    advice: Advice | None = None  # None gives it no rows
    advice_rows: tuple[int, int] = ADVICE_ROWS
    upright: bool = False  # the advice then takes any rows that it needs, and no line of the log shows in part

    def rows_needed(self, width: int) -> int:
        """Returns the rows that show the notices and the advice whole, or without those the log's last line."""
        rows = sum(len(wrap(text, width - 4)) for text in self.pinned) + _advice_rows(self.advice or (), width)
        return rows or sum(len(log_rows(line, width - 5)) for line in self.lines[-1:])


class Commentary(PictureWidget[Story]):
    """Shows a `Story`. The advice takes its rows from the log inside this one picture, so a move needs no layout."""

    class LogWanted(Message):
        """The log was clicked, or scrolled back."""

    class AdviceClicked(Message):
        pass

    class NoticesWanted(Message):
        """Notices that had to be cut short were clicked."""

    @property
    def cuts_notices_short(self) -> bool:
        return self.picture.target_at(0, 0) is self.NoticesWanted

    def clicked(self, target: type[Message], click: events.Click) -> None:
        self.post_message(target())

    def on_mouse_scroll_up(self, event: events.MouseScrollUp) -> None:
        if self.picture.target_at(event.x, event.y) is self.LogWanted:
            event.stop()
            self.post_message(self.LogWanted())

    @staticmethod
    def draw(canvas: Canvas, model: Story) -> None:
        if model.advice is None:
            height = canvas.height
        elif model.upright:
            height = _draw_upright_advice(canvas, model)
        else:
            height = _draw_advice(canvas, model.advice, *model.advice_rows)
        canvas.hotspot(0, 0, canvas.width, height, Commentary.LogWanted)
        pinned = [row for text in model.pinned for row in wrap(text, canvas.width - 4)]
        if len(pinned) > height > 0:
            pinned = cut_short(canvas, pinned, height, canvas.width - 4)
            canvas.hotspot(0, 0, canvas.width, height, Commentary.NoticesWanted)
        for y, row in enumerate(pinned):
            canvas.put(1, y, f"  {row}" if y else f"► {row}", "accent")
        room = height - len(pinned)
        if model.footer and room > 2:
            room -= 1
            canvas.put(1, height - 1, fit(model.footer, canvas.width - 2), "muted")
        draw_story(canvas, len(pinned), room, model)


def _advice_rows(advice: Advice, width: int) -> int:
    return sum(len(wrap(text, width - 2)) for text, _ink in advice)


def _draw_upright_advice(canvas: Canvas, story: Story) -> int:
    """Draws the advice at the foot, and returns its first row. What cheese could do is the first thing to go."""
    advice, width, room = story.advice or (), canvas.width - 2, max(1, canvas.height - bool(story.pinned))
    if story.rows_needed(canvas.width) > canvas.height:  # the panel's preview has it too
        advice = tuple((text, ink) for text, ink in advice if ink != "cheese")
    rows = [(row, ink) for text, ink in advice for row in wrap(text, width)]
    if len(rows) > room:
        kept = cut_short(canvas, [row for row, _ink in rows], room, width)
        rows = [(row, ink) for row, (_whole, ink) in zip(kept, rows, strict=False)]
    top = canvas.height - len(rows)
    canvas.hotspot(0, top, canvas.width, len(rows), Commentary.AdviceClicked)
    for y, (row, ink) in enumerate(rows, top):
        canvas.put(1, y, row, ink)
    return top


def _draw_advice(canvas: Canvas, advice: Advice, fewest: int, most: int) -> int:
    """Draws the advice at the foot of the canvas, and returns its first row. It always leaves one row above."""
    top = y = max(1, canvas.height - min(max(fewest, _advice_rows(advice, canvas.width)), most))
    canvas.hotspot(0, top, canvas.width, canvas.height - top, Commentary.AdviceClicked)
    for index, (text, ink) in enumerate(advice):
        later = len(advice) - index - 1
        for line in paragraph(text, canvas.width - 2, max(1, canvas.height - y - later)):
            canvas.put(1, y, line, ink)
            y += 1
    return top


def cut_short(canvas: Canvas, rows: Sequence[str], height: int, width: int) -> list[str]:
    """Returns the rows that fit, ending with the key that shows the rest."""
    _ = canvas.look.words
    more = _("(tap for more)") if _.touch else _("(i: more)")
    return [*rows[: height - 1], f"{fit(' '.join(rows[height - 1 :]), width - len(more) - 1)} {more}"]


def draw_story(canvas: Canvas, top: int, room: int, story: Story, left: int = 0) -> None:
    """Draws the end of the log. A recent chain that would scroll out of view is told briefly, so that it all shows."""
    width = canvas.width - left - 5
    rows = _rows(story.lines, width, room, story.upright)
    start, end = (0, 0) if story.is_moving else _latest_chain(story.lines, 1 if story.is_over else CHAIN_KEPT_TURNS)
    if start < end and room > 0 and len(_rows(story.lines[start:], width, room + 1)) > room:
        chain, later = story.lines[start:end], _rows(story.lines[end:], width, room)
        brief = _in_brief(chain, width, max(1, room - len(later[: 2 if story.upright else 1])))
        for y, spans in enumerate(brief, top):
            canvas.spans(left, y, ((f"{chain[0].turn if y == top else '':>3} ", "frame"), *spans))
        top, rows = top + len(brief), _rows(story.lines[end:], width, room - len(brief), story.upright)
    for y, (turn, row, ink) in enumerate(rows, top):
        canvas.spans(left, y, ((f"{turn:>3} ", "frame"), (row, ink)))


def _in_brief(chain: Sequence[Line], width: int, room: int) -> list[list[Span]]:
    """Sets a chain's links side by side, each in its own ink. If they need too many rows, the first ones go."""
    links = [(f"{fit(line.brief, width - 2)} ", line.ink) for line in chain if line.brief]
    for first in range(len(links)):
        rows: list[list[Span]] = [[("… ", "muted")] if first else []]
        for link in links[first:]:
            if width_of((*rows[-1], link)) > width + 1:
                rows.append([])
            rows[-1].append(link)
        if len(rows) <= room:
            break
    return rows


def log_rows(line: Line, width: int) -> list[Row]:
    """Wraps one line of the log. Its first row has the turn's number."""
    return [("" if index else str(line.turn or ""), row, line.ink) for index, row in enumerate(wrap(line.text, width))]


def _rows(lines: Sequence[Line], width: int, room: int, whole: bool = False) -> list[Row]:
    """Wraps the lines, and returns the last rows that fit. Only the latest turn is bright."""
    rows: list[Row] = []
    latest = True
    for line in reversed(lines):
        if len(rows) >= room:
            break
        wrapped = log_rows(line if latest or line.ink != "text" else line._replace(ink="muted"), width)
        if whole and len(rows) + len(wrapped) > room:
            break
        rows[:0] = wrapped
        latest = latest and line.turn is None
    return rows[max(0, len(rows) - room) :]


def _latest_chain(lines: Sequence[Line], turns: int) -> tuple[int, int]:
    """Returns where the lines of the latest chain start and end, or (0, 0) if those last turns have none."""
    starts = [index for index, line in enumerate(lines) if line.turn is not None][-turns:]
    for start, end in reversed(list(zip(starts, [*starts[1:], len(lines)], strict=False))):
        links = [index for index in range(start, end) if lines[index].brief]
        if len(links) > 1:
            return start, links[-1] + 1
    return 0, 0
