"""Draws a crosstable as large as its room allows: from large letters for a few players, to pages for a crowd."""

from collections.abc import Sequence
from typing import NamedTuple, TypeVar

from rich.cells import cell_len

from ratti_values.tournaments import Attendance, Place, Tournament

from ...art import letters
from ...art.canvas import Canvas, fit
from ...i18n import Translator
from ...words import tournaments as words
from ...words.crosstable import Cell, Columns, Crosstable, Line, crosstable
from ..podium import RAT_ROWS, RAT_WIDTH, draw_rat, mark_of
from ..table.panel import LEFT, section
from ..text import ranked_name

HEAD_ROWS = 2
NUMBER_WIDTH, POINTS_WIDTH, NAME_WIDTHS = 4, 6, (12, 30)  # a name's least and most
LARGE_NAME_WIDTHS = 30, 40  # the least that a long name gets, and the most
ENOUGH_FOR_A_NAME = 18
ALWAYS_SHOWN = 3  # leaders, whatever the page
Row = TypeVar("Row")


class _Measures(NamedTuple):
    """The widths of a line's parts, and its height. A `scale` of 0 is plain text."""

    scale: int
    rows: int
    number: int
    name: int
    cell: int
    cells: int  # how many fit
    points: int

    @property
    def cells_start(self) -> int:
        return self.number + self.name

    @property
    def middle(self) -> int:
        """Where in a cell its score stands. An opponent's number may follow it."""
        return (self.cell - 1) // 2 if self.scale else 1

    @property
    def width(self) -> int:
        return self.cells_start + self.cell * self.cells + self.points


