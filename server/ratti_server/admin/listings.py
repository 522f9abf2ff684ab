"""The operator's lists."""

import argparse

from ratti_tui.i18n import translator
from ratti_tui.words.names import listed_names

from ..club import summaries
from ..config import Config
from ..store.games import games
from ..store.kinds import Status
from ..store.lobby import visitors
from ..store.people import accounts, bans, logins
from ..store.transaction import Transaction
from . import members, seasons, tournaments
from .handlers import Handler


def _bans(transaction: Transaction, options: argparse.Namespace, config: Config) -> list[str]:
    return list(bans.targets(transaction)) or ["Nobody is banned."]


def _players(transaction: Transaction, options: argparse.Namespace, config: Config) -> list[str]:
    here = visitors.everyone(transaction)
    rows = [("NAME", "RATING", "CONNECTED FROM", "KEY")]
    rows += [
        (row.name, str(summaries.person(row).rating or "guest"), row.address, row.fingerprint or "-") for row in here
    ]
    connected = {row.player_id for row in here}
    away = {(login.account, login.fingerprint): None for login in logins.everyone(transaction)}
    rows += [
        (each.name, str(summaries.standing(each).rating), "-", key) for each, key in away if each.id not in connected
    ]
    lines = ["{:<22}{:<8}{:<18}{}".format(*row) for row in rows]
    if unlisted := accounts.unlisted_names(transaction):
        lines.append(f"Off the leaderboard: {', '.join(unlisted)}")
    return lines


def _games(transaction: Transaction, options: argparse.Namespace, config: Config) -> list[str]:
    rows = [("GAME", "STATUS", "TURN", "PLAYERS")]
    for game in games.with_status(transaction, Status.RUNNING, Status.DESERTED, Status.KEPT, Status.WAITING):
        players = " v ".join(listed_names(translator("en"), summaries.players(game)))
        rows.append((game.id, game.status, str(game.turn), players))
    return ["{:<9}{:<10}{:<6}{}".format(*row) for row in rows]


LISTINGS: dict[str, Handler] = {
    "players": _players,
    "games": _games,
    "tournaments": tournaments.unfinished,
    "standings": tournaments.report,
    "seasons": seasons.listing,
    "season": seasons.report,
    "bans": _bans,
    "invitations": members.list_invitations,
    "members": members.list_members,
}
