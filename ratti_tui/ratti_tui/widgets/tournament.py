"""A tournament for a room to read: its standings and games, and at the end the podium."""

from collections.abc import Sequence
from typing import NamedTuple, TypeVar

from rich.cells import cell_len, set_cell_size
from textual import events
from textual.message import Message

from ratti_values.tournaments import Attendance, Format, Place, Stage, Tournament

from ..art import letters
from ..art.canvas import Canvas, Span, fit, paragraph, wrap
from ..i18n import Translator
from ..words import tournaments as words
from .picture import PictureWidget
from .table.panel import LEFT, name_and_hearts, section
from .text import ranked_name

CLOSEST = 3
WIDEST_COLUMN = 48
_MEDALS = {1: "accent", 2: "bright", 3: "fur"}
Row = TypeVar("Row")


class Sheet(NamedTuple):
    tournament: Tournament
    page: int  # a list that is too long shows its pages in turn


def standings_row(_: Translator, tournament: Tournament, place: Place, width: int) -> str:
    """Returns one line of the standings. Until there is a pairing, it has no rank and no points."""
    left, right = " ", f" {words.place_note(_, place)}"
    if tournament.bouts:
        left, right = f"{place.rank:>2} ", f"{right} {place.points:>4g}"
    room = width - len(left) - cell_len(right)
    return left + set_cell_size(ranked_name(_, words.name_label(_, place.name), place.kind, room), room) + right


class Rows(NamedTuple):
    title: str
    rows: tuple[Span, ...]


class RowsInABox(PictureWidget[Rows]):
    """Lines in a titled box. It is far cheaper to change than a stock list, which matters at every result."""

    class Clicked(Message):
        def __init__(self, box: "RowsInABox") -> None:
            super().__init__()
            self.box = box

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


class Podium(PictureWidget[Tournament]):
    @staticmethod
    def draw(canvas: Canvas, model: Tournament) -> None:
        _draw_podium(canvas, 0, canvas.height, words.podium(model))


