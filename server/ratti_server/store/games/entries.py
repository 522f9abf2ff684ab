"""The numbered log of each game."""

import sqlalchemy as sa

from ..schema import entries
from ..transaction import Transaction

_APPEND = entries.insert()
_FROM = (
    sa.select(entries.c.body)
    .where(entries.c.game_id == sa.bindparam("id"), entries.c.number >= sa.bindparam("start"))
    .order_by(entries.c.number)
)


def append(transaction: Transaction, game_id: str, number: int, body: str) -> None:
    transaction.run(_APPEND, {"game_id": game_id, "number": number, "body": body})


def read(transaction: Transaction, game_id: str, start: int) -> list[str]:
    return transaction.texts(_FROM, id=game_id, start=start)
