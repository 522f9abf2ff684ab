"""What has yet to be sent to phones and to the club's chat.

A move replaces its game's items without the lobby's lock. Everything else here passes over the rows that a move has
locked, which are on their way out, and so never waits for it or deadlocks with it.
"""

from collections.abc import Collection, Sequence
from typing import NamedTuple

import sqlalchemy as sa

from .kinds import Occasion
from .schema import nodes, outbox, phones, visitors
from .transaction import Transaction, columns


class ItemRow(NamedTuple):
    id: str
    account_id: str | None  # None for the club's chat
    occasion: Occasion
    about: str
    made_at: int
    due_at: int
    due_utc: int
    expires_at: int
    tries: int = 0
    retry_at: int = 0
    node_id: str | None = None


_ITEMS = sa.select(*columns(outbox, ItemRow._fields))
_NOW = sa.bindparam("now", type_=sa.BigInteger)
_IS_DUE = (outbox.c.due_at <= _NOW) & (outbox.c.due_utc <= sa.bindparam("utc"))
_IS_RIPE = _IS_DUE & (outbox.c.retry_at <= _NOW) & (outbox.c.made_at <= sa.bindparam("made_by"))
_theirs = outbox.alias("theirs")
_IS_WITH_ANOTHER_NODE = sa.exists().where(
    sa.func.coalesce(_theirs.c.account_id, "") == sa.func.coalesce(outbox.c.account_id, ""),
    _theirs.c.node_id == nodes.c.id,
    nodes.c.id != sa.bindparam("node"),
)
_NEXT = _ITEMS.where(_IS_RIPE, ~_IS_WITH_ANOTHER_NODE).order_by(outbox.c.retry_at, outbox.c.due_at).limit(1)
_NEXT_FOR_CHAT = _NEXT.where(outbox.c.account_id.is_(None))
_NEXT_FOR_A_PHONE = _NEXT.where(
    sa.exists().where(phones.c.account_id == outbox.c.account_id, phones.c.rests_until <= _NOW),
    ~sa.exists().where(visitors.c.player_id == outbox.c.account_id, visitors.c.can_play),
)
_DELETE_ABOUT = outbox.delete().where(outbox.c.about == sa.bindparam("about"))


def _unlocked(*conditions: sa.ColumnElement[bool]) -> sa.ColumnElement[bool]:
    return outbox.c.id.in_(sa.select(outbox.c.id).where(*conditions).correlate(None).with_for_update(skip_locked=True))


def next_item(transaction: Transaction, node_id: str, made_by: int, *, for_chat: bool) -> ItemRow | None:
    """Finds the item to send next. It passes over players who are connected, resting, or with another living node."""
    query, (now, utc) = _NEXT_FOR_CHAT if for_chat else _NEXT_FOR_A_PHONE, transaction.instant
    return transaction.row(ItemRow, query, now=now, utc=utc, node=node_id, made_by=made_by)


def due_for(transaction: Transaction, account_id: str | None) -> list[ItemRow]:
    """Reads all that is due for a player or for the chat, the oldest first."""
    query = _ITEMS.where(outbox.c.account_id == account_id, _IS_DUE).order_by(outbox.c.due_at, outbox.c.id)
    return transaction.rows(ItemRow, query, now=transaction.now, utc=transaction.utc)


def insert(transaction: Transaction, items: Sequence[ItemRow]) -> None:
    if items:
        transaction.run(outbox.insert(), [item._asdict() for item in items])


def take(transaction: Transaction, item_ids: Collection[str], node_id: str) -> None:
    transaction.run(outbox.update().where(_unlocked(outbox.c.id.in_(item_ids))).values(node_id=node_id))


def put_back(transaction: Transaction, item_ids: Collection[str], tries: int, retry_at: int) -> None:
    those = outbox.update().where(_unlocked(outbox.c.id.in_(item_ids)))
    transaction.run(those.values(node_id=None, tries=tries, retry_at=retry_at))


def end_back_off(transaction: Transaction) -> None:
    transaction.run(outbox.update().where(_unlocked(outbox.c.tries > 0)).values(tries=0, retry_at=0))


def delete(transaction: Transaction, item_ids: Collection[str]) -> None:
    if item_ids:
        transaction.run(outbox.delete().where(_unlocked(outbox.c.id.in_(item_ids))))


def delete_about(transaction: Transaction, about: str) -> None:
    transaction.run(_DELETE_ABOUT, {"about": about})


def delete_nudges_about(transaction: Transaction, about: str, account_ids: Collection[str]) -> None:
    transaction.run(outbox.delete().where(_unlocked(outbox.c.about == about, outbox.c.account_id.in_(account_ids))))


def delete_expired(transaction: Transaction) -> None:
    transaction.run(outbox.delete().where(_unlocked(outbox.c.expires_at <= transaction.now)))


def trim_chat(transaction: Transaction, most: int) -> None:
    """Keeps only the latest items for the chat."""
    latest_first = sa.select(outbox.c.id).where(outbox.c.account_id.is_(None)).order_by(outbox.c.made_at.desc())
    delete(transaction, transaction.texts(latest_first.offset(most)))


def forget_player(transaction: Transaction, account_id: str) -> None:
    transaction.run(outbox.delete().where(_unlocked(outbox.c.account_id == account_id)))