def page_of(rows: Sequence[Row], room: int, page: int) -> Sequence[Row]:
    """Returns one page of a list that shows its pages in turn."""
    if not rows or room < 1:
        return ()
    pages = -(-len(rows) // room)
    length = -(-len(rows) // pages)  # so that the last page is not nearly empty
    return rows[page % pages * length :][:length]


def draw_crosstable(canvas: Canvas, tournament: Tournament, page: int) -> int:
    """Draws the standings with every result that fits, and returns the number of rows that they took."""
    _, table = canvas.look.words, crosstable(tournament)
    width, room, count = canvas.width - LEFT, max(1, canvas.height - HEAD_ROWS), len(table.lines)
    labels = [_label(_, line.place, 99) for line in table.lines]
    measures, blocks = _large(_, table, width, room), 1
    if measures is None:
        whole = _plain(table, max(map(cell_len, labels), default=0), 999, 1)
        blocks = max(1, min(-(-count // room), width // (whole.width - whole.name + ENOUGH_FOR_A_NAME)))
        measures = _plain(table, whole.name, width // blocks - 2 * (blocks > 1), 1 + (2 * count - 1 <= room))
    lines = list(table.lines)
    if count > room * blocks:
        kept = ALWAYS_SHOWN * (room > 2 * ALWAYS_SHOWN)
        lines[kept:] = page_of(lines[kept:], room * blocks - kept, page)
    in_a_block = min(room, -(-count // blocks))
    title = _("Standings") if tournament.bouts else _("Players: {count}", count=count)
    section(canvas, 0, title, [] if count else [(_("Nobody has entered yet."), "muted")], 1)
    legend = f" {_legend(_, table.columns)}" if table.length else ""
    if cell_len(title + legend) + 3 <= width:
        canvas.put(canvas.width - cell_len(legend), 0, legend, "muted")
    first = max((index for line in lines for index, cell in enumerate(line.cells, 1) if cell.text != "·"), default=0)
    first = max(0, first - measures.cells) if table.columns is Columns.ROUNDS else 0  # the latest rounds matter most
    for index, line in enumerate(lines):
        block, row = divmod(index, in_a_block)
        x = LEFT + block * (width // blocks) + (width - measures.width) // 2 * bool(measures.scale)
        if not row and table.length:
            _draw_head(canvas, x, table, first, measures)
        shown = line.cells[-measures.cells :] if table.columns is Columns.GAMES else line.cells[first:]
        draw = _draw_large_line if measures.scale else _draw_plain_line
        draw(canvas, x, HEAD_ROWS + row * measures.rows, line._replace(cells=shown[: measures.cells]), measures)
    return HEAD_ROWS + in_a_block * measures.rows


def _legend(_: Translator, columns: Columns) -> str:
    if columns is Columns.ROUNDS:
        return _("points/opponent, by round")
    return _("points against each player") if columns is Columns.OPPONENTS else _("points, game by game")


def _large(_: Translator, table: Crosstable, width: int, room: int) -> _Measures | None:
    """Returns the measures for the largest letters in which every player and column fits, with rats if they do too."""
    if not table.length:
        return None
    longest = max(_large_width(words.name_label(_, line.place.name)) for line in table.lines) + 1
    wanted, rows = min(max(longest, ENOUGH_FOR_A_NAME), LARGE_NAME_WIDTHS[1]), room // len(table.lines)
    points = max(_large_width(f"{line.place.points:g}") for line in table.lines) + 3
    for scale, with_rats in ((2, True), (1, True), (1, False)):
        number, cell = NUMBER_WIDTH + (RAT_WIDTH + 2 if with_rats else -1), 6 * scale
        spare = width - number - points * scale - cell * table.length
        name = min(spare, wanted * scale)
        least, most = (RAT_ROWS + 1, RAT_ROWS + 2) if with_rats else (4, 5)
        if rows >= least and name >= (wanted * scale if with_rats else min(wanted, LARGE_NAME_WIDTHS[0])):
            cell += min(4, (spare - name) // table.length)
            return _Measures(scale, min(rows, most), number, name, cell, table.length, points * scale)
    return None


def _large_width(text: str) -> int:
    return len((letters.large(text, 1, 999) or (text,))[0])


def _plain(table: Crosstable, name: int, width: int, rows: int) -> _Measures:
    """Returns the measures for plain text. Names give way first, down to a point, and then the oldest columns."""
    cell = 4 + len(str(len(table.lines))) if table.columns is Columns.ROUNDS else 3
    name, spare = min(name + 1, NAME_WIDTHS[1]), width - NUMBER_WIDTH - POINTS_WIDTH
    least = min(name, NAME_WIDTHS[0] if table.columns is Columns.OPPONENTS else ENOUGH_FOR_A_NAME)
    if table.columns is Columns.OPPONENTS and spare - cell * table.length < min(name, ENOUGH_FOR_A_NAME):
        cell = 2
    cells = max(1, min(table.length, (spare - least) // cell))
    if width < 999 and table.columns is not Columns.GAMES:
        cell += max(0, min(3, (spare - name) // cells - cell))
    return _Measures(0, rows, NUMBER_WIDTH, min(name, spare - cell * cells), cell, cells, POINTS_WIDTH)


def _label(_: Translator, place: Place, width: int) -> str:
    """Names a player in so many cells, with a note on them if that fits too."""
    name, note = ranked_name(_, words.name_label(_, place.name), place.kind, width), words.place_note(_, place)
    return f"{name} {note}" if note and cell_len(name + note) < width else name


def _draw_head(canvas: Canvas, x: int, table: Crosstable, first: int, measures: _Measures) -> None:
    if table.columns is not Columns.GAMES:
        for column in range(measures.cells):
            left = x + measures.cells_start + column * measures.cell
            number = str(first + column + 1)[1 - measures.cell :]
            canvas.put(left + measures.middle - len(number) // 2, 1, number, "muted")
    total = canvas.look.words("total")
    canvas.put(x + measures.width - cell_len(total), 1, total, "muted")


def _ink(place: Place) -> str:
    if place.attendance is not Attendance.IN:
        return "muted"
    return "accent" if place.rank == 1 and place.points else "bright"


def _draw_plain_line(canvas: Canvas, x: int, y: int, line: Line, measures: _Measures) -> None:
    place = line.place
    canvas.put(x, y, f"{line.number:>{measures.number - 1}}", "muted")
    canvas.put(x + measures.number, y, _label(canvas.look.words, place, measures.name - 1), _ink(place))
    for column, cell in enumerate(line.cells):
        left = x + measures.cells_start + column * measures.cell + measures.middle
        end = canvas.put(left, y, _plain_score(canvas, cell), cell.ink)
        if cell.opponent:
            canvas.put(end, y, f"/{cell.opponent}", "frame")
    if line.cells:
        canvas.put(x + measures.width - measures.points, y, f"{place.points:>{measures.points}g}", "accent")


def _plain_score(canvas: Canvas, cell: Cell) -> str:
    return "½" if cell.text == ".5" and not canvas.look.ascii_only else cell.text


def _draw_large_line(canvas: Canvas, x: int, y: int, line: Line, measures: _Measures) -> None:
    _, place, scale = canvas.look.words, line.place, measures.scale
    height = letters.rows_needed(scale)
    if measures.number > RAT_WIDTH:
        draw_rat(canvas, x + NUMBER_WIDTH, y, place.rat, "happy" if place.rank == 1 and place.points else "keen")
        y += (RAT_ROWS - height) // 2
    canvas.put(x, y + height // 2, f"{line.number:>2}", "muted")
    name = words.name_label(_, place.name)
    letters.put_large(canvas, x + measures.number, y, name, _ink(place), scale, measures.name - 1)
    is_cut = not letters.fits(name, 1, measures.name - 1)
    notes = " ".join(filter(None, (name * is_cut, mark_of(_, place), words.place_note(_, place))))
    canvas.put(x + measures.number, y + height, fit(notes, measures.name), "muted")
    for column, cell in enumerate(line.cells):
        left = x + measures.cells_start + column * measures.cell
        letters.centre_large(canvas, y, cell.text, cell.ink, scale, left, measures.cell)
        canvas.centre(y + height, cell.opponent and f"/{cell.opponent}", "muted", left, measures.cell)
    points = letters.large(f"{place.points:g}", scale, 999) or ("",)
    for row, text in enumerate(points, y):
        canvas.put(x + measures.width - len(text), row, text, "accent")
