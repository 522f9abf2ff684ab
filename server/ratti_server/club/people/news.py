"""Keeps what a player did not see happen, until they have been told."""

from collections.abc import Collection

from ratti_values.lobby import News

from ...store.people import news
from ...store.people.news import NewsRow
from ...store.transaction import Subject, Transaction
from .. import codes

MOST_KEPT = 50  # for each player; the oldest go, but results last, so that nobody can push them out


def keep(transaction: Transaction, player_id: str, other_id: str | None, item: News) -> None:
    older = sorted(news.of_players(transaction, player_id), key=lambda row: row.reason is not None)
    news.delete(transaction, [row.id for row in older[: 1 - MOST_KEPT]])
    details = item.game_id, item.code, item.reason, item.rating_before, item.rating_after, item.text
    row_id = codes.new_code(codes.ROW_ID)
    news.insert(transaction, NewsRow(row_id, player_id, item.kind, other_id, item.name, transaction.now, *details))
    transaction.announce(Subject.PLAYER, player_id)


def mark_told(transaction: Transaction, player_id: str, news_ids: Collection[str]) -> None:
    if news_ids:
        news.delete(transaction, news_ids)
        transaction.announce(Subject.PLAYER, player_id)


def drop_about(transaction: Transaction, player_id: str, game_id_or_code: str) -> None:
    """Drops a player's news about a game or a challenge, since it is out of date or they are looking at it."""
    about = [row.id for row in news.of_players(transaction, player_id) if game_id_or_code in (row.game_id, row.code)]
    mark_told(transaction, player_id, about)
