"""The seats that public pairing gave out, for as long as their games might count against someone."""

from collections.abc import Collection
from typing import NamedTuple

import sqlalchemy as sa

from ..schema import pairings
from ..transaction import Transaction


class Faults(NamedTuple):
    number: int
    latest_at: int | None


def insert(transaction: Transaction, game_id: str, seat: int, who: str, opponent: str, network: str | None) -> None:
    row = {"game_id": game_id, "seat": seat, "player_id": who, "opponent_id": opponent, "network": network}
    transaction.run(pairings.insert(), row)


def delete(transaction: Transaction, game_id: str) -> None:
    transaction.run(pairings.delete().where(pairings.c.game_id == game_id))


def mark_void(transaction: Transaction, game_id: str, at_fault: int | None) -> None:
    blame = sa.false() if at_fault is None else pairings.c.seat == at_fault
    voided = pairings.update().where(pairings.c.game_id == game_id)
    transaction.run(voided.values(voided_at=transaction.now, at_fault=blame))


def delete_voided(transaction: Transaction, before: int) -> None:
    transaction.run(pairings.delete().where(pairings.c.voided_at < before))


_FAULTS = sa.select(sa.func.count(), sa.func.max(pairings.c.voided_at)).where(pairings.c.at_fault)
_OF_PLAYER = _FAULTS.where(pairings.c.player_id == sa.bindparam("id"))
_OF_NETWORK = _FAULTS.where(pairings.c.network == sa.bindparam("network"))


def faults_of(transaction: Transaction, player_id: str) -> Faults:
    return transaction.rows(Faults, _OF_PLAYER, id=player_id)[0]


def faults_from(transaction: Transaction, network: str) -> Faults:
    return transaction.rows(Faults, _OF_NETWORK, network=network)[0]


def void_pairs(transaction: Transaction, player_ids: Collection[str]) -> set[tuple[str, str]]:
    """Lists who has had a void game with whom, as (player, opponent), for each of those players."""
    voided = sa.select(pairings.c.player_id, pairings.c.opponent_id).where(pairings.c.voided_at.is_not(None))
    return {(one, other) for one, other in transaction.run(voided.where(pairings.c.player_id.in_(player_ids)))}
