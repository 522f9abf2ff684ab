"""The visitors of every process. Change them only under the lobby's lock."""

from collections.abc import Collection
from typing import NamedTuple

import sqlalchemy as sa

from ratti_engine.record import PlayerKind
from ratti_values.lobby import Activity

from ..kinds import Dismissal
from ..schema import accounts, entrants, nodes, seats, visitors
from ..transaction import Transaction, columns, one_of


class VisitorRow(NamedTuple):
    id: str
    node_id: str
    player_id: str
    name: str
    kind: PlayerKind
    fingerprint: str | None
    address: str
    network: str | None
    rat: str
    spin: str
    text_mode: bool
    arrived_at: int
    can_play: bool
    activity: Activity = Activity.LOBBY
    seated: bool = False
    watching: bool = False
    watched_game: str | None = None
    waiting_at: int | None = None
    pairable_at: int | None = None
    queue_rank: int = 0
    dismissal: Dismissal | None = None
    # These two are read from the account, and are None for a guest. So is the rating, until a first rated game.
    rating: int | None = None
    settled: bool | None = None

    @property
    def has_account(self) -> bool:
        return self.settled is not None


_STORED = VisitorRow._fields[:-2]
_VISITORS = sa.select(*columns(visitors, _STORED), accounts.c.rating, accounts.c.settled).outerjoin_from(
    visitors, accounts, accounts.c.id == visitors.c.player_id
)
_BY_ID = _VISITORS.where(visitors.c.id == sa.bindparam("id"))
_BY_IDS = _VISITORS.where(one_of(visitors.c.id, "ids"))
_OF_PLAYER = _VISITORS.where(visitors.c.player_id == sa.bindparam("id")).order_by(visitors.c.arrived_at)
_NAMED = _VISITORS.where(visitors.c.name == sa.bindparam("name"))
_CONNECTED = sa.select(visitors.c.player_id).where(one_of(visitors.c.player_id, "ids"), visitors.c.can_play)
_NAMES_HERE = sa.select(visitors.c.name).where(one_of(visitors.c.name, "names"), visitors.c.can_play)
_BEARERS = sa.union_all(
    *(sa.select(table.c.name).where(table.c.name == sa.bindparam("name")) for table in (visitors, seats, entrants))
).limit(1)
_IS_A_PERSON = visitors.c.activity < Activity.WALL
_PEOPLE = _VISITORS.where(_IS_A_PERSON).order_by(visitors.c.activity, visitors.c.arrived_at).limit(sa.bindparam("most"))
_PEOPLE_COUNT = sa.select(sa.func.count()).where(_IS_A_PERSON)
_SEEKERS = (
    _VISITORS.join(nodes, nodes.c.id == visitors.c.node_id)
    .where(visitors.c.waiting_at >= 0, visitors.c.dismissal.is_(None), nodes.c.seen_at >= sa.bindparam("alive_since"))
    .order_by(visitors.c.waiting_at)
)
_WATCHERS = (
    sa.select(visitors.c.watched_game, sa.func.count())
    .where(one_of(visitors.c.watched_game, "ids"))
    .group_by(visitors.c.watched_game)
)
_INSERT = visitors.insert()
_SAVE = visitors.update().where(visitors.c.id == sa.bindparam("visitor"))
_DELETE = visitors.delete().where(visitors.c.id == sa.bindparam("id"))


def by_id(transaction: Transaction, visitor_id: str) -> VisitorRow | None:
    return transaction.row(VisitorRow, _BY_ID, id=visitor_id)


def by_ids(transaction: Transaction, visitor_ids: Collection[str]) -> list[VisitorRow]:
    return transaction.rows(VisitorRow, _BY_IDS, ids=list(visitor_ids))


def of_player(transaction: Transaction, player_id: str) -> list[VisitorRow]:
    """Reads a player's visitors, in the order that they arrived."""
    return transaction.rows(VisitorRow, _OF_PLAYER, id=player_id)


def of_node(transaction: Transaction, node_id: str) -> list[str]:
    return transaction.texts(sa.select(visitors.c.id).where(visitors.c.node_id == node_id))


def named(transaction: Transaction, name: str) -> VisitorRow | None:
    return transaction.row(VisitorRow, _NAMED, name=name)


def connected(transaction: Transaction, player_ids: Collection[str]) -> set[str]:
    """Picks out the players who are here, other than only to watch."""
    return set(transaction.texts(_CONNECTED, ids=list(player_ids)))


def names_here(transaction: Transaction, names: Collection[str]) -> set[str]:
    """Picks out the names whose players are here, other than only to watch."""
    return set(transaction.texts(_NAMES_HERE, names=list(names)))


def is_name_used(transaction: Transaction, name: str) -> bool:
    """Whether a visitor, or a player in any game or tournament, has that name."""
    return bool(transaction.texts(_BEARERS, name=name))


def everyone(transaction: Transaction) -> list[VisitorRow]:
    return transaction.rows(VisitorRow, _VISITORS.order_by(visitors.c.arrived_at))


def first_people(transaction: Transaction, most: int) -> list[VisitorRow]:
    return transaction.rows(VisitorRow, _PEOPLE, most=most)


def count_people(transaction: Transaction) -> int:
    return transaction.count(_PEOPLE_COUNT)


def seekers(transaction: Transaction, alive_since: int) -> list[VisitorRow]:
    """Reads the queue in order of arrival, without those whose process has been silent since `alive_since`."""
    return transaction.rows(VisitorRow, _SEEKERS, alive_since=alive_since)


def count_watchers(transaction: Transaction, game_ids: Collection[str]) -> dict[str, int]:
    return {row[0]: row[1] for row in transaction.run(_WATCHERS, {"ids": list(game_ids)})}


def insert(transaction: Transaction, visitor: VisitorRow) -> None:
    transaction.run(_INSERT, dict(zip(_STORED, visitor, strict=False)))


def save(transaction: Transaction, visitor: VisitorRow) -> None:
    transaction.run(_SAVE, {"visitor": visitor.id, **dict(zip(_STORED[1:], visitor[1:], strict=False))})


def delete(transaction: Transaction, visitor_id: str) -> None:
    transaction.run(_DELETE, {"id": visitor_id})
