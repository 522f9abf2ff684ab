"""One tournament's rows, read together, and what follows from them."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from ratti_engine.errors import Refusal
from ratti_values.standings import ranks_of
from ratti_values.tournaments import MOST_ROUNDS, STAYING, Attendance, Ending, Format, Stage

from ..club import codes
from ..club.outbox import causes
from ..config import Timing, milliseconds
from ..store.games import games
from ..store.tournaments import bouts, entrants, tournaments
from ..store.tournaments.bouts import BoutRow
from ..store.tournaments.entrants import EntrantRow
from ..store.tournaments.tournaments import TournamentRow
from ..store.transaction import Subject, Transaction
from . import scoring, tie_breaks
from .scoring import Tally
from .swiss import round_robin_length
from .tie_breaks import TieBreaks


@dataclass(frozen=True)
class TournamentState:
    row: TournamentRow
    bouts: list[BoutRow]
    entrants: dict[int, EntrantRow]  # by number

    @classmethod
    def of(cls, transaction: Transaction, row: TournamentRow) -> "TournamentState":
        paired = bouts.of_tournament(transaction, row.code)  # first, so that we see whoever a result has paused
        return cls(row, paired, {each.number: each for each in entrants.of_tournament(transaction, row.code)})

    @cached_property
    def tallies(self) -> dict[int, Tally]:
        return scoring.tally(self.row.format, self.entrants, self.bouts)

    @cached_property
    def tie_breaks(self) -> dict[int, TieBreaks]:
        if self.row.format is Format.ARENA:
            return dict.fromkeys(self.entrants, TieBreaks())
        rules = tie_breaks.plain if self.row.plain_tie_breaks else tie_breaks.by_fide
        if self.row.format is Format.SLOW:
            rules = tie_breaks.of_round_robin
        return rules({number: each.points for number, each in self.tallies.items()}, self.bouts)

    @cached_property
    def field(self) -> list[EntrantRow]:
        """The entrants in the standings, the best first. Those who left before they were ever paired are not."""
        paired = {number for bout in self.bouts for number in bout.players}
        listed = [each for each in self.entrants.values() if each.attendance in STAYING or each.number in paired]
        return sorted(listed, key=self._merit, reverse=True)

    @cached_property
    def ranks(self) -> dict[int, int]:
        """Each entrant's rank, by their number."""
        ranks = ranks_of([self._merit(each) for each in self.field])
        return {each.number: rank for each, rank in zip(self.field, ranks, strict=True)}

    def _merit(self, entrant: EntrantRow) -> tuple[float, ...]:
        """The key that ranks an entrant: not being removed, then points, then the tie-breaks."""
        number = entrant.number
        return entrant.attendance is not Attendance.REMOVED, self.tallies[number].points, *self.tie_breaks[number]

    def attending(self, *attendances: Attendance) -> list[EntrantRow]:
        return [each for each in self.entrants.values() if each.attendance in attendances]

    @property
    def most_rounds(self) -> int:
        return max(0, min(MOST_ROUNDS, round_robin_length(len(self.field))))

    @property
    def rounds(self) -> int:
        """How many rounds will be played. Once it has started, a small field can cut the planned number."""
        if self.row.format is Format.SLOW:
            return self.most_rounds
        return self.row.rounds if self.row.stage is Stage.OPEN else min(self.row.rounds, self.most_rounds)

    @property
    def is_between_games(self) -> bool:
        return all(bout.outcome for bout in self.bouts)

    @property
    def next_round_at(self) -> int:
        """The uptime at which a Swiss that is between games may pair its next round."""
        released_at = self.row.released_at
        if released_at is not None and all((bout.ended_at or 0) <= released_at for bout in self.bouts):
            return max(self.row.started_at, released_at)
        after_a_pause = ((bout.ended_at or 0) + milliseconds(self.row.pause) for bout in self.bouts)
        return max(self.row.started_at, max(after_a_pause, default=0))

    @property
    def has_next_round(self) -> bool:
        return self.row.format is Format.SWISS and self.row.stage is Stage.RUNNING and self.row.round < self.rounds

    def gives_up_at(self, timing: Timing) -> int:
        """Returns when a Swiss stops waiting for paused and busy players, without whom it cannot pair a round."""
        return self.next_round_at + milliseconds(timing.swiss_patience)

    def may_add_round(self, utc: int, timing: Timing) -> bool:
        row = self.row
        if row.format is not Format.SWISS or self.rounds >= (
            MOST_ROUNDS if row.stage is Stage.OPEN else self.most_rounds
        ):
            return False
        has_just_ended = row.ending is Ending.PLAYED and utc < (row.ended_utc or 0) + milliseconds(
            timing.tournament_lingers
        )
        return row.stage is not Stage.FINISHED or has_just_ended


