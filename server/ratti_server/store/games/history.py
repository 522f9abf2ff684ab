"""A player's finished games."""

from typing import NamedTuple

import sqlalchemy as sa

from ratti_values.standings import Score

from ..kinds import Status
from ..schema import games, seats
from ..transaction import Transaction
from . import games as game_rows
from .games import GameRow


class RatingChange(NamedTuple):
    utc: int
    before: int
    after: int


class RatedPlay(NamedTuple):
    games: int
    opponents: int
    days: int  # different dates, in UTC


_DAY_MS = 24 * 3600 * 1000
_theirs = seats.alias("theirs")
_BOTH_SEATS = seats.join(games).join(_theirs, (_theirs.c.game_id == seats.c.game_id) & (_theirs.c.seat != seats.c.seat))


def has_played(transaction: Transaction, player_id: str) -> bool:
    return bool(transaction.texts(sa.select(seats.c.game_id).where(seats.c.player_id == player_id).limit(1)))


def finished(transaction: Transaction, player_id: str, most: int, *, private_with: str | None) -> list[GameRow]:
    """Reads a player's past games, the latest first. Private ones are left out unless `private_with` played."""
    query = sa.select(games.c.id).select_from(_BOTH_SEATS)
    query = query.where(seats.c.player_id == player_id, seats.c.ended_utc.is_not(None))
    if private_with != player_id:
        query = query.where(games.c.watchable | (_theirs.c.player_id == (private_with or "")))
    return game_rows.by_ids(transaction, transaction.texts(query.order_by(seats.c.ended_utc.desc()).limit(most)))


def rating_changes(transaction: Transaction, player_id: str, most: int) -> list[RatingChange]:
    """Reads a player's latest changes of rating, the oldest of them first."""
    query = sa.select(seats.c.ended_utc, seats.c.rating_before, seats.c.rating_after)
    query = query.where(seats.c.player_id == player_id, seats.c.rating_after.is_not(None))
    return transaction.rows(RatingChange, query.order_by(seats.c.ended_utc.desc()).limit(most))[::-1]


def score(transaction: Transaction, player_id: str, opponent_id: str) -> Score:
    outcomes = games.c.winner == seats.c.seat, games.c.winner == _theirs.c.seat, games.c.winner.is_(None)
    query = sa.select(*(sa.func.count().filter(outcome) for outcome in outcomes)).select_from(_BOTH_SEATS)
    met = seats.c.player_id == player_id, _theirs.c.player_id == opponent_id, games.c.status == Status.OVER
    return transaction.rows(Score, query.where(*met))[0]


def count_rated(transaction: Transaction, player_id: str, least_turn: int) -> RatedPlay:
    """Counts a player's rated games that reached that turn."""
    opponent, day = _theirs.c.player_id, seats.c.ended_utc // _DAY_MS
    query = sa.select(sa.func.count(), sa.func.count(opponent.distinct()), sa.func.count(day.distinct()))
    long_games = seats.c.player_id == player_id, seats.c.rating_after.is_not(None), games.c.turn >= least_turn
    return transaction.rows(RatedPlay, query.select_from(_BOTH_SEATS).where(*long_games))[0]
