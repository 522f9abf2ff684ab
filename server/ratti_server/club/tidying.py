"""Deletes what is kept only for a while."""

from ..config import Timing, milliseconds
from ..store import outbox
from ..store.games import games
from ..store.lobby import pairings, remarks
from ..store.people import invitations, news
from ..store.tournaments import tournaments
from ..store.transaction import Transaction
from .games import no_shows
from .lobby import talk
from .people import progress

GAMES_AT_ONCE = 500


def tidy(transaction: Transaction, timing: Timing) -> None:
    now = transaction.now
    remarks.delete_older(transaction, now - talk.KEPT_MS, in_waiting_games=False)
    remarks.delete_older(transaction, now - milliseconds(timing.news_kept), in_waiting_games=True)
    pairings.delete_voided(transaction, now - no_shows.REMEMBERED_MS)
    news.delete_older(transaction, now - milliseconds(timing.news_kept))
    invitations.delete_expired(transaction)
    progress.tidy(transaction)
    outbox.delete_expired(transaction)
    # They hold one move at most, and a loop could otherwise fill the disk with them.
    games.delete_unplayed(transaction, now - milliseconds(timing.unplayed_game_kept), GAMES_AT_ONCE)
    tournaments.delete_unplayed(
        transaction,
        open_since_utc=transaction.utc - milliseconds(timing.unstarted_tournament_kept),
        ended_since_utc=transaction.utc - milliseconds(timing.unplayed_game_kept),
    )
