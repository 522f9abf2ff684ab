"""What players have yet to be told."""

from collections.abc import Collection
from typing import NamedTuple

import sqlalchemy as sa

from ratti_engine.events import Reason
from ratti_values.lobby import TALK, NewsKind

from ..schema import news
from ..transaction import Transaction, columns, one_of


class NewsRow(NamedTuple):
    id: str
    player_id: str
    kind: NewsKind
    other_id: str | None
    other_name: str
    made_at: int
    game_id: str | None
    code: str | None
    reason: Reason | None
    rating_before: int | None
    rating_after: int | None
    text: str | None


_OF_PLAYERS = (
    sa.select(*columns(news, NewsRow._fields))
    .where(one_of(news.c.player_id, "ids"))
    .order_by(news.c.made_at, news.c.id)
)


def of_players(transaction: Transaction, *player_ids: str) -> list[NewsRow]:
    """Reads those players' news, the oldest first."""
    return transaction.rows(NewsRow, _OF_PLAYERS, ids=player_ids)


def insert(transaction: Transaction, row: NewsRow) -> None:
    transaction.run(news.insert(), row._asdict())


def delete(transaction: Transaction, news_ids: Collection[str]) -> None:
    if news_ids:
        transaction.run(news.delete().where(news.c.id.in_(news_ids)))


def delete_older(transaction: Transaction, before: int) -> None:
    transaction.run(news.delete().where(news.c.made_at < before))


def rename_player(transaction: Transaction, player_id: str, name: str) -> None:
    transaction.run(news.update().where(news.c.other_id == player_id).values(other_name=name))


def forget_player(transaction: Transaction, player_id: str) -> None:
    transaction.run(news.delete().where(news.c.player_id == player_id))
    transaction.run(news.delete().where(news.c.other_id == player_id, news.c.kind.in_(TALK)))
    transaction.run(news.update().where(news.c.other_id == player_id).values(other_id=None, other_name=""))
