"""How a challenge goes away without being played."""

from ratti_values.lobby import News, NewsKind

from ..store import outbox
from ..store.lobby import challenges
from ..store.lobby.challenges import ChallengeRow
from ..store.transaction import Subject, Transaction
from .people import news

EXPIRED_AT_ONCE = 20


def announce(transaction: Transaction, challenge: ChallengeRow) -> None:
    transaction.announce(Subject.PLAYER, challenge.host_id)
    transaction.announce(Subject.PLAYER, challenge.target_id)
    if challenge.posted:
        transaction.announce(Subject.LOBBY)


def remove(transaction: Transaction, challenge: ChallengeRow, tell_host: NewsKind | None = None) -> None:
    challenges.delete(transaction, challenge.code)
    outbox.delete_about(transaction, challenge.code)
    announce(transaction, challenge)
    if challenge.target_id:
        news.drop_about(transaction, challenge.target_id, challenge.code)
    if tell_host:
        item = News(tell_host, challenge.target_name or "", code=challenge.code)
        news.keep(transaction, challenge.host_id, challenge.target_id, item)


def remove_all(transaction: Transaction, player_id: str) -> None:
    """Removes the challenges from and to a player who is gone for good."""
    for challenge in challenges.of_players(transaction, player_id):
        remove(transaction, challenge, None if challenge.host_id == player_id else NewsKind.DECLINED)


def withdraw_live(transaction: Transaction, host_id: str) -> None:
    for challenge in challenges.of_players(transaction, host_id):
        if challenge.host_id == host_id and not challenge.terms.is_slow:
            remove(transaction, challenge)


def expire(transaction: Transaction) -> None:
    for challenge in challenges.expired(transaction, EXPIRED_AT_ONCE):
        remove(transaction, challenge, NewsKind.EXPIRED)
