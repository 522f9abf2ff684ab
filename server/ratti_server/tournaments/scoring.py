"""What a tournament's results add up to, for each entrant."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Protocol

from ratti_values.tournaments import Format, Outcome

STREAK = 2  # wins in a row, after which an arena's points are doubled
MOST_STARTS_OFF_EVEN = 2
_TIES = (Outcome.TIE, Outcome.EARLY_TIE)


class Scored(Protocol):
    @property
    def round(self) -> int: ...

    @property
    def players(self) -> tuple[int, ...]:
        """The entrants' numbers, by seat."""

    @property
    def result(self) -> Outcome | None: ...


def share_of(result: Outcome | None, seat: int) -> float:
    """Returns what a result is worth to one seat outside an arena: 1 for a win or a bye, and half for a tie."""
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
    forfeit_wins: int = 0
    streak: int = 0
    seats: list[int] = field(default_factory=list)  # in each real game, in order
    opponents: list[int] = field(default_factory=list)  # in order, with one who is being played
    scores: list[float] = field(default_factory=list)  # the points from each bout, in order

    @property
    def starts(self) -> int:
        """How many more games this entrant has moved first in than second."""
        return self.seats.count(0) - self.seats.count(1)

    def objects_to(self, seat: int) -> bool:
        """Whether that seat would be their third in a row, or put them more than two starts off even."""
        surplus = -self.starts if seat else self.starts
        return self.seats[-2:] == [seat, seat] or surplus >= MOST_STARTS_OFF_EVEN


def tally(kind: Format, numbers: Iterable[int], bouts: Iterable[Scored]) -> dict[int, Tally]:
    """Adds up bouts, given in the order that they were paired, for each entrant."""
    tallies = {number: Tally(number) for number in numbers}
    for bout in bouts:
        if bout.result is Outcome.BYE:
            tallies[bout.players[0]].byes += 1
            tallies[bout.players[0]].points += 1
            tallies[bout.players[0]].scores.append(1)
        else:
            for seat, number in enumerate(bout.players):
                mine, before = tallies[number], tallies[number].points
                _add_game(kind, mine, seat, bout.players[1 - seat], bout.result)
                mine.scores.append(mine.points - before)
    return tallies


def _add_game(kind: Format, mine: Tally, seat: int, opponent: int, result: Outcome | None) -> None:
    share = share_of(result, seat)
    mine.opponents.append(opponent)
    if is_played(result):
        mine.seats.append(seat)
    elif share:
        mine.forfeit_wins += 1
    if result in (None, Outcome.VOID):
        return
    if kind is not Format.ARENA:
        mine.points += share
    elif result is not Outcome.EARLY_TIE:
        mine.points += 2 * share * (2 if mine.streak >= STREAK else 1)
    mine.games += 1
    mine.streak = mine.streak + 1 if share == 1 else 0


def starter_first(one: Tally, other: Tally) -> tuple[int, int]:
    """Orders two players by seat, so that neither objects if that can be.

    The starter is then whoever has started less, or else whoever did not start last time, or else `one`.
    """

    def reluctance(each: Tally) -> tuple[int, int, bool]:
        return each.objects_to(0) - each.objects_to(1), each.starts, each.seats[-1:] == [0]

    first, second = sorted((one, other), key=reluctance)
    return first.number, second.number
