"""The keys at the foot of a screen, read from its active bindings. Textual's `Footer` would double a screen's cost."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from rich.cells import cell_len
from textual import events
from textual.binding import Binding
from textual.message import Message

from ..art.canvas import Canvas
from .picture import PictureWidget

ALWAYS_SHOWN = 3  # the last ones: menu, help and leave
FIRST_TO_GO, LAST_TO_GO = "i", "a"  # where there is too little room: the panel, and looking ahead
ADVICE_SECONDS = 6


class KeyHint(NamedTuple):
    shown: str
    label: str
    keys: tuple[str, ...] = ()  # one for each cell that is shown; the last is also the label's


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
        self.show((KeyHint("a-z 0-9", _("Switch to a Latin keyboard, or use arrows and Enter.")),))
        self.set_timer(ADVICE_SECONDS, self.read_bindings)

    def clicked(self, target: str, click: events.Click) -> None:
        self.post_message(self.Clicked(target, click.chain > 1))

    @staticmethod
    def draw(canvas: Canvas, model: tuple[KeyHint, ...]) -> None:
        hints = list(model)

        def needed(gap: int) -> int:
            return sum(cell_len(hint.shown) + 1 + cell_len(hint.label) + gap for hint in hints) - gap + 1

        if needed(2 if canvas.width >= 80 else 1) >= canvas.width:
            hints = [hint for hint in hints if hint.shown != FIRST_TO_GO]
        spare = sorted(hints[:-ALWAYS_SHOWN], key=lambda hint: hint.shown != LAST_TO_GO)
        while needed(1) > canvas.width and spare:
            hints.remove(spare.pop())
        gap = next((gap for gap in (3, 2) if needed(gap) < canvas.width), 1)
        x = 1
        for hint in hints:
            end = canvas.spans(x, 0, ((hint.shown, "accent"), (f" {hint.label}", "text")))
            for left, key in enumerate(hint.keys, x):
                canvas.hotspot(left, 0, end - left, 1, key)
            x = end + gap
