"""A tournament, as everyone may see it."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from ratti_engine.record import PlayerKind, TimeControl

from .terms import Terms, slow_clock

LONGEST_NAME, LONGEST_HOST_LINE = 32, 120  # in cells
MOST_ROUNDS, MOST_MINUTES, LONGEST_PAUSE = 64, 12 * 60, 3600
MOST_DAYS_AHEAD = 60
MOST_SLOW_PLAYERS = 12
TOURNAMENT_CODE = "tournament_code"  # of the refusal to take one's code for a challenge's


class Format(StrEnum):
    SWISS = "swiss"
    ARENA = "arena"
    SLOW = "slow"  # a round robin of slow games, all played at once


DEFAULT_PAUSES = {Format.SWISS: 30, Format.ARENA: 10, Format.SLOW: 0}


class Stage(StrEnum):
    OPEN = "open"  # it has yet to start
    RUNNING = "running"
    FINISHED = "finished"


class Ending(StrEnum):
    PLAYED = "played"
    ENDED_EARLY = "ended_early"
    NO_PAIRING = "no_pairing"
    TOO_FEW = "too_few"
    GAME_LIMIT = "game_limit"


class Attendance(StrEnum):
    IN = "in"
    PAUSED = "paused"
    WITHDRAWN = "withdrawn"
    REMOVED = "removed"


STAYING = (Attendance.IN, Attendance.PAUSED)  # those who hold a place


class Deed(StrEnum):
    """What a player can do to a tournament with nothing but its code. The protocol's requests have these names."""

    ENTER = "enter"
    PAUSE = "pause"
    WITHDRAW = "withdraw"
    START = "start"  # this and the rest are the host's
    HOLD = "hold"
    START_ROUND = "start_round"
    ADD_ROUND = "add_round"
    REMOVE_ABSENT = "remove_absent"
    END = "end"


class Outcome(StrEnum):
    FIRST = "first"  # the player who started has won
    SECOND = "second"
    TIE = "tie"
    EARLY_TIE = "early_tie"
    FIRST_BY_FORFEIT = "first_by_forfeit"
    SECOND_BY_FORFEIT = "second_by_forfeit"
    VOID = "void"
    BYE = "bye"

    @classmethod
    def forfeit_by(cls, seat: int) -> "Outcome":
        return cls.FIRST_BY_FORFEIT if seat else cls.SECOND_BY_FORFEIT

    @property
    def winner(self) -> int | None:
        """The seat that wins by this outcome, if any."""
        return _WINNERS.get(self)

    @property
    def is_forfeit(self) -> bool:
        return self in (Outcome.FIRST_BY_FORFEIT, Outcome.SECOND_BY_FORFEIT)


_WINNERS = {
    Outcome.FIRST: 0,
    Outcome.FIRST_BY_FORFEIT: 0,
    Outcome.BYE: 0,
    Outcome.SECOND: 1,
    Outcome.SECOND_BY_FORFEIT: 1,
}
CORRECTIONS = (Outcome.FIRST, Outcome.SECOND, Outcome.TIE, Outcome.VOID)


@dataclass(frozen=True, slots=True)
class Plan:
    """What a host chooses."""

    name: str = ""
    format: Format = Format.SWISS
    rounds: int = 4  # of a Swiss
    minutes: int = 60  # of an arena
    clock: TimeControl = TimeControl(5 * 60, 5)  # noqa: RUF009
    rated: bool = False
    public: bool = False
    programs: bool = False
    pause: int = DEFAULT_PAUSES[Format.SWISS]  # seconds between rounds, or between a player's games in an arena
    starts_utc: int | None = None  # milliseconds since 1970; without it, when the host says

    @classmethod
    def slow(cls, days: int = 3) -> "Plan":
        """Returns the usual plan of a slow tournament, with that many days for a move."""
        return cls(format=Format.SLOW, rounds=MOST_SLOW_PLAYERS - 1, clock=slow_clock(days), pause=0)

    @property
    def terms(self) -> Terms:
        """The terms of each of its games."""
        return Terms(self.clock, self.rated)


class Place(NamedTuple):
    rank: int  # shared by those whom nothing separates
    name: str  # empty once the account is deleted
    kind: PlayerKind
    attendance: Attendance
    points: float
    games: int
    buchholz: float
    sonneborn_berger: float
    on_a_streak: bool  # in an arena: the next game counts double
    entrant: int  # its number, by which a bout knows it even without a name
    rat: str
    scores: tuple[float, ...]  # the points from each of its bouts, in order


class Bout(NamedTuple):
    """One pairing: a game, or a bye."""

    number: int
    round: int
    names: tuple[str, ...]  # by seat; a bye has one
    game_id: str | None  # None until it starts, and for good if it never does
    outcome: Outcome | None
    corrected: bool
    life: tuple[int, int] | None  # while it is played
    entrants: tuple[int, ...]  # by seat

    @property
    def winner(self) -> int | None:
        return self.outcome.winner if self.outcome else None


@dataclass(frozen=True, eq=False)
class Tournament:
    """A tournament as it is shown. All who follow it get the same object, so it is put into words once."""

    code: str
    plan: Plan
    host: str
    stage: Stage
    ending: Ending | None
    round: int
    rounds: int  # the plan's, capped at a round robin's
    seconds_left: int | None  # rounded up: to the start, the next round, the end of an arena, or of the wait below
    awaited: tuple[str, ...]  # paused or busy players, without whom the next round cannot be paired
    pairing_closed: bool
    may_add_round: bool
    standings: tuple[Place, ...]
    bouts: tuple[Bout, ...]
    held: bool = False  # its next round, or its start, waits for the host
    host_line: str = ""  # the host's latest line to everyone
    time_zone: str = "UTC"  # the club's, in which its start is shown

    @property
    def takes_entries(self) -> bool:
        """Whether someone may enter now. A slow tournament's field is fixed at its start."""
        return self.stage is Stage.OPEN or (self.stage is Stage.RUNNING and self.plan.format is not Format.SLOW)

    @property
    def has_next_round(self) -> bool:
        return self.plan.format is Format.SWISS and self.stage is Stage.RUNNING and self.round < self.rounds

    @property
    def may_hold(self) -> bool:
        """Whether something will start by itself, unless the host holds it."""
        has_set_time = self.stage is Stage.OPEN and self.plan.starts_utc is not None
        return not self.held and (self.has_next_round or has_set_time)

    @property
    def is_between_games(self) -> bool:
        return all(bout.outcome for bout in self.bouts)

    @property
    def command(self) -> str:
        """The SSH command that enters it."""
        return f"tournament {self.code}"

    @property
    def wall_command(self) -> str:
        return f"watch {self.code}"

    def place_of(self, name: str) -> Place | None:
        return next((place for place in self.standings if place.name == name), None)

    @property
    def running(self) -> list[Bout]:
        """The bouts that are being played, the closest first."""
        lives = {bout: bout.life for bout in self.bouts if bout.life}
        return sorted(lives, key=lambda bout: (abs(lives[bout][0] - lives[bout][1]), sum(lives[bout])))


class Listed(NamedTuple):
    """A tournament in a list."""

    code: str
    name: str
    format: Format
    stage: Stage
    ended_utc: int | None = None
    host_name: str = ""
    host_line: str = ""
    host_line_at: int = 0  # uptime
    attendance: Attendance | None = None  # these two are of the player whose list it is
    rank: int | None = None

    @property
    def is_live(self) -> bool:
        """Whether it is under way, with games that its players must be there for."""
        return self.stage is Stage.RUNNING and self.format is not Format.SLOW
