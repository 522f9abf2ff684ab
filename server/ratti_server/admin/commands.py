"""The operator's commands. They change the database, and running servers follow within a few seconds."""

import argparse
from contextlib import closing

from ..config import Config
from ..store import upkeep
from ..store.database import Database, again_after_deadlock
from ..store.location import location_of
from . import backups, bans, club_settings, copying, members, moderation, seasons, tournaments
from .listings import LISTINGS

CHANGES = (
    bans.CHANGES | club_settings.CHANGES | members.CHANGES | moderation.CHANGES | seasons.CHANGES | tournaments.CHANGES
)


def run(config: Config, options: argparse.Namespace) -> list[str]:
    with closing(Database(location_of(config))) as database:
        if options.command == "restore":  # it also serves where the database is missing or damaged
            return backups.restore(database, config, options.file)
        upkeep.require_current(database)
        if options.command == "backup":
            return backups.back_up(database, config, options.file, whole=options.whole)
        if options.command == "copy-to":
            return copying.copy_to(database, options.url)
        if listing := LISTINGS.get(options.command):  # without the lock, which would hold up every game
            with upkeep.explained(database), database.transaction(writing=False) as transaction:
                return listing(transaction, options, config)
        with upkeep.explained(database):
            return again_after_deadlock(lambda: _change(database, config, options))


def _change(database: Database, config: Config, options: argparse.Namespace) -> list[str]:
    with database.transaction() as transaction:
        transaction.lock_lobby()
        return CHANGES[options.command](transaction, options, config)
