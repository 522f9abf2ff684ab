"""A grid of cells to draw on. Text goes in as text: nothing here reads markup."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from operator import ne

from rich.cells import cell_len, chop_cells, set_cell_size

from .look import Look
from .widths import cell_size

Span = tuple[str, str]  # text and ink
Row = tuple[str, str]  # a character for each cell, and a letter for its ink
Hotspot = tuple[int, int, int, int, object]  # x, y, width, height, and what a click there means

NARROWEST, UPRIGHT_BELOW = 40, 60  # the columns of an upright window, such as a phone's
SINGLE, DOUBLE, DOTTED = "┌┐└┘─│", "╔╗╚╝═║", "╭╮╰╯╌╎"  # a box's corners and sides
_GLYPHS = "┌┐└┘─│╔╗╚╝═║†■▲♥·←→↑↓►◄↔×…░█▄▀╭╮╰╯╌╎✓╞╡"
_ASCII = str.maketrans(_GLYPHS, """++++-|####=#!#^@.<>^v><~x.:#_"..''.:*||""")
_WIDE = "\0"  # the second cell of a wide character
_RUN = re.compile(r"(.)\1*")
_NARROW = frozenset(_GLYPHS + "".join(map(chr, range(32, 127))))


class _InkLetters(dict[str, str]):
    """Gives each ink a letter, so that a row's inks are a string too."""

    def __init__(self) -> None:
        self.names: dict[str, str] = {}

    def __missing__(self, ink: str) -> str:
        letter = self[ink] = chr(ord("A") + len(self))
        self.names[letter] = ink
        return letter


_LETTERS = _InkLetters()


