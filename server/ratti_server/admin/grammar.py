"""How the operator's commands are written. It imports nothing heavy, since the command line loads it."""

import argparse
import os
from collections.abc import Callable
from pathlib import Path

# Each has its word, its meaning, and then its arguments: `name`, `[name]`, `--switch` or `--option VALUE`.
COMMANDS = (
    ("set", "set the club's name, notice or time-zone; an empty text clears it", "[setting]", "[text]"),
    ("players", "list who is connected, and all accounts"),
    (
        "invite",
        "print a line that lets in a new member, a wall, or another key for NAME",
        "--uses N",
        "--for NAME",
        "--wall",
        "--json",
    ),
    ("invitations", "list the open invitations"),
    ("revoke", "revoke an invitation, by its id or its code", "invitation"),
    ("members", "list the members, those removed, and the walls"),
    ("remove-member", "end a membership, or shut a wall out", "name"),
    ("rename", "change an account's name", "name", "new_name"),
    ("unlist", "take an account off the leaderboard", "name"),
    ("relist", "put it back", "name"),
    ("games", "list the unfinished games, private ones too"),
    ("end", "end a game as void", "game"),
    ("tournaments", "list the unfinished tournaments, private ones too"),
    ("standings", "print a tournament's standings and games", "code"),
    ("start-tournament", "start a tournament, as its host could", "code"),
    ("hold-round", "hold a tournament's next round, or its start at a set time", "code"),
    ("start-round", "start a tournament's next round, held or not", "code"),
    ("send-line", "send a line to a tournament's players and wall; an empty text takes it down", "code", "text"),
    ("add-round", "add a round to a Swiss", "code"),
    ("remove-player", "remove a player from a tournament", "code", "name"),
    ("remove-absent", "withdraw a tournament's entrants who are not connected", "code"),
    ("correct", "set a game's result in the standings: first, second, tie or void", "code", "game", "result"),
    ("end-tournament", "end a tournament early", "code"),
    ("seasons", "list the seasons"),
    ("season", "print a season's table; by default, the latest to have begun", "[name]", "--json", "--csv"),
    (
        "add-season",
        "add a season, or change its dates, which are written as 2027-01-31",
        "name",
        "first_day",
        "last_day",
    ),
    ("remove-season", "remove a season; its games are kept", "name"),
    ("kick", "close a player's connections", "name"),
    ("ban", "keep out a player, an address, a network, or a key by its fingerprint", "target"),
    ("unban", "lift a ban", "target"),
    ("bans", "list the bans"),
    ("backup", "write a consistent copy of a SQLite database; with --whole, the host key too", "--whole", "file"),
    ("restore", "put a backup in place of a stopped server's data, which is kept", "file"),
    ("copy-to", "copy a stopped server's SQLite database into an empty PostgreSQL one", "url"),
)


def path_option(text: str) -> Path:
    return Path(os.path.expanduser(text)).absolute()


_READERS: dict[str, Callable[[str], object]] = {"FILE": path_option}  # by placeholder; any other is text


def add_commands(parser: argparse.ArgumentParser) -> None:
    commands = parser.add_subparsers(dest="command", title="commands for the operator", metavar="COMMAND")
    for word, meaning, *arguments in COMMANDS:
        command = commands.add_parser(word, help=meaning, description=meaning)
        for argument in arguments:
            _add_argument(command, argument)
        command.add_argument("--data-dir", metavar="DIR", type=path_option, default=argparse.SUPPRESS)
        command.add_argument("--host-keys", metavar="DIR", type=path_option, default=argparse.SUPPRESS)
        command.add_argument("--database", metavar="URL", default=argparse.SUPPRESS)


def _add_argument(command: argparse.ArgumentParser, written: str) -> None:
    name, _space, placeholder = written.strip("[]").partition(" ")
    if placeholder:
        command.add_argument(name, metavar=placeholder, type=_READERS.get(placeholder, str))
    elif name.startswith("--"):
        command.add_argument(name, action="store_true")
    else:
        count = "?" if written.startswith("[") else None
        command.add_argument(name, metavar=name.upper(), type=_READERS.get(name.upper(), str), nargs=count)
