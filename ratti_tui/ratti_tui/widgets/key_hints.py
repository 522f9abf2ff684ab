"""The keys at the foot of a screen, read from its active bindings. Textual's `Footer` would double a screen's cost."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from rich.cells import cell_len
from textual import events
from textual.binding import Binding
from textual.message import Message

from ..art.canvas import UPRIGHT_BELOW, Canvas
from .picture import PictureWidget

PANEL_WIDTH = 80  # from here up, the panel's key comes before a table's own offers
ADVICE_SECONDS = 6


class KeyHint(NamedTuple):
    shown: str
    label: str
    keys: tuple[str, ...] = ()  # one for each cell that is shown; the last is also the label's


def _needed(hints: Sequence[KeyHint], gap: int) -> int:
    return sum(cell_len(hint.shown) + 1 + cell_len(hint.label) + gap for hint in hints) - gap + 1


def _in_rows(hints: Sequence[KeyHint], width: int, gap: int) -> list[list[KeyHint]]:
    rows: list[list[KeyHint]] = []
    for hint in hints:
        if rows and _needed([*rows[-1], hint], gap) <= width:
            rows[-1].append(hint)
        else:
            rows.append([hint])
    return rows


def _by_importance(hints: Sequence[KeyHint], width: int) -> list[KeyHint]:
    """Orders the hints for a footer that cannot hold them all. Help goes early, since the menu has it too."""
    is_puzzle = any(hint.shown == "g" for hint in hints)
    first = ["d", "r", *("hg" if is_puzzle else ""), "a", "m", *("i" if width >= PANEL_WIDTH else "")]

    def rank(hint: KeyHint) -> int:
        if hint is hints[-1] or hint.shown[:1].isdigit():  # the way out, and the cards or slots
            return -1
        return first.index(hint.shown) if hint.shown in first else len(first) + {"?": 1, "i": 2}.get(hint.shown, 0)

    return sorted(hints, key=rank)


class KeyHints(PictureWidget[tuple[KeyHint, ...]]):
    @dataclass
    class Clicked(Message):
        key: str
        repeated: bool

    def __init__(self, describe: Callable[[Binding], str] | None = None) -> None:
        """`describe` gives a binding's label, or nothing to hide it. By default that is its description."""
        super().__init__()
        self._describe = describe or self.description

    def description(self, binding: Binding) -> str:
        return self._host.look.words(binding.description) if binding.show else ""

    def on_mount(self) -> None:
        self.screen.bindings_updated_signal.subscribe(self, self.read_bindings, immediate=True)

    def read_bindings(self, _screen: object = None) -> None:
        self.show(self.hints_now())

    def hints_now(self) -> tuple[KeyHint, ...]:
        """Makes hints of the active bindings. Neighbours with the same label become one, such as "0-5 slot"."""
        _, hints = self._host.look.words, []
        bindings = (active.binding for active in self.screen.active_bindings.values())
        described = [(label, binding) for binding in bindings if (label := self._describe(binding))]
        for label, group in groupby(described, key=lambda pair: pair[0]):
            alike = [binding for _label, binding in group]
            first, last = alike[0], alike[-1]
            if first.key.isdigit():
                hints.append(KeyHint(first.key if first is last else f"{first.key}-{last.key}", label, (first.key,)))
            else:
                shown = "".join(_(binding.key_display or binding.key) for binding in alike)
                hints.append(KeyHint(shown, label, tuple(binding.key for binding in alike)))
        return tuple(hints)

    def advise_on_layout(self) -> None:
        """Shows for a few seconds how to get round a keyboard layout that we cannot read."""
        _ = self._host.look.words
        if self.size.width < UPRIGHT_BELOW:
            self.show((KeyHint("a-z", _("Switch to a Latin keyboard.")),))
        else:
            self.show((KeyHint("a-z 0-9", _("Switch to a Latin keyboard, or use arrows and Enter.")),))
        self.set_timer(ADVICE_SECONDS, self.read_bindings)

    def clicked(self, target: str, click: events.Click) -> None:
        self.post_message(self.Clicked(target, click.chain > 1))

    @staticmethod
    def draw(canvas: Canvas, model: tuple[KeyHint, ...]) -> None:
        """Draws as many hints as fit, on as few rows as they need, at the foot of the canvas."""
        hints: list[KeyHint] = []
        for hint in _by_importance(model, canvas.width):
            more = sorted([*hints, hint], key=model.index)
            if len(_in_rows(more, canvas.width, 1)) <= canvas.height or not hints:
                hints = more
        rows = _in_rows(hints, canvas.width - 1, 2)
        if len(rows) > canvas.height:
            rows = _in_rows(hints, canvas.width, 1)
        for y, row in enumerate(rows, canvas.height - len(rows)):
            gap = next((gap for gap in (3, 2) if _needed(row, gap) < canvas.width), 1)
            x = 1
            for hint in row:
                end = canvas.spans(x, y, ((hint.shown, "accent"), (f" {hint.label}", "text")))
                for left, key in enumerate(hint.keys, x):
                    canvas.hotspot(left, y, end - left, 1, key)
                x = end + gap
