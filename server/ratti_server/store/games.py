"""Games and their logs. No process owns a game: a move is the append of entry number n."""

import json
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

import sqlalchemy as sa
from sqlalchemy.exc import IntegrityError

from ratti_engine.cards import FULL_LIFE
from ratti_engine.errors import Refusal
from ratti_engine.events import Hit, Reason
from ratti_engine.match import Match
from ratti_engine.record import Entry, EntryKind, Player, PlayerKind, Record, Setup
from ratti_tui.lobby import GameSummary

from .. import codes
from . import ratings
from .database import Row, Transaction
from .schema import entries, games, seats

# With nobody at its table a game is kept (against a bot) or deserted (between people), and leaves the live lobby.
RUNNING, KEPT, DESERTED, OVER, VOID = "running", "kept", "deserted", "over", "void"
PROFILE_GAMES = 50

_APPEND = entries.insert()
_SUMMARISE = games.update().where(games.c.id == sa.bindparam("game"))
_WITH_SEATS = (
    sa.select(*(column for column in (*games.c, *seats.c) if column.name not in ("terms", "ended_utc", "game_id")))
    .join_from(games, seats)
    .order_by(games.c.started_at, games.c.id, seats.c.seat)
)


@lru_cache(maxsize=2048)
def _player(name: str, rat: str, kind: str) -> Player:
    return Player(name, rat, PlayerKind(kind))


class Listed(NamedTuple):
    """A game's summary, as two rows that each carry it with one seat."""

    first: Row
    second: Row

    @property
    def id(self) -> str:
        return str(self.first.id)

    @property
    def against_bot(self) -> bool:
        return PlayerKind.BOT in (self.first.kind, self.second.kind)

    @property
    def players(self) -> tuple[Player, Player]:
        return _player(self.first.name, self.first.rat, self.first.kind), _player(
            self.second.name, self.second.rat, self.second.kind
        )

    def summary(self) -> GameSummary:
        game = self.first
        reason = Reason(game.reason) if game.reason else None
        return GameSummary(
            game.id, self.players, (game.life, self.second.life), game.turn, game.watchable, game.winner, reason
        )


def listed(transaction: Transaction, condition: sa.ColumnElement[bool]) -> list[Listed]:
    rows = transaction.run(_WITH_SEATS.where(condition)).all()
    return [Listed(*pair) for pair in zip(rows[::2], rows[1::2], strict=True)]


def in_order(transaction: Transaction, ids: Iterable[str]) -> list[Listed]:
    wanted = list(ids)
    found = {game.id: game for game in listed(transaction, games.c.id.in_(wanted))} if wanted else {}
    return [found[game_id] for game_id in wanted]


def unfinished(transaction: Transaction, player_id: str) -> list[Listed]:
    """A game against a person first, then the latest."""
    mine = sa.select(seats.c.game_id).where(seats.c.player_id == player_id, seats.c.ended_utc.is_(None))
    found = in_order(transaction, transaction.run(mine).scalars())
    return sorted(found, key=lambda game: (game.against_bot, -game.first.touched_at))


def finished(transaction: Transaction, player_id: str) -> list[Listed]:
    mine = sa.select(seats.c.game_id).where(seats.c.player_id == player_id, seats.c.ended_utc.is_not(None))
    return in_order(
        transaction, transaction.run(mine.order_by(seats.c.ended_utc.desc()).limit(PROFILE_GAMES)).scalars()
    )


def in_progress(transaction: Transaction) -> list[GameSummary]:
    return [game.summary() for game in listed(transaction, games.c.status.in_((RUNNING, DESERTED)))]


def forgotten(transaction: Transaction, status: str, before: int) -> Sequence[str]:
    query = sa.select(games.c.id).where(games.c.status == status, games.c.touched_at < before)
    return transaction.run(query.limit(500)).scalars().all()


