"""What the end of a game means for its tournament. It is stored with the game's last entry, and so exactly once."""

from ratti_engine.events import Reason
from ratti_engine.record import Entry, EntryKind
from ratti_values.tournaments import Outcome

from ...store.games.games import GameRow
from ...store.tournaments import bouts, entrants
from ...store.transaction import Subject, Transaction
from ..people.ratings import LONG_GAME_TURN


def record(transaction: Transaction, game: GameRow, last: Entry | None) -> GameRow:
    """Decides the game's bout, and pauses whoever failed to play, so that nobody else waits for them.

    Returns the game, marked if it was forfeited. Without `last`, the game is damaged.
    """
    if game.tournament is None:
        return game
    no_shows = _no_shows(game, last) if last else []
    outcome = _outcome(game, last, no_shows) if last else Outcome.VOID
    transaction.announce(Subject.TOURNAMENT, game.tournament)
    if not bouts.decide(transaction, game.id, outcome):
        return game  # it was given up before the deal, or its tournament has ended
    for seat in () if game.waits else no_shows:  # a slow game keeps nobody else waiting
        entrants.pause(transaction, game.tournament, game.seats[seat].player_id)
    return game._replace(forfeited_by=no_shows[0] if outcome.is_forfeit else None)


def outcome_without(no_shows: list[int]) -> Outcome:
    """Returns the result of a bout that those seats failed to play. A forfeit needs someone there to win it."""
    return Outcome.forfeit_by(no_shows[0]) if len(no_shows) == 1 else Outcome.VOID


def _no_shows(game: GameRow, last: Entry) -> list[int]:
    """Lists the seats to blame for a void game: whoever gave it up, and their opponent if away and yet to move."""
    if game.reason is not Reason.VOID or last.kind is EntryKind.OFFER_TIE:
        return []
    if game.waits:  # being away is no fault here, and a game that is closed says whether it was forfeited
        at_fault = game.forfeited_by if last.kind is EntryKind.CLOSE else last.seat
        return [] if at_fault is None else [at_fault]
    away = [seat.seat for seat in game.seats if seat.holder_id is None]
    if last.kind is EntryKind.CLOSE:
        return away if len(away) == 2 else []
    other = 1 - last.seat
    has_moved = game.turn > other + 1
    return [0, 1] if other in away and not has_moved else [last.seat]


def _outcome(game: GameRow, last: Entry, no_shows: list[int]) -> Outcome:
    if game.winner is not None:
        return Outcome.SECOND if game.winner else Outcome.FIRST
    if last.kind is EntryKind.OFFER_TIE:
        return Outcome.EARLY_TIE if game.turn < LONG_GAME_TURN else Outcome.TIE
    return outcome_without(no_shows) if game.reason is Reason.VOID else Outcome.TIE
