"""The gap between the two crosshairs, where weapons fly and hearts fall."""

from typing import NamedTuple

from textual.geometry import Size

from ratti_engine import Card

from ...art import pixels
from ...art.canvas import Canvas, Span
from ...art.letters import large
from ...art.shape import crosshair_row
from ..picture import PictureWidget

LEAST_ROWS_FOR_ART = 18


class Fall(NamedTuple):
    on_the_right: bool
    progress: float


class Duel(NamedTuple):
    above: tuple[Span, ...] = ()
    below: tuple[Span, ...] = ()
    middle: Span | None = None
    flight: float | None = None  # where `middle` is, from 0 on the left to 1 on the right
    weapon: Card | None = None  # what flies, where there is room for its picture
    heart: Fall | None = None
    link: int = 0  # of the chain, once it has two


class DuelWidget(PictureWidget[Duel]):
    def get_content_width(self, container: Size, viewport: Size) -> int:
        return (12 if container.width >= 130 else 10 if container.width >= 100 else 8) + container.width % 2

    @staticmethod
    def draw(canvas: Canvas, model: Duel) -> None:
        _, middle = canvas.look.words, crosshair_row(canvas.height)
        is_roomy = canvas.height >= LEAST_ROWS_FOR_ART
        apart = (canvas.height > 9) + is_roomy
        if model.link:
            canvas.centre(0, _("link {count}", count=model.link), "accent reverse")
            for y, row in enumerate((is_roomy and large(str(model.link), 1, canvas.width)) or (), 2):
                canvas.centre(y, row, "accent")
        for y, (text, ink) in enumerate(model.above, middle - apart - len(model.above)):
            canvas.centre(y, text, ink)
        for y, (text, ink) in enumerate(model.below, middle + 1 + apart):
            canvas.centre(y, text, ink)
        if model.heart:
            _draw_heart(canvas, model.heart, (is_roomy and large("♥", 1, canvas.width)) or ("♥",))
        if model.middle is None:
            canvas.centre(middle, "· " * (canvas.width // 2 - 2) + "·", "frame")
        elif model.flight is None:
            canvas.centre(middle, *model.middle)
        elif model.weapon and is_roomy and canvas.look.pixel_art:
            art = pixels.card_pixels(model.weapon, "small")
            pixels.paint(canvas, round(model.flight * (canvas.width - len(art[0]))), middle - 1, art)
        else:
            canvas.put(round(model.flight * (canvas.width - len(model.middle[0]))), middle, *model.middle)


def _draw_heart(canvas: Canvas, fall: Fall, rows: tuple[str, ...]) -> None:
    x = canvas.width - len(rows[0]) if fall.on_the_right else 0
    for y, row in enumerate(rows, 1 + round(fall.progress * (canvas.height - 1 - len(rows)))):
        canvas.put(x, y, row, "life" if fall.progress < 1 else "frame")
