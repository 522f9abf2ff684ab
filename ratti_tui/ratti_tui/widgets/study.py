"""The course of a game under study: the chart of chances, and the list of moves."""

from dataclasses import dataclass
from typing import NamedTuple

from rich.cells import cell_len
from textual import events
from textual.message import Message

from ..art.canvas import Canvas, fit
from .picture import PictureWidget

CHART_ROWS = 9  # where it stands above the list
LIST_WIDTH = 34  # where it stands beside the chart
AXIS_WIDTH = 6
LEAST_WIDTH_FOR_BOTH = 60


class ListedMove(NamedTuple):
    number: int | None  # of the moment at which it was made, or None in a variation
    turn: str
    name: str
    move: str
    sign: str = ""


class Course(NamedTuple):
    title: str  # of the chart
    length: int  # in moves
    at: int
    chances: tuple[tuple[int, float], ...]  # one player's, each after its move's number
    signs: tuple[tuple[int, str], ...]  # likewise; where they overlap, the later in the list shows
    moves: tuple[ListedMove, ...]
    cursor: int  # among the moves


class CourseWidget(PictureWidget[Course]):
    @dataclass
    class MomentPicked(Message):
        number: int

    def clicked(self, target: int, click: events.Click) -> None:
        self.post_message(self.MomentPicked(target))

    @staticmethod
    def draw(canvas: Canvas, model: Course) -> None:
        if not model.chances:
            _draw_moves(canvas, model, 1, 0)
        elif canvas.height > 2 * CHART_ROWS:
            _draw_chart(canvas, model, canvas.width - 1, CHART_ROWS)
            _draw_moves(canvas, model, 1, CHART_ROWS + 1)
        elif canvas.width < LEAST_WIDTH_FOR_BOTH and canvas.height < CHART_ROWS:  # the words below tell the move
            _draw_chart(canvas, model, canvas.width - 1, canvas.height)
        else:
            _draw_chart(canvas, model, canvas.width - LIST_WIDTH - 2, canvas.height)
            _draw_moves(canvas, model, canvas.width - LIST_WIDTH, 0)


def _draw_chart(canvas: Canvas, model: Course, right: int, height: int) -> None:
    """Draws bars that grow up from the middle while the player leads, and down while they trail."""
    width, half = right - AXIS_WIDTH, max(1, (height - 1) // 2)

    def column_of(number: int) -> int:
        return AXIS_WIDTH + round(number * (width - 1) / max(1, model.length))

    canvas.put(1, 0, "100%", "muted")
    canvas.put(1, 2 * half - 1, "  0%", "muted")
    ends = [*(column_of(number) for number, _chance in model.chances[1:]), column_of(model.chances[-1][0] + 2) + 1]
    for (number, chance), end in zip(model.chances, ends, strict=True):
        for x in range(column_of(number), min(end, right)):
            _draw_bar(canvas, x, half, chance)
    for y in range(2 * half):
        canvas.put(column_of(model.at), y, "│", "bright")
    if half > 1:  # in the corner that the last bars leave free
        title = fit(model.title, width)
        canvas.put(right - cell_len(title), 2 * half - 1 if model.chances[-1][1] > 0.5 else 0, title, "muted")
    for number, sign in model.signs:
        canvas.put(min(column_of(number), right - len(sign)), 2 * half, sign, "danger")
    for x in range(width):
        canvas.hotspot(AXIS_WIDTH + x, 0, 1, height, round(x * model.length / max(1, width - 1)))


def _draw_bar(canvas: Canvas, x: int, half: int, chance: float) -> None:
    halves = max(1, round(abs(chance - 0.5) * 4 * half))
    for row in range(-(-halves // 2)):
        is_full = 2 * row + 2 <= halves
        if chance > 0.5:
            canvas.put(x, half - 1 - row, "█" if is_full else "▄", "shield")
        else:
            canvas.put(x, half + row, "█" if is_full else "▀", "frame")


def _draw_moves(canvas: Canvas, model: Course, left: int, top: int) -> None:
    rows, width = canvas.height - top, canvas.width - left - 1
    first = max(0, min(model.cursor - rows // 2, len(model.moves) - rows))
    name_width = min(10, max((cell_len(move.name) for move in model.moves), default=0))
    for y, (index, move) in enumerate(list(enumerate(model.moves))[first : first + rows], top):
        is_here = index == model.cursor
        ink = "bright" if is_here else "muted" if move.number is not None else "blue"
        canvas.spans(
            left,
            y,
            (("►" if is_here else " ", "accent"), (f"{move.turn:>3} ", "frame"), (fit(move.name, name_width), ink)),
        )
        x = left + 6 + name_width
        end = canvas.put(x, y, fit(move.move, left + width - x - len(move.sign)), ink)
        canvas.put(end + (end + len(move.sign) < left + width), y, move.sign, "danger")
        if move.number is not None:
            canvas.hotspot(left, y, width, 1, move.number)
