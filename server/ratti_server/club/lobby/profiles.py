"""The leaderboard, and what can be known of one player."""

from ratti_values.standings import PastRating, Profile, Standing

from ...store.games import history
from ...store.people import accounts as account_rows
from ...store.tournaments import tournaments
from ...store.transaction import Transaction
from .. import summaries
from ..people import accounts, members

LEADERBOARD_LENGTH = 50
PAST_GAMES = 50
PAST_RATINGS = 200
PAST_TOURNAMENTS = 20


def leaderboard(transaction: Transaction) -> list[Standing]:
    return [summaries.standing(account) for account in account_rows.best(transaction, LEADERBOARD_LENGTH)]


def profile(transaction: Transaction, name: str, reader_id: str | None, members_only: bool = False) -> Profile:
    """Reads a player's profile, without games that the reader could not watch or tournaments whose code they lack."""
    account = accounts.by_name(transaction, name)
    games = history.finished(transaction, account.id, PAST_GAMES, private_with=reader_id)
    changes = history.rating_changes(transaction, account.id, PAST_RATINGS)
    ratings = [PastRating(change.utc, change.before) for change in changes[:1]]
    ratings += [PastRating(change.utc, change.after) for change in changes]
    score = history.score(transaction, reader_id, account.id) if reader_id else None
    return Profile(
        summaries.standing(account),
        tuple(map(summaries.game_summary, games)),
        tuple(ratings),
        score if score and any(score) else None,
        tuple(tournaments.played_by(transaction, account.id, reader_id, PAST_TOURNAMENTS)),
        is_shut_out=members_only and not members.is_member(account),
    )
