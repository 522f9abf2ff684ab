"""Remembers who leaves publicly paired games unplayed, so that they cannot go on spoiling the queue."""

from collections.abc import Sequence
from typing import NamedTuple

import sqlalchemy as sa

from ..store.database import Row, Transaction
from ..store.schema import accounts, pairings

REMEMBERED_MS = 24 * 3600 * 1000
LONGEST_WAIT_MS = 3600 * 1000
FORGIVEN = 1
NEW_ACCOUNT_RANK, GUEST_RANK = 1, 2


class Penalty(NamedTuple):
    pairable_at: int | None = None
    queue_rank: int = 0  # higher is paired later


def note_pairing(transaction: Transaction, game_id: str, sitters: Sequence[Row]) -> None:
    for seat, sitter in enumerate(sitters):
        who = {"player_id": sitter.player_id, "opponent_id": sitters[1 - seat].player_id, "network": sitter.network}
        transaction.run(pairings.insert(), {"game_id": game_id, "seat": seat, **who})


def note_result(transaction: Transaction, game_id: str) -> None:
    transaction.run(pairings.delete().where(pairings.c.game_id == game_id))


def note_void(transaction: Transaction, game_id: str, at_fault: int | None) -> None:
    blame = sa.false() if at_fault is None else pairings.c.seat == at_fault
    voided = pairings.update().where(pairings.c.game_id == game_id)
    transaction.run(voided.values(voided_at=transaction.now, at_fault=blame))


def forget_old(transaction: Transaction) -> None:
    transaction.run(pairings.delete().where(pairings.c.voided_at < transaction.now - REMEMBERED_MS))


def penalty(transaction: Transaction, visitor: Row, first_wait_ms: int) -> Penalty:
    """An account waits, twice as long each time. Guests and new accounts are free to make, so they are judged by
    their address. A whole class may share that, so they are only paired later.
    """
    own = pairings.c.player_id == visitor.player_id
    nearby = pairings.c.network == visitor.network if visitor.network else own
    suspect = _faults(transaction, nearby)[0] > FORGIVEN
    if visitor.rating is None:
        return Penalty(queue_rank=GUEST_RANK if suspect else 0)
    rating = transaction.run(sa.select(accounts.c.rating).where(accounts.c.id == visitor.player_id)).scalar()
    rank = NEW_ACCOUNT_RANK if suspect and rating is None else 0
    count, latest = _faults(transaction, own)
    if count <= FORGIVEN:
        return Penalty(queue_rank=rank)
    pairable_at = latest + min(first_wait_ms * 2 ** (count - FORGIVEN - 1), LONGEST_WAIT_MS)
    return Penalty(pairable_at if pairable_at > transaction.now else None, rank)


def _faults(transaction: Transaction, whose: sa.ColumnElement[bool]) -> tuple[int, int]:
    """How many, and when the latest was."""
    faults = sa.select(sa.func.count(), sa.func.max(pairings.c.voided_at)).where(whose, pairings.c.at_fault)
    count, latest = transaction.run(faults).one()
    return count, latest


def void_pairs(transaction: Transaction, player_ids: Sequence[str]) -> set[tuple[str, str]]:
    """Each both ways round."""
    voided = sa.select(pairings.c.player_id, pairings.c.opponent_id).where(pairings.c.voided_at.is_not(None))
    return {(one, other) for one, other in transaction.run(voided.where(pairings.c.player_id.in_(player_ids)))}
