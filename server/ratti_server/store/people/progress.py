"""Each player's progress, and who solved the daily puzzles."""

from datetime import date

import sqlalchemy as sa

from ratti_values.progress import Solver

from ..schema import accounts, daily_solves, progress
from ..transaction import Transaction


def body_of(transaction: Transaction, player_id: str) -> str | None:
    return next(iter(transaction.texts(sa.select(progress.c.body).where(progress.c.player_id == player_id))), None)


def save(transaction: Transaction, player_id: str, body: str, expires_at: int | None) -> None:
    values = {"body": body, "expires_at": expires_at}
    if not transaction.run(progress.update().where(progress.c.player_id == player_id).values(values)).rowcount:
        transaction.run(progress.insert(), {"player_id": player_id, **values})


def add_solve(transaction: Transaction, day: date, account_id: str, *, first_try: bool) -> None:
    row = {"day": day.isoformat(), "account_id": account_id, "first_try": first_try, "solved_utc": transaction.utc}
    transaction.run(daily_solves.insert(), row)


def solvers(transaction: Transaction, day: date, most: int) -> tuple[int, list[Solver]]:
    """Counts a day's solvers, and names the earliest."""
    listed = (
        sa.select(accounts.c.name, daily_solves.c.first_try, accounts.c.program)
        .join_from(daily_solves, accounts, accounts.c.id == daily_solves.c.account_id)
        .where(daily_solves.c.day == day.isoformat(), ~accounts.c.unlisted)
    )
    earliest = transaction.run(listed.order_by(daily_solves.c.solved_utc).limit(most))
    names = [Solver(*row) for row in earliest]
    return transaction.count(sa.select(sa.func.count()).select_from(listed.subquery())), names


def delete_older(transaction: Transaction, now: int, day: date) -> None:
    transaction.run(progress.delete().where(progress.c.expires_at < now))
    transaction.run(daily_solves.delete().where(daily_solves.c.day < day.isoformat()))


def forget_player(transaction: Transaction, player_id: str) -> None:
    transaction.run(progress.delete().where(progress.c.player_id == player_id))
    transaction.run(daily_solves.delete().where(daily_solves.c.account_id == player_id))
