"""The gap between the two crosshairs, where weapons fly and hearts fall."""

from typing import NamedTuple

from textual.geometry import Size

from ratti_engine import Card

from ...art import pixels
from ...art.canvas import Canvas, Span, width_of
from ...art.letters import large
from ...art.shape import crosshair_row
from ..picture import PictureWidget

LEAST_ROWS_FOR_ART = 18
MUZZLE = 0.2  # the share of an upright flight that is over each robot, since the gap may be a single row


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
    upright: bool = False  # the left robot is then below the gap, and the right one above


class DuelWidget(PictureWidget[Duel]):
    def get_content_width(self, container: Size, viewport: Size) -> int:
        return (12 if container.width >= 130 else 10 if container.width >= 100 else 8) + container.width % 2

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        """Returns its rows on an upright board. They leave the two robots the same number."""
        return (3 if container.height >= 29 else 1) + (container.height + 1) % 2

    @staticmethod
    def draw(canvas: Canvas, model: Duel) -> None:
        if model.upright:
            _draw_upright(canvas, model)
            return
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


def _draw_upright(canvas: Canvas, model: Duel) -> None:
    """Draws the gap as a low band. Shots cross its middle, and what is written goes on either side of them."""
    middle, last, axis = canvas.height // 2, canvas.height - 1, (canvas.width - 1) // 2
    link = ((canvas.look.words("link {count}", count=model.link), "accent reverse"),) if model.link else ()
    for spans, is_left in ((model.above, True), (link or model.below, False)):
        if canvas.height >= len(spans) > 1:
            for y, (text, ink) in enumerate(spans, (canvas.height - len(spans)) // 2):
                canvas.centre(y, text, ink, 0 if is_left else axis + 2, axis - 1)
            continue
        line = [(f"{text} ", ink) for text, ink in spans[-2:]]
        canvas.spans(1 if is_left else canvas.width - width_of(line), middle, line)
    if model.heart:
        share = 1 - model.heart.progress if model.heart.on_the_right else model.heart.progress
        canvas.put(axis + 4, round(share * last), "♥", "life" if model.heart.progress < 1 else "frame")
    if model.middle is None:
        for y in range(canvas.height):
            canvas.put(axis, y, "╎", "muted")
    elif model.flight is None:
        canvas.centre(middle, *model.middle, width=2 * axis + 1)
    elif MUZZLE <= model.flight <= 1 - MUZZLE:
        share = (1 - MUZZLE - model.flight) / (1 - 2 * MUZZLE)
        canvas.centre(round(share * last), *model.middle, width=2 * axis + 1)


def _draw_heart(canvas: Canvas, fall: Fall, rows: tuple[str, ...]) -> None:
    x = canvas.width - len(rows[0]) if fall.on_the_right else 0
    for y, row in enumerate(rows, 1 + round(fall.progress * (canvas.height - 1 - len(rows)))):
        canvas.put(x, y, row, "life" if fall.progress < 1 else "frame")
