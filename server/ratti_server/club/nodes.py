"""Uptime, and the serving processes that keep it.

Uptime only advances while some process beats, and every clock, grace period and expiry runs on it.
So time without a server, or without a database, is charged to nobody.
"""

from typing import NamedTuple

from ..config import Timing, milliseconds
from ..store.games import games
from ..store.lobby import nodes, remarks, visitors
from ..store.people import bans
from ..store.tournaments import tournaments
from ..store.transaction import Transaction
from . import open_challenges
from .games import series
from .lobby import presence

DUE_AT_ONCE = 200


class Beat(NamedTuple):
    uptime: int = 0
    due_games: tuple[str, ...] = ()
    bans: tuple[str, ...] = ()
    latest_remark: int = 0
    due_breaks: tuple[str, ...] = ()  # the games after which a series goes on
    tournaments: tuple[str, ...] = ()  # those under way


def beat(transaction: Transaction, node_id: str, timing: Timing) -> Beat:
    nodes.store_uptime(transaction)
    nodes.touch(transaction, node_id)
    for dead in nodes.silent(transaction, since=transaction.now - milliseconds(timing.node_timeout)):
        retire(transaction, dead)
    open_challenges.expire(transaction)
    due = tuple(games.due(transaction, transaction.now, DUE_AT_ONCE))
    on_break = games.on_break(transaction, DUE_AT_ONCE)
    breaks = tuple(game.id for game in on_break if series.is_due(game, transaction.now, timing))
    under_way = tuple(tournaments.under_way(transaction))
    return Beat(transaction.now, due, bans.targets(transaction), remarks.latest_number(transaction), breaks, under_way)


def start_alone(transaction: Transaction) -> None:
    """Clears away every earlier process and its visitors. Only a server that knows it is alone may call it."""
    transaction.instant = transaction.instant._replace(uptime=nodes.stored_uptime(transaction))
    nodes.store_uptime(transaction)
    for node_id in nodes.everyone(transaction):
        retire(transaction, node_id)


def retire(transaction: Transaction, node_id: str) -> None:
    for visitor_id in visitors.of_node(transaction, node_id):
        presence.depart(transaction, visitor_id, cut_off=True)
    nodes.delete(transaction, node_id)
