"""Seasons, and the results that fall between two moments."""

from collections.abc import Collection
from datetime import date
from typing import NamedTuple

import sqlalchemy as sa

from ratti_engine.record import PlayerKind
from ratti_values.seasons import Season
from ratti_values.tournaments import Outcome, Stage

from ..names import name_key
from ..schema import accounts, bouts, entrants, games, seasons, seats, tournaments
from ..transaction import Transaction

_UNPLAYED = (Outcome.BYE, Outcome.VOID, Outcome.FIRST_BY_FORFEIT, Outcome.SECOND_BY_FORFEIT)
_AT_ONCE = 5000  # ids in one query


class RatedScore(NamedTuple):
    player_id: str
    wins: int
    ties: int
    losses: int


class Placing(NamedTuple):
    code: str
    player_id: str | None
    rank: int
    kind: PlayerKind


class Contestant(NamedTuple):
    id: str
    name: str
    program: bool


def latest_first(transaction: Transaction) -> list[Season]:
    rows = transaction.run(seasons.select().order_by(seasons.c.first_day.desc()))
    return [Season(row.name, date.fromisoformat(row.first_day), date.fromisoformat(row.last_day)) for row in rows]


def put(transaction: Transaction, season: Season) -> None:
    delete(transaction, season.name)
    days = {"first_day": season.first_day.isoformat(), "last_day": season.last_day.isoformat()}
    transaction.run(seasons.insert(), {"name_key": name_key(season.name), "name": season.name, **days})


def delete(transaction: Transaction, name: str) -> None:
    transaction.run(seasons.delete().where(seasons.c.name_key == name_key(name)))


def rated_scores(transaction: Transaction, from_utc: int, until_utc: int) -> list[RatedScore]:
    """Counts each player's games outside tournaments that changed their rating."""
    outcomes = games.c.winner == seats.c.seat, games.c.winner.is_(None), games.c.winner != seats.c.seat
    query = sa.select(seats.c.player_id, *(sa.func.count().filter(each) for each in outcomes)).join_from(games, seats)
    query = query.where(games.c.ended_utc >= from_utc, games.c.ended_utc < until_utc, games.c.tournament.is_(None))
    query = query.where(seats.c.rating_after.is_not(None), seats.c.player_id.is_not(None))
    return transaction.rows(RatedScore, query.group_by(seats.c.player_id))


def placings(transaction: Transaction, from_utc: int, until_utc: int) -> list[Placing]:
    """Lists the final ranks in tournaments, of those entrants who really played a game."""
    has_played = sa.exists().where(
        bouts.c.code == entrants.c.code,
        (bouts.c.first == entrants.c.number) | (bouts.c.second == entrants.c.number),
        sa.func.coalesce(bouts.c.correction, bouts.c.outcome).not_in(_UNPLAYED),
    )
    query = sa.select(entrants.c.code, entrants.c.player_id, entrants.c.rank, entrants.c.kind).join_from(
        tournaments, entrants
    )
    ended = (
        tournaments.c.stage == Stage.FINISHED,
        tournaments.c.ended_utc >= from_utc,
        tournaments.c.ended_utc < until_utc,
    )
    return transaction.rows(Placing, query.where(*ended, entrants.c.rank.is_not(None), has_played))


def contestants(transaction: Transaction, player_ids: Collection[str]) -> list[Contestant]:
    """Reads those of these players who have an account that may be listed."""
    query, ids = (
        sa.select(accounts.c.id, accounts.c.name, accounts.c.program).where(~accounts.c.unlisted),
        list(player_ids),
    )
    batches = (ids[start : start + _AT_ONCE] for start in range(0, len(ids), _AT_ONCE))
    return [each for batch in batches for each in transaction.rows(Contestant, query.where(accounts.c.id.in_(batch)))]
