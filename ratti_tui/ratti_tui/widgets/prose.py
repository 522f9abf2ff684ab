"""The widgets that hold sentences: advice, the log, the ending and lists."""

from typing import NamedTuple

from ..art.canvas import Canvas, Span, fit, paragraph, wrap
from ..words.story import Line
from .panel import Panel

ADVICE_ROWS = 2


class Prose(NamedTuple):
    paragraphs: tuple[Span, ...]
    key: str = ""


def _draw_prose(canvas: Canvas, prose: Prose, y: int) -> None:
    canvas.hotspot(0, y, canvas.width, canvas.height - y, prose.key)
    for index, (text, ink) in enumerate(prose.paragraphs):
        later = len(prose.paragraphs) - index - 1
        for line in paragraph(text, canvas.width - 2, max(1, canvas.height - y - later)):
            canvas.put(1, y, line, ink)
            y += 1


class ProsePanel(Panel[Prose]):
    @staticmethod
    def draw(canvas: Canvas, model: Prose) -> None:
        _draw_prose(canvas, model, 0)


class Log(NamedTuple):
    lines: tuple[Line, ...]
    pinned: tuple[str, ...] = ()
    advice: Prose | None = None  # goes underneath, and takes rows from the log when it is long


class LogPanel(Panel[Log]):
    @staticmethod
    def draw(canvas: Canvas, model: Log) -> None:
        pinned = [row for text in model.pinned for row in wrap(text, canvas.width - 4)][: canvas.height - 1]
        room = canvas.height - len(pinned)
        canvas.hotspot(0, 0, canvas.width, canvas.height, "l")
        if model.advice:
            needed = sum(len(wrap(text, canvas.width - 2)) for text, _ink in model.advice.paragraphs)
            height = min(room, max(ADVICE_ROWS, needed))
            _draw_prose(canvas, model.advice, canvas.height - height)
            room -= height
        for y, row in enumerate(pinned):
            canvas.spans(1, y, (("► " if y == 0 else "  ", "accent"), (row, "accent")))
        rows: list[tuple[str, str, str]] = []
        latest = True
        for line in reversed(model.lines):
            if len(rows) >= canvas.height:
                break
            ink = line.ink if latest or line.ink != "text" else "muted"
            wrapped = wrap(line.text, canvas.width - 6)
            rows[:0] = [("" if index else str(line.turn or ""), row, ink) for index, row in enumerate(wrapped)]
            latest = latest and line.turn is None
        for y, (turn, row, ink) in enumerate(rows[max(0, len(rows) - room) :], len(pinned)):
            canvas.spans(0, y, ((f"{turn:>4} ", "frame"), (row, ink)))


class Ending(NamedTuple):
    headline: str
    lines: tuple[str, ...]
    ink: str


class EndingPanel(Panel[Ending]):
    @staticmethod
    def draw(canvas: Canvas, model: Ending) -> None:
        canvas.box(0, 0, canvas.width, canvas.height, model.ink, double=True)
        rows = [row for line in model.lines for row in wrap(line, canvas.width - 4)][: canvas.height - 3]
        top = (canvas.height - 1 - len(rows)) // 2
        canvas.centre(top, f"  ▲ ▲ ▲  {model.headline}  ▲ ▲ ▲  ", f"{model.ink} reverse")
        for y, row in enumerate(rows, top + 1):
            canvas.centre(y, row, "text" if y == top + 1 else "muted")


class Listing(NamedTuple):
    title: str
    lines: tuple[str, ...]
    key: str = ""
    latest_last: bool = False


class ListPanel(Panel[Listing]):
    @staticmethod
    def draw(canvas: Canvas, model: Listing) -> None:
        canvas.box(0, 0, canvas.width, canvas.height)
        canvas.put(2, 0, fit(f" {model.title} ", canvas.width - 4), "bright")
        room, width = canvas.height - 2, canvas.width - 4
        if model.latest_last:
            lines = [row for line in model.lines for row in wrap(line, width)][-room:]
        else:
            lines = list(model.lines[:room])
            canvas.put(canvas.width - 5, canvas.height - 1, " … " * (len(model.lines) > room), "muted")
        for y, line in enumerate(lines, 1):
            canvas.put(2, y, fit(line, width))
        canvas.hotspot(0, 0, canvas.width, canvas.height, model.key)
