"""A season: the points that a club's players have earned between two dates."""

from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

LONGEST_NAME = 32
MOST_SEASONS = 200
WIN_POINTS, TIE_POINTS = 2, 1


class SeasonPlace(NamedTuple):
    rank: int  # shared by equal points
    name: str
    program: bool
    points: int
    tournaments: int
    wins: int  # this and the next two are of rated games outside tournaments
    ties: int
    losses: int


@dataclass(frozen=True, slots=True)
class Season:
    name: str
    first_day: date  # both days count, in the club's time zone
    last_day: date
    places: tuple[SeasonPlace, ...] = ()
