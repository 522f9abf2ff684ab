"""A tournament's results as a table, with a row for each player."""

from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from ratti_values.tournaments import Bout, Format, Outcome, Place, Tournament

from .tournaments import podium


class Columns(Enum):
    """What a crosstable's columns stand for."""

    OPPONENTS = auto()  # where everyone meets everyone
    ROUNDS = auto()
    GAMES = auto()  # each player's own, in an arena


class Cell(NamedTuple):
    text: str = ""
    ink: str = "frame"
    opponent: str = ""  # the number of their row, where the column does not say it


class Line(NamedTuple):
    number: int
    place: Place
    cells: tuple[Cell, ...]


class Crosstable(NamedTuple):
    columns: Columns
    length: int  # the number of columns
    lines: tuple[Line, ...]


ONESELF, TO_COME = Cell("×"), Cell("·")


@lru_cache(maxsize=8)
def crosstable(tournament: Tournament) -> Crosstable:
    placed = {place.entrant: place for place in podium(tournament)}  # with the rats that they have there
    places = [placed.get(place.entrant, place) for place in tournament.standings]
    rows = {place.entrant: number for number, place in enumerate(places, 1)}
    bouts: dict[int, list[Bout]] = {entrant: [] for entrant in rows}
    for bout in tournament.bouts:
        for entrant in bout.entrants:
            bouts[entrant].append(bout)
    if tournament.plan.format is Format.ARENA or not tournament.bouts:
        columns, count = Columns.GAMES, max(map(len, bouts.values()), default=0)
    elif tournament.plan.format is Format.SLOW or tournament.rounds >= len(places) - 1:
        columns, count = Columns.OPPONENTS, len(places)
    else:
        columns, count = Columns.ROUNDS, tournament.round if tournament.ending else tournament.rounds
    lines = []
    for number, place in enumerate(places, 1):
        cells = {number: ONESELF} if columns is Columns.OPPONENTS else {}
        for game, (bout, score) in enumerate(zip(bouts[place.entrant], place.scores, strict=True), 1):
            seat = bout.entrants.index(place.entrant)
            cell, opponent = _cell(bout, seat, score), rows[bout.entrants[seat - 1]]  # with a bye, it is their own row
            if columns is Columns.ROUNDS:
                cells[bout.round] = cell._replace(opponent="" if opponent == number else str(opponent))
            else:
                cells[game if columns is Columns.GAMES else opponent] = cell
        length = len(cells) if columns is Columns.GAMES else count
        lines.append(Line(number, place, tuple(cells.get(column + 1, TO_COME) for column in range(length))))
    return Crosstable(columns, count, tuple(lines))


def _cell(bout: Bout, seat: int, score: float) -> Cell:
    if bout.outcome is None:
        return Cell("♥", "life") if bout.game_id else TO_COME
    if bout.outcome is Outcome.VOID:
        return Cell("-", "muted")
    ink = "cheese" if bout.winner is None else "good" if bout.winner == seat else "muted"
    return Cell(f"{score:g}".replace("0.", "."), ink)
