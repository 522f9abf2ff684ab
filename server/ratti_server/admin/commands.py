"""The operator's commands. They change the database, and running servers follow within a few seconds."""

import argparse
import ipaddress
import re
from contextlib import closing

import asyncssh
import sqlalchemy as sa

from ratti_engine.errors import quoted
from ratti_engine.record import EntryKind
from ratti_tui.i18n import translator
from ratti_tui.words.names import short_names

from ..club import accounts, codes, moderation, ratings, referee
from ..config import Config, StartupError
from ..store import games, schema, upkeep
from ..store.database import Database, Transaction
from ..store.location import location_of, parse_location


def run(config: Config, options: argparse.Namespace) -> list[str]:
    with closing(Database(location_of(config))) as database:
        upkeep.require_current(database)
        if options.command == "backup":
            upkeep.back_up(database, options.file)
            return [f"Backed up to {options.file}"]
        if options.command == "copy-to":
            return _copy(database, options.url)
        if listing := _LISTINGS.get(options.command):  # without the lock, which would hold up every game
            with upkeep.explained(database), database.transaction(writing=False) as transaction:
                return listing(transaction)
        with upkeep.explained(database), database.transaction() as transaction:
            transaction.lock()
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
            ratings.set_unlisted(transaction, account.id, unlisted)
            return f"{account.name} is {'off' if unlisted else 'back on'} the leaderboard"
        case "end":
            game = games.one(transaction, codes.as_typed(options.game))
            if game.first.reason:
                raise StartupError(f"Game {game.id} is already over.")
            referee.end(transaction, game.id, referee.Ruling(EntryKind.CLOSE))
            return f"Ended game {game.id} as void"
        case "kick":
            return f"Connections closed: {moderation.kick(transaction, options.name)}"
        case "ban":
            moderation.ban(transaction, target := _target(options.target))
            return f"Banned {target}"
        case "unban":
            if not moderation.unban(transaction, target := _target(options.target)):
                raise StartupError(f"{target} is not banned.")
            return f"Unbanned {target}"
    raise AssertionError(options.command)


def _bans(transaction: Transaction) -> list[str]:
    return list(moderation.banned_targets(transaction)) or ["Nobody is banned."]


def _players(transaction: Transaction) -> list[str]:
    here = transaction.run(schema.visitors.select()).all()
    rows = [("NAME", "RATING", "CONNECTED FROM", "KEY")]
    rows += [(row.name, str(row.rating or "guest"), row.address, row.fingerprint or "-") for row in here]
    connected = {row.player_id for row in here}
    keys = sa.select(schema.accounts, schema.logins.c.fingerprint).join(schema.logins).distinct()
    away = [row for row in transaction.run(keys.order_by(schema.accounts.c.name_key)) if row.id not in connected]
    rows += [(row.name, str(ratings.shown(row.mu)), "-", row.fingerprint) for row in away]
    lines = ["{:<22}{:<8}{:<18}{}".format(*row) for row in rows]
    if unlisted := transaction.run(sa.select(schema.accounts.c.name).where(schema.accounts.c.unlisted)).scalars().all():
        lines.append(f"Off the leaderboard: {', '.join(unlisted)}")
    return lines


def _games(transaction: Transaction) -> list[str]:
    rows = [("GAME", "STATUS", "TURN", "PLAYERS")]
    for game in games.listed(transaction, schema.games.c.status.in_((games.RUNNING, games.DESERTED, games.KEPT))):
        players = " v ".join(short_names(translator("en"), game.players))
        rows.append((game.id, game.first.status, str(game.first.turn), players))
    return ["{:<9}{:<10}{:<6}{}".format(*row) for row in rows]


_LISTINGS = {"players": _players, "games": _games, "bans": _bans}


def _target(text: str) -> str:
    text = text.strip()
    if re.fullmatch(r"SHA256:[A-Za-z0-9+/]{43}", text):
        return text
    try:
        return (
            asyncssh.import_public_key(text).get_fingerprint()
            if " " in text
            else str(ipaddress.ip_network(text, strict=False))
        )
    except ValueError:
        raise StartupError(
            f"{quoted(text)} is not an address, a network, a public key or a SHA256: fingerprint."
        ) from None
