"""Ratings, by openskill."""

import sqlalchemy as sa
from openskill.models import PlackettLuce

from ratti_tui.lobby import Standing

from .database import Row, Transaction
from .schema import accounts, logins, seats, visitors

_MODEL = PlackettLuce()
NEWCOMER = {"mu": _MODEL.mu, "sigma": _MODEL.sigma, "wins": 0, "losses": 0, "ties": 0}
LEADERBOARD_LENGTH = 50


def shown(mu: float) -> int:
    """On the scale that chess players know."""
    return round(1500 + 40 * (mu - _MODEL.mu))


def can_be_rated(transaction: Transaction, first: str | None, second: str | None) -> bool:
    """Only between two accounts that have no key in common."""
    first_keys, second_keys = (
        set(transaction.run(sa.select(logins.c.fingerprint).where(logins.c.account_id == player_id)).scalars())
        for player_id in (first, second)
    )
    return bool(first_keys and second_keys) and first_keys.isdisjoint(second_keys)


def apply(transaction: Transaction, game_id: str, winner: int | None) -> None:
    """Call once, in the transaction that stores the game's last entry."""
    query = sa.select(accounts, seats.c.kind).join(seats, seats.c.player_id == accounts.c.id)
    players = transaction.run(query.where(seats.c.game_id == game_id).order_by(seats.c.seat)).all()
    if len(players) < 2 or not can_be_rated(transaction, players[0].id, players[1].id):
        return
    ranks = [float(winner == 1 - seat) for seat in (0, 1)]
    teams = _MODEL.rate([[_MODEL.rating(player.mu, player.sigma)] for player in players], ranks=ranks)
    for seat, (player, [after]) in enumerate(zip(players, teams, strict=True)):
        tally = "ties" if winner is None else "wins" if winner == seat else "losses"
        changes = {"mu": after.mu, "sigma": after.sigma, "rating": shown(after.mu), tally: accounts.c[tally] + 1}
        changes["program"] = player.program or player.kind == "program"
        transaction.run(accounts.update().where(accounts.c.id == player.id).values(changes))
        transaction.run(visitors.update().where(visitors.c.player_id == player.id).values(rating=shown(after.mu)))
        mine = seats.update().where(seats.c.game_id == game_id, seats.c.seat == seat)
        transaction.run(mine.values(rating_before=shown(player.mu), rating_after=shown(after.mu)))


def standing(account: Row) -> Standing:
    return Standing(account.name, shown(account.mu), account.wins, account.losses, account.ties, account.program)


def leaderboard(transaction: Transaction) -> list[Standing]:
    best = accounts.select().where(accounts.c.rating.is_not(None)).order_by(accounts.c.rating.desc())
    return [standing(account) for account in transaction.run(best.limit(LEADERBOARD_LENGTH))]
