"""The one place where a result takes effect: in the transaction that stores the game's last entry."""

import logging
from functools import partial

from ratti_engine.errors import InvalidData
from ratti_engine.events import Reason
from ratti_engine.match import Match
from ratti_values.lobby import News, NewsKind

from ...store.games.games import GameRow, SeatRow
from ...store.kinds import Status
from ...store.lobby import pairings
from ...store.transaction import Subject, Transaction
from ..people import news, progress, ratings
from . import bout_results, deadlines, no_shows

_log = logging.getLogger(__name__)


def finish(transaction: Transaction, game: GameRow, before: GameRow, last: Match) -> GameRow:
    """Applies a game's result. `game` already has the last entry's life and turn; `before` is the stored row."""
    reason, played = last.game.reason, all(last.moved)
    assert reason and last.entry
    game = game._replace(winner=last.game.winner, reason=reason)
    if last.setup.rated and reason is not Reason.VOID:
        game = ratings.rate(transaction, game)
    transaction.read_clock_again()  # with the accounts locked, so that a player's results are dated in order
    progress.record_game(transaction, game, last)
    if played:
        pairings.delete(transaction, game.id)
    else:
        pairings.mark_void(transaction, game.id, no_shows.at_fault(before, last.entry, transaction.now))
        game = game._replace(unplayed_at=None if game.tournament else transaction.now)  # a forfeit is a result
    game = bout_results.record(transaction, game, last.entry)
    if last.sequel:
        game = game._replace(break_at=transaction.now)
    game = _close(transaction, game, before)
    ratings.settle(transaction, game)
    transaction.after_commit.append(partial(_log.info, "Game %s ended: %s, winner %s", game.id, reason, game.winner))
    return game


def set_aside(transaction: Transaction, game: GameRow, damage: InvalidData) -> GameRow:
    """Ends a damaged game as void, and keeps all its rows for whoever wants to repair it."""
    pairings.mark_void(transaction, game.id, None)
    bout_results.record(transaction, game, None)
    transaction.after_commit.append(partial(_log.error, "Game %s is damaged, and was set aside: %s", game.id, damage))
    first, second = (seat._replace(holder_id=None, absent_at=transaction.now) for seat in game.seats)
    return _close(transaction, game._replace(seats=(first, second), reason=Reason.VOID, to_act=None), game)


def _close(transaction: Transaction, game: GameRow, before: GameRow) -> GameRow:
    status = Status.VOID if game.reason is Reason.VOID else Status.OVER
    first, second = (seat._replace(ended_utc=transaction.utc) for seat in game.seats)
    game = game._replace(seats=(first, second), status=status, touched_at=transaction.now, ended_utc=transaction.utc)
    game = deadlines.save(transaction, game, before)
    for seat in game.seats:
        transaction.announce(Subject.PLAYER, seat.player_id)
        if seat.holder_id is None:
            keep_as_news(transaction, seat, game)
    transaction.announce(Subject.TABLE, game.id)
    transaction.announce(Subject.LOBBY)
    return game


def keep_as_news(transaction: Transaction, seat: SeatRow, game: GameRow) -> None:
    if seat.player_id and not game.against_bot:
        news.keep(transaction, seat.player_id, game.seats[1 - seat.seat].player_id, result_for(seat, game))


def result_for(seat: SeatRow, game: GameRow) -> News:
    if game.forfeited_by is not None:
        kind = NewsKind.LOST_BY_FORFEIT if game.forfeited_by == seat.seat else NewsKind.WON_BY_FORFEIT
    elif game.winner is None:
        kind = NewsKind.VOID if game.reason is Reason.VOID else NewsKind.TIED
    else:
        kind = NewsKind.WON if game.winner == seat.seat else NewsKind.LOST
    opponent = game.seats[1 - seat.seat].name
    return News(kind, opponent, game.id, None, game.reason, seat.rating_before, seat.rating_after)
