"""Decides when a game ends without a move. Any process may act on it; the log lets one succeed."""

from ratti_engine.record import EntryKind

from ..store.games import RUNNING, Listed


def ruling(game: Listed, now: int, grace_ms: int) -> tuple[EntryKind, int] | None:
    """The entry that is due, and its seat."""
    if game.first.status != RUNNING or game.against_bot:
        return None
    absent = [seat for seat in game if seat.holder_id is None]
    overdue = [seat for seat in absent if now - seat.absent_at >= grace_ms]
    out_of_time = game.first.deadline_at is not None and now >= game.first.deadline_at
    if len(absent) == 2:
        # With nobody there to win it, a game waits for either to return, and is then closed unrated.
        return (EntryKind.CLOSE, 0) if len(overdue) == 2 else None
    if out_of_time:
        return EntryKind.TIMEOUT, 0  # the session knows whose clock it is
    return (EntryKind.LEAVE, overdue[0].seat) if overdue else None
