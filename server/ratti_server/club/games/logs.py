"""Reads and extends a game's log. No process owns a game: a move is the append of entry number n."""

import json
from contextlib import suppress

from ratti_engine.errors import InvalidData, Refusal
from ratti_engine.match import Match
from ratti_engine.record import Entry, EntryKind, Record, Setup
from ratti_engine.session import Session

from ...store.games import entries, games
from ...store.games.games import GameRow
from ...store.transaction import Subject, Transaction
from .. import codes, summaries
from . import deadlines, results


class Overtaken(Exception):
    """Raised when another process has written that entry of the log first."""


def unknown_game() -> Refusal:
    return Refusal("There is no such game.", code="unknown_game")


def damaged() -> Refusal:
    return Refusal("That game's record is damaged, so it cannot be opened.", code="damaged")


def find(transaction: Transaction, typed_id: str) -> GameRow:
    if game := games.by_id(transaction, codes.as_typed(typed_id)):
        return game
    raise unknown_game()


def lock(transaction: Transaction, game_id: str) -> GameRow:
    if game := games.lock(transaction, game_id):
        return game
    raise unknown_game()


def record_of(transaction: Transaction, game: GameRow) -> Record:
    """Reads a game's record, or raises `InvalidData` if it is malformed. Only a `Session` checks it by the rules."""
    log = read(transaction, game.id, 0)
    if len(log) != game.length:
        raise InvalidData("Its log has {count} entries, not {wanted}.", count=len(log), wanted=game.length)
    return Record(setup_of(transaction, game), tuple(log))


def setup_of(transaction: Transaction, game: GameRow) -> Setup:
    return Setup.from_json(_stored_json(games.setup_json(transaction, game.id)), summaries.players(game))


def load(transaction: Transaction, typed_id: str) -> tuple[GameRow, Record]:
    game = find(transaction, typed_id)
    return game, record_of(transaction, game)


def finished_record(transaction: Transaction, typed_id: str) -> Record:
    game = find(transaction, typed_id)
    if game.reason is None:
        raise Refusal("That game is still running.", code="unfinished")
    with suppress(InvalidData):
        record = record_of(transaction, game)
        if Session(record).match.game.reason == game.reason:
            return record
    raise damaged()


def read(transaction: Transaction, game_id: str, start: int) -> list[Entry]:
    bodies = entries.read(transaction, game_id, start)
    return [Entry.from_json(_stored_json(body), f"log[{number}]") for number, body in enumerate(bodies, start)]


def _stored_json(text: str) -> object:
    try:
        return json.loads(text)
    except (ValueError, TypeError, RecursionError) as error:
        raise InvalidData("This is not valid JSON: {cause}.", cause=str(error)[:80]) from error


def append(transaction: Transaction, game_id: str, number: int, after: Match) -> GameRow:
    """Stores the entry that led to `after`. It locks only this game and, if the game ends, its players' accounts."""
    before, entry = lock(transaction, game_id), after.entry
    assert entry is not None
    if before.length != number:
        raise Overtaken if before.length > number else damaged()
    if before.reason:
        raise Refusal("The game is over.", code="game_over")  # it was set aside
    entries.append(transaction, game_id, number, json.dumps(entry.as_json(), separators=(",", ":")))
    game = _summarised(before, after)._replace(length=number + 1, touched_at=before.started_at + entry.at)
    if after.seq == 1 and entry.kind is EntryKind.MOVE:
        game = game._replace(first_move_at=game.touched_at)
    transaction.announce(Subject.MOVE, game_id)
    if after.game.is_over:
        return results.finish(transaction, game, before, after)
    if deadlines.first_move(before):
        transaction.announce(Subject.TABLE, game_id)
    if game.waits:
        for seat in game.seats:
            transaction.announce(Subject.PLAYER, seat.player_id)
    return deadlines.save(transaction, game, before)


def _summarised(game: GameRow, match: Match) -> GameRow:
    state, runs_out = match.game.state, match.clock.runs_out_at if match.clock else None
    first, second = (seat._replace(life=robot.life) for seat, robot in zip(game.seats, state.robots, strict=True))
    return game._replace(
        seats=(first, second),
        turn=state.turn_number,
        to_act=match.game.to_act,
        deadline_at=None if runs_out is None else game.started_at + runs_out,
    )
