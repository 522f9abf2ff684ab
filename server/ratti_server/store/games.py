"""Games and their logs. No process owns a game: a move is the append of entry number n."""

import json
import logging
from collections.abc import Iterable, Sequence
from functools import lru_cache, partial
from typing import NamedTuple

import sqlalchemy as sa

from ratti_engine.cards import FULL_LIFE
from ratti_engine.errors import InvalidData, Refusal
from ratti_engine.events import Hit, Reason
from ratti_engine.match import Match
from ratti_engine.record import Entry, EntryKind, Player, PlayerKind, Record, Setup
from ratti_engine.session import Session
from ratti_values.lobby import GameSummary

from ..club import codes, no_shows, ratings
from .database import Row, Transaction
from .schema import entries, games, seats

_log = logging.getLogger(__name__)

# With nobody at its table a game is kept (against a bot) or deserted (between people), and leaves the live lobby.
RUNNING, KEPT, DESERTED, OVER, VOID = "running", "kept", "deserted", "over", "void"
PROFILE_GAMES = 50

_APPEND = entries.insert()
_CLAIM_ENTRY = games.update().where(
    games.c.id == sa.bindparam("game"), games.c.length == sa.bindparam("number"), games.c.reason.is_(None)
)
_UNLISTED_COLUMNS = ("terms", "ended_utc", "unplayed_at", "game_id")
_WITH_SEATS = (
    sa.select(*(column for column in (*games.c, *seats.c) if column.name not in _UNLISTED_COLUMNS))
    .join_from(games, seats)
    .order_by(games.c.started_at, games.c.id, seats.c.seat)
)


@lru_cache(maxsize=2048)
def _player(name: str, rat: str, kind: str) -> Player:
    return Player(name, rat, PlayerKind(kind))


class FirstMove(NamedTuple):
    seat: int
    due_at: int
    allowed_ms: int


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

    @property
    def first_move(self) -> FirstMove | None:
        """The one that is owed now, in a game from public pairing."""
        game = self.first
        if game.first_move_ms is None or game.turn > 2 or game.reason:
            return None
        seat, since = (self.first, game.started_at) if game.turn == 1 else (self.second, game.first_move_at)
        return FirstMove(seat.seat, since + seat.first_move_ms, seat.first_move_ms)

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
    """Without any that have been discarded."""
    wanted = list(ids)
    found = {game.id: game for game in listed(transaction, games.c.id.in_(wanted))} if wanted else {}
    return [found[game_id] for game_id in wanted if game_id in found]


def one(transaction: Transaction, game_id: str) -> Listed:
    if found := listed(transaction, games.c.id == game_id):
        return found[0]
    raise Refusal("There is no such game.", code="unknown_game")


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


def create(
    transaction: Transaction,
    setup: Setup,
    sitters: Sequence[Row | None],
    *,
    watchable: bool,
    first_move_ms: Sequence[int | None] = (None, None),
) -> str:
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
            "first_move_ms": first_move_ms[seat],
        }
        for seat, (player, sitter) in enumerate(zip(setup.players, sitters, strict=True))
    ]
    transaction.run(seats.insert(), rows)
    return game_id


def load(transaction: Transaction, game_id: str) -> tuple[Listed, Record]:
    """Raises `InvalidData` if its rows are malformed. Whether they obey the rules shows in a `Session`."""
    game = one(transaction, codes.as_typed(game_id))
    terms = transaction.run(sa.select(games.c.terms).where(games.c.id == game.id)).scalar_one()
    log = read(transaction, game.id, 0)
    if len(log) != game.first.length:
        raise InvalidData("Its log has {count} entries, not {wanted}.", count=len(log), wanted=game.first.length)
    return game, Record(Setup.from_terms(_stored_json(terms), game.players), tuple(log))


def finished_record(transaction: Transaction, game_id: str) -> Record:
    reason = one(transaction, codes.as_typed(game_id)).first.reason
    if reason is None:
        raise Refusal("That game is still running.", code="unfinished")
    try:
        record = load(transaction, game_id)[1]
        if Session(record).match.game.reason == reason:
            return record
    except InvalidData:
        pass
    raise damaged()


def damaged() -> Refusal:
    return Refusal("That game's record is damaged, so it cannot be opened.", code="damaged")


