"""Fits what Textual writes to one terminal. Everything is rendered in true colour, so that caches can be shared."""

import re
from functools import lru_cache

from rich.cells import cell_len
from rich.color import Color, ColorSystem

from ..settings import Colours

_STYLE = re.compile(r"\x1b\[([\d;]+)m")
_ESCAPE = re.compile(r"(\x1b\[[\d;]*[A-Za-z])")
_PLACE = re.compile(r"\x1b\[\d+;(\d+)H")
# Terminals agree on the width of Latin, Greek and Cyrillic letters, and of our own glyphs.
_FIRST_DOUBTFUL = re.compile("[^\0-\u02ff\u0370-\u0482\u2010-\u2027\u2190-\u21ff\u2500-\u25fc♥]")
_DOUBTFUL = re.compile(f"({_FIRST_DOUBTFUL.pattern}+)")
_SYSTEMS = {"256": ColorSystem.EIGHT_BIT, "16": ColorSystem.STANDARD}


@lru_cache(maxsize=8)
def fit_to_terminal(text: str, colours: Colours) -> str:
    """Adapts a frame to a terminal's colours. It is cached, since a game's watchers are sent the same frame."""
    text = text.replace("\n", "")  # each row is placed anyway, and a window that has just shrunk would scroll
    if _FIRST_DOUBTFUL.search(text):
        text = _with_anchors(text)
    if colours == "truecolor" or (colours == "256" and "8;2;" not in text):
        return text
    return _STYLE.sub(lambda style: _reduced(style[1], colours), text)


@lru_cache(maxsize=1024)
def _reduced(style: str, colours: Colours) -> str:
    codes = [int(code or 0) for code in style.split(";")]
    kept: list[str] = []
    while codes:
        code = codes.pop(0)
        if code in (38, 48):
            is_rgb = codes.pop(0) == 2
            colour = Color.from_rgb(*(codes.pop(0) for _ in "rgb")) if is_rgb else Color.from_ansi(codes.pop(0))
            if colours != "none":
                kept += colour.downgrade(_SYSTEMS[colours]).get_ansi_codes(foreground=code == 38)
        elif colours != "none" or code < 30:
            kept.append(str(code))
    return f"\x1b[{';'.join(kept)}m" if kept else ""


def _with_anchors(text: str) -> str:
    """Blanks the cells of text whose width is doubtful and says where it ends, so that no terminal shifts the row."""
    parts, column = [], 1
    for piece in _ESCAPE.split(text):
        if piece.startswith("\x1b"):
            place = _PLACE.fullmatch(piece)
            column = int(place[1]) if place else column
            parts.append(piece)
            continue
        for index, run in enumerate(_DOUBTFUL.split(piece)):
            end = column + cell_len(run)
            blank = " " * (end - column)
            parts.append(f"{blank}\x1b[{column}G{run}\x1b[{end}G" if index % 2 else run)
            column = end
    return "".join(parts)
