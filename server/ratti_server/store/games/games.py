"""Games and their seats. To change one, `lock` it first."""

import json
from collections.abc import Collection
from typing import NamedTuple

import sqlalchemy as sa

from ratti_engine.events import Reason
from ratti_engine.record import PlayerKind, Setup
from ratti_values.terms import Terms

from ..kinds import Absence, Status
from ..schema import entries, games, seats
from ..transaction import Transaction, columns, one_of


class SeatRow(NamedTuple):
    seat: int
    player_id: str | None
    name: str
    kind: PlayerKind
    rat: str
    life: int
    holder_id: str | None = None
    absent_at: int | None = None
    first_move_ms: int | None = None
    seen: int | None = None
    ended_utc: int | None = None
    rating_before: int | None = None
    rating_after: int | None = None
    goes_on: bool | None = None
    last_holder_id: str | None = None


class GameRow(NamedTuple):
    seats: tuple[SeatRow, SeatRow]
    id: str
    watchable: bool
    absence: Absence
    absence_ms: int
    days: int | None
    follows: str | None
    tournament: str | None
    started_at: int
    # The rest change as it is played.
    touched_at: int
    status: Status
    length: int = 0
    turn: int = 1
    to_act: int | None = 0
    deadline_at: int | None = None
    first_move_at: int | None = None
    due_at: int | None = None
    winner: int | None = None
    reason: Reason | None = None
    ended_utc: int | None = None
    unplayed_at: int | None = None
    break_at: int | None = None
    forfeited_by: int | None = None

    @property
    def against_bot(self) -> bool:
        return any(seat.kind is PlayerKind.BOT for seat in self.seats)

    @property
    def waits(self) -> bool:
        """Whether its players may leave the table, and come back when they like."""
        return self.absence is Absence.IS_FREE

    @property
    def forfeits_absence(self) -> bool:
        """Whether a player who stays away loses it."""
        return self.absence is Absence.FORFEITS

    @property
    def is_running(self) -> bool:
        return self.status is Status.RUNNING

    @property
    def is_put_aside(self) -> bool:
        return self.status is Status.KEPT

    def seat_of(self, player_id: str) -> SeatRow | None:
        return next((seat for seat in self.seats if seat.player_id == player_id), None)

    def with_seat(self, seat: SeatRow) -> "GameRow":
        return self._replace(seats=(self.seats[0], seat) if seat.seat else (seat, self.seats[1]))


class HeldSeat(NamedTuple):
    holder_id: str
    game_id: str
    seat: int
    seen: int | None


_STORED = GameRow._fields[1:]
_CHANGING = _STORED[_STORED.index("touched_at") :]
GAMES = (
    sa.select(*columns(games, _STORED), *columns(seats, SeatRow._fields))
    .join_from(games, seats)
    .order_by(games.c.id, seats.c.seat)
)
_BY_ID = GAMES.where(games.c.id == sa.bindparam("id"))
_LOCK = _BY_ID.with_for_update()
_BY_IDS = GAMES.where(one_of(games.c.id, "ids"))
_mine = seats.alias("mine")
_UNFINISHED = GAMES.where(
    games.c.id.in_(
        sa.select(_mine.c.game_id).where(
            _mine.c.player_id.in_(sa.bindparam("ids", expanding=True)), _mine.c.ended_utc.is_(None)
        )
    )
)
_IN_LIVE_GAMES = (
    sa.select(seats.c.player_id)
    .join_from(seats, games)
    .where(one_of(seats.c.player_id, "ids"), seats.c.ended_utc.is_(None), games.c.absence == Absence.FORFEITS)
)
_WITH_STATUS = sa.select(games.c.id).where(games.c.status == sa.bindparam("status")).limit(sa.bindparam("most"))
_OLDEST = _WITH_STATUS.order_by(games.c.started_at)
_LATEST = _WITH_STATUS.order_by(games.c.touched_at.desc())
_WATCHABLE_BOT_GAMES = _LATEST.where(games.c.watchable, games.c.absence == Absence.PAUSES)
_WATCHABLE_BETWEEN_PEOPLE = _LATEST.where(games.c.watchable, games.c.absence != Absence.PAUSES)
_COUNT = sa.select(sa.func.count()).where(games.c.status == sa.bindparam("status"))
_DUE = (
    sa.select(games.c.id)
    .where(games.c.due_at <= sa.bindparam("now"))
    .order_by(games.c.due_at)
    .limit(sa.bindparam("most"))
)
_ON_BREAK = sa.select(games.c.id).where(games.c.break_at <= sa.bindparam("now")).limit(sa.bindparam("most"))
_HELD = sa.select(*columns(seats, HeldSeat._fields)).where(one_of(seats.c.holder_id, "ids"))
_PLAYING = sa.select(seats.c.holder_id).where(one_of(seats.c.holder_id, "ids"), seats.c.ended_utc.is_(None))
_SETUP = sa.select(games.c.setup).where(games.c.id == sa.bindparam("id"))
_TERMS = sa.select(games.c.terms).where(games.c.id == sa.bindparam("id"))
_SAVE = games.update().where(games.c.id == sa.bindparam("game"))
_SAVE_SEAT = seats.update().where(seats.c.game_id == sa.bindparam("game"), seats.c.seat == sa.bindparam("which"))


def select(transaction: Transaction, query: sa.Executable, **parameters: object) -> list[GameRow]:
    """Runs `query` and builds its games. It must be `GAMES` with a condition, which gives two rows for each."""
    rows, split = transaction.run(query, parameters).all(), len(_STORED)
    return [
        GameRow((SeatRow(*first[split:]), SeatRow(*second[split:])), *first[:split])
        for first, second in zip(rows[::2], rows[1::2], strict=True)
    ]


