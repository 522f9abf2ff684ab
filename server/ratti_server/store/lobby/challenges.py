"""Challenges that nobody has answered yet. Change them only under the lobby's lock."""

from typing import NamedTuple

import sqlalchemy as sa

from ratti_engine.record import PlayerKind
from ratti_values.terms import Terms

from ..schema import challenges, visitors
from ..transaction import Transaction, columns, one_of


class ChallengeRow(NamedTuple):
    code: str
    host_id: str
    host_name: str
    host_kind: PlayerKind
    visitor_id: str | None
    network: str | None
    target_id: str | None
    target_name: str | None
    posted: bool
    terms: Terms
    rematch_of: str | None
    made_at: int
    expires_at: int


_CHALLENGES = sa.select(*columns(challenges, ChallengeRow._fields))
_BY_CODE = _CHALLENGES.where(challenges.c.code == sa.bindparam("code"))
_OF_PLAYERS = _CHALLENGES.where(one_of(challenges.c.host_id, "hosts") | one_of(challenges.c.target_id, "targets"))
_HOST_IS_HERE = sa.exists().where(visitors.c.player_id == challenges.c.host_id, visitors.c.can_play)
_POSTED = (
    _CHALLENGES.where(challenges.c.posted == sa.true(), challenges.c.per_move | _HOST_IS_HERE)
    .order_by(challenges.c.made_at.desc())
    .limit(sa.bindparam("most"))
)
_EXPIRED = _CHALLENGES.where(challenges.c.expires_at <= sa.bindparam("now")).limit(sa.bindparam("most"))
_INSERT = challenges.insert()
_DELETE = challenges.delete().where(challenges.c.code == sa.bindparam("code"))


def by_code(transaction: Transaction, code: str) -> ChallengeRow | None:
    return transaction.row(ChallengeRow, _BY_CODE, code=code)


def of_players(transaction: Transaction, *player_ids: str) -> list[ChallengeRow]:
    """Reads the challenges from and to those players, the oldest first."""
    found = transaction.rows(ChallengeRow, _OF_PLAYERS, hosts=player_ids, targets=player_ids)
    return sorted(found, key=lambda challenge: (challenge.made_at, challenge.code))


def posted(transaction: Transaction, most: int) -> list[ChallengeRow]:
    """Reads the posted challenges, the latest first. A live one is left out while its host is away."""
    return transaction.rows(ChallengeRow, _POSTED, most=most)


def count_posted_from(transaction: Transaction, network: str) -> int:
    return transaction.count(sa.select(sa.func.count()).where(challenges.c.network == network))


def expired(transaction: Transaction, most: int) -> list[ChallengeRow]:
    return transaction.rows(ChallengeRow, _EXPIRED, now=transaction.now, most=most)


def insert(transaction: Transaction, challenge: ChallengeRow) -> None:
    transaction.run(_INSERT, {**challenge._asdict(), "per_move": challenge.terms.is_slow})


def rename_player(transaction: Transaction, player_id: str, name: str) -> None:
    transaction.run(challenges.update().where(challenges.c.host_id == player_id).values(host_name=name))
    transaction.run(challenges.update().where(challenges.c.target_id == player_id).values(target_name=name))


def delete(transaction: Transaction, code: str) -> None:
    transaction.run(_DELETE, {"code": code})
