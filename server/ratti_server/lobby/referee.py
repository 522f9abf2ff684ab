"""Decides when a game ends without a move. Any process may act on it; the log lets one succeed."""

from ratti_engine.record import EntryKind

from ..store.games import RUNNING, Listed


def ruling(game: Listed, now: int, grace_ms: int) -> tuple[EntryKind, int] | None:
    """The entry that is due, and its seat."""
    if game.first.status != RUNNING or game.against_bot:
        return None
    if game.first.deadline_at is not None and now >= game.first.deadline_at:
        return EntryKind.TIMEOUT, 0  # the session knows whose clock it is
    overdue = (seat for seat in game if seat.holder_id is None and now - seat.absent_at >= grace_ms)
    return next(((EntryKind.LEAVE, seat.seat) for seat in overdue), None)