class Canvas:
    """A grid to draw on. Each row is two strings, of cells and of inks, since Python slices strings fast."""

    def __init__(self, width: int, height: int, look: Look) -> None:
        self.width, self.height, self.look = width, height, look
        self._cells = [" " * width] * height
        self._inks = [_LETTERS["text"] * width] * height
        self._hotspots: list[Hotspot] = []

    def put(self, x: int, y: int, text: str, ink: str = "text") -> int:
        """Writes text, clipped to the canvas, and returns the column after it."""
        cells = text if _NARROW.issuperset(text) else _cells(text, self.look.ascii_only)
        self._splice(x, y, cells, _LETTERS[ink] * len(cells))
        return x + len(cells)

    def put_cells(self, x: int, y: int, cells: Sequence[Span]) -> None:
        """Writes narrow characters that each have their own ink, much faster than `spans` would."""
        self._splice(x, y, "".join([cell for cell, _ in cells]), "".join([_LETTERS[ink] for _, ink in cells]))

    def stamp(self, x: int, y: int, other: "Canvas") -> None:
        """Copies another canvas onto this one."""
        if x == 0 and other.width == self.width and 0 <= y <= self.height - other.height:
            self._cells[y : y + other.height], self._inks[y : y + other.height] = other._cells, other._inks
            return
        for line, (cells, inks) in enumerate(zip(other._cells, other._inks, strict=True), y):
            self._splice(x, line, cells, inks)

    def _splice(self, x: int, y: int, cells: str, inks: str) -> None:
        end = x + len(cells)
        if not (0 <= y < self.height and cells and end > 0 and x < self.width):
            return
        if x < 0 or end > self.width:
            first, last = max(0, -x), self.width - x
            cells, inks = _whole(cells, first, last), inks[first:last]
            x, end = max(0, x), min(end, self.width)
        row, old = self._cells[y], self._inks[y]
        if _WIDE in row:
            self._cells[y] = _whole(row, 0, x) + cells + _whole(row, end, self.width)
        else:
            self._cells[y] = row[:x] + cells + row[end:]
        self._inks[y] = old[:x] + inks + old[end:]

    def spans(self, x: int, y: int, spans: Iterable[Span]) -> int:
        for text, ink in spans:
            x = self.put(x, y, text, ink)
        return x

    def centre(self, y: int, text: str, ink: str = "text", x: int = 0, width: int | None = None) -> None:
        width = self.width if width is None else width
        text = fit(text, width)
        self.put(x + (width - cell_len(text)) // 2, y, text, ink)

    def box(self, x: int, y: int, width: int, height: int, ink: str = "frame", lines: str = SINGLE) -> None:
        top_left, top_right, bottom_left, bottom_right, across, side = tuple(lines)
        inner = width - 2
        self.put(x, y, top_left + across * inner + top_right, ink)
        for row in range(y + 1, y + height - 1):
            self.put(x, row, side + " " * inner + side, ink)
        self.put(x, y + height - 1, bottom_left + across * inner + bottom_right, ink)

    def hotspot(self, x: int, y: int, width: int, height: int, target: object) -> None:
        self._hotspots.append((x, y, width, height, target))

    def target_at(self, x: int, y: int) -> object:
        for left, top, width, height, target in reversed(self._hotspots):
            if left <= x < left + width and top <= y < top + height:
                return target
        return None

    def row(self, y: int) -> Row:
        return self._cells[y], self._inks[y]

    def changes_from(self, before: "Canvas") -> Iterator[tuple[int, int, Row]]:
        """Yields each part of a row that differs from an earlier canvas of the same size, after its x and y."""
        for y, rows in enumerate(zip(self._cells, self._inks, before._cells, before._inks, strict=True)):
            cells, inks, old_cells, old_inks = rows
            if cells != old_cells or inks != old_inks:
                first, last = _changed_columns(*rows)
                yield first, y, (cells[first:last], inks[first:last])


@lru_cache(maxsize=512)
def _changed_columns(cells: str, inks: str, old_cells: str, old_inks: str) -> tuple[int, int]:
    """Returns where a row's changes start and end. Terminals disagree on some widths, so such a row goes whole."""
    if not _NARROW.issuperset(cells + old_cells):
        return 0, len(cells)
    differs = bytes(map(ne, zip(cells, inks, strict=True), zip(old_cells, old_inks, strict=True)))
    return differs.index(True), differs.rindex(True) + 1


def spans_of(row: Row, look: Look) -> list[Span]:
    cells, inks = row
    if look.ascii_only:
        cells = cells.translate(_ASCII)
    spans = [(cells[run.start() : run.end()], _LETTERS.names[run[1]]) for run in _RUN.finditer(inks)]
    return spans if _NARROW.issuperset(cells) else [(text.translate(_CLUSTERS.texts), ink) for text, ink in spans]


def _whole(cells: str, first: int, last: int) -> str:
    """Slices a row, with a space for each wide character that is cut in half."""
    part = cells[first:last]
    if part.startswith(_WIDE):
        part = " " + part[1:]
    return part[:-1] + " " if part and cells[last : last + 1] == _WIDE else part


class _Clusters(dict[str, str]):
    """Gives a private-use character to each letter with combining marks, so that it takes one cell."""

    FIRST, MOST = 0xF0000, 4096

    def __init__(self) -> None:
        self.texts = {ord(_WIDE): ""}

    def __missing__(self, cluster: str) -> str:
        if len(self) >= self.MOST:
            return cluster[0]
        self.texts[self.FIRST + len(self)] = cluster
        stand_in = self[cluster] = chr(self.FIRST + len(self))
        return stand_in


_CLUSTERS = _Clusters()


def _cells(text: str, ascii_only: bool) -> str:
    clusters: list[str] = []
    for char in filter(str.isprintable, text):
        size = cell_size(char)
        if ascii_only and char not in _NARROW:
            base = unicodedata.normalize("NFKD", char)[0]
            clusters += [base if base.isascii() else "?"] * size
        elif size:
            clusters += [char, _WIDE][:size]
        elif clusters:
            clusters[-2 if clusters[-1] == _WIDE else -1] += char
    return "".join(cluster if len(cluster) == 1 else _CLUSTERS[cluster] for cluster in clusters)


def in_ascii(text: str) -> str:
    """Returns the text in ASCII, as wide as it was."""
    return text if text.isascii() else _cells(text, ascii_only=True).translate(_ASCII)


def width_of(spans: Iterable[Span]) -> int:
    return sum(cell_len(text) for text, _ in spans)


def fit(text: str, width: int) -> str:
    if cell_len(text) <= width:
        return text
    return set_cell_size(text, width - 1).rstrip() + "…" if width > 0 else ""


@lru_cache(maxsize=1024)
def wrap(text: str, width: int) -> tuple[str, ...]:
    if cell_len(text) <= width:
        return (text,)
    lines: list[str] = []
    for word in text.split():
        if lines and cell_len(lines[-1]) + 1 + cell_len(word) <= width:
            lines[-1] += f" {word}"
        else:
            lines += chop_cells(word, max(2, width))
    return tuple(lines)


def paragraph(text: str, width: int, height: int) -> list[str]:
    """Wraps text into at most `height` lines, with a mark where it had to be cut."""
    lines = list(wrap(text, width))
    return lines if len(lines) <= height else [*lines[: height - 1], fit(" ".join(lines[height - 1 :]), width)]
