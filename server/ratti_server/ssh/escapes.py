"""Turns pictures into escape codes, in one client's colours."""

from functools import lru_cache

from rich.cells import cell_len
from rich.color import ColorSystem
from rich.style import Style

from ratti_tui.art.canvas import Row
from ratti_tui.art.look import Look

_SYSTEMS = {"truecolor": ColorSystem.TRUECOLOR, "256": ColorSystem.EIGHT_BIT}


class _InkCodes(dict[str, str]):
    def __init__(self, look: Look) -> None:
        self._look = look

    def __missing__(self, ink: str) -> str:
        shared = self._look.style(ink)
        # A new style, since one remembers its codes whatever the depth of colour that they were made for.
        style = Style(color=shared.color, bgcolor=shared.bgcolor, bold=shared.bold, reverse=shared.reverse)
        system = _SYSTEMS.get(self._look.colours, ColorSystem.STANDARD)
        self[ink] = "\x1b[0m" + style.render("\0", color_system=system).partition("\0")[0]
        return self[ink]


_ink_codes = lru_cache(maxsize=None)(_InkCodes)


def row_change(x: int, y: int, row: Row, before: Row, look: Look) -> str:
    """What turns `before` into `row` on the terminal, without the spans that both begin or end with."""
    first, last, last_before = 0, len(row), len(before)
    while first < min(last, last_before) and row[first] == before[first]:
        x += cell_len(row[first][0])
        first += 1
    while first < min(last, last_before) and row[last - 1] == before[last_before - 1]:
        last, last_before = last - 1, last_before - 1
    codes = _ink_codes(look)
    return f"\x1b[{y + 1};{x + 1}H" + "".join([codes[ink] + text for text, ink in row[first:last]])
