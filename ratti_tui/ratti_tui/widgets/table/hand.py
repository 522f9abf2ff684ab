"""The cards in hand, or whatever is to be chosen in their place."""

from dataclasses import dataclass
from typing import NamedTuple

from textual import events
from textual.message import Message

from ratti_engine import Card, Cheese

from ...art.canvas import Canvas, Span, fit, width_of
from ...art.pictures import JUNK
from ..picture import PictureWidget


class Choice(NamedTuple):
    value: Card | Cheese
    number: str
    name: str
    icons: tuple[Span, ...]
    copies: int = 1

    @property
    def card(self) -> Card | None:
        return self.value if isinstance(self.value, Card) else None


class Hand(NamedTuple):
    choices: tuple[Choice, ...] = ()
    cursor: int | None = None
    picked: bool = False
    active: bool = False
    note: str = ""  # shown when there is nothing to choose
    button: bool = False  # the note can be pressed


class HandWidget(PictureWidget[Hand]):
    @dataclass
    class Picked(Message):
        value: Card | Cheese
        click: events.Click

    @dataclass
    class ButtonPressed(Message):
        click: events.Click

    def clicked(self, target: Choice | Hand, click: events.Click) -> None:
        self.post_message(self.Picked(target.value, click) if isinstance(target, Choice) else self.ButtonPressed(click))

    @staticmethod
    def draw(canvas: Canvas, model: Hand) -> None:
        if not model.choices:
            _draw_note(canvas, model)
            return
        widest = max(11, *(len(choice.name) + 2 for choice in model.choices), 15 if canvas.height > 3 else 0)
        pitch = min(min(widest, 19) + 1, (canvas.width - 1) // len(model.choices))
        if pitch < 8:
            _draw_chips(canvas, model)
            return
        for index, choice in enumerate(model.choices):
            _draw_card(canvas, model, index, 1 + index * pitch, pitch - (pitch > 11), choice)


def _draw_note(canvas: Canvas, model: Hand) -> None:
    y = canvas.height // 2
    if model.button:
        width = min(canvas.width, len(model.note) + 12)
        x = (canvas.width - width) // 2
        canvas.box(x, y - 1, width, 3, "accent", double=True)
        canvas.put(x + 1, y, "░" * (width - 2), "frame")
        canvas.centre(y, f" {model.note} ", "accent")
        canvas.hotspot(0, 0, canvas.width, canvas.height, model)
    else:
        canvas.centre(y, model.note, "muted")


def _draw_card(canvas: Canvas, model: Hand, index: int, x: int, width: int, choice: Choice) -> None:
    here, height = index == model.cursor, canvas.height
    kind = choice.card.kind.value if choice.card else "cheese"
    canvas.box(
        x, 0, width, height, "accent" if here else kind if model.active else "frame", double=here and model.picked
    )
    canvas.put(x + 1, 0, choice.number, "accent reverse" if here else "accent" if model.active else "muted")
    if choice.copies > 1:
        canvas.put(x + width - 2 - len(str(choice.copies)), 0, f"×{choice.copies}", "bright")
    if height >= 6 and choice.card:
        for y, line in enumerate(JUNK.get(choice.card, ()), 1):
            canvas.centre(y, line, kind, x + 1, width - 2)
    canvas.centre(height - 2, fit(choice.name, width - 2), "bright" if here else "text", x + 1, width - 2)
    spans = ((" ", "text"), *choice.icons, (" ", "text"))
    canvas.spans(x + (width - width_of(spans)) // 2, height - 1, spans if choice.icons else ())
    canvas.hotspot(x, 0, width, height, choice)


def _draw_chips(canvas: Canvas, model: Hand) -> None:
    per_row = (canvas.width - 1) // 8
    for index, choice in enumerate(model.choices):
        x, y = 1 + index % per_row * 8, index // per_row
        ink = choice.card.kind.value if choice.card else "text"
        label = f"{choice.card}×{choice.copies}" if choice.copies > 1 else str(choice.card)
        canvas.put(x, y, choice.number, "muted")
        canvas.put(x + 2, y, label, f"{ink} reverse" if index == model.cursor else ink)
        canvas.hotspot(x, y, 7, 1, choice)
