"""Banned keys and networks."""

import sqlalchemy as sa

from .schema import bans
from .transaction import Transaction

_TARGETS = sa.select(bans.c.target).order_by(bans.c.target)


def targets(transaction: Transaction) -> tuple[str, ...]:
    return tuple(transaction.texts(_TARGETS))


def add(transaction: Transaction, target: str) -> None:
    remove(transaction, target)
    transaction.run(bans.insert(), {"target": target})


def remove(transaction: Transaction, target: str) -> bool:
    return bool(transaction.run(bans.delete().where(bans.c.target == target)).rowcount)
