"""The strip above the robots: each player's name, life points, clock and hand size, and whose move it is."""

from functools import lru_cache
from typing import Literal, NamedTuple

from rich.cells import cell_len
from textual.geometry import Size

from ratti_engine.cards import FULL_LIFE

from ...art import letters, pixels
from ...art.canvas import Canvas, Span, fit, width_of
from ...art.look import Look
from ..picture import PictureWidget

WIDE = 100  # columns, from which even a strip of one row has a banner
HeartState = Literal["whole", "breaking", "lost", "flipped"]
_GLYPHS: dict[HeartState, Span] = {
    "whole": ("♥", "life"),
    "breaking": ("×", "danger reverse"),
    "lost": ("·", "frame"),
    "flipped": ("↔", "frame"),
}


class Hearts(NamedTuple):
    life: int
    flips: tuple[int, ...]
    breaking: bool

    def state(self, point: int) -> HeartState:
        if point <= self.life:
            return "whole"
        if self.breaking and point == self.life + 1:
            return "breaking"
        return "flipped" if point - 1 in self.flips else "lost"


class Life(NamedTuple):
    name: str
    marked_name: str  # with "(guest)" or the like, if there is room
    hearts: Hearts
    cards: int
    clock: str
    to_act: bool


class Lives(NamedTuple):
    left: Life
    right: Life
    banner: str = ""  # whose move it is


def strip_rows(board: Size) -> int:
    """Returns how many of a board's rows the strip takes. More than one means large hearts."""
    if board.height >= 36 and board.width >= 120:
        return 5
    return 4 if board.height >= 24 and board.width >= 88 else 1


class LifeStrip(PictureWidget[Lives | Life]):
    """Shows both players side by side, or on an upright board the one whose robot it touches."""

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return strip_rows(container)

    @staticmethod
    def draw(canvas: Canvas, model: Lives | Life) -> None:
        if isinstance(model, Life):
            name, *rest = _line(model, canvas.width - 1, canvas.look, with_hearts=True)
            canvas.spans(0, 0, [name])
            canvas.spans(canvas.width - 1 - width_of(rest), 0, rest)
            return
        is_low, half = canvas.height == 1, canvas.width // 2
        left, right = (_line(life, half - 1, canvas.look, with_hearts=is_low) for life in (model.left, model.right))
        start, end = canvas.spans(0, 0, left), canvas.width - 1 - width_of(right)
        canvas.spans(end, 0, right)
        if not is_low:
            _draw_large(canvas, model)
        elif model.banner and canvas.width >= WIDE:
            plate = f"     {model.banner} ►►► " if model.right.to_act else f" ◄◄◄ {model.banner}     "
            if cell_len(plate) // 2 + 2 < min(half - start, end - half):
                canvas.centre(0, plate, "accent reverse")


@lru_cache(maxsize=256)
def _line(model: Life, width: int, look: Look, *, with_hearts: bool) -> tuple[Span, ...]:
    track = [_GLYPHS[model.hearts.state(point)] for point in range(1, FULL_LIFE + 1)] if with_hearts else []
    if width >= 38:
        track = [(f"{glyph} ", ink) for glyph, ink in track[:-1]] + track[-1:]
    gap = "  " if width >= 34 else " "
    clock = [(gap + model.clock, "bright" if model.to_act else "muted")] if model.clock else []
    cards = gap + look.words("{count} in hand", count=model.cards)
    room = width - 2 - width_of(track + clock)
    if min(9, cell_len(model.name)) + cell_len(cards) > room:
        cards = ""
    room -= cell_len(cards)
    name = model.marked_name if cell_len(model.marked_name) <= room else fit(model.name, room)
    plate = (f"►{name}", "accent reverse") if model.to_act else (f" {name}", "text")
    return plate, (" " * with_hearts, "text"), *track, *clock, (cards, "muted")


def _draw_large(canvas: Canvas, model: Lives) -> None:
    """Draws large hearts on each side, and between them an arrow and a banner for whoever must move."""
    size = "large" if canvas.height > 4 else "medium"
    pitch = heart_picture("whole", size, canvas.look).width + 1
    taken = FULL_LIFE * pitch
    for side, life in enumerate((model.left, model.right)):
        for index in range(FULL_LIFE):
            x = (canvas.width - taken if side else 1) + index * pitch
            canvas.stamp(x, 1, heart_picture(life.hearts.state(index + 1), size, canvas.look))
    if model.banner:
        banner = _banner(model.banner, model.right.to_act, canvas.width - 2 * taken - 2, canvas.height - 1, canvas.look)
        canvas.stamp(taken + 1, 1, banner)


@lru_cache(maxsize=32)
def _banner(text: str, points_right: bool, width: int, height: int, look: Look) -> Canvas:
    """Draws a signpost that points at a robot, with the text on it in large letters if they fit."""
    canvas = Canvas(width, height, look)
    for y, row in enumerate(letters.signpost(text, width, 2 * height, points_right)):
        canvas.centre(y, row, "accent")
    return canvas


@lru_cache(maxsize=64)
def heart_picture(state: HeartState, size: str, look: Look) -> Canvas:
    rows = pixels.sprite_file("robot")["heart"][size].split()
    canvas = Canvas(len(rows[0]), len(rows) // 2, look)
    glyph, ink = _GLYPHS[state]
    if look.pixel_art:
        colour = look.colour("spoke" if ink == "frame" else "life")
        art = pixels.Sprite(rows, {"A": colour, "w": "#ffffff" if state == "whole" else colour}).pixels()
        pixels.paint(canvas, 0, 0, pixels.cracked(art) if state == "breaking" else art)
        if state == "flipped":
            canvas.centre(1, glyph, f"text on {colour}")
    elif state == "whole":
        for y, row in enumerate(letters.in_blocks([row.replace("A", "#").replace("w", "#") for row in rows])):
            canvas.put(0, y, row, ink)
    else:
        canvas.centre(1, glyph, ink)
    return canvas
