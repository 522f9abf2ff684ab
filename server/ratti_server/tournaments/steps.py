"""What a tournament needs next. It is worked out from a reading, without any lock."""

import json
from typing import NamedTuple

from ratti_engine.record import PlayerKind
from ratti_values.tournaments import STAYING, Attendance, Ending, Format, Stage

from ..config import Config, Limits, Timing, milliseconds
from ..store.tournaments import bouts, entrants, tournaments
from ..store.tournaments.entrants import EntrantRow
from ..store.tournaments.tournaments import TournamentRow
from ..store.transaction import Transaction
from . import state
from .arena import Free
from .scoring import Tally
from .state import TournamentState, arena_closes_at, arena_ends_at
from .swiss import Schedule


class Begin(NamedTuple):
    """The step that starts a tournament whose set time has come."""

    row: TournamentRow


class PairRound(NamedTuple):
    row: TournamentRow
    last_bout: int
    field: list[Tally]
    later_rounds: int
    reserve: Schedule
    may_wait: bool  # for others, if these cannot be paired


class StartGames(NamedTuple):
    bouts: list[int]


class PairFree(NamedTuple):
    last_bout: int
    free: list[Free]


class DealAll(NamedTuple):
    """The step that deals all of a slow tournament's games."""

    row: TournamentRow


class Finish(NamedTuple):
    row: TournamentRow
    why: Ending


Step = Begin | PairRound | StartGames | PairFree | DealAll | Finish


def next_step(transaction: Transaction, code: str, config: Config) -> Step | None:
    """Works out a tournament's next step. It runs with every beat, so the usual answer, None, reads few rows."""
    row = tournaments.by_code(transaction, code)
    if row is None or row.stage is Stage.FINISHED:
        return None
    if row.stage is Stage.OPEN:
        is_time = row.starts_utc is not None and row.starts_utc <= transaction.utc and row.held_at is None
        return Begin(row) if is_time and len(_available(transaction, row)) >= 2 else None
    if row.format is Format.ARENA:
        return _arena_step(transaction, row, config)
    if row.format is Format.SLOW:
        return _slow_step(transaction, row)
    if undecided := bouts.undecided(transaction, code):
        unstarted = [bout.number for bout in undecided if bout.game_id is None]
        return StartGames(unstarted) if unstarted else None
    return _between_rounds(transaction, TournamentState.of(transaction, row), config.timing)


def _available(transaction: Transaction, row: TournamentRow) -> list[EntrantRow]:
    entered = entrants.of_tournament(transaction, row.code)
    if row.format is Format.SLOW:  # a live game is in nobody's way
        return [each for each in entered if each.attendance is Attendance.IN]
    return state.available(transaction, entered)


def _slow_step(transaction: Transaction, row: TournamentRow) -> Step | None:
    if row.round:
        return None if bouts.undecided(transaction, row.code) else Finish(row, Ending.PLAYED)
    return DealAll(row) if len(_available(transaction, row)) >= 2 else Finish(row, Ending.TOO_FEW)


def _between_rounds(transaction: Transaction, now: TournamentState, timing: Timing) -> Step | None:
    row, staying = now.row, now.attending(*STAYING)
    if not now.is_between_games:
        return None  # another process has just paired a round
    if row.round and row.round >= now.rounds:
        return Finish(row, Ending.PLAYED)
    if len(staying) < 2:
        return Finish(row, Ending.TOO_FEW)
    if transaction.now < now.next_round_at or state.is_held(row, transaction.now, timing):
        return None
    field = [now.tallies[each.number] for each in state.available(transaction, staying)]
    may_wait = len(field) < len(staying) and transaction.now < now.gives_up_at(timing)
    if len(field) < 2:
        return None if may_wait else Finish(row, Ending.TOO_FEW)
    reserve = [[(one, other) for one, other in pairs] for pairs in json.loads(row.reserve or "[]")]
    return PairRound(row, len(now.bouts), field, now.rounds - row.round - 1, reserve, may_wait)


def _arena_step(transaction: Transaction, row: TournamentRow, config: Config) -> Step | None:
    most = config.limits.tournament_games
    if bouts.after(transaction, row.code, most - 1):
        return None if bouts.undecided(transaction, row.code) else Finish(row, Ending.GAME_LIMIT)
    if transaction.now >= arena_closes_at(row, config.timing):
        is_over = transaction.now >= arena_ends_at(row) and not bouts.undecided(transaction, row.code)
        return Finish(row, Ending.PLAYED) if is_over else None
    if len(available := _available(transaction, row)) < 2:
        return None
    now = TournamentState.of(transaction, row)
    free = _free(now, available, transaction.now, config)
    return PairFree(len(now.bouts), free) if len(free) >= 2 else None


def _free(now: TournamentState, available: list[EntrantRow], uptime: int, config: Config) -> list[Free]:
    """Lists the arena's players who are rested and ready for a game, those who have waited longest first."""
    ended = {number: bout.ended_at or uptime for bout in now.bouts for number in bout.players}
    playing = {number for bout in now.bouts if bout.outcome is None for number in bout.players}
    are_alone, found = len(now.attending(Attendance.IN)) <= 2, []
    for each in sorted(available, key=lambda each: ended.get(each.number, 0)):
        waited = uptime - ended[each.number] if each.number in ended else None
        has_rested = waited is None or waited >= milliseconds(_rest(now, each, config.limits))
        if has_rested and each.number not in playing and each.number in now.ranks:
            may_repeat = are_alone or waited is None or waited >= milliseconds(config.timing.arena_patience)
            found.append(Free(now.tallies[each.number], now.ranks[each.number], may_repeat))
    return found


def _rest(now: TournamentState, entrant: EntrantRow, limits: Limits) -> float:
    """Returns the seconds between an entrant's games: a person's pause, or the limit on the rate of new games."""
    is_hasty = len(now.tallies[entrant.number].opponents) >= limits.games_at_once
    return max(0 if entrant.kind is PlayerKind.PROGRAM else now.row.pause, is_hasty / limits.games_per_second)
