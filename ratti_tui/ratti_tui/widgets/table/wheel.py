"""What lies behind a robot's slots: its body, its wheel, the arrows and the rat."""

from functools import lru_cache
from typing import NamedTuple

from ratti_engine.cards import SLOTS, Spin

from ...art import machine, pixels
from ...art.canvas import Canvas
from ...art.look import Look
from ...art.pictures import EYES, Mood, portrait
from ...art.shape import Facing, Shape

LEAST_ROWS_FOR_PIXELS = 11  # of the wheel
# A robot's eyes and lamp, as letters of the palette.
_LIGHTS: dict[Mood, str] = {"keen": "yy", "fierce": "rr", "hurt": "rr", "happy": "gg", "beaten": "nn"}


class Core(NamedTuple):
    spin: Spin
    rat: str
    mood: Mood
    turned: float  # the share of a rotation that it has made, clockwise
    flipping: bool
    ghost: bool
    cursor: int | None


class Backdrop(NamedTuple):
    canvas: Canvas
    sprite: pixels.Sprite | None = None  # the same picture, if it is in pixels


def is_in_pixels(shape: Shape, look: Look) -> bool:
    return look.pixel_art and (shape.is_upright or shape.height >= LEAST_ROWS_FOR_PIXELS)


def slot_ground(slot: int, core: Core, look: Look) -> str:
    """Returns the colour of a slot's part of the wheel."""
    return look.colour("disc" if core.turned else "cursor" if slot == core.cursor else "disc" if slot else "aim")


@lru_cache(maxsize=256)
def wheel_picture(core: Core, shape: Shape, look: Look) -> Backdrop:
    """Draws a robot without its cards. Both directions have the same colours, so that they never read as teams."""
    canvas = Canvas(shape.columns, shape.rows, look)
    arrow_ink = "accent reverse" if core.flipping else "frame" if core.mood == "beaten" else "bright"
    if not is_in_pixels(shape, look):
        _draw_lines(canvas, core, shape)
        _draw_arrows(canvas, core, shape, arrow_ink)
        _draw_line_rat(canvas, core, shape, "")
        return Backdrop(canvas)
    sprite = pixels.Sprite(machine.plan(shape, core.turned % 1), _colours(core, shape, look))
    pixels.paint(canvas, 0, 0, sprite.pixels())
    _draw_arrows(canvas, core, shape, f"{arrow_ink} on {look.colour('disc')}")
    if shape.has_room_under_rim:
        _draw_large_arrows(canvas, core, shape, sprite, arrow_ink)
    if shape.has_pictures:
        rat = pixels.rat_pixels(core.rat, core.mood)
        x, y = shape.left + (shape.width - len(rat[0])) // 2, 2 * shape.top + shape.height - len(rat) // 2
        sprite.paint_over(canvas, x, y, pixels.faded(rat) if _is_grey(core) else rat)
    else:
        _draw_line_rat(canvas, core, shape, f" on {look.colour('disc')}")
    return Backdrop(canvas, sprite)


def _is_grey(core: Core) -> bool:
    return core.ghost or core.mood == "beaten"


def _colours(core: Core, shape: Shape, look: Look) -> dict[str, str]:
    palette = pixels.sprite_file("palette")
    own = pixels.sprite_file("rats")[core.rat]["paint"] + _LIGHTS.get(core.mood, "un")
    body = {**palette, **{letter: palette[colour] for letter, colour in zip("AaEL", own, strict=True)}}
    return {
        **({letter: pixels.grey(colour) for letter, colour in body.items()} if _is_grey(core) else body),
        **{machine.SECTORS[shape.sector(slot)]: slot_ground(slot, core, look) for slot in range(SLOTS)},
        machine.SPOKE: look.colour("spoke" if shape.is_large else "paper"),
        machine.HUB: look.colour("paper" if shape.has_pictures else "disc"),
    }


def _inset(shape: Shape, row: int) -> int:
    """Returns how far from the wheel's side its rim is, in one of its rows."""
    return round(shape.width / 2 - shape.half_width((2 * row + 1) / shape.height - 1))


