"""Entering a tournament, pausing and withdrawing."""

from ratti_engine.errors import Refusal
from ratti_engine.record import PlayerKind
from ratti_values.tournaments import Attendance, Stage

from ..club import connections, seats
from ..config import Limits
from ..store import accounts, entrants, tournaments
from ..store.entrants import EntrantRow
from ..store.tournaments import TournamentRow
from ..store.transaction import Subject, Transaction
from ..store.visitors import VisitorRow
from . import state
from .state import STAYING


def enter(transaction: Transaction, visitor_id: str, code: str, limits: Limits) -> None:
    """Also after a pause or a withdrawal, with the points that they had."""
    visitor, row = connections.get(transaction, visitor_id), state.find(transaction, code)
    state.require_unfinished(row)
    everyone = entrants.of_tournament(transaction, row.code)
    earlier = next((each for each in everyone if each.player_id == visitor.player_id), None)
    if visitor.kind is PlayerKind.PROGRAM and not row.programs:
        raise seats.no_programs()
    if _is_barred(transaction, row, visitor, earlier):
        raise Refusal("Its host does not admit you to that tournament.", code="removed")
    if earlier is None:
        _check_room(limits, visitor, everyone)
    if earlier is None or earlier.attendance not in STAYING:
        _check_entries(transaction, limits, visitor)
    entrant = EntrantRow(
        row.code,
        earlier.number if earlier else max((each.number for each in everyone), default=0) + 1,
        visitor.player_id,
        visitor.name,
        visitor.id,
        visitor.kind,
        visitor.rat,
        visitor.spin,
        visitor.text_mode,
        visitor.network,
        Attendance.IN,
    )
    (entrants.save if earlier else entrants.insert)(transaction, entrant)
    _announce(transaction, entrant)


def _is_barred(transaction: Transaction, row: TournamentRow, visitor: VisitorRow, earlier: EntrantRow | None) -> bool:
    if earlier:
        return earlier.attendance is Attendance.REMOVED
    return any(blocked.id == visitor.player_id for blocked in accounts.blocked_by(transaction, row.host_id or ""))


def _check_room(limits: Limits, visitor: VisitorRow, everyone: list[EntrantRow]) -> None:
    """Whoever has withdrawn keeps a place, and may come back. Those removed give theirs up, as many again."""
    placed = [each for each in everyone if each.attendance is not Attendance.REMOVED]
    most = limits.tournament_players
    if len(placed) >= most or len(everyone) >= 2 * most:
        raise Refusal("That tournament is full: it takes {count} players.", code="tournament_full", count=most)
    if visitor.network and sum(each.network == visitor.network for each in placed) >= limits.per_address:
        raise Refusal("Too many players have entered from your address.", code="tournament_full")


def _check_entries(transaction: Transaction, limits: Limits, visitor: VisitorRow) -> None:
    entered = sum(listed.attendance in STAYING for _, listed in tournaments.of_players(transaction, visitor.player_id))
    if entered >= limits.entered_tournaments:
        raise Refusal(
            "You are in {count} tournaments, which is the limit. Withdraw from one first.",
            code="too_many_tournaments",
            count=entered,
        )


def pause(transaction: Transaction, visitor_id: str, code: str) -> None:
    """Like withdrawing, it leaves a game that is under way to be played."""
    _, entrant = _mine(transaction, visitor_id, code)
    if entrant.attendance is Attendance.IN:
        set_attendance(transaction, entrant, Attendance.PAUSED)


def withdraw(transaction: Transaction, visitor_id: str, code: str) -> None:
    row, entrant = _mine(transaction, visitor_id, code)
    if row.stage is Stage.OPEN:
        entrants.delete(transaction, entrant)
        _announce(transaction, entrant)
    else:
        set_attendance(transaction, entrant, Attendance.WITHDRAWN)


def _mine(transaction: Transaction, visitor_id: str, code: str) -> tuple[TournamentRow, EntrantRow]:
    visitor, row = connections.get(transaction, visitor_id), state.find(transaction, code)
    state.require_unfinished(row)
    for entrant in entrants.of_tournament(transaction, row.code):
        if entrant.player_id == visitor.player_id and entrant.attendance is not Attendance.REMOVED:
            return row, entrant
    raise Refusal("You are not in that tournament.", code="not_entered")


def set_attendance(transaction: Transaction, entrant: EntrantRow, attendance: Attendance) -> None:
    entrants.save(transaction, entrant._replace(attendance=attendance))
    _announce(transaction, entrant)


def _announce(transaction: Transaction, entrant: EntrantRow) -> None:
    transaction.announce(Subject.TOURNAMENT, entrant.code)
    transaction.announce(Subject.PLAYER, entrant.player_id)
