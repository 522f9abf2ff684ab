"""The real buttons and fields that a touch screen shows in place of keys, as screens and widgets describe them."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import Literal, NamedTuple

from rich.cells import cell_len

ARROWS = {"left": "◄", "right": "►"}
# The measures of a row of the bar on the narrowest phone, in CSS pixels.
ROW_WIDTH, LEAST_WIDTH, LETTER_WIDTH, PADDING, GAP = 357, 44, 8, 10, 3

Style = Literal["plain", "primary", "chosen"]


class TouchButton(NamedTuple):
    label: str
    effect: str | Callable[[], object]  # the key that it presses, or what it calls
    meaning: Hashable  # on its screen. Once this changes, a tap that is still on its way does nothing
    style: Style = "plain"


class TouchField(NamedTuple):
    label: str
    text: str
    fill: Callable[[str], object]
    longest: int = 0
    choices: tuple[tuple[str, str], ...] | None = None  # each text with its label, for a drop-down list


Bar = Sequence[Sequence[TouchButton]]  # at most two rows


class Covered:
    """A widget over which a touch screen lays a list of buttons, or a field."""

    def cover(self) -> list[TouchButton] | TouchField:
        raise NotImplementedError


class WithBar:
    """A screen that has buttons under it on a touch screen."""

    def bar(self) -> Bar:
        raise NotImplementedError


def button_label(hint: str) -> str:
    return hint[:1].upper() + hint[1:]


def key_button(key: str, hint: str, meaning: Hashable = None, style: Style = "plain") -> TouchButton:
    """Returns the button that stands for a key and its hint."""
    label = ARROWS.get(key) or button_label(hint)
    return TouchButton(label, "question_mark" if key == "?" else key, (key, hint, meaning), style)


def fits_a_row(buttons: Iterable[TouchButton]) -> bool:
    return sum(max(LEAST_WIDTH, LETTER_WIDTH * cell_len(each.label) + PADDING) + GAP for each in buttons) <= ROW_WIDTH


def in_rows(buttons: Sequence[TouchButton]) -> Bar:
    """Lays buttons out in one row, or else in two. What the lower one cannot hold, the page lets scroll."""
    cut = 0 if fits_a_row(buttons) else len(buttons) // 2
    return [row for row in (buttons[:cut], buttons[cut:]) if row]


def fill_row(row: list[TouchButton], wanted: Iterable[TouchButton], at: int) -> list[TouchButton]:
    """Inserts into a row, from that index, each wanted button that there is room for. Returns the others."""
    left_out = []
    for button in wanted:
        if fits_a_row([*row, button]):
            row.insert(at, button)
            at += 1
        else:
            left_out.append(button)
    return left_out
