"""What each visitor is doing, as the lobby lists it."""

from ratti_engine.errors import Refusal
from ratti_engine.record import PlayerKind
from ratti_values.lobby import Activity

from ...store.games import games
from ...store.kinds import Dismissal
from ...store.lobby import visitors
from ...store.lobby.visitors import VisitorRow
from ...store.transaction import Subject, Transaction


def visitor_row(transaction: Transaction, visitor_id: str) -> VisitorRow:
    if visitor := visitors.by_id(transaction, visitor_id):
        return visitor
    raise Refusal("The connection to the lobby was lost. Please connect again.", code=Dismissal.GONE)


def to_seat(transaction: Transaction, player_id: str, kind: PlayerKind, asked_id: str | None) -> str | None:
    """Chooses which of a player's visitors takes their seat in a game that starts by itself.

    A person is at their newest connection, and an older one may be dead. An account may run several programs, so the
    one that asked comes first, and no other is taken from what it is doing.
    """
    usable = [each for each in visitors.of_player(transaction, player_id) if each.can_play and not each.dismissal]
    alike = [each for each in usable if (each.kind is PlayerKind.PROGRAM) == (kind is PlayerKind.PROGRAM)]
    if kind is PlayerKind.PROGRAM:
        alike = [each for each in alike if each.id == asked_id] or [
            each for each in alike if _is_free(transaction, each)
        ]
    return alike[-1].id if alike else None


def _is_free(transaction: Transaction, program: VisitorRow) -> bool:
    held = [seat.game_id for seat in games.held_by(transaction, program.id)]
    return program.waiting_at is None and all(game.reason for game in games.by_ids(transaction, held))


def save(transaction: Transaction, visitor: VisitorRow) -> VisitorRow:
    visitor = visitor._replace(activity=_activity(visitor))
    visitors.save(transaction, visitor)
    transaction.announce(Subject.PLAYER, visitor.player_id)
    transaction.announce(Subject.LOBBY)
    return visitor


def _activity(visitor: VisitorRow) -> Activity:
    if visitor.activity is Activity.WALL:
        return Activity.WALL
    if visitor.waiting_at is not None:
        return Activity.WAITING
    if visitor.seated:
        return Activity.PLAYING
    return Activity.WATCHING if visitor.watching else Activity.LOBBY


def dismiss(transaction: Transaction, visitor: VisitorRow, why: Dismissal) -> None:
    save(transaction, visitor._replace(dismissal=why, waiting_at=None))


def displace_others(transaction: Transaction, visitor: VisitorRow) -> None:
    """Dismisses the player's other visitors that wait, since a player has one place in the queue or one live game."""
    for other in visitors.of_player(transaction, visitor.player_id):
        if other.id != visitor.id and other.waiting_at is not None:
            dismiss(transaction, other, Dismissal.DISPLACED)


def set_watching(transaction: Transaction, visitor_id: str, watching: bool, game_id: str | None) -> None:
    visitor = visitor_row(transaction, visitor_id)
    save(transaction, visitor._replace(watching=watching, watched_game=game_id))
    for watched in (visitor.watched_game, game_id):
        transaction.announce(Subject.TABLE, watched)


def switch_to_text_mode(transaction: Transaction, visitor_id: str) -> None:
    """Gives the visitor text mode's longer time for a first move, from the next game on."""
    save(transaction, visitor_row(transaction, visitor_id)._replace(text_mode=True))
