"""Shares an upright table's rows between the board and what is under it."""

from textual.widget import Widget

from .board import FEWEST_ROWS_UPRIGHT
from .hand import LOW_CARD, TALL_CARD

ROWS_FOR_TALL_CARDS = 54


def card_rows(rows: int) -> int:
    return TALL_CARD if rows >= ROWS_FOR_TALL_CARDS else LOW_CARD


def set_rows(widget: Widget, rows: int | None) -> None:
    """Gives a widget that height, or with None the one in `ratti.tcss`."""
    height = widget.styles.inline.height
    if (height and height.cells) != rows:
        widget.styles.height = rows


class RowsUnderBoard:
    """The rows for the words and the hand. They grow for a long sentence, at the cost of the robots.

    They shrink again only at the next decision, so that the slots do not move back and forth under a finger.
    """

    def __init__(self) -> None:
        self._rows = 0
        self._decision: object = None

    def share(self, room: int, needed: int, decision: object | None, extra: int = 0) -> int:
        """Returns how many they are, out of `room`. They are usually `extra` more than at a plain table."""
        if decision is not None and decision != self._decision:
            self._rows, self._decision = 0, decision
        self._rows = max(self._rows, needed)
        usual = card_rows(room) + min(6 + (room - 29) // 5, 9) + extra
        rows = max(usual, self._rows)
        rows += 1 - (room - rows) % 2  # a board has no use for an even row
        return min(rows, room - FEWEST_ROWS_UPRIGHT)
