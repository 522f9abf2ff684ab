"""Where a robot's wheel and slots lie, in the room that it is given."""

import math
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from ratti_engine.cards import SLOTS

HUB_WIDTH, LINE_HUB_WIDTH = 13, 7  # of a rat in pixels, and in characters
HEARTS_WIDTH = 8
LEAST_ROWS_FOR_PICTURES, LEAST_ROWS_FOR_LARGE_PICTURES = 17, 27  # of the wheel
FEWEST_UPRIGHT_ROWS = 7  # of a robot that faces up or down


class Facing(Enum):
    """Where a robot's enemy is. Robots stand side by side, or on an upright board one above the other."""

    RIGHT = auto()
    LEFT = auto()
    UP = auto()
    DOWN = auto()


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
    facing: Facing
    left: int  # this and the next three are the wheel's
    top: int
    width: int
    height: int
    barrel: int  # its length, in columns or in rows

    @classmethod
    def of(cls, columns: int, rows: int, facing: Facing) -> "Shape":
        if facing in (Facing.UP, Facing.DOWN):
            return cls._upright(columns, rows, facing)
        barrel = max(1, min(6, (columns - 30) // 6), min(2, columns // 16))
        room = columns - barrel
        height = min(rows - rows_below_wheel(rows), room // 2 + 1)
        if height < LEAST_ROWS_FOR_PICTURES:
            height -= 1 - height % 2  # a middle row for the barrel
        # A low wheel is wider than it is round, since names need the same width at any size.
        width = min(room, max(2 * height, min(2 * height + 6, 63), 33 if height > 9 else 29))
        width -= 1 - width % 2  # a middle column for the rat
        left = barrel if facing is Facing.LEFT else room - width
        return cls(columns, rows, facing, left, crosshair_row(rows) - height // 2, width, height, barrel)

    @classmethod
    def _upright(cls, columns: int, rows: int, facing: Facing) -> "Shape":
        """Rows are scarce here, so the tracks run down the sides, and the barrel has only what the wheel leaves."""
        height = min(rows - (rows > 9), columns // 2, LEAST_ROWS_FOR_LARGE_PICTURES - 1)
        height -= 1 - height % 2
        width = min(columns - 2, max(37, 2 * height + 15))
        width -= 1 - width % 2
        barrel = min(rows - height, 3)
        top = barrel if facing is Facing.UP else rows - height - barrel
        return cls(columns, rows, facing, (columns - width) // 2, top, width, height, barrel)

    @property
    def faces_left(self) -> bool:
        return self.facing is Facing.LEFT

    @property
    def is_upright(self) -> bool:
        return self.facing in (Facing.UP, Facing.DOWN)

    @property
    def front_row(self) -> int:
        """The row of an upright robot that is nearest to its enemy."""
        return 0 if self.facing is Facing.UP else self.rows - 1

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
        if self.is_upright:  # three abreast
            return (self.width - 2 * self.rim - 2) // 3
        return (self.width - self.hub_width) // 2 - self.rim

    @property
    def slot_height(self) -> int:
        if self.is_upright and self.height < 9:
            return 2
        return 8 if self.is_large else 5 if self.has_pictures else 3

    @property
    def spare_columns(self) -> int:
        """The room behind the robot."""
        return self.columns - self.width - self.barrel

    def half_width(self, down: float) -> float:
        """Returns half of the wheel's width at some height: 0 is its middle, and 1 its top or bottom."""
        return self.width / 2 * float(max(0.0, 1 - abs(down) ** self.squareness) ** (1 / self.squareness))

    def sector(self, slot: int) -> int:
        """Returns a slot's place on the screen, clockwise from the right side, or on an upright robot from the top."""
        return (slot + SLOTS // 2 * (self.facing in (Facing.LEFT, Facing.DOWN))) % SLOTS

    def is_below_hub(self, slot: int) -> bool:
        return self.sector(slot) in ((2, 3, 4) if self.is_upright else (1, 2))


@lru_cache(maxsize=64)
def slot_corners(shape: Shape, turned: float = 0) -> tuple[tuple[int, int], ...]:
    """Returns each slot's top left corner, when it has gone some share of the way to the next one clockwise."""
    if shape.is_upright:
        return _upright_corners(shape, turned)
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


def _upright_corners(shape: Shape, turned: float) -> tuple[tuple[int, int], ...]:
    width, height = shape.slot_width, shape.slot_height
    middle, last = (shape.width - width) // 2, shape.height - height
    end = 0 if shape.height < 11 or shape.has_pictures else (shape.height - 7) // 4  # a low wheel's rim has a label
    side = shape.height // 2 - height - (shape.height > 13 and not shape.has_pictures)
    left, right = middle - width, middle + width
    places = (middle, end), (right, side), (right, last - side), (middle, last - end), (left, last - side), (left, side)
    corners = []
    for sector in map(shape.sector, range(SLOTS)):
        (x, y), (next_x, next_y) = places[sector], places[(sector + (1 if turned > 0 else -1)) % SLOTS]
        x, y = x + round((next_x - x) * abs(turned)), y + round((next_y - y) * abs(turned))
        corners.append((shape.left + x, shape.top + y))
    return tuple(corners)


def _upright_areas(shape: Shape) -> tuple[tuple[int, int, int, int], ...]:
    """Shares out the robot's whole room, hub and corners too, since these are for fingers."""
    left = shape.left + (shape.width - shape.slot_width) // 2
    right, half = left + shape.slot_width, shape.top + shape.height // 2 + (shape.facing is Facing.UP)
    across = (0, left), (left, shape.slot_width), (right, shape.columns - right)
    down = (0, half), (half, shape.rows - half)
    cells = [(across[column], down[row]) for column, row in ((1, 0), (2, 0), (2, 1), (1, 1), (0, 1), (0, 0))]
    by_sector = [(x, y, width, height) for (x, width), (y, height) in cells]
    return tuple(by_sector[shape.sector(slot)] for slot in range(SLOTS))


@lru_cache(maxsize=32)
def slot_areas(shape: Shape) -> tuple[tuple[int, int, int, int], ...]:
    """Returns for each slot the x, y, width and height within which a click means it. They cover all but the hub."""
    if shape.is_upright:
        return _upright_areas(shape)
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
