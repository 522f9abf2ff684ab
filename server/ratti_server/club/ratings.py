"""Ratings, by openskill."""

import sqlalchemy as sa
from openskill.models import PlackettLuce

from ratti_values.standings import Standing

from ..store.database import Row, Transaction
from ..store.schema import accounts, games, logins, seats, visitors

_MODEL = PlackettLuce()
NEWCOMER = {"mu": _MODEL.mu, "sigma": _MODEL.sigma, "wins": 0, "losses": 0, "ties": 0}
LEADERBOARD_LENGTH = 50
# Keys are free, so a win must cost some play, and a rating some variety.
LONG_GAME_TURN = 10
SETTLING_GAMES, SETTLING_OPPONENTS = 10, 3


def shown(mu: float) -> int:
    """On the scale that chess players know."""
    return round(1500 + 40 * (mu - _MODEL.mu))


def on_show(account: Row) -> dict[str, object]:
    """As a visitor's columns."""
    return {"rating": shown(account.mu), "provisional": not account.settled}


def can_be_rated(transaction: Transaction, first: str | None, second: str | None) -> bool:
    """Only between two accounts that have no key in common. Asked at the deal, and never after."""
    first_keys, second_keys = (
        set(transaction.run(sa.select(logins.c.fingerprint).where(logins.c.account_id == player_id)).scalars())
        for player_id in (first, second)
    )
    return bool(first_keys and second_keys) and first_keys.isdisjoint(second_keys)


def apply(transaction: Transaction, game_id: str, winner: int | None, turn: int) -> None:
    """Call once, in the transaction that stores the game's last entry. A short game counts only for its loser."""
    query = sa.select(accounts, seats.c.kind).join(seats, seats.c.player_id == accounts.c.id)
    players = transaction.run(query.where(seats.c.game_id == game_id).order_by(seats.c.seat)).all()
    if len(players) < 2:
        return  # an earlier release let an account be deleted in mid-game
    ranks = [float(winner == 1 - seat) for seat in (0, 1)]
    teams = _MODEL.rate([[_MODEL.rating(player.mu, player.sigma)] for player in players], ranks=ranks)
    for seat, (player, [after]) in enumerate(zip(players, teams, strict=True)):
        tally = "ties" if winner is None else "wins" if winner == seat else "losses"
        if turn < LONG_GAME_TURN and tally != "losses":
            continue
        mine = seats.update().where(seats.c.game_id == game_id, seats.c.seat == seat)
        transaction.run(mine.values(rating_before=shown(player.mu), rating_after=shown(after.mu)))
        changes = {"mu": after.mu, "sigma": after.sigma, "rating": shown(after.mu), tally: accounts.c[tally] + 1}
        changes["program"] = player.program or player.kind == "program"
        changes["settled"] = player.settled or _has_settled(transaction, player.id)
        changed = accounts.update().where(accounts.c.id == player.id).values(changes).returning(accounts)
        shown_now = on_show(transaction.run(changed).one())
        transaction.run(visitors.update().where(visitors.c.player_id == player.id).values(shown_now))


def _has_settled(transaction: Transaction, account_id: str) -> bool:
    """Once it has, it stays so: a newcomer must not unsettle a club of two."""
    theirs = seats.alias()
    long_games = (
        sa.select(sa.func.count(), sa.func.count(theirs.c.player_id.distinct()))
        .join_from(seats, games)
        .join(theirs, (theirs.c.game_id == seats.c.game_id) & (theirs.c.seat != seats.c.seat))
        .where(seats.c.player_id == account_id, seats.c.rating_after.is_not(None), games.c.turn >= LONG_GAME_TURN)
    )
    played, opponents = transaction.run(long_games).one()
    if played < SETTLING_GAMES:
        return False
    others = sa.select(accounts.c.id).where(accounts.c.rating.is_not(None), accounts.c.id != account_id)
    return bool(opponents >= len(transaction.run(others.limit(SETTLING_OPPONENTS)).all()))


def set_unlisted(transaction: Transaction, account_id: str, unlisted: bool) -> None:
    transaction.run(accounts.update().where(accounts.c.id == account_id).values(unlisted=unlisted))


def standing(account: Row) -> Standing:
    tallies = account.wins, account.losses, account.ties
    return Standing(account.name, shown(account.mu), *tallies, account.program, not account.settled)


def leaderboard(transaction: Transaction) -> list[Standing]:
    listed = accounts.select().where(accounts.c.rating.is_not(None), ~accounts.c.unlisted)
    best = listed.order_by(accounts.c.settled.desc(), accounts.c.rating.desc())
    return [standing(account) for account in transaction.run(best.limit(LEADERBOARD_LENGTH))]