def _draw_podium(canvas: Canvas, top: int, height: int, placed: list[Place]) -> None:
    """Draws the leaders on steps, as at a race. Those who share a rank share a step's height."""
    _, width = canvas.look.words, min(canvas.width // 3, 2 * height + 12)
    left, rise = (canvas.width - 3 * width) // 2, max(1, (height - 2) // 4)
    for column, place in zip((1, 0, 2), placed, strict=False):
        x, y, ink = left + column * width, top + (place.rank - 1) * rise, _MEDALS[place.rank]
        rows = top + height - y - 1
        canvas.centre(y, ranked_name(_, words.name_label(_, place.name), place.kind, width - 1), ink, x, width)
        canvas.box(x, y + 1, width, rows, ink)
        if height >= 12:
            letters.centre_large(canvas, y + 2, str(place.rank), ink, 1, x, width)
            canvas.centre(y + 5, words.points_label(_, place.points), "text", x, width)
        else:
            canvas.centre(y + 2, f"{place.rank} · {words.points_label(_, place.points)}", "text", x, width)


class TournamentSheet(PictureWidget[Sheet]):
    """A tournament's whole wall, while no board is shown."""

    @staticmethod
    def draw(canvas: Canvas, model: Sheet) -> None:
        _, tournament, scale = canvas.look.words, model.tournament, 2 if canvas.height >= 34 else 1
        letters.centre_large(canvas, 1, _headline(_, tournament, canvas.width), "accent", scale)
        y = letters.rows_needed(scale) + 1
        name = words.title(_, tournament.plan.name, tournament.plan.format)
        placed, progress = words.podium(tournament), words.progress_line(_, tournament)
        about = f"{name} · {progress}" + (f". {note}" if (note := words.tie_break_note(_, placed)) else "")
        for line, row in enumerate(paragraph(about, canvas.width, 2), y):
            canvas.centre(line, row, "bright")
        y += 2
        if placed:
            height = 7 if scale == 1 else 14
            _draw_podium(canvas, y, height, placed)
            y += height
        width, rows = min(canvas.width // 2 - 1, WIDEST_COLUMN + 12 * (scale - 1)), canvas.height - y
        left, right = Canvas(width, rows, canvas.look), Canvas(width, rows, canvas.look)
        if placed or not tournament.bouts:
            half = max(1, min(rows - 1, (len(tournament.standings) + 1) // 2))  # so the leaders always show
            _draw_standings(left, 0, rows, model, slice(half))
            _draw_standings(right, 0, rows, model, slice(half, None))
        else:
            _draw_standings(left, 0, rows, model)
            _draw_pairings(right, _draw_closest(right, tournament, min(CLOSEST, rows // 8)), model)
        canvas.stamp(canvas.width // 2 - width - 1, y, left)
        canvas.stamp(canvas.width // 2 - 1, y, right)


def _headline(_: Translator, tournament: Tournament, width: int) -> str:
    """Returns the few words that the wall shows in large letters."""
    if placed := words.podium(tournament):
        line = words.winner_line(_, placed)
        is_one_winner = sum(place.rank == 1 for place in placed) == 1
        return (
            line
            if letters.fits(line, 1, width)
            else words.name_label(_, placed[0].name)
            if is_one_winner
            else _("A tie!")
        )
    if tournament.ending:
        return _("Finished")
    if tournament.stage is Stage.OPEN:
        return tournament.code
    if tournament.awaited:
        return _("Waiting")
    if tournament.seconds_left:
        return words.time_left(_, tournament.seconds_left)
    if tournament.plan.format is Format.ARENA:
        return _("Last games")
    return _("Round {number}", number=max(1, tournament.round))


class TournamentPanel(PictureWidget[Sheet]):
    """The side of a tournament's wall, next to a board."""

    DEFAULT_CLASSES = "side"

    @staticmethod
    def draw(canvas: Canvas, model: Sheet) -> None:
        _, tournament, width = canvas.look.words, model.tournament, canvas.width - LEFT
        for y in range(canvas.height):
            canvas.put(0, y, "│", "frame")
        about = [(row, "bright") for row in wrap(words.progress_line(_, tournament), width)]
        y = section(canvas, 0, words.title(_, tournament.plan.name, tournament.plan.format), about, len(about) + 1)
        rows = min(len(tournament.standings) + 2, (canvas.height - y) * 3 // 5)
        _draw_standings(canvas, y, rows - 1, model)
        _draw_pairings(canvas, y + rows, model)


def _page(rows: Sequence[Row], room: int, page: int) -> Sequence[Row]:
    start = page % -(-len(rows) // room) * room if rows and room > 0 else 0
    return rows[start : start + max(0, room)]


def _draw_standings(canvas: Canvas, y: int, height: int, model: Sheet, part: slice = slice(None)) -> None:
    _, places, width = canvas.look.words, model.tournament.standings, canvas.width - LEFT - 1
    rows: list[Span] = [
        (standings_row(_, model.tournament, place, width), "bright" if place.attendance is Attendance.IN else "muted")
        for place in _page(places[part], height - 1, model.page)
    ]
    title = _("Standings") if model.tournament.bouts else _("Players: {count}", count=len(places))
    if rows or not part.start:
        section(canvas, y, "" if part.start else title, rows, height - 1)


def _draw_closest(canvas: Canvas, tournament: Tournament, most: int) -> int:
    """Draws the closest games, and returns the row after them."""
    _, closest = canvas.look.words, tournament.running[:most]
    if not closest:
        return 0
    section(canvas, 0, _("Closest games"), [], 0)
    for index, bout in enumerate(closest):
        for seat, (name, life) in enumerate(zip(bout.names, bout.life or (), strict=True)):
            name_and_hearts(canvas, 1 + 3 * index + seat, words.name_label(_, name), life)
    return 1 + 3 * len(closest)


def _draw_pairings(canvas: Canvas, y: int, model: Sheet) -> None:
    _, room = canvas.look.words, canvas.height - y - 1
    lines = _page(words.pairing_lines(_, model.tournament), room, model.page)
    section(canvas, y, _("Pairings"), [(fit(line, canvas.width - LEFT), "text") for line in lines], room)
