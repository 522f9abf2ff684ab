"""Each tournament's pairings, and how they ended."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

import sqlalchemy as sa

from ratti_values.tournaments import Outcome

from ..schema import bouts, entrants
from ..transaction import Transaction, columns, one_of


class BoutRow(NamedTuple):
    code: str
    number: int
    round: int
    first: int
    second: int | None
    game_id: str | None = None
    outcome: Outcome | None = None
    correction: Outcome | None = None
    ended_at: int | None = None

    @property
    def players(self) -> tuple[int, ...]:
        return (self.first,) if self.second is None else (self.first, self.second)

    @property
    def result(self) -> Outcome | None:
        return self.correction or self.outcome


_IS_THEIRS = bouts.c.code == sa.bindparam("code")
_OF_TOURNAMENT = sa.select(*columns(bouts, BoutRow._fields)).where(_IS_THEIRS).order_by(bouts.c.number)
_UNDECIDED = _OF_TOURNAMENT.where(bouts.c.outcome.is_(None))
_BY_NUMBER = _OF_TOURNAMENT.where(bouts.c.number == sa.bindparam("number"))
_AFTER = _OF_TOURNAMENT.where(bouts.c.number > sa.bindparam("number"))
_UNDEALT = sa.select(entrants.c.player_id).where(
    one_of(entrants.c.player_id, "ids"),
    sa.exists().where(
        bouts.c.code == entrants.c.code,
        bouts.c.outcome.is_(None),
        bouts.c.game_id.is_(None),
        (bouts.c.first == entrants.c.number) | (bouts.c.second == entrants.c.number),
    ),
)
_SAVE = bouts.update().where(bouts.c.code == sa.bindparam("tournament"), bouts.c.number == sa.bindparam("bout"))


def of_tournament(transaction: Transaction, code: str) -> list[BoutRow]:
    return transaction.rows(BoutRow, _OF_TOURNAMENT, code=code)


def undecided(transaction: Transaction, code: str) -> list[BoutRow]:
    return transaction.rows(BoutRow, _UNDECIDED, code=code)


def by_number(transaction: Transaction, code: str, number: int) -> BoutRow:
    return transaction.rows(BoutRow, _BY_NUMBER, code=code, number=number)[0]


def after(transaction: Transaction, code: str, number: int) -> list[BoutRow]:
    return transaction.rows(BoutRow, _AFTER, code=code, number=number)


def has_paired(transaction: Transaction, code: str, entrant: int) -> bool:
    is_theirs = (bouts.c.first == entrant) | (bouts.c.second == entrant)
    return bool(transaction.texts(sa.select(bouts.c.code).where(bouts.c.code == code, is_theirs).limit(1)))


def about_to_play(transaction: Transaction, player_ids: Collection[str]) -> set[str]:
    """Picks out the players who are paired, in any tournament, for a game that has yet to be dealt."""
    return set(transaction.texts(_UNDEALT, ids=list(player_ids)))


def insert(transaction: Transaction, rows: Sequence[BoutRow]) -> None:
    transaction.run(bouts.insert(), [row._asdict() for row in rows])


def save(transaction: Transaction, bout: BoutRow) -> None:
    """Saves a bout. It must have no game yet, or have ended: otherwise its game may be deciding it just now."""
    changes = {name: getattr(bout, name) for name in ("game_id", "outcome", "correction", "ended_at")}
    transaction.run(_SAVE, {"tournament": bout.code, "bout": bout.number, **changes})


def decide(transaction: Transaction, game_id: str, outcome: Outcome) -> bool:
    """Stores the outcome of a game's bout, and returns whether it was undecided. It needs no lobby lock."""
    update = bouts.update().where(bouts.c.game_id == game_id, bouts.c.outcome.is_(None))
    return bool(transaction.run(update.values(outcome=outcome, ended_at=transaction.now)).rowcount)


def void_undecided(transaction: Transaction, code: str) -> None:
    update = bouts.update().where(bouts.c.code == code, bouts.c.outcome.is_(None))
    transaction.run(update.values(outcome=Outcome.VOID, ended_at=transaction.now))
