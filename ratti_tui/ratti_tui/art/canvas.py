"""A grid of cells to draw on. Text goes in as text: nothing here reads markup."""

import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby

from rich.cells import cell_len, chop_cells, get_character_cell_size, set_cell_size

from .look import Look

Span = tuple[str, str]  # text and ink
Row = tuple[Span, ...]
Hotspot = tuple[int, int, int, int, str]  # x, y, width, height, and the key that a click there stands for

_GLYPHS = "┌┐└┘─│╔╗╚╝═║†■▲♥·←→↑↓►◄↔×…░█▄▀"
_ASCII = str.maketrans(_GLYPHS, '++++-|####=#!#^@.<>^v><~x.:#_"')
_NARROW = frozenset(_GLYPHS + "".join(map(chr, range(32, 127))))


@dataclass(frozen=True, slots=True)
class Picture:
    rows: tuple[Row, ...]
    hotspots: tuple[Hotspot, ...]

    def key_at(self, x: int, y: int) -> str | None:
        for left, top, width, height, key in reversed(self.hotspots):
            if left <= x < left + width and top <= y < top + height:
                return key
        return None


class Canvas:
    def __init__(self, width: int, height: int, look: Look) -> None:
        self.width, self.height, self.look = width, height, look
        self._cells = [[" "] * width for _ in range(height)]  # the second cell of a wide character is ""
        self._inks = [["text"] * width for _ in range(height)]
        self._hotspots: list[Hotspot] = []

    def put(self, x: int, y: int, text: str, ink: str = "text") -> int:
        """Write, clipped to the canvas. Returns the column after the text."""
        cells = text if _NARROW.issuperset(text) else _cells(text, self.look.ascii_only)
        end = x + len(cells)
        left, right = max(0, x), min(self.width, end)
        if 0 <= y < self.height and left < right:
            row = self._cells[y]
            if not row[left]:
                row[left - 1] = " "
            row[left:right] = cells[left - x : right - x]
            if right < self.width and not row[right]:
                row[right] = " "
            if not row[left]:
                row[left] = " "
            if right < end and not cells[right - x]:
                row[right - 1] = " "
            self._inks[y][left:right] = [ink] * (right - left)
        return end

    def spans(self, x: int, y: int, spans: Iterable[Span]) -> int:
        for text, ink in spans:
            x = self.put(x, y, text, ink)
        return x

    def centre(self, y: int, text: str, ink: str = "text", x: int = 0, width: int | None = None) -> None:
        width = self.width if width is None else width
        text = fit(text, width)
        self.put(x + (width - cell_len(text)) // 2, y, text, ink)

    def box(self, x: int, y: int, width: int, height: int, ink: str = "frame", *, double: bool = False) -> None:
        top_left, top_right, bottom_left, bottom_right, across, side = "╔╗╚╝═║" if double else "┌┐└┘─│"
        inner = width - 2
        self.put(x, y, top_left + across * inner + top_right, ink)
        for row in range(y + 1, y + height - 1):
            self.put(x, row, side + " " * inner + side, ink)
        self.put(x, y + height - 1, bottom_left + across * inner + bottom_right, ink)

    def hotspot(self, x: int, y: int, width: int, height: int, key: str) -> None:
        self._hotspots.append((x, y, width, height, key))

    def picture(self) -> Picture:
        rows = []
        for cells, inks in zip(self._cells, self._inks, strict=True):
            spans, start = [], 0
            for ink, run in groupby(inks):
                end = start + len(list(run))
                text = "".join(cells[start:end])
                spans.append((text.translate(_ASCII) if self.look.ascii_only else text, ink))
                start = end
            rows.append(tuple(spans))
        return Picture(tuple(rows), tuple(self._hotspots))


def _cells(text: str, ascii_only: bool) -> list[str]:
    cells: list[str] = []
    for char in text:
        size = get_character_cell_size(char)
        if not char.isprintable():
            continue
        if ascii_only and char not in _NARROW:
            base = unicodedata.normalize("NFKD", char)[0]
            cells += [base if base.isascii() else "?"] * size
        elif size:
            cells += [char, ""][:size]
        elif cells:
            cells[-1 if cells[-1] else -2] += char
    return cells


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
    """Wrapped, with a mark where it had to be cut."""
    lines = list(wrap(text, width))
    return lines if len(lines) <= height else [*lines[: height - 1], fit(" ".join(lines[height - 1 :]), width)]
