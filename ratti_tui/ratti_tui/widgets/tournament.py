"""The lists on a tournament's page."""

from typing import NamedTuple

from rich.cells import cell_len, set_cell_size
from textual import events
from textual.message import Message

from ratti_values.tournaments import Place, Tournament

from ..art.canvas import Canvas, Span, fit, wrap
from ..i18n import Translator
from ..words import tournaments as words
from .picture import PictureWidget
from .text import ranked_name


def standings_row(_: Translator, tournament: Tournament, place: Place, width: int) -> str:
    """Returns one line of the standings. Until there is a pairing, it has no rank and no points."""
    left, right = " ", f" {words.place_note(_, place)}"
    if tournament.bouts:
        left, right = f"{place.rank:>2} ", f"{right} {words.number_label(_, place.points):>4}"
    room = width - len(left) - cell_len(right)
    return left + set_cell_size(ranked_name(_, words.name_label(_, place.name), place.kind, room), room) + right


def pairing_rows(line: str, width: int) -> list[str]:
    """Wraps a pairing that is too long, with its note in brackets on a row of its own."""
    if cell_len(line) <= width:
        return [line]
    result, bracket, note = line.rpartition(" (") if " (" in line else (line, "", "")
    first, *rest = wrap(result, width - 2)
    return [first, *(f"  {row}" for row in (*rest, bracket.lstrip() + note) if row)]


class Rows(NamedTuple):
    title: str
    rows: tuple[Span, ...]


class RowsInABox(PictureWidget[Rows]):
    """Lines in a titled box. It is far cheaper to change than a stock list, which matters at every result."""

    class Clicked(Message):
        def __init__(self, box: "RowsInABox") -> None:
            super().__init__()
            self.box = box

    class Resized(Message):
        pass

    def on_resize(self) -> None:
        self.post_message(self.Resized())

    def on_click(self, click: events.Click) -> None:
        self.post_message(self.Clicked(self))

    @staticmethod
    def draw(canvas: Canvas, model: Rows) -> None:
        room = canvas.height - 2
        canvas.box(0, 0, canvas.width, canvas.height)
        canvas.put(2, 0, f" {model.title} ", "bright")
        for y, (text, ink) in enumerate(model.rows[: max(0, room)], 1):
            canvas.put(2, y, fit(text, canvas.width - 3), ink)
        if len(model.rows) > room:
            canvas.put(2, canvas.height - 1, " … ", "muted")
