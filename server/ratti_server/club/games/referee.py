"""Ends games without a move. Each ruling is made and stored while the game is locked."""

from ratti_engine.errors import InvalidData
from ratti_engine.match import Match
from ratti_engine.record import Entry
from ratti_engine.session import Session

from ...store.games.games import GameRow
from ...store.transaction import Transaction
from . import deadlines, logs, results
from .deadlines import Ruling


def rule(
    transaction: Transaction, game_id: str, otherwise: Ruling | None = None, *, returning: str | None = None
) -> GameRow:
    """Ends the game if that is due, if it is damaged, or else as `otherwise` says. Returns it as it then is."""
    game = logs.lock(transaction, game_id)
    if game.reason:
        return game
    try:
        match = _replayed(transaction, game)
    except InvalidData as damage:
        return results.set_aside(transaction, game, damage)
    transaction.read_clock_again()
    as_logged = game._replace(to_act=match.game.to_act)
    ruling = deadlines.ruling(as_logged, transaction.now, returning) or otherwise
    if ruling is None:
        return deadlines.save(transaction, as_logged, game)
    at = max(transaction.now - game.started_at, match.entry.at if match.entry else 0)
    return logs.append(transaction, game.id, game.length, match.after(Entry(ruling.kind, ruling.seat, at)))


def _replayed(transaction: Transaction, game: GameRow) -> Match:
    match = Session(logs.record_of(transaction, game)).match
    if match.game.is_over:
        raise InvalidData("Its log has ended, but the game has not.")
    return match
