"""Deleting an account."""

from ratti_engine.record import EntryKind

from ..store.games import games
from ..store.kinds import Dismissal
from ..store.lobby import remarks, visitors
from ..store.people import accounts, invitations, logins, news, progress
from ..store.tournaments import entrants, tournaments
from ..store.transaction import Transaction
from . import open_challenges
from .games import referee
from .games.deadlines import Ruling
from .outbox import phones
from .people import activity


def resign_games(transaction: Transaction, account_id: str) -> None:
    """Resigns an account's unfinished games, unless an opponent has already overstayed."""
    for game in games.unfinished(transaction, account_id):
        if mine := game.seat_of(account_id):
            referee.rule(transaction, game.id, otherwise=Ruling(EntryKind.RESIGN, mine.seat))


def delete_account(transaction: Transaction, account_id: str) -> None:
    """Deletes an account, and resigns its unfinished games."""
    resign_games(transaction, account_id)
    open_challenges.remove_all(transaction, account_id)
    for visitor in visitors.of_player(transaction, account_id):
        activity.dismiss(transaction, visitor, visitor.dismissal or Dismissal.DELETED)
    games.forget_player(transaction, account_id)
    news.forget_player(transaction, account_id)
    entrants.forget_player(transaction, account_id)
    tournaments.forget_host(transaction, account_id)
    progress.forget_player(transaction, account_id)
    remarks.forget_player(transaction, account_id)
    invitations.delete_for_account(transaction, account_id)
    phones.switch_off(transaction, account_id)
    logins.delete_account(transaction, account_id)
    accounts.delete(transaction, account_id)
