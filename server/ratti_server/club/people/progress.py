"""Progress on the ladder and in the puzzles. An account's lasts, and a guest's is kept for a day."""

import json
import logging
from collections.abc import Callable
from datetime import UTC, date, datetime, timedelta

from ratti_engine.match import Match
from ratti_values.progress import Attempt, DailySolvers, Progress, rung_seat

from ...store.games.games import GameRow
from ...store.people import accounts, progress
from ...store.transaction import Transaction
from . import activity

_log = logging.getLogger(__name__)

GUESTS_KEPT_MS = 24 * 3600 * 1000
SOLVES_KEPT = timedelta(7)
SOLVERS_NAMED = 8


def of_player(transaction: Transaction, player_id: str) -> Progress:
    return _stored(transaction, player_id) or Progress()


def daily_solvers(transaction: Transaction, day: date) -> DailySolvers:
    total, names = progress.solvers(transaction, day, SOLVERS_NAMED)
    return DailySolvers(total, tuple(names))


def record_game(transaction: Transaction, game: GameRow, last: Match) -> None:
    if (seat := rung_seat(last)) is not None and (player_id := game.seats[1 - seat].player_id):
        _change(transaction, player_id, lambda before: before.after_game(last))


def record_attempt(transaction: Transaction, visitor_id: str, attempt: Attempt) -> tuple[Progress, Progress]:
    player_id = activity.visitor_row(transaction, visitor_id).player_id
    before, after = _change(transaction, player_id, lambda before: before.after_attempt(attempt))
    if attempt.day and after.last_daily != before.last_daily and accounts.by_id(transaction, player_id):
        progress.add_solve(transaction, attempt.day, player_id, first_try=after.missed_daily != attempt.day)
    return before, after


def tidy(transaction: Transaction) -> None:
    today = datetime.fromtimestamp(transaction.utc / 1000, UTC).date()
    progress.delete_older(transaction, transaction.now, today - SOLVES_KEPT)


def _stored(transaction: Transaction, player_id: str) -> Progress | None:
    """Reads a player's progress. Returns None if it is damaged."""
    body = progress.body_of(transaction, player_id)
    try:
        return Progress() if body is None else Progress.from_json(json.loads(body))
    except ValueError as error:
        _log.warning("The progress of player %s cannot be read, and is left as it is: %s", player_id, error)
        return None


def _change(transaction: Transaction, player_id: str, how: Callable[[Progress], Progress]) -> tuple[Progress, Progress]:
    """Changes a player's progress, and returns it before and after. An account's changes take turns on its row."""
    has_account = bool(accounts.lock(transaction, [player_id]))
    if (before := _stored(transaction, player_id)) is None:
        return Progress(), Progress()
    if (after := how(before)) != before:
        expires_at = None if has_account else transaction.now + GUESTS_KEPT_MS
        progress.save(transaction, player_id, json.dumps(after.as_json(), separators=(",", ":")), expires_at)
    return before, after
