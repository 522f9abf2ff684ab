"""Who has entered each tournament."""

from collections.abc import Sequence
from typing import NamedTuple

import sqlalchemy as sa

from ratti_engine.record import PlayerKind
from ratti_values.tournaments import Attendance, Stage

from ..schema import entrants, tournaments
from ..transaction import Transaction, columns, one_of


class EntrantRow(NamedTuple):
    code: str
    number: int
    player_id: str | None
    name: str
    visitor_id: str
    kind: PlayerKind
    rat: str
    spin: str
    text_mode: bool
    network: str | None
    attendance: Attendance


_ENTRANTS = sa.select(*columns(entrants, EntrantRow._fields))
_OF_TOURNAMENT = _ENTRANTS.where(entrants.c.code == sa.bindparam("code")).order_by(entrants.c.number)
_BY_NUMBERS = _OF_TOURNAMENT.where(one_of(entrants.c.number, "numbers"))
_IS_THAT_ONE = (entrants.c.code == sa.bindparam("tournament")) & (entrants.c.number == sa.bindparam("entrant"))
_SAVE = entrants.update().where(_IS_THAT_ONE)


def of_tournament(transaction: Transaction, code: str) -> list[EntrantRow]:
    return transaction.rows(EntrantRow, _OF_TOURNAMENT, code=code)


def by_numbers(transaction: Transaction, code: str, numbers: Sequence[int]) -> list[EntrantRow]:
    """Reads the entrants with those numbers, in that order, but for any who left before they were ever paired."""
    found = transaction.rows(EntrantRow, _BY_NUMBERS, code=code, numbers=list(numbers))
    return sorted(found, key=lambda each: numbers.index(each.number))


def has_entered_any(transaction: Transaction, player_id: str) -> bool:
    return bool(transaction.texts(sa.select(entrants.c.code).where(entrants.c.player_id == player_id).limit(1)))


def latest_of(transaction: Transaction, player_id: str, ended_since_utc: int) -> EntrantRow | None:
    """Finds a player's latest entry in an unfinished tournament, or else in one that has just finished."""
    is_finished = tournaments.c.stage == Stage.FINISHED
    query = _ENTRANTS.join(tournaments).where(entrants.c.player_id == player_id)
    query = query.where(~is_finished | (tournaments.c.ended_utc >= ended_since_utc))
    query = query.where(entrants.c.attendance != Attendance.REMOVED)
    return transaction.row(EntrantRow, query.order_by(is_finished, tournaments.c.made_utc.desc()).limit(1))


def winners(transaction: Transaction, code: str) -> list[str]:
    """Names those who came first in a finished tournament."""
    first = entrants.c.code == code, entrants.c.rank == 1, entrants.c.attendance != Attendance.REMOVED
    return transaction.texts(sa.select(entrants.c.name).where(*first).order_by(entrants.c.number))


def insert(transaction: Transaction, entrant: EntrantRow) -> None:
    transaction.run(entrants.insert(), entrant._asdict())


def save(transaction: Transaction, entrant: EntrantRow) -> None:
    changes = dict(zip(EntrantRow._fields[2:], entrant[2:], strict=True))
    transaction.run(_SAVE, {"tournament": entrant.code, "entrant": entrant.number, **changes})


def pause(transaction: Transaction, code: str, player_id: str | None) -> None:
    """Pauses an entrant, unless they have already left. It needs no lobby lock."""
    is_in = entrants.c.code == code, entrants.c.player_id == (player_id or ""), entrants.c.attendance == Attendance.IN
    transaction.run(entrants.update().where(*is_in).values(attendance=Attendance.PAUSED))


def store_ranks(transaction: Transaction, code: str, ranks: dict[int, int]) -> None:
    """Stores the final ranks, given by entrant's number, and forgets the entrants' networks."""
    transaction.run(entrants.update().where(entrants.c.code == code).values(network=None))
    if ranks:
        transaction.run(_SAVE, [{"tournament": code, "entrant": each, "rank": rank} for each, rank in ranks.items()])


def delete(transaction: Transaction, entrant: EntrantRow) -> None:
    transaction.run(entrants.delete().where(_IS_THAT_ONE), {"tournament": entrant.code, "entrant": entrant.number})


def rename_player(transaction: Transaction, player_id: str, name: str) -> None:
    transaction.run(entrants.update().where(entrants.c.player_id == player_id).values(name=name))


def forget_player(transaction: Transaction, player_id: str) -> None:
    """Blanks a player's entries and withdraws them. One who was removed stays removed, and so stays last."""
    theirs = entrants.update().where(entrants.c.player_id == player_id)
    transaction.run(theirs.where(entrants.c.attendance != Attendance.REMOVED).values(attendance=Attendance.WITHDRAWN))
    transaction.run(theirs.values(player_id=None, name="", network=None))
