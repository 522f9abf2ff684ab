"""Ends games without a move. Each ruling is made and stored in one transaction, under the lobby's lock."""

import logging
from functools import partial
from typing import NamedTuple

import sqlalchemy as sa

from ratti_engine.errors import InvalidData
from ratti_engine.events import Reason
from ratti_engine.record import Entry, EntryKind
from ratti_engine.session import Session

from ..store import games
from ..store.database import Transaction
from ..store.games import KEPT, VOID, Listed
from ..store.schema import games as games_table
from ..store.schema import seats
from . import no_shows

_log = logging.getLogger(__name__)


class Ruling(NamedTuple):
    kind: EntryKind
    seat: int = 0  # a timeout is that of whoever's clock runs


def ruling(game: Listed, now: int, grace_ms: int) -> Ruling | None:
    """What is due in a game between people. Of several limits, the one that passed first decides."""
    if game.against_bot or game.first.reason:
        return None
    overstayed = [seat for seat in game if seat.holder_id is None and now >= seat.absent_at + grace_ms]
    if len(overstayed) == 2:
        return Ruling(EntryKind.CLOSE)
    limits = [(seat.absent_at + grace_ms, Ruling(EntryKind.LEAVE, seat.seat)) for seat in overstayed]
    if game.first.deadline_at is not None:
        limits.append((game.first.deadline_at, Ruling(EntryKind.TIMEOUT)))
    if owed := game.first_move:
        limits.append((owed.due_at, Ruling(EntryKind.LEAVE, owed.seat)))
    passed = [(at, due) for at, due in limits if at <= now]
    return min(passed)[1] if passed else None


def rule(transaction: Transaction, game_id: str, grace_ms: int) -> Listed:
    """End the game if that is due, or if it cannot be read. Returns it as it then stands."""
    if opened := _open(transaction, game_id):
        game, session = opened
        if due := ruling(game, transaction.now, grace_ms):
            _store(transaction, game, session, due)
    return games.one(transaction, game_id)


def close_if_forgotten(transaction: Transaction, game_id: str, kept_ms: int) -> None:
    """A bot game that nobody came back to."""
    game = games.one(transaction, game_id)
    if game.first.status == KEPT and game.first.touched_at + kept_ms <= transaction.now:
        end(transaction, game_id, Ruling(EntryKind.CLOSE))


def end(transaction: Transaction, game_id: str, how: Ruling) -> None:
    if opened := _open(transaction, game_id):
        _store(transaction, *opened, how)


def is_playable(transaction: Transaction, game_id: str) -> bool:
    """One that cannot be read is set aside."""
    return _open(transaction, game_id) is not None


def _open(transaction: Transaction, game_id: str) -> tuple[Listed, Session] | None:
    """An unfinished game, which no move can change until the transaction ends."""
    reason = sa.select(games_table.c.reason).where(games_table.c.id == game_id).with_for_update()
    if transaction.run(reason).scalar():
        return None
    try:
        game, record = games.load(transaction, game_id)
        session = Session(record)
        if session.match.game.is_over:
            raise InvalidData("Its log has ended, but the game has not.")
    except InvalidData as damage:
        _set_aside(transaction, game_id, damage)
        return None
    return game, session


def _store(transaction: Transaction, game: Listed, session: Session, how: Ruling) -> None:
    match, started_at = session.match, game.first.started_at
    seat = match.game.to_act if how.kind is EntryKind.TIMEOUT else how.seat
    assert seat is not None
    at = max(transaction.now - started_at, match.entry.at if match.entry else 0)
    games.append(transaction, game.id, started_at, session.length, match.after(Entry(how.kind, seat, at)))


def _set_aside(transaction: Transaction, game_id: str, damage: InvalidData) -> None:
    """Void, with every row kept for whoever wants to repair it."""
    void = {"status": VOID, "reason": Reason.VOID.value, "ended_utc": transaction.utc, "touched_at": transaction.now}
    transaction.run(games_table.update().where(games_table.c.id == game_id).values(void))
    vacated = {"ended_utc": transaction.utc, "holder_id": None, "absent_at": transaction.now}
    transaction.run(seats.update().where(seats.c.game_id == game_id).values(vacated))
    no_shows.note_void(transaction, game_id, None)
    transaction.after_commit.append(partial(_log.error, "Game %s is damaged, and was set aside: %s", game_id, damage))
