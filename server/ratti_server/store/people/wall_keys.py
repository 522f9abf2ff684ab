"""The keys that may only watch, on a server for members."""

from typing import NamedTuple

import sqlalchemy as sa

from ..schema import wall_keys
from ..transaction import Transaction


class WallKey(NamedTuple):
    fingerprint: str
    name: str  # the user name that took up the invitation


def has(transaction: Transaction, fingerprint: str) -> bool:
    return bool(transaction.texts(sa.select(wall_keys.c.name).where(wall_keys.c.fingerprint == fingerprint)))


def everyone(transaction: Transaction) -> list[WallKey]:
    return transaction.rows(WallKey, wall_keys.select().order_by(wall_keys.c.name))


def add(transaction: Transaction, key: WallKey) -> None:
    transaction.run(wall_keys.insert(), key._asdict())


def delete(transaction: Transaction, fingerprint: str) -> None:
    transaction.run(wall_keys.delete().where(wall_keys.c.fingerprint == fingerprint))
