"""The accounts that have switched nudges on."""

from collections.abc import Collection
from typing import NamedTuple

import sqlalchemy as sa

from ..schema import phones
from ..transaction import Transaction, columns, one_of


class PhoneRow(NamedTuple):
    account_id: str
    ntfy_topic: str
    language: str
    rests_until: int = 0


_BY_ID = sa.select(*columns(phones, PhoneRow._fields)).where(phones.c.account_id == sa.bindparam("id"))
_AMONG = sa.select(phones.c.account_id).where(one_of(phones.c.account_id, "ids"))


def of_account(transaction: Transaction, account_id: str) -> PhoneRow | None:
    return transaction.row(PhoneRow, _BY_ID, id=account_id)


def owners(transaction: Transaction, player_ids: Collection[str | None]) -> set[str]:
    """Picks out the players who have switched nudges on."""
    return set(transaction.texts(_AMONG, ids=list(filter(None, player_ids))))


def save(transaction: Transaction, phone: PhoneRow) -> None:
    delete(transaction, phone.account_id)
    transaction.run(phones.insert(), phone._asdict())


def rest(transaction: Transaction, account_id: str, until: int) -> None:
    transaction.run(phones.update().where(phones.c.account_id == account_id).values(rests_until=until))


def delete(transaction: Transaction, account_id: str) -> None:
    transaction.run(phones.delete().where(phones.c.account_id == account_id))
