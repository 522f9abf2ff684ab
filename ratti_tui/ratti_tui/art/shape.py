"""Where a robot's wheel and slots lie, in the room that it is given."""

import math
from functools import lru_cache
from typing import NamedTuple

from ratti_engine.cards import SLOTS

HUB_WIDTH, LINE_HUB_WIDTH = 13, 7  # of a rat in pixels, and in characters
HEARTS_WIDTH = 8
LEAST_ROWS_FOR_PICTURES, LEAST_ROWS_FOR_LARGE_PICTURES = 17, 27  # of the wheel


def rows_below_wheel(rows: int) -> int:
    """Returns how many of a robot's rows are for its tracks alone."""
    return sum(rows >= least for least in (12, 22, 27, 33))


def crosshair_row(rows: int) -> int:
    """Returns the row in which the two crosshairs face each other."""
    return (rows - rows_below_wheel(rows)) // 2


class Shape(NamedTuple):
    """A robot's measures, in cells. Its barrel is on the side that faces the enemy."""

    columns: int
    rows: int
    faces_left: bool
    left: int  # this and the next three are the wheel's
    top: int
    width: int
    height: int
    barrel: int

    @classmethod
    def of(cls, columns: int, rows: int, faces_left: bool) -> "Shape":
        barrel = max(1, min(6, (columns - 30) // 6), min(2, columns // 16))
        room = columns - barrel
        height = min(rows - rows_below_wheel(rows), room // 2 + 1)
        if height < LEAST_ROWS_FOR_PICTURES:
            height -= 1 - height % 2  # a middle row for the barrel
        # A low wheel is wider than it is round, since names need the same width at any size.
        width = min(room, max(2 * height, min(2 * height + 6, 63), 33 if height > 9 else 29))
        width -= 1 - width % 2  # a middle column for the rat
        left = barrel if faces_left else room - width
        return cls(columns, rows, faces_left, left, crosshair_row(rows) - height // 2, width, height, barrel)

    @property
    def has_pictures(self) -> bool:
        return self.height >= LEAST_ROWS_FOR_PICTURES and self.width >= 37

    @property
    def is_large(self) -> bool:
        return self.height >= LEAST_ROWS_FOR_LARGE_PICTURES and self.width >= 57

    @property
    def has_room_under_rim(self) -> bool:
        """Says whether a large arrow fits between the labels of the upper slots."""
        return self.is_large and self.height > 30

    @property
    def squareness(self) -> float:
        """The power in the wheel's equation. 2 is an ellipse, and more leaves a small wheel's slots their corners."""
        return 2.05 if self.is_large else 2.25 if self.has_pictures else 2.4 if self.height > 9 else 2.8

    @property
    def rim(self) -> int:
        return 3 if self.is_large else 2 if self.has_pictures else 1

    @property
    def hub_width(self) -> int:
        return HUB_WIDTH + 4 * self.is_large if self.has_pictures else LINE_HUB_WIDTH

    @property
    def slot_width(self) -> int:
        return (self.width - self.hub_width) // 2 - self.rim

    @property
    def slot_height(self) -> int:
        return 8 if self.is_large else 5 if self.has_pictures else 3

    @property
    def spare_columns(self) -> int:
        """The room behind the robot."""
        return self.columns - self.width - self.barrel

    def half_width(self, down: float) -> float:
        """Returns half of the wheel's width at some height: 0 is its middle, and 1 its top or bottom."""
        return self.width / 2 * float(max(0.0, 1 - abs(down) ** self.squareness) ** (1 / self.squareness))

    def sector(self, slot: int) -> int:
        """Returns a slot's place on the screen, clockwise from the middle of the right side."""
        return (slot + SLOTS // 2 * self.faces_left) % SLOTS


@lru_cache(maxsize=64)
def slot_corners(shape: Shape, turned: float = 0) -> tuple[tuple[int, int], ...]:
    """Returns each slot's top left corner, when it has gone some share of the way to the next one clockwise."""
    corners = []
    for slot in range(SLOTS):
        angle = (shape.sector(slot) + turned) * math.tau / SLOTS
        across = (shape.hub_width + shape.slot_width) / 2 * math.cos(angle)
        if not (turned or shape.is_large):  # clear of the upright spoke
            across = math.copysign(max(abs(across), (shape.slot_width + 1) / 2), across)
        down = max(shape.slot_height, shape.height * (0.28 if shape.is_large else 0.3))
        down *= math.sin(angle) / math.sin(math.tau / SLOTS)
        x = _outwards(shape.width / 2 + across - shape.slot_width / 2, across)
        y = _outwards(shape.height / 2 + down - shape.slot_height / 2, down)
        corners.append((shape.left + x, shape.top + y))
    return tuple(corners)


@lru_cache(maxsize=32)
def slot_areas(shape: Shape) -> tuple[tuple[int, int, int, int], ...]:
    """Returns for each slot the x, y, width and height within which a click means it. They cover all but the hub."""
    half, hub, above = shape.width // 2, shape.hub_width // 2, slot_corners(shape)[0][1]
    left, right, below = shape.left, shape.left + half + 1, above + shape.slot_height
    upper, lower = above - shape.top, shape.top + shape.height - below
    by_sector = (
        (right + hub, above, half - hub, shape.slot_height),
        (right, below, half, lower),
        (left, below, half, lower),
        (left, above, half - hub, shape.slot_height),
        (left, shape.top, half, upper),
        (right, shape.top, half, upper),
    )
    return tuple(by_sector[shape.sector(slot)] for slot in range(SLOTS))


def _outwards(place: float, side: float) -> int:
    """Rounds a half away from the hub, so that opposite slots mirror each other."""
    return math.floor(place + (0.51 if side > 0.01 else 0.49))
