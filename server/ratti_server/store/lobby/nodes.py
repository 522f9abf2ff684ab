"""The serving processes, and the one row that they all share."""

import sqlalchemy as sa

from ..schema import nodes, pulse
from ..transaction import Transaction

_SET_UPTIME = pulse.update()
_TOUCH = nodes.update().where(nodes.c.id == sa.bindparam("node"))
_SILENT = sa.select(nodes.c.id).where(nodes.c.seen_at < sa.bindparam("since"))


def stored_uptime(transaction: Transaction) -> int:
    return transaction.count(sa.select(pulse.c.uptime))


def store_uptime(transaction: Transaction) -> None:
    transaction.run(_SET_UPTIME, {"uptime": transaction.now, "beat_utc": transaction.utc})


def touch(transaction: Transaction, node_id: str) -> None:
    if not transaction.run(_TOUCH, {"node": node_id, "seen_at": transaction.now}).rowcount:
        transaction.run(nodes.insert(), {"id": node_id, "seen_at": transaction.now})


def everyone(transaction: Transaction) -> list[str]:
    return transaction.texts(sa.select(nodes.c.id))


def silent(transaction: Transaction, since: int) -> list[str]:
    return transaction.texts(_SILENT, since=since)


def delete(transaction: Transaction, node_id: str) -> None:
    transaction.run(nodes.delete().where(nodes.c.id == node_id))
