"""The limits of a game, and what happens when each passes. They follow from its row alone."""

from typing import NamedTuple

from ratti_engine.record import EntryKind

from ..store import games
from ..store.games import GameRow
from ..store.kinds import Absence, Status
from ..store.transaction import Transaction


class Ruling(NamedTuple):
    kind: EntryKind
    seat: int = 0  # a timeout is that of whoever's clock runs


class FirstMove(NamedTuple):
    seat: int
    due_at: int
    allowed_ms: int


def first_move(game: GameRow) -> FirstMove | None:
    """The one that is owed now, in a game from public pairing or a tournament."""
    if game.turn > 2 or game.reason:
        return None
    seat, since = game.seats[game.turn - 1], game.first_move_at or game.started_at
    return FirstMove(seat.seat, since + seat.first_move_ms, seat.first_move_ms) if seat.first_move_ms else None


def _absences(game: GameRow) -> list[tuple[int, Ruling]]:
    if game.absence is Absence.FORFEITS:
        away = [seat for seat in game.seats if seat.holder_id is None]
        return [((seat.absent_at or 0) + game.absence_ms, Ruling(EntryKind.LEAVE, seat.seat)) for seat in away]
    if game.status is Status.KEPT or (game.absence is Absence.IS_FREE and game.deadline_at is None):
        return [(game.touched_at + game.absence_ms, Ruling(EntryKind.CLOSE))]
    return []


def _limits(game: GameRow) -> list[tuple[int, Ruling]]:
    if game.reason:
        return []
    limits = _absences(game)
    if game.deadline_at is not None:
        limits.append((game.deadline_at, Ruling(EntryKind.TIMEOUT)))
    if owed := first_move(game):
        limits.append((owed.due_at, Ruling(EntryKind.LEAVE, owed.seat)))
    return limits


def ruling(game: GameRow, now: int) -> Ruling | None:
    """Of several limits, the one that passed first decides. If both players have overstayed, neither wins."""
    passed = [(at, due) for at, due in _limits(game) if at <= now]
    if not passed:
        return None
    overstayed = [at for at, _ in _absences(game) if at <= now]
    return Ruling(EntryKind.CLOSE) if len(overstayed) == 2 else min(passed)[1]


def with_due_time(game: GameRow) -> GameRow:
    if game.to_act is None and not game.reason:
        return game._replace(due_at=0)  # the first release stored it, and the referee has yet to read its log
    due_at = min((at for at, _ in _limits(game)), default=None)
    overstays = [at for at, _ in _absences(game)]
    if len(overstays) == 2 and due_at == min(overstays):
        due_at = max(overstays)  # the other wins only by coming back, and a return is ruled on at once
    return game._replace(due_at=due_at)


def save(transaction: Transaction, game: GameRow, before: GameRow) -> GameRow:
    """Every change to a game goes through here, so that the referee finds it when it is due."""
    game = with_due_time(game)
    games.save(transaction, game, before)
    return game