def by_id(transaction: Transaction, game_id: str) -> GameRow | None:
    return next(iter(select(transaction, _BY_ID, id=game_id)), None)


def lock(transaction: Transaction, game_id: str) -> GameRow | None:
    """Reads a game, and keeps others from changing it until the transaction ends."""
    return next(iter(select(transaction, _LOCK, id=game_id)), None)


def by_ids(transaction: Transaction, game_ids: Collection[str]) -> list[GameRow]:
    """Reads those games in the order given, leaving out any that have been deleted."""
    found = {game.id: game for game in select(transaction, _BY_IDS, ids=list(game_ids))} if game_ids else {}
    return [found[game_id] for game_id in game_ids if game_id in found]


def unfinished(transaction: Transaction, *player_ids: str) -> list[GameRow]:
    return select(transaction, _UNFINISHED, ids=player_ids)


def in_live_games(transaction: Transaction, player_ids: Collection[str]) -> set[str]:
    return set(transaction.texts(_IN_LIVE_GAMES, ids=list(player_ids)))


def with_status(transaction: Transaction, *statuses: Status) -> list[GameRow]:
    """Reads every game with one of those statuses, the oldest first."""
    return sorted(select(transaction, GAMES.where(games.c.status.in_(statuses))), key=lambda game: game.started_at)


def oldest(transaction: Transaction, status: Status, most: int) -> list[GameRow]:
    return by_ids(transaction, transaction.texts(_OLDEST, status=status, most=most))


def latest(transaction: Transaction, status: Status, most: int) -> list[GameRow]:
    return by_ids(transaction, transaction.texts(_LATEST, status=status, most=most))


def latest_watchable(transaction: Transaction, most: int, *, against_bot: bool) -> list[GameRow]:
    """Reads the running games that may be watched, those with the latest moves first."""
    query = _WATCHABLE_BOT_GAMES if against_bot else _WATCHABLE_BETWEEN_PEOPLE
    return by_ids(transaction, transaction.texts(query, status=Status.RUNNING, most=most))


def count(transaction: Transaction, status: Status) -> int:
    return transaction.count(_COUNT, status=status)


def due(transaction: Transaction, now: int, most: int) -> list[str]:
    return transaction.texts(_DUE, now=now, most=most)


def on_break(transaction: Transaction, most: int) -> list[GameRow]:
    return by_ids(transaction, transaction.texts(_ON_BREAK, now=transaction.now, most=most))


def on_break_for(transaction: Transaction, player_id: str) -> list[GameRow]:
    query = sa.select(games.c.id).join_from(games, seats).where(games.c.break_at >= 0, seats.c.player_id == player_id)
    return by_ids(transaction, transaction.texts(query))


def held_by(transaction: Transaction, *visitor_ids: str) -> list[HeldSeat]:
    return transaction.rows(HeldSeat, _HELD, ids=visitor_ids)


def playing(transaction: Transaction, visitor_ids: Collection[str]) -> set[str]:
    """Picks out the visitors who sit at an unfinished game."""
    return set(transaction.texts(_PLAYING, ids=list(visitor_ids))) if visitor_ids else set()


def setup_json(transaction: Transaction, game_id: str) -> str:
    return transaction.texts(_SETUP, id=game_id)[0]


def terms_of(transaction: Transaction, game_id: str) -> Terms:
    terms: Terms = transaction.run(_TERMS, {"id": game_id}).scalar_one()
    return terms


def insert(transaction: Transaction, game: GameRow, terms: Terms, setup: Setup) -> None:
    whole = {"terms": terms, "setup": json.dumps(setup.as_json(), separators=(",", ":"))}
    transaction.run(games.insert(), whole | {name: getattr(game, name) for name in _STORED})
    transaction.run(seats.insert(), [{"game_id": game.id, **seat._asdict()} for seat in game.seats])


def save(transaction: Transaction, game: GameRow, before: GameRow) -> None:
    """Saves a game. It writes only the columns that differ, and so touches only their indexes."""
    if changes := _changes(game, before, _CHANGING):
        transaction.run(_SAVE, {"game": game.id, **changes})
    for seat, old in zip(game.seats, before.seats, strict=True):
        if seat != old:
            transaction.run(_SAVE_SEAT, {"game": game.id, "which": seat.seat, **_changes(seat, old, SeatRow._fields)})


def _changes(row: object, before: object, names: tuple[str, ...]) -> dict[str, object]:
    return {name: value for name in names if (value := getattr(row, name)) != getattr(before, name)}


def rename_player(transaction: Transaction, player_id: str, name: str) -> None:
    transaction.run(seats.update().where(seats.c.player_id == player_id).values(name=name))


def forget_player(transaction: Transaction, player_id: str) -> None:
    transaction.run(seats.update().where(seats.c.player_id == player_id).values(player_id=None, name=""))


def delete_unplayed(transaction: Transaction, before: int, most: int) -> None:
    held = sa.select(seats.c.game_id).where(seats.c.holder_id > "")  # so that it uses the index
    old = sa.select(games.c.id).where(games.c.unplayed_at < before, games.c.id.not_in(held))
    if ids := transaction.texts(old.limit(most)):
        for table in (entries, seats):
            transaction.run(table.delete().where(table.c.game_id.in_(ids)))
        transaction.run(games.delete().where(games.c.id.in_(ids)))
