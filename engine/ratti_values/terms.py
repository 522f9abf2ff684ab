"""What two players agree on before a game."""

from dataclasses import dataclass

from ratti_engine.record import TimeControl

DAY_SECONDS = 24 * 3600
DEFAULT_CLOCK = TimeControl(15 * 60, 10)
SLOW_DAYS = (1, 3, 7)


def slow_clock(days: int) -> TimeControl:
    return TimeControl(days * DAY_SECONDS, 0, per_move=True)


def days_of(clock: TimeControl | None) -> int | None:
    """Returns the days allowed for each move of a slow game, or None for any other clock."""
    return clock.seconds // DAY_SECONDS if clock and clock.per_move else None


@dataclass(frozen=True, slots=True)
class Terms:
    clock: TimeControl | None = DEFAULT_CLOCK
    rated: bool = False
    watchable: bool = True
    best_of: int = 1

    @property
    def is_slow(self) -> bool:
        return days_of(self.clock) is not None

    @property
    def waits(self) -> bool:
        """Whether the players may leave the table, and come back when they like."""
        return self.is_slow or self.clock is None


@dataclass(frozen=True, slots=True)
class Challenge:
    """An offer of a game: to one player, to whoever has its code, or to anyone in the lobby."""

    code: str
    host: str
    terms: Terms
    challenged: str | None = None
    posted: bool = False
    rematch_of: str | None = None
    by_guest: bool = False

    @property
    def command(self) -> str:
        """The SSH command that takes it up."""
        return f"join {self.code}"
