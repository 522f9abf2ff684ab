"""A robot in pixels: a wheel on tracks, with a head, a claw and a barrel. It is built to fit any `Shape`.

A plan has a letter for each pixel, as the sprites do, so one plan serves every rat and theme.
"""

import math
from functools import lru_cache

from ratti_engine.cards import SLOTS

from .pixels import sprite_file
from .shape import Facing, Shape

Plan = tuple[str, ...]
SECTORS = "012345"  # the letters of the wheel's six parts, in the order of `Shape.sector`
SPOKE, HUB = "/", "*"
STUDS = 18  # round the tyre; a multiple of 6, so that a rotation ends as it began


class _Sheet:
    """A grid of letters, on which later parts cover earlier ones."""

    def __init__(self, width: int, height: int) -> None:
        self.rows = [["."] * width for _ in range(height)]

    def dot(self, x: int, y: int, letter: str) -> None:
        if letter != "." and 0 <= y < len(self.rows) and 0 <= x < len(self.rows[y]):
            self.rows[y][x] = letter

    def sprite(self, x: int, y: int, rows: list[str]) -> None:
        for down, row in enumerate(rows):
            for across, letter in enumerate(row):
                self.dot(x + across, y + down, letter)


def _size(shape: Shape) -> str:
    return "large" if shape.height >= 25 else "medium" if shape.has_pictures else "small"


def _part(name: str, shape: Shape) -> list[str]:
    return str(sprite_file("robot")[name][_size(shape)]).split()


@lru_cache(maxsize=32)
def plan(shape: Shape, turned: float) -> Plan:
    """Returns a whole robot. `turned` is the share of a rotation that its wheel has made, clockwise."""
    sheet = _Sheet(shape.columns, 2 * shape.rows)
    if shape.is_upright:
        _add_body_from_above(sheet, shape)
    else:
        _add_body_from_the_side(sheet, shape)
    _add_wheel(sheet, shape, turned)
    return tuple(map("".join, sheet.rows))


def _add_body_from_the_side(sheet: _Sheet, shape: Shape) -> None:
    facing_right = shape._replace(left=shape.spare_columns)
    _add_tracks(sheet, facing_right)
    _add_limb(sheet, facing_right, _part("claw", shape), side=-1)
    _add_limb(sheet, facing_right, _part("head", shape), side=1)
    _add_barrel(sheet, facing_right)
    if shape.faces_left:
        sheet.rows = [row[::-1] for row in sheet.rows]


def _add_body_from_above(sheet: _Sheet, shape: Shape) -> None:
    """Adds an upright robot's body: a track down each side, the barrel in front, and the head and claw at the top."""
    head, claw = _part("head", shape), _part("claw", shape)
    top, bottom, belt = 2 * shape.top, 2 * (shape.top + shape.height), len(claw[0]) + 1
    out = min(shape.left, belt - 1)
    left, right = shape.left - out, shape.left + shape.width + out
    for y in range(top + len(head) + 1, bottom):
        tread = "Sn"[y % 2] * belt
        sheet.sprite(left, y, [tread + ("a" if y < bottom - 1 else ".") * (right - left - 2 * belt) + tread])
    for x, part in ((left, claw), (right - len(head[0]), head)):
        sheet.sprite(x, top, [*part, *["S".center(len(part[0]), ".")] * (len(head) + 1 - len(part))])
    tube = "swssSSn" if shape.has_pictures else "wssSn"
    rows = ["A" * (len(tube) + 1) + "a", *[f".{tube}."] * 2 * shape.barrel] if shape.barrel else []
    x = shape.left + (shape.width - len(tube)) // 2 - 1
    if shape.facing is Facing.UP:
        sheet.sprite(x, top - 2 * shape.barrel, rows)
    else:
        sheet.sprite(x, bottom - 1, rows[::-1])


