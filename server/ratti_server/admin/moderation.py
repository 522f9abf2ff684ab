"""The operator's commands for one player or one game."""

import argparse

from ratti_engine.record import EntryKind

from ..club.games import logs, referee
from ..club.games.deadlines import Ruling
from ..club.people import accounts, moderation
from ..config import Config, StartupError
from ..store.people import accounts as account_rows
from ..store.transaction import Transaction
from .handlers import Handler


def _rename(transaction: Transaction, options: argparse.Namespace, config: Config) -> list[str]:
    account = accounts.by_name(transaction, options.name)
    return [f"Renamed to {accounts.rename(transaction, account.id, options.new_name)}"]


def _set_listed(transaction: Transaction, options: argparse.Namespace, config: Config) -> list[str]:
    account, unlisted = accounts.by_name(transaction, options.name), options.command == "unlist"
    account_rows.set_unlisted(transaction, account.id, unlisted)
    return [f"{account.name} is {'off' if unlisted else 'back on'} the leaderboard"]


def _end(transaction: Transaction, options: argparse.Namespace, config: Config) -> list[str]:
    game = logs.find(transaction, options.game)
    if game.reason or referee.rule(transaction, game.id, Ruling(EntryKind.CLOSE)).winner is not None:
        raise StartupError(f"Game {game.id} is already over.")
    return [f"Ended game {game.id} as void"]


def _kick(transaction: Transaction, options: argparse.Namespace, config: Config) -> list[str]:
    return [f"Connections closed: {moderation.kick(transaction, options.name)}"]


CHANGES: dict[str, Handler] = {
    "rename": _rename,
    "unlist": _set_listed,
    "relist": _set_listed,
    "end": _end,
    "kick": _kick,
}
