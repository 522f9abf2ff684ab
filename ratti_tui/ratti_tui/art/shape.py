"""Where a robot's wheel and slots lie, in the room that it is given."""

import math
from typing import NamedTuple

from ratti_engine.cards import SLOTS

HUB_WIDTH, LINE_HUB_WIDTH = 13, 7  # of a rat in pixels, and in characters
HEARTS_WIDTH = 8
LEAST_ROWS_FOR_PICTURES, LEAST_ROWS_FOR_LARGE_PICTURES = 17, 29  # of the wheel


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
        width = min(room, max(2 * height, min(2 * height + 6, 45), 33 if height > 9 else 29))
        width -= 1 - width % 2  # a middle column for the rat
        left = barrel if faces_left else room - width
        return cls(columns, rows, faces_left, left, crosshair_row(rows) - height // 2, width, height, barrel)

    @property
    def has_pictures(self) -> bool:
        return self.height >= LEAST_ROWS_FOR_PICTURES and self.width >= 37

    @property
    def is_large(self) -> bool:
        return self.height >= LEAST_ROWS_FOR_LARGE_PICTURES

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

    def slot_corner(self, slot: int, turned: float = 0) -> tuple[int, int]:
        """Returns the top left corner of a slot, when it has gone some share of the way to the next one clockwise."""
        angle = (self.sector(slot) + turned) * math.tau / SLOTS
        across = (self.hub_width + self.slot_width) / 2 * math.cos(angle)
        if not (turned or self.is_large):  # clear of the upright spoke
            across = math.copysign(max(abs(across), (self.slot_width + 1) / 2), across)
        down = max(self.slot_height, self.height * (0.28 if self.is_large else 0.3))
        down *= math.sin(angle) / math.sin(math.tau / SLOTS)
        # Both round away from the hub, so that opposite slots mirror each other.
        x = _outwards(self.width / 2 + across - self.slot_width / 2, across)
        y = _outwards(self.height / 2 + down - self.slot_height / 2, down)
        return self.left + x, self.top + y

    def slot_area(self, slot: int) -> tuple[int, int, int, int]:
        """Returns the x, y, width and height within which a click means a slot. Together they cover the wheel."""
        sector, half = self.sector(slot), self.width // 2
        above, below = self.slot_corner(0)[1], self.slot_corner(0)[1] + self.slot_height
        x = self.left + (half + 1) * (sector in (5, 0, 1))
        if sector in (0, 3):
            hub = self.hub_width // 2
            return x + hub * (sector == 0), above, half - hub, self.slot_height
        if sector in (4, 5):
            return x, self.top, half, above - self.top
        return x, below, half, self.top + self.height - below


def _outwards(place: float, side: float) -> int:
    return math.floor(place + (0.51 if side > 0.01 else 0.49))
