"""A robot: six slots on a wheel, round a rat."""

from dataclasses import dataclass
from typing import NamedTuple

from textual import events
from textual.message import Message

from ratti_engine import Card
from ratti_engine.cards import SLOTS, Cards, Slots, Spin

from ...art.canvas import Canvas
from ...art.pictures import Mood
from ..picture import PictureWidget
from .slot import Contents, Edge, slot_picture
from .wheel import Core, Geometry, wheel_picture


class Wheel(NamedTuple):
    slots: Slots
    spin: Spin
    rat: str
    mood: Mood
    right_side: bool
    card_names: tuple[tuple[Card, str], ...]
    turning: float = 0  # how far the cards are on their way to the next slot
    flipping: bool = False
    marks: tuple[tuple[int, str, str], ...] = ()  # a slot, a word for its lower edge, and an ink for its frame
    cursor: int | None = None
    clickable: bool = False
    breaking: Cards = ()  # shields at the crosshair
    ghost: bool = False


class RobotWidget(PictureWidget[Wheel]):
    @dataclass
    class SlotPicked(Message):
        slot: int
        click: events.Click

    class Inspected(Message):
        """A slot was clicked while there was none to pick."""

    def clicked(self, target: int, click: events.Click) -> None:
        self.post_message(self.SlotPicked(target, click) if self.model and self.model.clickable else self.Inspected())

    @staticmethod
    def draw(canvas: Canvas, model: Wheel) -> None:
        shape, look = Geometry.of(canvas.width, canvas.height), canvas.look
        corners, width, height = shape.corners, shape.slot_width, shape.slot_height
        if model.right_side:
            corners = corners[3:] + corners[:3]
        core = Core(model.spin, model.rat, model.mood, model.turning, model.flipping, model.ghost)
        canvas.stamp(0, 0, wheel_picture(core, shape, look))
        marks = {slot: (word, ink) for slot, word, ink in model.marks}
        names = dict(model.card_names)
        for slot, (x, y) in enumerate(corners):
            cards, edge = model.slots[slot], None
            if model.turning:
                to_x, to_y = corners[(slot + (1 if model.spin is Spin.CW else -1)) % SLOTS]
                x, y = round(x + (to_x - x) * model.turning), round(y + (to_y - y) * model.turning)
            else:
                word, ink = marks.get(slot, ("", "text" if slot == 0 and model.mood != "beaten" else "frame"))
                edge = Edge(slot, model.spin.arriving(slot), word, ink, slot == model.cursor, model.clickable)
            contents = Contents(
                cards, tuple([names[card] for card in cards]), () if slot else model.breaking, model.ghost
            )
            canvas.stamp(x, y, slot_picture(edge, contents, width, height, look))
            canvas.hotspot(x, y, width, height, slot)
