"""What a tournament's results add up to, for each entrant."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Protocol

from ratti_values.tournaments import Format, Outcome

STREAK = 2  # wins in a row, after which an arena's points are doubled
_TIES = (Outcome.TIE, Outcome.EARLY_TIE)


class Scored(Protocol):
    @property
    def round(self) -> int: ...

    @property
    def players(self) -> tuple[int, ...]:
        """Entrants' numbers, by seat."""

    @property
    def result(self) -> Outcome | None: ...


def share_of(result: Outcome | None, seat: int) -> float:
    """What a result is worth to one seat in a Swiss: 1 for a win or a bye, and half for a tie."""
    return 1 if result and result.winner == seat else 0.5 if result in _TIES else 0


def is_played(result: Outcome | None) -> bool:
    """Whether a bout with that result is a real game, finished or not, rather than a bye, a forfeit or a void."""
    return result is None or not (result.is_forfeit or result in (Outcome.BYE, Outcome.VOID))


@dataclass
class Tally:
    number: int
    points: float = 0
    games: int = 0
    byes: int = 0
    streak: int = 0
    starts: int = 0  # games started, less games in which the other did
    started_last: bool = False
    opponents: list[int] = field(default_factory=list)  # in order, with one who is being played


def tally(kind: Format, numbers: Iterable[int], bouts: Iterable[Scored]) -> dict[int, Tally]:
    """Adds up bouts, given in the order that they were paired, for each entrant."""
    tallies = {number: Tally(number) for number in numbers}
    for bout in bouts:
        if bout.result is Outcome.BYE:
            tallies[bout.players[0]].byes += 1
            tallies[bout.players[0]].points += 1
        else:
            for seat, number in enumerate(bout.players):
                _add_game(kind, tallies[number], seat, bout.players[1 - seat], bout.result)
    return tallies


def _add_game(kind: Format, mine: Tally, seat: int, opponent: int, result: Outcome | None) -> None:
    share = share_of(result, seat)
    mine.opponents.append(opponent)
    mine.starts += -1 if seat else 1
    mine.started_last = seat == 0
    if result in (None, Outcome.VOID):
        return
    if kind is Format.SWISS:
        mine.points += share
    elif result is not Outcome.EARLY_TIE:
        mine.points += 2 * share * (2 if mine.streak >= STREAK else 1)
    mine.games += 1
    mine.streak = mine.streak + 1 if share == 1 else 0


def ranks(in_order: Sequence[object]) -> list[int]:
    """For merits that are sorted, the best first. Equal ones share a rank."""
    found: list[int] = []
    for index, merit in enumerate(in_order):
        found.append(found[-1] if index and merit == in_order[index - 1] else index + 1)
    return found


def starter_first(one: Tally, other: Tally) -> tuple[int, int]:
    """Whoever has started less, or else whoever did not start last time, or else `one`."""
    first, second = sorted((one, other), key=lambda each: (each.starts, each.started_last))
    return first.number, second.number
