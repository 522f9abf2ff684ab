"""The ladder as a picture: each rat stands a step above the one before."""

from dataclasses import dataclass
from typing import NamedTuple

from textual import events
from textual.message import Message

from ratti_engine.rats import short_rat_name

from ..art.canvas import UPRIGHT_BELOW, Canvas, wrap
from ..art.pictures import Mood, portrait
from ..art.pixels import paint, rat_pixels
from ..ports.dialogs import Rung
from .picture import PictureWidget

LARGE_WIDTH, LARGE_ROWS = 14, 6  # of a rat in pixel art, with a gap beside it
SMALL_ROWS, SMALL_WIDTH = 3, 7
NARROWEST_STAIRS = UPRIGHT_BELOW - 2  # inside a dialog's border
UPRIGHT_STEP_WIDTH, ABOUT_ROWS = 17, 6
STEP_ROWS = 2  # its top, and the name under that


class Stairs(NamedTuple):
    rungs: tuple[Rung, ...]
    pointed: int


class StairsWidget(PictureWidget[Stairs]):
    @dataclass
    class Picked(Message):
        index: int

    def clicked(self, target: int, click: events.Click) -> None:
        self.post_message(self.Picked(target))

    @staticmethod
    def draw(canvas: Canvas, model: Stairs) -> None:
        """Draws the stairs, and says who the chosen rat is in the corner that they leave free."""
        if canvas.width < NARROWEST_STAIRS:
            _draw_upright(canvas, model)
            return
        count = len(model.rungs)
        pitch = (canvas.width - 1) // count
        is_large = pitch >= LARGE_WIDTH and canvas.height >= LARGE_ROWS + STEP_ROWS + count + 2
        rows = LARGE_ROWS if is_large else SMALL_ROWS
        rise = max(1, (canvas.height - rows - STEP_ROWS) // (count - 1))
        left = (canvas.width - pitch * count) // 2
        tops = [canvas.height - STEP_ROWS - index * rise for index in range(count)]
        for index, (rung, top) in enumerate(zip(model.rungs, tops, strict=True)):
            x = left + index * pitch
            _draw_rat(canvas, x, top - rows, pitch, rung, is_large=is_large)
            _draw_step(canvas, x, top, pitch, index + 1, rung, is_pointed=index == model.pointed)
            canvas.hotspot(x, top - rows, pitch, rows + STEP_ROWS, index)
        _draw_about(canvas, model.rungs[model.pointed], left, pitch, [top - rows for top in tops], is_large=is_large)


def _mood(rung: Rung) -> Mood:
    return "beaten" if rung.is_beaten else "keen" if rung.is_next else "calm"


def _mark_and_ink(rung: Rung) -> tuple[str, str]:
    return ("✓ ", "good") if rung.is_beaten else ("► ", "accent") if rung.is_next else ("", "muted")


def _draw_upright(canvas: Canvas, model: Stairs) -> None:
    """Draws steep stairs under the words about the chosen rat. Each rat has some whole rows, for a finger to hit."""
    count, chosen, x = len(model.rungs), model.rungs[model.pointed], 1
    rows = max(1, min(5, (canvas.height - ABOUT_ROWS) // count))
    top = canvas.height - rows * count
    beside = [row for text in chosen.about for row in wrap(text, canvas.width - LARGE_WIDTH - 3)]
    if canvas.look.pixel_art and max(len(beside), LARGE_ROWS) <= top:
        paint(canvas, x, 0, rat_pixels(chosen.rat, _mood(chosen)))
        x += LARGE_WIDTH + 1
    about = [(row, number) for number, text in enumerate(chosen.about) for row in wrap(text, canvas.width - x - 1)]
    for y, (row, number) in enumerate(about[:top]):
        canvas.put(x, y, row, "text" if number else "bright")
    run = canvas.width - SMALL_WIDTH - UPRIGHT_STEP_WIDTH - 3
    for index, rung in enumerate(model.rungs):
        x, y = 1 + run * index // (count - 1), canvas.height - (index + 1) * rows
        face = portrait(rung.rat, _mood(rung), min(rows, SMALL_ROWS))[-rows:]
        for line, text in enumerate(face, y + rows - len(face)):
            canvas.centre(line, text, "muted" if rung.is_beaten else "fur", x, SMALL_WIDTH)
        (mark, ink), name, left = _mark_and_ink(rung), short_rat_name(rung.rat), x + SMALL_WIDTH + 1
        label = f" {mark:2}{index + 1} " + (f"[{name}]" if index == model.pointed else f" {name}")
        ink = "bright" if index == model.pointed else ink
        canvas.put(left, y + rows - 1, label.ljust(canvas.width - left - 1), f"{ink} reverse")
        canvas.hotspot(0, y, canvas.width, rows, index)


def _draw_rat(canvas: Canvas, x: int, y: int, width: int, rung: Rung, *, is_large: bool) -> None:
    if is_large and canvas.look.pixel_art:
        pixels = rat_pixels(rung.rat, _mood(rung))
        paint(canvas, x + (width - len(pixels[0])) // 2, y, pixels)
        return
    rows = LARGE_ROWS if is_large else SMALL_ROWS
    face = portrait(rung.rat, _mood(rung), rows)
    for line, text in enumerate(face, y + rows - len(face)):
        canvas.centre(line, text, "muted" if rung.is_beaten else "fur", x, width)


def _draw_step(canvas: Canvas, x: int, y: int, width: int, number: int, rung: Rung, *, is_pointed: bool) -> None:
    mark, ink = _mark_and_ink(rung)
    canvas.put(x, y, f"{mark}{number}".center(width), f"{ink} reverse")
    name = short_rat_name(rung.rat)
    label = f"[{name}]" if is_pointed else name
    # A long name runs on under the next step, and the last step has the edge of the picture there.
    start = min(x + max(0, (width - len(label)) // 2), canvas.width - len(label))
    canvas.put(start, y + 1, label, "bright" if is_pointed else ink)


def _draw_about(canvas: Canvas, rung: Rung, left: int, pitch: int, heads: list[int], *, is_large: bool) -> None:
    """Writes about a rat above the lower steps. `heads` has the first row of the rat on each."""
    x = max(1, left)
    if canvas.look.pixel_art and not is_large and heads[1] > LARGE_ROWS and heads[-3] > 2:
        paint(canvas, x, 0, rat_pixels(rung.rat, _mood(rung)))
        x += LARGE_WIDTH + 1
    y = 0
    for number, text in enumerate(rung.about):
        while text:
            free = left + pitch * sum(head > y for head in heads) - x - 1
            line = wrap(text, max(pitch, free))[0]
            canvas.put(x, y, line, "text" if number else "bright")
            text, y = text[len(line) :].lstrip(), y + 1
