"""Banned keys and networks."""

from typing import NamedTuple

import sqlalchemy as sa

from ..schema import bans, challenges, entrants, tournaments
from ..transaction import Transaction


class Planner(NamedTuple):
    player_id: str
    name: str
    network: str


_TARGETS = sa.select(bans.c.target).order_by(bans.c.target)


def targets(transaction: Transaction) -> tuple[str, ...]:
    return tuple(transaction.texts(_TARGETS))


def add(transaction: Transaction, target: str) -> None:
    remove(transaction, target)
    transaction.run(bans.insert(), {"target": target})


def remove(transaction: Transaction, target: str) -> bool:
    return bool(transaction.run(bans.delete().where(bans.c.target == target)).rowcount)


def planners(transaction: Transaction) -> list[Planner]:
    """Lists who has a posted challenge, or is in or hosts an unfinished tournament, and from which network."""
    sources = (
        (challenges.c.host_id, challenges.c.host_name, challenges.c.network),
        (entrants.c.player_id, entrants.c.name, entrants.c.network),
        (tournaments.c.host_id, tournaments.c.host_name, tournaments.c.network),
    )
    queries = (sa.select(who, name, where).where(who.is_not(None), where.is_not(None)) for who, name, where in sources)
    return transaction.rows(Planner, sa.union(*queries))
