"""The operator's commands. They change the database, and running servers follow within a few seconds."""

import argparse
from contextlib import closing
from functools import partial

from ratti_engine.record import EntryKind

from ..club.games import logs, referee
from ..club.games.deadlines import Ruling
from ..club.people import accounts, moderation
from ..config import Config, StartupError
from ..store import upkeep
from ..store.database import Database
from ..store.location import location_of, parse_location
from ..store.people import accounts as account_rows
from ..store.transaction import Transaction
from . import backups, bans, club_settings, members, seasons, tournaments
from .listings import LISTINGS


def run(config: Config, options: argparse.Namespace) -> list[str]:
    with closing(Database(location_of(config))) as database:
        if options.command == "restore":
            return backups.restore(database, config, options.file)
        upkeep.require_current(database)
        if options.command == "backup":
            return backups.back_up(database, config, options.file, whole=options.whole)
        if options.command == "copy-to":
            return _copy(database, options.url)
        listing = LISTINGS.get(options.command)
        if options.command == "standings":
            listing = partial(tournaments.report, code=options.code, timing=config.timing)
        if options.command == "season":
            listing = partial(seasons.report, options=options)
        if listing:  # without the lock, which would hold up every game
            with upkeep.explained(database), database.transaction(writing=False) as transaction:
                return listing(transaction)
        with upkeep.explained(database), database.transaction() as transaction:
            transaction.lock_lobby()
            if options.command == "set":
                return club_settings.change(transaction, options.setting, options.text)
            if options.command in seasons.CHANGES:
                return [seasons.CHANGES[options.command](transaction, options)]
            if change := members.CHANGES.get(options.command):
                return change(transaction, options, config)
            if options.command in tournaments.CHANGES:
                return [tournaments.change(transaction, options, config)]
            if options.command in ("ban", "unban"):
                return (bans.ban if options.command == "ban" else bans.unban)(transaction, options.target)
            return [_moderate(transaction, options)]


def _copy(source: Database, url: str) -> list[str]:
    with closing(Database(parse_location(url))) as target:
        if source.file is None or target.file:
            raise StartupError("copy-to copies a SQLite database into PostgreSQL.")
        with upkeep.exclusive(source):  # moves made during the copy would be left behind
            counts = upkeep.copy(source, target)
        return [
            *(f"{table}: {count} rows" for table, count in counts.items()),
            f"Copied to {target.name}, and checked.",
        ]


def _moderate(transaction: Transaction, options: argparse.Namespace) -> str:
    match options.command:
        case "rename":
            account = accounts.by_name(transaction, options.name)
            return f"Renamed to {accounts.rename(transaction, account.id, options.new_name)}"
        case "unlist" | "relist":
            account, unlisted = accounts.by_name(transaction, options.name), options.command == "unlist"
            account_rows.set_unlisted(transaction, account.id, unlisted)
            return f"{account.name} is {'off' if unlisted else 'back on'} the leaderboard"
        case "end":
            game = logs.find(transaction, options.game)
            if game.reason or referee.rule(transaction, game.id, Ruling(EntryKind.CLOSE)).winner is not None:
                raise StartupError(f"Game {game.id} is already over.")
            return f"Ended game {game.id} as void"
        case "kick":
            return f"Connections closed: {moderation.kick(transaction, options.name)}"
    raise AssertionError(options.command)
