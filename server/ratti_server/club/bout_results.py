"""What the end of a game means for its tournament. It is stored with the game's last entry, and so exactly once."""

from ratti_engine.events import Reason
from ratti_engine.record import Entry, EntryKind
from ratti_values.tournaments import Outcome

from ..store import bouts, entrants
from ..store.games import GameRow
from ..store.transaction import Subject, Transaction
from .ratings import LONG_GAME_TURN


def record(transaction: Transaction, game: GameRow, last: Entry | None) -> None:
    """Without `last`, the game is damaged. Whoever forfeits is paused, so that nobody else waits for them."""
    if game.tournament is None:
        return
    outcome = _outcome(game, last) if last else Outcome.VOID
    if bouts.decide(transaction, game.id, outcome) and last and outcome.is_forfeit:
        entrants.pause(transaction, game.tournament, game.seats[last.seat].player_id)
    transaction.announce(Subject.TOURNAMENT, game.tournament)


def _outcome(game: GameRow, last: Entry) -> Outcome:
    if game.winner is not None:
        return Outcome.SECOND if game.winner else Outcome.FIRST
    if last.kind is EntryKind.OFFER_TIE:
        return Outcome.EARLY_TIE if game.turn < LONG_GAME_TURN else Outcome.TIE
    if game.reason is not Reason.VOID:
        return Outcome.TIE
    return Outcome.VOID if last.kind is EntryKind.CLOSE else Outcome.forfeit_by(last.seat)
