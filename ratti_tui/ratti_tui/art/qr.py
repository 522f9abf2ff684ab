"""QR codes, in half cells."""

from functools import lru_cache
from typing import TextIO

import segno

from .canvas import Canvas

MARGIN = 2  # light modules on each side; the standard's four would not fit in 24 rows
_GLYPHS = {(0, 0): "█", (0, 1): "▀", (1, 0): "▄", (1, 1): " "}  # by whether the upper and the lower module are dark
_DARK_ON_LIGHT, _LIGHT_ON_DARK = "#000000 on #ffffff", "#ffffff on #000000"
# A full block leaves gaps between rows in some fonts, and a background does not.
_CELLS = {
    "█": (" ", _DARK_ON_LIGHT),
    "▀": ("▄", _DARK_ON_LIGHT),
    "▄": ("▄", _LIGHT_ON_DARK),
    " ": (" ", _LIGHT_ON_DARK),
}


@lru_cache(maxsize=32)
def qr_rows(text: str) -> tuple[str, ...]:
    """Draws a QR code for light text on a dark background: the blocks are its light modules."""
    modules = [list(row) for row in segno.make_qr(text, error="L").matrix_iter(border=MARGIN)]
    modules.append([0] * len(modules))  # their number is always odd
    pairs = zip(modules[::2], modules[1::2], strict=True)
    return tuple("".join(_GLYPHS[both] for both in zip(upper, lower, strict=True)) for upper, lower in pairs)


def printable_rows(text: str, output: TextIO) -> list[str]:
    """Returns a QR code to print, which suits a terminal of any theme. It is empty if the output has no blocks."""
    try:
        "".join(_GLYPHS.values()).encode(output.encoding or "utf-8")
    except UnicodeEncodeError:
        return []
    return [f"\x1b[97;40m{row}\x1b[0m" if output.isatty() else row for row in qr_rows(text)]


def paint_qr(canvas: Canvas, x: int, y: int, text: str) -> None:
    """Paints a QR code black on white, whatever the theme. It needs a look that is not ASCII only."""
    for line, row in enumerate(qr_rows(text), y):
        if canvas.look.colours == "none":
            canvas.put(x, line, row)
        else:
            canvas.put_cells(x, line, [_CELLS[glyph] for glyph in row])
