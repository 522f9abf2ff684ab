"""What has just been said."""

from typing import NamedTuple

import sqlalchemy as sa

from .schema import pulse, remarks
from .transaction import Transaction, columns


class RemarkRow(NamedTuple):
    number: int
    room: str
    player_id: str
    speaker: str
    text: str
    typed: bool
    said_at: int


_COUNT = sa.select(pulse.c.remark_count)
_AFTER = (
    sa.select(*columns(remarks, RemarkRow._fields))
    .where(remarks.c.number > sa.bindparam("number"))
    .order_by(remarks.c.number)
)


def latest_number(transaction: Transaction) -> int:
    return transaction.count(_COUNT)


def after(transaction: Transaction, number: int) -> list[RemarkRow]:
    return transaction.rows(RemarkRow, _AFTER, number=number)


def insert(transaction: Transaction, remark: RemarkRow) -> None:
    transaction.run(pulse.update().values(remark_count=remark.number))
    transaction.run(remarks.insert(), remark._asdict())


def delete_older(transaction: Transaction, before: int) -> None:
    transaction.run(remarks.delete().where(remarks.c.said_at < before))


def forget_player(transaction: Transaction, player_id: str) -> None:
    transaction.run(remarks.delete().where(remarks.c.player_id == player_id))
