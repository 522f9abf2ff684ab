"""Everything that is live, read in one go. Its cost does not grow with the games already played."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from functools import lru_cache

import sqlalchemy as sa

from ratti_engine.record import PlayerKind
from ratti_values.lobby import Activity, Overview, Person

from ..store import games
from ..store.database import Row, Transaction
from ..store.games import OVER, RUNNING, Listed
from ..store.schema import games as games_table
from ..store.schema import invitations, remarks, visitors
from ..store.schema import seats as held
from . import moderation

RESULTS = 10
_LIST_ORDER = {"waiting": 0, "lobby": 1, "playing": 2, "watching": 3}

_VISITORS = visitors.select().order_by(visitors.c.arrived_at, visitors.c.id)
_LATEST = (
    sa.select(games_table.c.id)
    .where(games_table.c.status == OVER)
    .order_by(games_table.c.touched_at.desc())
    .limit(RESULTS)
)
_HELD = sa.select(held.c.holder_id, held.c.game_id, held.c.seat).where(held.c.holder_id > "")  # so it uses the index
_REMARKS = remarks.select().where(remarks.c.number > sa.bindparam("heard")).order_by(remarks.c.number)


@dataclass(frozen=True)
class Snapshot:
    visitors: dict[str, Row] = field(default_factory=dict)
    games: dict[str, Listed] = field(default_factory=dict)  # the running ones, and those that we asked after
    seats: dict[str, tuple[str, int]] = field(
        default_factory=dict
    )  # by visitor; a game may be over before we hear of it
    invitations: Sequence[Row] = ()
    remarks: Sequence[Row] = ()
    bans: tuple[str, ...] = ()
    overview: Overview = field(default_factory=Overview)
    waiting: Sequence[Row] = ()


def take(transaction: Transaction, open_here: Collection[str], remarks_heard: int) -> Snapshot:
    here = {row.id: row for row in transaction.run(_VISITORS)}
    seats = {holder: (game_id, seat) for holder, game_id, seat in transaction.run(_HELD)}
    running = games.listed(transaction, games_table.c.status == RUNNING)
    latest = transaction.run(_LATEST).scalars().all()
    known = {game.id: game for game in running}
    known |= {
        game.id: game
        for game in games.in_order(
            transaction, {*open_here, *latest, *(game_id for game_id, _ in seats.values())} - known.keys()
        )
    }
    results = [known[game_id].summary() for game_id in latest]
    people = sorted((_person(row, row.id in seats) for row in here.values()), key=lambda one: _LIST_ORDER[one.activity])
    return Snapshot(
        here,
        known,
        seats,
        transaction.run(invitations.select()).all(),
        transaction.run(_REMARKS, {"heard": remarks_heard}).all(),
        moderation.banned_targets(transaction),
        Overview(tuple(people), tuple(game.summary() for game in running), tuple(results)),
        [row for row in here.values() if row.waiting_at is not None],
    )


@lru_cache(maxsize=512)  # few rows change from one snapshot to the next
def _person(row: Row, seated: bool) -> Person:
    activity: Activity = (
        "playing" if seated else "waiting" if row.waiting_at is not None else "watching" if row.watching else "lobby"
    )
    return Person(row.id, row.name, PlayerKind(row.kind), row.rating, activity, row.provisional)
