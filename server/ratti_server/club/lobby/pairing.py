"""Public pairing. Pairs are chosen from a reading, and only the start of each game takes the lobby's lock."""

from functools import partial
from typing import NamedTuple

from ratti_values.terms import Terms

from ...config import Config, Timing, milliseconds
from ...store.lobby import pairings, visitors
from ...store.lobby.visitors import VisitorRow
from ...store.transaction import LONGEST_BEAT_MS, Subject, Transaction
from ..games import logs, no_shows, seats, starting
from ..people import activity
from .queue import choose_pairs

TERMS = Terms(rated=True)


class Queue(NamedTuple):
    pairs: list[tuple[VisitorRow, VisitorRow]]
    unpaired: list[VisitorRow]  # without those who are being made to wait


def seek(transaction: Transaction, visitor_id: str, timing: Timing) -> None:
    seats.require_no_live_game(transaction, activity.visitor_row(transaction, visitor_id).player_id)
    seats.stand_up(transaction, visitor_id)
    visitor = activity.visitor_row(transaction, visitor_id)
    activity.displace_others(transaction, visitor)
    pairable_at, rank = no_shows.penalty(transaction, visitor, milliseconds(timing.no_show_wait))
    activity.save(transaction, visitor._replace(waiting_at=transaction.now, pairable_at=pairable_at, queue_rank=rank))
    transaction.announce(Subject.QUEUE)


def stop_seeking(transaction: Transaction, visitor_id: str) -> None:
    activity.save(transaction, activity.visitor_row(transaction, visitor_id)._replace(waiting_at=None))
    transaction.announce(Subject.QUEUE)


def delay_ms(visitor: VisitorRow, now: int) -> int:
    """Returns how much longer someone in the queue must wait for their no-shows."""
    return max(0, visitor.pairable_at - now) if visitor.waiting_at is not None and visitor.pairable_at else 0


def read_queue(transaction: Transaction, timing: Timing) -> Queue:
    seekers = visitors.seekers(transaction, alive_since=transaction.now - LONGEST_BEAT_MS)
    waiting = [visitor for visitor in seekers if not delay_ms(visitor, transaction.now)]
    if len(waiting) < 2:
        return Queue([], waiting)
    void_pairs = pairings.void_pairs(transaction, [visitor.player_id for visitor in waiting])
    pairs = choose_pairs(waiting, transaction.now, void_pairs, milliseconds(timing.paired_last))
    paired = {visitor.id for pair in pairs for visitor in pair}
    return Queue(pairs, [visitor for visitor in waiting if visitor.id not in paired])


def start_pair(transaction: Transaction, config: Config, pair: tuple[VisitorRow, VisitorRow]) -> None:
    """Starts a pair's game, unless either has left the queue or been paired elsewhere since it was read."""
    chosen = {(visitor.id, visitor.waiting_at) for visitor in pair}
    both = visitors.by_ids(transaction, [visitor.id for visitor in pair])
    if {(visitor.id, visitor.waiting_at) for visitor in both} != chosen:
        transaction.announce(Subject.QUEUE)
        return
    allowed = partial(starting.first_move_ms, config.timing)
    earlier, later = (
        starting.Side(visitor.player_id, visitor.id, first_move_ms=allowed(longer=visitor.text_mode))
        for visitor in sorted(both, key=lambda visitor: visitor.waiting_at or 0)
    )
    game = logs.find(transaction, starting.start(transaction, config, earlier, later, TERMS))
    in_seat_order = sorted(both, key=lambda visitor: visitor.id != game.seats[0].holder_id)
    for seat, visitor in enumerate(in_seat_order):
        opponent = in_seat_order[1 - seat]
        pairings.insert(transaction, game.id, seat, visitor.player_id, opponent.player_id, visitor.network)