def available(transaction: Transaction, candidates: Iterable[EntrantRow]) -> list[EntrantRow]:
    """Picks out the entrants who can be paired now, connected or not."""
    present = {each.player_id: each for each in candidates if each.player_id and each.attendance is Attendance.IN}
    busy = games.in_live_games(transaction, present) | bouts.about_to_play(transaction, present)
    return [each for player_id, each in present.items() if player_id not in busy]


def is_held(row: TournamentRow, now: int, timing: Timing) -> bool:
    if row.held_at is None:
        return False
    return row.stage is Stage.OPEN or now < row.held_at + milliseconds(timing.longest_hold)


def arena_ends_at(row: TournamentRow) -> int:
    return row.started_at + milliseconds(60 * row.minutes)


def arena_closes_at(row: TournamentRow, timing: Timing) -> int:
    return arena_ends_at(row) - milliseconds(min(timing.arena_closes, 6 * row.minutes))


def find(transaction: Transaction, typed_code: str) -> TournamentRow:
    if row := tournaments.by_code(transaction, codes.as_typed(typed_code)):
        return row
    raise Refusal("No tournament has that code.", code="unknown_code")


def require_unfinished(row: TournamentRow) -> None:
    if row.stage is Stage.FINISHED:
        raise Refusal("That tournament has finished.", code="finished")


def require_live(row: TournamentRow) -> None:
    if row.format is Format.SLOW:
        raise Refusal("In a slow tournament, nobody is paused or dropped for being away.", code="slow_tournament")


def save(transaction: Transaction, row: TournamentRow) -> None:
    tournaments.save(transaction, row)
    transaction.announce(Subject.TOURNAMENT, row.code)


def change_stage(transaction: Transaction, row: TournamentRow) -> None:
    """Saves a new stage, and tells those who list it. Entrants hear of a start with their seat, not all at once."""
    save(transaction, row)
    causes.tournament_changed_stage(transaction, row)
    transaction.announce(Subject.LOBBY)
    transaction.announce(Subject.PLAYER, row.host_id)
    for entrant in entrants.of_tournament(transaction, row.code) if row.ending else ():
        transaction.announce(Subject.PLAYER, entrant.player_id)


def begin(transaction: Transaction, row: TournamentRow) -> None:
    """Starts a tournament, or opens a finished one again."""
    unfinished = row._replace(ending=None, ended_utc=None, plain_tie_breaks=False, held_at=None)
    change_stage(transaction, unfinished._replace(stage=Stage.RUNNING, started_at=transaction.now))


def finish(transaction: Transaction, row: TournamentRow, why: Ending) -> None:
    """Finishes a tournament and stores its ranks. A game that is still under way goes on, outside it."""
    bouts.void_undecided(transaction, row.code)
    store_ranks(transaction, row)
    ended = row._replace(stage=Stage.FINISHED, ending=why, ended_utc=transaction.utc, network=None, reserve=None)
    change_stage(transaction, ended._replace(held_at=None, host_line=""))


def store_ranks(transaction: Transaction, row: TournamentRow) -> None:
    entrants.store_ranks(transaction, row.code, TournamentState.of(transaction, row).ranks)