def create(transaction: Transaction, setup: Setup, sitters: Sequence[Row | None], *, watchable: bool) -> str:
    """`sitters` are the visitors, seat by seat, with None for a bot."""
    game_id = codes.new_code(codes.GAME_ID)
    while transaction.run(sa.select(games.c.id).where(games.c.id == game_id)).first():
        game_id = codes.new_code(codes.GAME_ID)
    game = {
        "id": game_id,
        "terms": json.dumps(setup.terms_json(), separators=(",", ":")),
        "status": RUNNING,
        "watchable": watchable,
        "started_at": transaction.now,
        "touched_at": transaction.now,
        "deadline_at": transaction.now + setup.clock.seconds * 1000 if setup.clock else None,
        "length": 0,
        "turn": 1,
    }
    transaction.run(games.insert(), game)
    rows = [
        {
            "game_id": game_id,
            "seat": seat,
            "player_id": sitter and sitter.player_id,
            "holder_id": sitter and sitter.id,
            "name": player.name,
            "kind": player.kind.value,
            "rat": player.rat,
            "life": FULL_LIFE,
            "wants_rematch": sitter is None,
        }
        for seat, (player, sitter) in enumerate(zip(setup.players, sitters, strict=True))
    ]
    transaction.run(seats.insert(), rows)
    return game_id


def load(transaction: Transaction, game_id: str) -> tuple[Listed, Record]:
    game_id = codes.as_typed(game_id)
    terms = transaction.run(sa.select(games.c.terms).where(games.c.id == game_id)).scalar()
    if terms is None:
        raise Refusal("There is no such game.", code="unknown_game")
    [game] = in_order(transaction, [game_id])
    return game, Record(Setup.from_terms(json.loads(terms), game.players), tuple(read(transaction, game_id, 0)))


def finished_record(transaction: Transaction, game_id: str) -> Record:
    game, record = load(transaction, game_id)
    if game.first.reason is None:
        raise Refusal("That game is still running.", code="unfinished")
    return record


def read(transaction: Transaction, game_id: str, start: int) -> list[Entry]:
    query = sa.select(entries.c.body).where(entries.c.game_id == game_id, entries.c.number >= start)
    return [Entry.from_json(json.loads(body)) for body in transaction.run(query.order_by(entries.c.number)).scalars()]


class Overtaken(Exception):
    """Another process wrote that entry first."""


def append(transaction: Transaction, game_id: str, started_at: int, number: int, after: Match) -> None:
    entry, state = after.entry, after.game.state
    assert entry is not None
    hit = {event.seat for event in after.events if isinstance(event, Hit)}
    if hit or after.game.is_over:
        transaction.lock()  # the lobby writes to seats too, and taking its lock first rules out a deadlock
        if not after.game.is_over:
            transaction.topics.clear()
    body = json.dumps(entry.as_json(), separators=(",", ":"))
    try:
        transaction.run(_APPEND, {"game_id": game_id, "number": number, "body": body})
    except IntegrityError:
        raise Overtaken from None
    runs_out = after.clock.runs_out_at if after.clock else None
    summary = {"length": number + 1, "turn": state.turn_number, "touched_at": started_at + entry.at}
    transaction.run(_SUMMARISE, {"game": game_id, "deadline_at": runs_out and started_at + runs_out, **summary})
    for seat in hit:
        transaction.run(
            seats.update().where(seats.c.game_id == game_id, seats.c.seat == seat).values(life=state.robots[seat].life)
        )
    transaction.topics.add(game_id)
    if state.reason is not None:
        _finish(transaction, game_id, after, state.reason)


def _finish(transaction: Transaction, game_id: str, after: Match, reason: Reason) -> None:
    assert after.entry is not None
    [game] = in_order(transaction, [game_id])
    given_up = {EntryKind.LEAVE: [game[after.entry.seat]], EntryKind.CLOSE: list(game)}.get(after.entry.kind, [])
    if any(seat.holder_id for seat in given_up):
        raise Refusal("The player has come back.")
    status = VOID if reason is Reason.VOID else OVER
    result = {"status": status, "winner": after.game.winner, "reason": reason.value, "ended_utc": transaction.utc}
    transaction.run(games.update().where(games.c.id == game_id).values(touched_at=transaction.now, **result))
    transaction.run(seats.update().where(seats.c.game_id == game_id).values(ended_utc=transaction.utc))
    if after.setup.rated and reason is not Reason.VOID:
        ratings.apply(transaction, game_id, after.game.winner)