def _draw_arrows(canvas: Canvas, core: Core, shape: Shape, ink: str) -> None:
    """Draws arrows round the rim."""
    top, bottom, left, right = tuple("►◄↑↓" if core.spin is Spin.CW else "◄►↓↑")
    count, ahead = 3 if shape.height > 9 else 1, round(3 * core.turned)
    middle, in_pixels = shape.left + shape.width // 2 - count // 2, is_in_pixels(shape, canvas.look)
    if shape.is_upright:  # two slots have the middle of the top and the bottom
        apart = shape.slot_width // 2 + 2
        for x in (shape.left + shape.width // 2 - apart - 1, shape.left + shape.width // 2 + apart):
            canvas.put(x + ahead, shape.top, top * 2, ink)
            canvas.put(x - ahead, shape.top + shape.height - 1, bottom * 2, ink)
        canvas.put(shape.left + shape.rim * in_pixels, shape.top + shape.height // 2, left, ink)
        canvas.put(shape.left + shape.width - 1 - shape.rim * in_pixels, shape.top + shape.height // 2, right, ink)
        return
    if not (in_pixels and shape.has_room_under_rim):
        canvas.put(middle + ahead, shape.top, top * count, ink)
        canvas.put(middle - ahead, shape.top + shape.height - 1, bottom * count, ink)
    upper = shape.height // 4 if shape.has_pictures else shape.height // 3
    inset = _inset(shape, upper) + shape.rim * in_pixels
    if not in_pixels and shape.height > 9:  # inside the rim, which has a corner here
        inset = _inset(shape, upper - 1) + 1
    for row in (upper, shape.height - 1 - upper):
        canvas.put(shape.left + inset, shape.top + row, left, ink)
        canvas.put(shape.left + shape.width - 1 - inset, shape.top + row, right, ink)


def _draw_large_arrows(canvas: Canvas, core: Core, shape: Shape, sprite: pixels.Sprite, ink: str) -> None:
    """Draws arrows in pixels over the top and the bottom of the rim."""
    tip = canvas.look.colour(ink.split()[0])
    rightwards = pixels.Sprite(pixels.sprite_file("robot")["arrow"]["large"].split(), {"A": tip})
    arrows = [rightwards.pixels(), tuple(row[::-1] for row in rightwards.pixels())]
    top, bottom = arrows if core.spin is Spin.CW else reversed(arrows)
    x, ahead = shape.left + (shape.width - len(top[0])) // 2, round(3 * core.turned)
    sprite.paint_over(canvas, x + ahead, 2 * shape.top, top)
    sprite.paint_over(canvas, x - ahead, 2 * (shape.top + shape.height) - len(bottom), bottom)


def _draw_lines(canvas: Canvas, core: Core, shape: Shape) -> None:
    """Draws the robot in characters, for a small window or a plain terminal."""
    ink = "frame" if core.mood == "beaten" else "muted"
    across, upright = ("╌", "╎") if core.ghost else ("─", "│")
    middle, last = shape.left + shape.width // 2, shape.height - 1
    for row in range(shape.height):
        from_end, y = min(row, last - row), shape.top + row
        inset = _inset(shape, from_end)
        step = _inset(shape, from_end - 1) - inset if from_end else 0
        outer, inner = ("╭╮", "╯╰") if row == from_end else ("╰╯", "╮╭")
        if not from_end:
            left, right = outer[0] + across * (shape.width - 2 * inset - 2), outer[1]
        elif step:
            left, right = outer[0] + across * (step - 1) + inner[0], inner[1] + across * (step - 1) + outer[1]
        else:
            left = right = upright
        canvas.put(shape.left + inset, y, left, ink)
        canvas.put(shape.left + shape.width - inset - len(right), y, right, ink)
        if from_end and not (core.turned or shape.is_upright) and abs(2 * row - last) > shape.slot_height:
            canvas.put(middle, y, upright, "frame")
    if shape.is_upright:
        _draw_upright_lines(canvas, core, shape)
        return
    front = 0 if shape.faces_left else shape.left + shape.width - 1
    barrel = "═" * shape.barrel + "╡" if shape.faces_left else "╞" + "═" * shape.barrel
    canvas.put(front, shape.top + shape.height // 2, barrel, "text")
    _draw_line_body(canvas, core, shape, ink)


def _draw_upright_lines(canvas: Canvas, core: Core, shape: Shape) -> None:
    """Draws an upright robot's level spoke and its barrel."""
    if not core.turned:
        for x in (2, shape.width - shape.slot_width):
            canvas.put(shape.left + x, shape.top + shape.height // 2, "─" * (shape.slot_width - 2), "frame")
    first = shape.top - shape.barrel if shape.facing is Facing.UP else shape.top + shape.height
    for y in range(first, first + shape.barrel):
        canvas.put(shape.left + shape.width // 2 - 1, y, "│ │", "text")


def _draw_line_body(canvas: Canvas, core: Core, shape: Shape, ink: str) -> None:
    """Draws the head and the tracks in the corners that the wheel leaves free."""
    corner, bottom = _inset(shape, 0), shape.top + shape.height - 1
    head = f"[{EYES[core.mood]}]"
    x = corner - len(head) - 1 if shape.faces_left else shape.width - corner + 1
    canvas.put(shape.left + x, shape.top, head, "accent" if core.mood == "keen" else "text")
    if bottom + 1 < shape.rows:
        canvas.put(shape.left + corner - 2, bottom, "/", ink)
        canvas.put(shape.left + shape.width - corner + 1, bottom, "\\", ink)
        canvas.centre(bottom + 1, f"({'O=' * (shape.width // 2 - corner + 3)}O)", ink, shape.left, shape.width)
    else:
        for x in (corner - 4, shape.width - corner + 1):
            canvas.put(shape.left + x, bottom, "(O)", ink)


def _draw_line_rat(canvas: Canvas, core: Core, shape: Shape, ground: str) -> None:
    face = portrait(core.rat, core.mood, 5 if shape.has_pictures else 3)
    ink = "muted" if core.ghost else {"hurt": "danger", "beaten": "muted", "happy": "cheese"}.get(core.mood, "fur")
    for y, line in enumerate(face, shape.top + (shape.height - len(face)) // 2):
        canvas.centre(y, line, ink + ground, shape.left, shape.width)
