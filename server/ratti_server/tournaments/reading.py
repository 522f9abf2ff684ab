"""Turns a tournament's rows into the value that is shown."""

import math
from typing import NamedTuple

from ratti_values.tournaments import STAYING, Attendance, Bout, Format, Listed, Place, Stage, Tournament

from ..club.lobby import featuring
from ..club.lobby.featuring import Contender
from ..config import Timing
from ..store.games import games
from ..store.kinds import Status
from ..store.lobby import club_settings
from ..store.tournaments import tournaments
from ..store.tournaments.entrants import EntrantRow
from ..store.transaction import Transaction
from . import state
from .scoring import STREAK
from .state import TournamentState

MOST_PAST = 30
OVERDUE_MS = 3000  # a round that could be paired would have been by then


class Reading(NamedTuple):
    tournament: Tournament
    contenders: list[Contender]  # for its wall, the best first


def past(transaction: Transaction, player_id: str) -> list[Listed]:
    return tournaments.past(transaction, player_id, MOST_PAST)


def is_over(transaction: Transaction, code: str) -> bool:
    row = tournaments.by_code(transaction, code)
    return row is None or row.stage is Stage.FINISHED


def read(transaction: Transaction, code: str, timing: Timing) -> Reading:
    now = TournamentState.of(transaction, state.find(transaction, code))
    row = now.row
    running = games.by_ids(transaction, [bout.game_id for bout in now.bouts if bout.game_id and not bout.outcome])
    lives = {game.id: (game.seats[0].life, game.seats[1].life) for game in running}
    bouts = tuple(
        Bout(
            bout.number,
            bout.round,
            tuple(now.entrants[number].name for number in bout.players),
            bout.game_id,
            bout.result,
            bout.correction is not None,
            lives.get(bout.game_id or ""),
            bout.players,
        )
        for bout in now.bouts
    )
    held = state.is_held(row, transaction.now, timing)
    awaited = () if held else _awaited(transaction, now)
    left = now.gives_up_at(timing) - transaction.now if awaited else _milliseconds_left(now, transaction)
    is_running_arena = row.format is Format.ARENA and row.stage is Stage.RUNNING
    tournament = Tournament(
        code=row.code,
        plan=row.plan,
        host=row.host_name,
        stage=row.stage,
        ending=row.ending,
        round=row.round,
        rounds=now.rounds,
        seconds_left=None if held else _rounded_up(left),
        awaited=awaited,
        pairing_closed=is_running_arena and transaction.now >= state.arena_closes_at(row, timing),
        may_add_round=now.may_add_round(transaction.utc, timing),
        standings=tuple(_place(now, each) for each in now.field),
        bouts=bouts,
        held=held,
        host_line=row.host_line,
        time_zone=club_settings.read(transaction).time_zone,
    )
    contenders = [
        featuring.contender(game, transaction.now - game.touched_at, timing)
        for game in running
        if game.status is Status.RUNNING
    ]
    return Reading(tournament, sorted(contenders, reverse=True))


def _awaited(transaction: Transaction, now: TournamentState) -> tuple[str, ...]:
    is_running_swiss = now.row.format is Format.SWISS and now.row.stage is Stage.RUNNING
    if not (is_running_swiss and now.is_between_games and transaction.now > now.next_round_at + OVERDUE_MS):
        return ()
    staying = now.attending(*STAYING)
    free = {each.number for each in state.available(transaction, staying)}
    return tuple(each.name for each in staying if each.number not in free)


def _place(now: TournamentState, entrant: EntrantRow) -> Place:
    tally = now.tallies[entrant.number]
    return Place(
        now.ranks[entrant.number],
        entrant.name,
        entrant.kind,
        Attendance.IN if now.row.ending and entrant.attendance is Attendance.PAUSED else entrant.attendance,
        tally.points,
        tally.games,
        *now.tie_breaks[entrant.number],
        now.row.format is Format.ARENA and now.row.stage is Stage.RUNNING and tally.streak >= STREAK,
        entrant.number,
        entrant.rat,
        tuple(tally.scores),
    )


def _milliseconds_left(now: TournamentState, transaction: Transaction) -> int | None:
    row = now.row
    if row.stage is Stage.OPEN:
        return None if row.starts_utc is None else row.starts_utc - transaction.utc
    if row.stage is Stage.FINISHED or row.format is Format.SLOW:
        return None
    if row.format is Format.ARENA:
        return state.arena_ends_at(row) - transaction.now
    return now.next_round_at - transaction.now if now.is_between_games else None


def _rounded_up(milliseconds: int | None) -> int | None:
    """Rounds a time left up to 5 seconds or to a minute, since each change repaints every player's screen."""
    if milliseconds is None:
        return None
    step = 60 if milliseconds > 60_000 else 5
    return max(0, math.ceil(milliseconds / 1000 / step) * step)
