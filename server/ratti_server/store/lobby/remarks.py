"""What has just been said, and the talk of games that wait."""

from typing import NamedTuple

import sqlalchemy as sa

from ..schema import pulse, remarks
from ..transaction import Transaction, columns


class RemarkRow(NamedTuple):
    number: int
    room: str
    player_id: str
    speaker: str
    text: str
    typed: bool
    said_at: int
    step: int | None


_COUNT = sa.select(pulse.c.remark_count)
_REMARKS = sa.select(*columns(remarks, RemarkRow._fields)).order_by(remarks.c.number)
_AFTER = _REMARKS.where(remarks.c.number > sa.bindparam("number"))
_SINCE_STEP = _REMARKS.where(remarks.c.room == sa.bindparam("game"), remarks.c.step >= sa.bindparam("step"))


def latest_number(transaction: Transaction) -> int:
    return transaction.count(_COUNT)


def after(transaction: Transaction, number: int) -> list[RemarkRow]:
    return transaction.rows(RemarkRow, _AFTER, number=number)


def insert(transaction: Transaction, remark: RemarkRow) -> None:
    transaction.run(pulse.update().values(remark_count=remark.number))
    transaction.run(remarks.insert(), remark._asdict())


def since_step(transaction: Transaction, game_id: str, step: int) -> list[RemarkRow]:
    """Reads what was said in a game that waits, since its log had that length."""
    return transaction.rows(RemarkRow, _SINCE_STEP, game=game_id, step=step)


def delete(transaction: Transaction, numbers: list[int]) -> None:
    if numbers:
        transaction.run(remarks.delete().where(remarks.c.number.in_(numbers)))


def delete_older(transaction: Transaction, before: int, *, in_waiting_games: bool) -> None:
    is_that_kind = remarks.c.step.is_not(None) if in_waiting_games else remarks.c.step.is_(None)
    transaction.run(remarks.delete().where(is_that_kind, remarks.c.said_at < before))


def forget_player(transaction: Transaction, player_id: str) -> None:
    transaction.run(remarks.delete().where(remarks.c.player_id == player_id))
