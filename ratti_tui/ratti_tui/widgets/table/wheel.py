"""What lies behind a robot's slots: the wheel, its arrows and the rat."""

from functools import lru_cache
from typing import NamedTuple

from ratti_engine.cards import Spin
from ratti_engine.rats import RATS

from ...art import pixels
from ...art.canvas import Canvas
from ...art.look import Look
from ...art.pictures import Mood, portrait

RAT_WIDTH, RAT_ROWS = 13, 6


class Geometry(NamedTuple):
    width: int
    height: int
    slot_width: int
    slot_height: int
    inset: int  # of the upper and lower slots

    @classmethod
    def of(cls, width: int, height: int) -> "Geometry":
        slot_width = max(9, width * 11 // 35)
        if width >= 39:
            slot_width = max(13, slot_width)  # for two small cards side by side
        if width >= 66:
            slot_width = min(slot_width, (width - 2 * RAT_WIDTH) // 2)
        inset = (width - 2 * slot_width - max(2, width * 3 // 35)) // 2
        return cls(width, height - height % 3, slot_width, height // 3, inset)

    @property
    def hub_width(self) -> int:
        return self.width - 2 * self.slot_width

    @property
    def corners(self) -> list[tuple[int, int]]:
        """The top left corner of each slot, clockwise from the middle of the right side."""
        edge, row = self.width - self.slot_width, self.slot_height
        far, near = edge - self.inset, self.inset
        return [(edge, row), (far, 2 * row), (near, 2 * row), (0, row), (near, 0), (far, 0)]


class Core(NamedTuple):
    spin: Spin
    rat: str
    mood: Mood
    turning: float
    flipping: bool
    ghost: bool


@lru_cache(maxsize=256)
def wheel_picture(core: Core, shape: Geometry, look: Look) -> Canvas:
    """Draws the wheel and its rat. Both directions have the same colours, so that they never read as teams."""
    canvas = Canvas(shape.width, shape.height, look)
    arrow_ink = "accent reverse" if core.flipping else "frame" if core.mood == "beaten" else "bright"
    if look.pixel_art and shape.hub_width >= RAT_WIDTH and shape.slot_height >= RAT_ROWS:
        canvas.stamp(0, 0, _disc(shape, core.turning if core.spin is Spin.CW else -core.turning, look))
        _draw_arrows_on_disc(canvas, core, shape, f"{arrow_ink} on {look.disc}")
        _draw_pixel_rat(canvas, core, shape)
    else:
        _draw_rim(canvas, core, shape, arrow_ink)
        _draw_line_rat(canvas, core, shape)
    return canvas


def _arrows(spin: Spin) -> tuple[str, ...]:
    """Returns the arrows for the top, the bottom, the left and the right."""
    return tuple("►◄↑↓" if spin is Spin.CW else "◄►↓↑")


def _name(rat: str, room: int) -> str:
    return RATS[rat] if len(RATS[rat]) < room else rat.title()


@lru_cache(maxsize=32)
def _disc(shape: Geometry, turned: float, look: Look) -> Canvas:
    canvas = Canvas(shape.width, shape.height, look)
    pixels.paint(canvas, 0, 0, pixels.wheel_pixels(shape.width, 2 * shape.height, turned, look.disc))
    return canvas


def _draw_arrows_on_disc(canvas: Canvas, core: Core, shape: Geometry, ink: str) -> None:
    top, bottom, left, right = _arrows(core.spin)
    gap, rows = shape.inset + shape.slot_width, shape.slot_height
    for y, arrow in ((rows // 2, top), (shape.height - 1 - rows // 2, bottom)):
        canvas.centre(y, arrow * min(3, shape.width - 2 * gap), ink)
    for y in (rows - 1, rows - 2, 2 * rows, 2 * rows + 1):
        canvas.put(shape.inset - 2, y, left, ink)
        canvas.put(shape.width - shape.inset + 1, y, right, ink)


def _draw_pixel_rat(canvas: Canvas, core: Core, shape: Geometry) -> None:
    factor = min(shape.hub_width // RAT_WIDTH, shape.slot_height // RAT_ROWS)
    art, rows = pixels.scaled(pixels.rat_pixels(core.rat, core.mood), factor), factor * RAT_ROWS
    top = shape.slot_height + (shape.slot_height - rows) // 2
    disc = canvas.look.disc
    pixels.paint(
        canvas,
        (shape.width - len(art[0])) // 2,
        top,
        pixels.faded(art) if core.ghost or core.mood == "beaten" else art,
        disc,
    )
    if rows < shape.slot_height:
        canvas.centre(top + rows, _name(core.rat, shape.hub_width), f"text on {disc}")


def _draw_rim(canvas: Canvas, core: Core, shape: Geometry, arrow_ink: str) -> None:
    ink, inset, rows = "frame" if core.mood == "beaten" else "muted", shape.inset, shape.slot_height
    left, top = max(0, inset - 3 - inset // 4), (rows - 1) // 2
    right, bottom = shape.width - 1 - left, shape.height - 1 - top
    canvas.box(left, top, right - left + 1, bottom - top + 1, ink, "╭╮╰╯─│")
    along_top, along_bottom, on_left, on_right = _arrows(core.spin)
    ahead = round(3 * core.turning) * (1 if core.spin is Spin.CW else -1)  # the arrows run with the cards
    for x in (inset - 1, shape.width // 2, shape.width - inset):
        canvas.put(min(right - 1, max(left + 1, x + ahead)), top, along_top, arrow_ink)
        canvas.put(min(right - 1, max(left + 1, x - ahead)), bottom, along_bottom, arrow_ink)
    for y in (rows - 1, 2 * rows):
        canvas.put(left, y, on_left, arrow_ink)
        canvas.put(right, y, on_right, arrow_ink)


def _draw_line_rat(canvas: Canvas, core: Core, shape: Geometry) -> None:
    room, rows = shape.hub_width, shape.slot_height
    face = portrait(core.rat, core.mood, rows - 1 if room >= 13 else min(3, rows - 1))
    top = rows + (rows - len(face) - 1) // 2
    ink = "muted" if core.ghost else {"hurt": "danger", "beaten": "muted", "happy": "cheese"}.get(core.mood, "fur")
    for y, line in enumerate(face, top):
        canvas.centre(y, line, ink)
    canvas.centre(top + len(face), _name(core.rat, room), "muted", shape.slot_width, room)
