"""A game's names, life, clocks and result, in large letters."""

from typing import NamedTuple

from ratti_engine.cards import FULL_LIFE

from ...art import letters
from ...art.canvas import Canvas, Span, fit, paragraph
from ..picture import PictureWidget


class Scorer(NamedTuple):
    name: str
    life: int
    clock: str
    to_act: bool


class Scoreline(NamedTuple):
    sides: tuple[Scorer, Scorer]
    result: str = ""
    winner: int | None = None
    latest: Span | None = None  # takes the place of the names and life, which an upright board shows well enough


class Scoreboard(PictureWidget[Scoreline]):
    @staticmethod
    def draw(canvas: Canvas, model: Scoreline) -> None:
        """Draws the names over the life and clocks, or over the result. With one line, the result replaces them."""
        if model.latest:
            text, ink = (model.result, "good") if model.result else model.latest
            rows = paragraph(text, canvas.width - 2, canvas.height)
            for y, row in enumerate(rows, (canvas.height - len(rows)) // 2):
                canvas.centre(y, row, ink)
            return
        scale, half = 2 if canvas.height >= 11 else 1, canvas.width // 2
        below = canvas.height - letters.rows_needed(scale)
        name_scale = letters.scale_for([side.name for side in model.sides], scale, half - 2)
        top = (letters.rows_needed(scale) - (letters.rows_needed(name_scale) or 1)) // 2
        for seat, side in enumerate(model.sides):
            ink = "accent" if side.to_act or model.winner == seat else "muted" if model.result else "bright"
            if below or not model.result:
                large = letters.large(side.name, name_scale, half - 2) if name_scale else None
                for y, row in enumerate(large or (fit(side.name, half - 2),), top):
                    canvas.centre(y, row, ink, seat * half + 1, half - 2)
            if below and not model.result:
                _draw_life_and_clock(canvas, side, scale, seat * half, below, half)
        if model.result:
            letters.centre_large(canvas, below, _result(canvas, model), "good", scale)


def _result(canvas: Canvas, model: Scoreline) -> str:
    """Words the result so that it fits in large letters. A long name is cut short, and never the verb."""
    result, name = model.result, "" if model.winner is None else model.sides[model.winner].name
    while len(name) > 1 and letters.large(result, 1, canvas.width) and not letters.fits(result, 1, canvas.width):
        name = name[:-1]
        result = canvas.look.words("{name} wins!", name=f"{name}…")
    return result


def _draw_life_and_clock(canvas: Canvas, side: Scorer, scale: int, x: int, y: int, width: int) -> None:
    """Draws one side's clock and life: a heart for each point if there is room, or else one with a number."""
    clock = letters.large(side.clock, scale, width) or ()
    clock_width = len(clock[0]) + 3 * scale if clock else 0
    has_room = letters.fits("♥" * FULL_LIFE, scale, width - 2 - clock_width)
    life = letters.large("♥" * side.life if has_room else f"♥{side.life}", scale, width) or ("",)
    left = x + max(0, width - len(life[0]) - clock_width) // 2
    for line, row in enumerate(life, y):
        canvas.put(left, line, row, "life")
    for line, row in enumerate(clock, y):
        canvas.put(left + len(life[0]) + clock_width - len(row), line, row, "bright" if side.to_act else "muted")
