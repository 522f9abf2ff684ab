"""The gap between the two crosshairs, where weapons fly."""

from typing import NamedTuple

from ...art.canvas import Canvas, Span
from ..picture import PictureWidget


class Duel(NamedTuple):
    above: tuple[Span, ...] = ()
    below: tuple[Span, ...] = ()
    middle: Span | None = None
    flight: float | None = None  # where `middle` is, from 0 on the left to 1 on the right


class DuelWidget(PictureWidget[Duel]):
    @staticmethod
    def draw(canvas: Canvas, model: Duel) -> None:
        middle = (canvas.height - 1) // 2
        for y, (text, ink) in enumerate(model.above, middle - 1 - len(model.above)):
            canvas.centre(y, text, ink)
        for y, (text, ink) in enumerate(model.below, middle + 2):
            canvas.centre(y, text, ink)
        if model.middle is None:
            canvas.centre(middle, "· " * (canvas.width // 2 - 2) + "·", "frame")
        elif model.flight is None:
            canvas.centre(middle, *model.middle)
        else:
            canvas.put(round(model.flight * (canvas.width - len(model.middle[0]))), middle, *model.middle)
