"""A tournament's leaders on steps, with their rats where there is room."""

from ratti_values.tournaments import Place, Tournament

from ..art import letters, pixels
from ..art.canvas import Canvas
from ..art.pictures import Mood, portrait
from ..i18n import Translator
from ..words import tournaments as words
from ..words.names import marked
from .picture import PictureWidget
from .text import ranked_name

MEDALS = {1: "accent reverse", 2: "text reverse", 3: "weapon reverse"}
RAT_WIDTH, RAT_ROWS = 13, 6
STEP_ROWS = 3  # the least
NARROW_STEP = 17  # columns, under which each thing on a step has a line to itself


class Podium(PictureWidget[Tournament]):
    @staticmethod
    def draw(canvas: Canvas, model: Tournament) -> None:
        draw_podium(canvas, words.podium(model))


def mark_of(_: Translator, place: Place) -> str:
    """Returns what follows a name to say that it is a program's or a guest's."""
    return marked(_, place.name, place.kind).removeprefix(place.name).strip()


def draw_rat(canvas: Canvas, x: int, y: int, rat: str, mood: Mood, scale: int = 1) -> None:
    """Draws a rat in `RAT_WIDTH` by `RAT_ROWS` cells, times `scale`. One in characters stands at the foot of them."""
    if canvas.look.pixel_art:
        pixels.paint(canvas, x, y, pixels.scaled(pixels.rat_pixels(rat, mood), scale))
        return
    for line, row in enumerate(portrait(rat, mood, 5), y + RAT_ROWS * scale - 5):
        canvas.centre(line, row, "fur", x, RAT_WIDTH * scale)


def draw_podium(canvas: Canvas, placed: list[Place]) -> None:
    """Draws the first three, as at a race. Those who share a rank share a step's height."""
    width = min(canvas.width // 3, 2 * canvas.height + 14)
    scale = 2 if width >= 2 * RAT_WIDTH and canvas.height >= 26 else int(canvas.height >= RAT_ROWS + STEP_ROWS + 2)
    spare = canvas.height - RAT_ROWS * scale
    rise = max(1, min(4, (spare - STEP_ROWS) // 5))
    tallest = min(spare, 2 * rise + 11)
    floor, left = canvas.height - (spare - tallest) // 2, (canvas.width - 3 * width) // 2
    lowest = tallest - 2 * rise
    names = (words.name_label(canvas.look.words, place.name) for place in placed[:3])
    large_parts = (lowest >= 6) + (lowest >= 10 and all(letters.fits(name, 1, width - 3) for name in names))
    for column, place in zip((1, 0, 2), placed, strict=False):
        x, y = left + column * width, floor - tallest + (place.rank - 1) * rise
        if scale:
            mood: Mood = "happy" if place.rank == 1 else "keen"
            draw_rat(canvas, x + (width - RAT_WIDTH * scale) // 2, y - RAT_ROWS * scale, place.rat, mood, scale)
        _draw_step(canvas, x, y, width - 1, floor - y, place, large_parts)


def _draw_step(canvas: Canvas, x: int, y: int, width: int, height: int, place: Place, large_parts: int) -> None:
    """Draws a step. With one of its parts in large letters that is the rank, and with two also the name."""
    _, ink = canvas.look.words, MEDALS[place.rank]
    name, mark, points = words.name_label(_, place.name), mark_of(_, place), words.points_label(_, place.points)
    lines = [ranked_name(_, name, place.kind, width), f"{_(words.PODIUM_RANKS[place.rank])} · {points}"]
    if width < NARROW_STEP and large_parts:
        lines = [*(letters.large(str(place.rank), 1, width) or ()), name, mark, points]
    elif width < NARROW_STEP:
        lines = [*[each for each in (name, mark, _(words.PODIUM_RANKS[place.rank])) if each][: height - 1], points]
    elif large_parts:
        named = [*(letters.large(name, 1, width) or ()), mark] if large_parts == 2 else [lines[0]]
        lines = [*(letters.large(str(place.rank), 1, width) or ()), "", *named, points]
    for row in range(height):
        canvas.put(x, y + row, " " * width, ink)
    for row, text in enumerate(lines, y + (height > len(lines) and not large_parts)):
        canvas.centre(row, text, ink, x, width)