def read(transaction: Transaction, game_id: str, start: int) -> list[Entry]:
    query = sa.select(entries.c.body).where(entries.c.game_id == game_id, entries.c.number >= start)
    bodies = transaction.run(query.order_by(entries.c.number)).scalars().all()  # an open cursor would pin SQLite
    return [Entry.from_json(_stored_json(body), f"log[{number}]") for number, body in enumerate(bodies, start)]


def _stored_json(text: str) -> object:
    try:
        return json.loads(text)
    except (ValueError, TypeError, RecursionError) as error:
        raise InvalidData("This is not valid JSON: {cause}.", cause=str(error)[:80]) from error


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
    runs_out = after.clock.runs_out_at if after.clock else None
    summary: dict[str, int | None] = {
        "length": number + 1,
        "turn": state.turn_number,
        "touched_at": started_at + entry.at,
    }
    summary["deadline_at"] = runs_out and started_at + runs_out
    if after.seq == 1 and entry.kind is EntryKind.MOVE:
        summary["first_move_at"] = started_at + entry.at
    if not transaction.run(_CLAIM_ENTRY, {"game": game_id, "number": number, **summary}).rowcount:
        if one(transaction, game_id).first.length > number:
            raise Overtaken
        raise Refusal("The game is over.", code="game_over")  # it was set aside
    body = json.dumps(entry.as_json(), separators=(",", ":"))
    transaction.run(_APPEND, {"game_id": game_id, "number": number, "body": body})
    for seat in hit:
        transaction.run(
            seats.update().where(seats.c.game_id == game_id, seats.c.seat == seat).values(life=state.robots[seat].life)
        )
    transaction.topics.add(game_id)
    if state.reason is not None:
        _finish(transaction, game_id, after, state.reason)


def _finish(transaction: Transaction, game_id: str, after: Match, reason: Reason) -> None:
    assert after.entry is not None
    unplayed = not all(after.moved)
    if unplayed:
        no_shows.note_void(transaction, game_id, _at_fault(one(transaction, game_id), after.entry, transaction.now))
    else:
        no_shows.note_result(transaction, game_id)
    status = VOID if reason is Reason.VOID else OVER
    result = {"status": status, "winner": after.game.winner, "reason": reason.value, "ended_utc": transaction.utc}
    result["unplayed_at"] = transaction.now if unplayed else None
    transaction.run(games.update().where(games.c.id == game_id).values(touched_at=transaction.now, **result))
    transaction.run(seats.update().where(seats.c.game_id == game_id).values(ended_utc=transaction.utc))
    if after.setup.rated and reason is not Reason.VOID:
        ratings.apply(transaction, game_id, after.game.winner, after.game.state.turn_number)
    transaction.after_commit.append(
        partial(_log.info, "Game %s ended: %s, winner %s", game_id, reason, after.game.winner)
    )


def _at_fault(game: Listed, entry: Entry, now: int) -> int | None:
    """For a game that ends unplayed. Whoever gives up on an absent or dawdling opponent is not to blame."""
    if game.first.first_move_ms is None:
        return None  # it is not from public pairing
    if absent := [seat for seat in game if seat.holder_id is None]:
        together = len(absent) == 2 and game.first.absent_at == game.second.absent_at  # the server stopped
        return None if together else int(min(absent, key=lambda seat: seat.absent_at).seat)
    if entry.kind in (EntryKind.OFFER_TIE, EntryKind.CLOSE):
        return None
    if (owed := game.first_move) and owed.seat != entry.seat and owed.due_at - now < owed.allowed_ms / 2:
        return None
    return entry.seat


def discard_unplayed(transaction: Transaction, before: int) -> None:
    """They hold one move at most, and a loop could otherwise fill the disk with them."""
    held = sa.select(seats.c.game_id).where(seats.c.holder_id > "")
    old = sa.select(games.c.id).where(games.c.unplayed_at < before, games.c.id.not_in(held))
    if ids := transaction.run(old.limit(500)).scalars().all():
        for table in (entries, seats):
            transaction.run(table.delete().where(table.c.game_id.in_(ids)))
        transaction.run(games.delete().where(games.c.id.in_(ids)))
