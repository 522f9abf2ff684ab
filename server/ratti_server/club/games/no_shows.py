"""Remembers who leaves publicly paired games unplayed, so that they cannot go on spoiling the queue."""

from typing import NamedTuple

from ratti_engine.record import Entry, EntryKind

from ...store.games.games import GameRow
from ...store.lobby import pairings
from ...store.lobby.visitors import VisitorRow
from ...store.transaction import Transaction
from .deadlines import first_move

REMEMBERED_MS = 24 * 3600 * 1000
LONGEST_WAIT_MS = 3600 * 1000
FORGIVEN = 1
NEW_ACCOUNT_RANK, GUEST_RANK = 1, 2


class Penalty(NamedTuple):
    pairable_at: int | None = None
    queue_rank: int = 0  # higher is paired later


def at_fault(game: GameRow, last_entry: Entry, now: int) -> int | None:
    """Returns the seat to blame for an unplayed game. Giving up on an absent or dawdling opponent is no fault."""
    if absent := [seat for seat in game.seats if seat.holder_id is None]:
        together = len(absent) == 2 and absent[0].absent_at == absent[1].absent_at  # the server stopped
        return None if together else min(absent, key=lambda seat: seat.absent_at or 0).seat
    if last_entry.kind in (EntryKind.OFFER_TIE, EntryKind.CLOSE):
        return None
    if (owed := first_move(game)) and owed.seat != last_entry.seat and owed.due_at - now < owed.allowed_ms / 2:
        return None
    return last_entry.seat


def penalty(transaction: Transaction, visitor: VisitorRow, first_wait_ms: int) -> Penalty:
    """Works out what a visitor's no-shows cost them in the queue.

    An account waits, twice as long each time. Guests and new accounts are free to make, so they are judged by their
    address. A whole class may share that, so they are only paired later.
    """
    own = pairings.faults_of(transaction, visitor.player_id)
    nearby = pairings.faults_from(transaction, visitor.network) if visitor.network else own
    suspect = nearby.number > FORGIVEN
    if not visitor.has_account:
        return Penalty(queue_rank=GUEST_RANK if suspect else 0)
    rank = NEW_ACCOUNT_RANK if suspect and visitor.rating is None else 0
    if own.number <= FORGIVEN or own.latest_at is None:
        return Penalty(queue_rank=rank)
    pairable_at = own.latest_at + min(first_wait_ms * 2 ** (own.number - FORGIVEN - 1), LONGEST_WAIT_MS)
    return Penalty(pairable_at if pairable_at > transaction.now else None, rank)