def _add_tracks(sheet: _Sheet, shape: Shape) -> None:
    """Adds the tracks, and the hull that rises from them behind the wheel."""
    roller = _part("roller", shape)
    height, width = len(roller) + 2, shape.width - 2
    left, top = shape.left + 1, min(2 * shape.rows, 2 * (shape.top + shape.height) + height) - height
    hull = shape.height * 2 // 3
    for rise in range(hull):
        inset = shape.width // 14 + rise // 3
        sheet.sprite(left + inset, top - 1 - rise, ["a" * (width - 2 * inset)])
    belt = ("Sn" * width)[: width - 2 * (height // 3)].center(width, ".")
    sheet.sprite(left, top, [belt, *[f"n{'k' * (width - 2)}n"] * (height - 2), belt])
    last = width - 2 - len(roller)
    gaps = max(1, last // (len(roller) + 2))
    for index in range(gaps + 1):
        sheet.sprite(left + 1 + round(index * last / gaps), top + 1, roller)


def _add_limb(sheet: _Sheet, shape: Shape, part: list[str], side: int) -> None:
    """Adds a part on a ribbed stalk. The head is on top if there is room, and else it leans over the front."""
    width, middle = len(part[0]), shape.left + shape.width // 2
    top = max(0, 2 * shape.top - len(part) - 1)
    wheel_there = shape.half_width(min(1, (2 * shape.top + shape.height - top - len(part) + 1) / shape.height))
    reach = round(wheel_there) + width // 2 if wheel_there else 0
    if side < 0:
        reach = max(reach + 1, shape.width * 2 // 5)
    centre = middle + side * min(reach, shape.width // 2 - width // 2 + shape.barrel * (side > 0))
    stalk = width // 6 * 2 + 1
    for y in range(top + len(part), 2 * shape.top + shape.height):
        sheet.sprite(centre - stalk // 2, y, ["Sn"[y % 2] * stalk])
    sheet.sprite(centre - width // 2, top, part)


def _add_barrel(sheet: _Sheet, shape: Shape) -> None:
    tube = {"large": "swssSSnn", "medium": "wsSn", "small": "sS"}[_size(shape)]
    left, top = shape.left + shape.width - 1, 2 * shape.top + shape.height - len(tube) // 2
    sheet.sprite(left, top, [letter * (shape.barrel + 1) for letter in tube])
    muzzle = (shape.barrel + 2) // 3
    rows = ["A" * muzzle] * (len(tube) // 2 + 2) + ["a" * muzzle] * (len(tube) // 2)
    sheet.sprite(left + shape.barrel + 1 - muzzle, top - 1, rows)


def _add_wheel(sheet: _Sheet, shape: Shape, turned: float) -> None:
    wide, high, power = shape.width / 2, shape.height, shape.squareness

    def within(across: float, down: float, inset: int) -> bool:
        return bool(abs(across / (wide - inset)) ** power + abs(down / (high - inset)) ** power <= 1)

    def is_on_spoke(across: float, down: float, place: float) -> bool:
        if not shape.is_upright:
            return abs(place - round(place)) * math.tau / SLOTS * math.hypot(across, down) < 0.55
        angle = (round(place) + turned - 2) * math.tau / SLOTS  # this wheel is too flat to be taken for a circle
        x, y = wide * math.cos(angle), high * math.sin(angle)
        return abs(across * y - (down + 0.1) * x) < 0.5 * math.hypot(x, y)

    for y in range(2 * shape.height):
        for x in range(shape.width):
            across, down = x + 0.5 - wide, y + 0.5 - high
            if not within(across, down, 0):
                continue
            turn = math.atan2(down / high, across / wide) / math.tau - turned / SLOTS + shape.is_upright / 4
            radius, place = math.hypot(across, down), turn * SLOTS + 0.5
            if shape.rim > 1 and not within(across, down, shape.rim - 1):
                letter = "s" if abs((turn * STUDS) % 1 - 0.5) * math.tau / STUDS * radius < 0.8 else "n"
            elif not within(across, down, shape.rim):
                letter = "A"
            elif shape.has_pictures and radius < shape.hub_width / 2 + 0.3:
                letter = HUB
            elif shape.is_large and radius < shape.hub_width / 2 + 1.3:
                letter = "S"
            elif not shape.has_pictures and abs(across) < shape.hub_width / 2 and abs(down) < 3:
                letter = HUB
            elif is_on_spoke(across, down, place):
                letter = SPOKE
            else:
                letter = SECTORS[math.floor(place) % SLOTS]
            sheet.dot(shape.left + x, 2 * shape.top + y, letter)
