"""A best of three or five, as it stands between two games."""

from dataclasses import dataclass
from typing import Any

from . import fields
from .errors import InvalidData, quoted
from .events import Reason

LENGTHS = (1, 3, 5)
_MOST_TIES = 10**6


@dataclass(frozen=True, slots=True)
class Series:
    best_of: int
    wins: tuple[int, int] = (0, 0)  # by seat
    ties: int = 0  # they count for neither

    @classmethod
    def of(cls, best_of: int) -> "Series | None":
        """Starts a series of that length, or returns None for a single game."""
        return cls(best_of) if best_of > 1 else None

    @property
    def games(self) -> int:
        return sum(self.wins) + self.ties

    @property
    def winner(self) -> int | None:
        return next((seat for seat in (0, 1) if self.wins[seat] > self.best_of // 2), None)

    def after(self, winner: int | None, reason: Reason | None) -> "Series":
        """Returns the score with the current game counted, if that has a result."""
        wins = self.wins[0] + int(winner == 0), self.wins[1] + int(winner == 1)
        return Series(self.best_of, wins, self.ties + int(winner is None and reason not in (None, Reason.VOID)))

    def sequel(self, winner: int | None, reason: Reason | None) -> "Series | None":
        """Returns the series for its next game, with the seats swapped. None means it is decided, void or left."""
        now = self.after(winner, reason)
        if reason in (None, Reason.VOID, Reason.LEFT) or now.winner is not None:
            return None
        return Series(self.best_of, (now.wins[1], now.wins[0]), now.ties)

    def as_json(self) -> dict[str, Any]:
        return {"best_of": self.best_of, "wins": list(self.wins), "ties": self.ties}

    @classmethod
    def from_json(cls, value: object) -> "Series":
        data = fields.mapping(value, "series", required=("best_of", "wins", "ties"))
        best_of = read_length(data["best_of"])
        wins = fields.sequence(data["wins"], "series.wins", 2, 2)
        first, second = (fields.integer(each, "series.wins", 0, best_of // 2) for each in wins)
        return cls(best_of, (first, second), fields.integer(data["ties"], "series.ties", 0, _MOST_TIES))


def read_length(value: object) -> int:
    if type(value) is not int or value not in LENGTHS:
        raise InvalidData("A series is the best of 1, 3 or 5 games, not {value}.", value=quoted(value))
    return value
