"""Escape codes for one client's colours. Textual renders true colour for all, since it caches codes across apps."""

import re
from functools import lru_cache

from rich.cells import cell_len
from rich.color import Color, ColorSystem

from ratti_tui.art.canvas import Row
from ratti_tui.art.look import Look
from ratti_tui.settings import Colours

_SGR = re.compile(r"\x1b\[([0-9;]+)m")
_TRUE_COLOUR = re.compile(r"(?<![0-9])([34])8;2;([0-9]+);([0-9]+);([0-9]+)")


def downgrade(text: str, colours: Colours) -> str:
    if colours == "truecolor" or "8;2;" not in text:
        return text
    return _SGR.sub(lambda match: _downgraded(match[1], colours), text)


@lru_cache(maxsize=1024)
def _downgraded(parameters: str, colours: Colours) -> str:
    def nearest(match: re.Match[str]) -> str:
        if colours == "none":
            return f"{match[1]}9"  # the default colour
        colour = Color.from_rgb(*map(int, match.groups()[1:]))
        system = ColorSystem.EIGHT_BIT if colours == "256" else ColorSystem.STANDARD
        return ";".join(colour.downgrade(system).get_ansi_codes(foreground=match[1] == "3"))

    return f"\x1b[{_TRUE_COLOUR.sub(nearest, parameters)}m"


@lru_cache(maxsize=1024)
def _ink_code(look: Look, ink: str) -> str:
    start = look.style(ink).render("\0", color_system=ColorSystem.TRUECOLOR).partition("\0")[0]
    return "\x1b[0m" + downgrade(start, look.colours)


def row_change(x: int, y: int, row: Row, before: Row, look: Look) -> str:
    """What turns `before` into `row` on the terminal, without the spans that both begin or end with."""
    first, last, last_before = 0, len(row), len(before)
    while first < min(last, last_before) and row[first] == before[first]:
        x += cell_len(row[first][0])
        first += 1
    while first < min(last, last_before) and row[last - 1] == before[last_before - 1]:
        last, last_before = last - 1, last_before - 1
    spans = "".join([_ink_code(look, ink) + text for text, ink in row[first:last]])
    return f"\x1b[{y + 1};{x + 1}H{spans}\x1b[0m"
