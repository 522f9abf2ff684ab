"""A robot: six slots on a wheel, round a rat."""

from dataclasses import dataclass
from typing import NamedTuple

from textual import events
from textual.message import Message

from ratti_engine import Card
from ratti_engine.cards import FULL_LIFE, Cards, Slots, Spin

from ...art.canvas import Canvas
from ...art.pictures import Mood
from ...art.shape import HEARTS_WIDTH, Facing, Shape, slot_areas
from ...i18n import Translator
from ..picture import PictureWidget
from .life import Hearts, heart_picture
from .slot import Contents, Label, slot_picture
from .wheel import Core, slot_ground, wheel_picture


class Wheel(NamedTuple):
    slots: Slots
    spin: Spin
    rat: str
    mood: Mood
    facing: Facing
    card_names: tuple[tuple[Card, str], ...]
    turning: float = 0  # how far the cards are on their way to the next slot
    flipping: bool = False
    marks: tuple[tuple[int, str, str], ...] = ()  # a slot, a word to go beside its number, and an ink
    cursor: int | None = None
    clickable: bool = False
    breaking: Cards = ()  # shields at the crosshair
    ghost: bool = False
    numbered: bool = True  # not while the digits stand for cheese steps
    hearts: Hearts | None = None  # drawn behind the robot, if there is room
    shot: str = ""  # as it leaves or reaches an upright robot


class RobotWidget(PictureWidget[Wheel]):
    @dataclass
    class SlotPicked(Message):
        slot: int
        click: events.Click

    @dataclass
    class Inspected(Message):
        """A slot was clicked while there was none to pick."""

        slot: int
        click: events.Click

    def clicked(self, target: int, click: events.Click) -> None:
        message = self.SlotPicked if self.model and self.model.clickable else self.Inspected
        self.post_message(message(target, click))

    @staticmethod
    def draw(canvas: Canvas, model: Wheel) -> None:
        shape = Shape.of(canvas.width, canvas.height, model.facing)
        if shape.slot_width < 1 or shape.height < 1:  # as between two layouts
            return
        turned = model.turning if model.spin is Spin.CW else -model.turning
        core = Core(model.spin, model.rat, model.mood, turned, model.flipping, model.ghost, model.cursor)
        backdrop = wheel_picture(core, shape, canvas.look)
        canvas.stamp(0, 0, backdrop.canvas)
        names = dict(model.card_names)
        for slot, (cards, area) in enumerate(zip(model.slots, slot_areas(shape), strict=True)):
            label = None if turned else _label(canvas.look.words, model, slot)
            contents = Contents(cards, names[cards[0]] if len(cards) == 1 else "", () if slot else model.breaking)
            ground = f" on {slot_ground(slot, core, canvas.look)}" if backdrop.sprite else ""
            picture = slot_picture(slot, label, contents, turned, ground, shape, canvas.look)
            if backdrop.sprite and picture.art:
                backdrop.sprite.paint_over(canvas, *picture.art_corner, picture.art)
            for x, y, text, ink in picture.texts:
                canvas.put(x, y, text, ink)
            canvas.hotspot(*area, slot)
        if model.shot:
            canvas.centre(shape.front_row, model.shot, "weapon reverse", shape.left, shape.width)
        if model.hearts and shape.has_pictures and shape.spare_columns >= HEARTS_WIDTH and not canvas.look.ascii_only:
            _draw_hearts(canvas, model.hearts, shape)


def _label(_: Translator, model: Wheel, slot: int) -> Label:
    usual = {0: _("aim"), 1: _("next")}.get(model.spin.arriving(slot), "") if model.numbered else ""
    word, ink = {marked: (word, ink) for marked, word, ink in model.marks}.get(slot, ("", "text"))
    is_chosen, is_quiet = slot == model.cursor, not (model.slots[slot] or word or usual)
    number_ink = "accent reverse" if is_chosen else "accent" if model.clickable else "frame" if is_quiet else "bright"
    return Label(str(slot) if model.numbered else "", number_ink, word or usual, ink, is_chosen)


def _draw_hearts(canvas: Canvas, hearts: Hearts, shape: Shape) -> None:
    """Draws the life points in a column that empties from the top."""
    x = shape.left + shape.width + 1 if shape.faces_left else shape.left - HEARTS_WIDTH
    pitch = 4 if shape.rows >= 4 * FULL_LIFE - 1 else 3
    top = (shape.rows - pitch * (FULL_LIFE - 1) - 3) // 2
    for index, point in enumerate(range(FULL_LIFE, 0, -1)):
        canvas.stamp(x, top + index * pitch, heart_picture(hearts.state(point), "medium", canvas.look))
