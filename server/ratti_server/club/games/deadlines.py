"""The limits of a game, and what happens when each passes. They follow from its row alone."""

from typing import NamedTuple

from ratti_engine.record import EntryKind

from ...store.games import games
from ...store.games.games import GameRow
from ...store.kinds import Absence, Status
from ...store.transaction import Transaction
from ..outbox import causes


class Ruling(NamedTuple):
    kind: EntryKind
    seat: int = 0  # that loses by it


class FirstMove(NamedTuple):
    seat: int
    due_at: int
    allowed_ms: int


def first_move(game: GameRow) -> FirstMove | None:
    """Returns the first move that is owed now, if it has a time limit, as in public pairing and tournaments."""
    if game.turn > 2 or game.reason:
        return None
    seat, since = game.seats[game.turn - 1], game.first_move_at or game.started_at
    return FirstMove(seat.seat, since + seat.first_move_ms, seat.first_move_ms) if seat.first_move_ms else None


def _limits(game: GameRow) -> list[tuple[int, Ruling]]:
    """Lists each limit of a game, with the uptime at which it passes."""
    if game.reason:
        return []
    limits = []
    if game.forfeits_absence:
        away = [seat for seat in game.seats if seat.holder_id is None]
        limits += [((seat.absent_at or 0) + game.absence_ms, Ruling(EntryKind.LEAVE, seat.seat)) for seat in away]
    elif game.status is Status.KEPT or (game.waits and game.deadline_at is None):
        limits.append((game.touched_at + game.absence_ms, Ruling(EntryKind.CLOSE)))
    if game.deadline_at is not None:
        limits.append((game.deadline_at, Ruling(EntryKind.TIMEOUT, game.to_act or 0)))
    return limits + _first_move_limit(game)


def _first_move_limit(game: GameRow) -> list[tuple[int, Ruling]]:
    owed = first_move(game)
    return [(owed.due_at, Ruling(EntryKind.LEAVE, owed.seat))] if owed else []


def _limits_that_need_nobody(game: GameRow) -> list[tuple[int, Ruling]]:
    """Lists the limits that act by themselves. If both have left a live game, one wins only by coming back."""
    if game.reason or game.absence is not Absence.FORFEITS or any(seat.holder_id for seat in game.seats):
        return _limits(game)
    both_overstay = max(seat.absent_at or 0 for seat in game.seats) + game.absence_ms
    return [(both_overstay, Ruling(EntryKind.CLOSE)), *_first_move_limit(game)]


def _first_passed(limits: list[tuple[int, Ruling]], now: int) -> Ruling | None:
    passed = [(at, due) for at, due in limits if at <= now]
    return min(passed)[1] if passed else None


def ruling(game: GameRow, now: int, returning: str | None = None) -> Ruling | None:
    """Says how the game ends now, if a limit has passed. `returning` is a player who has just come back to it."""
    if due := _first_passed(_limits_that_need_nobody(game), now):
        return due
    if returning and (due := _first_passed(_limits(game), now)):
        return Ruling(EntryKind.CLOSE) if game.seats[due.seat].player_id == returning else due
    return None


def with_due_time(game: GameRow) -> GameRow:
    if game.to_act is None and not game.reason:
        return game._replace(due_at=0)  # the first release stored it, and the referee has yet to read its log
    return game._replace(due_at=min((at for at, _ in _limits_that_need_nobody(game)), default=None))


def save(transaction: Transaction, game: GameRow, before: GameRow) -> GameRow:
    """Saves a game with its next due time. Every change goes through here, so that the referee finds it then."""
    game = with_due_time(game)
    games.save(transaction, game, before)
    causes.game_changed(transaction, game, before)
    return game
