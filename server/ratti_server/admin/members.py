"""The operator's commands for invitations and members."""

import argparse
import json
import re
import sys
from datetime import datetime

from ratti_engine.errors import quoted
from ratti_tui.art.qr import printable_rows
from ratti_tui.i18n import translator
from ratti_tui.words.addresses import way_lines
from ratti_values.addresses import WayIn, url_of

from ..club import codes, invitations
from ..club.people import accounts, members
from ..config import Config, StartupError, line_as
from ..protocol import as_json
from ..store.lobby import club_settings, last_start
from ..store.lobby.last_start import Start
from ..store.names import name_key
from ..store.people import accounts as account_rows
from ..store.people import invitations as invitation_rows
from ..store.people import logins, wall_keys
from ..store.people.invitations import InvitationRow
from ..store.transaction import Transaction
from ..tournaments import departures
from .bans import forfeit_lines
from .handlers import Handler

_PLAIN_NAME = re.compile(r"\w[\w.-]*", re.ASCII)  # every shell and every ssh takes it as it is


def _invite(transaction: Transaction, options: argparse.Namespace, config: Config) -> list[str]:
    name, uses = getattr(options, "for"), _uses(options.uses)
    if name is not None and (options.wall or uses > 1):
        raise StartupError("--for adds one key to one account, so it does not go with --wall or --uses.")
    account = None if name is None else accounts.by_name(transaction, name)
    code, row = invitations.issue(transaction, uses, account.id if account else None, for_wall=options.wall)
    start = _start(transaction, config)
    user = "wall" if options.wall else account.name if account and _PLAIN_NAME.fullmatch(account.name) else ""
    way = WayIn(line_as(start.ssh_line, user, f"invite {code}"), url_of(start.web_url, f"invite {code}"))
    if options.json:
        expires = _expiry(transaction, row).isoformat(timespec="seconds")
        return [json.dumps({"code": code, **as_json.way_in(way), "id": row.id, "uses": uses, "expires": expires})]
    times, until = "once" if uses == 1 else f"{uses} times", f"{_expiry(transaction, row):%Y-%m-%d %H:%M %Z}"
    lines = [f"Send this line. It is for {_purpose(transaction, row)}, and works {times}, until {until}:"]
    lines += way_lines(translator("en"), way)
    if way.to_scan:
        lines += printable_rows(way.to_scan, sys.stdout)
    if start.lists_keys:
        key = "an SSH key" if way.url else "the key"
        lines.append(f"The server has --allowed-keys, so {key} must be in that file too.")
    return lines


def _uses(typed: str | None) -> int:
    if typed is None:
        return 1
    if not (re.fullmatch("[0-9]{1,9}", typed) and 1 <= int(typed) <= invitations.MOST_USES):
        raise StartupError(f"--uses takes a whole number from 1 to {invitations.MOST_USES}, not {quoted(typed)}.")
    return int(typed)


def _start(transaction: Transaction, config: Config) -> Start:
    return last_start.read(transaction) or Start.of(config)


def _expiry(transaction: Transaction, row: InvitationRow) -> datetime:
    return datetime.fromtimestamp(row.expires_utc / 1000, club_settings.zone(transaction))


def _purpose(transaction: Transaction, row: InvitationRow) -> str:
    if row.account_id:
        return f"another key for {accounts.by_id(transaction, row.account_id).name}"
    return "a wall" if row.for_wall else "a new member"


def list_invitations(transaction: Transaction, options: argparse.Namespace, config: Config) -> list[str]:
    rows = [
        (row.id, f"{row.used} of {row.uses}", f"{_expiry(transaction, row):%Y-%m-%d %H:%M}", _purpose(transaction, row))
        for row in invitation_rows.usable(transaction)
    ]
    if not rows:
        return ["No invitation is open."]
    return ["{:<8}{:<14}{:<18}{}".format(*row) for row in (("ID", "USED", "UNTIL", "FOR"), *rows)]


def _revoke(transaction: Transaction, options: argparse.Namespace, config: Config) -> list[str]:
    typed = options.invitation
    for row in invitation_rows.usable(transaction):
        if row.id == codes.as_typed(typed) or row.digest == codes.digest(typed):
            invitation_rows.delete(transaction, row.id)
            return [f"Revoked invitation {row.id}. Whoever has taken it up stays in."]
    raise StartupError("No open invitation has that id or code. To list them: ratti-server invitations")


def list_members(transaction: Transaction, options: argparse.Namespace, config: Config) -> list[str]:
    rows = {
        (login.account.name, "member" if members.is_member(login.account) else "removed", login.fingerprint): None
        for login in logins.everyone(transaction)
    }
    walls = [(wall.name, "wall", wall.fingerprint) for wall in wall_keys.everyone(transaction)]
    return ["{:<22}{:<9}{}".format(*row) for row in (("NAME", "STATUS", "KEY"), *rows, *walls)]


def _remove(transaction: Transaction, options: argparse.Namespace, config: Config) -> list[str]:
    """Removes a member or, if no account has that name, a wall."""
    typed = options.name.strip()
    account = account_rows.by_name(transaction, typed)
    lines = _remove_member(transaction, account) if account else _remove_wall(transaction, typed)
    start = _start(transaction, config)
    if not start.members_only:
        lines.append("The server was started without --members-only, so they can still get in. To stop that, use ban.")
        if start.lists_keys and start.web_url:
            lines[-1] = "Their browsers are now shut out. Any SSH key of theirs in --allowed-keys still gets in."
    return lines


def _remove_member(transaction: Transaction, account: account_rows.AccountRow) -> list[str]:
    if not members.is_member(account):
        raise StartupError(f"{account.name} has already been removed.")
    forfeited = departures.call_off_plans(transaction, account.id)
    members.remove(transaction, account.id)
    lines = [f"Removed {account.name}, and withdrew their challenges and entries.", *forfeit_lines(forfeited)]
    sharing = {
        login.account.name
        for key in logins.keys_of(transaction, account.id)
        for login in logins.of_key(transaction, key)
        if members.is_member(login.account)
    }
    if sharing:
        lines.append(f"Their key still gets in as: {', '.join(sorted(sharing))}")
    return lines


def _remove_wall(transaction: Transaction, typed: str) -> list[str]:
    walls = wall_keys.everyone(transaction)
    found = [wall for wall in walls if typed == wall.fingerprint or name_key(typed) == name_key(wall.name)]
    if not found:
        raise StartupError(f"{quoted(typed)} is not a member or a wall. To list them: ratti-server members")
    if len(found) > 1:
        keys = ", ".join(wall.fingerprint for wall in found)
        raise StartupError(f"Several walls are called {quoted(typed)}. Give the key of one: {keys}")
    members.remove_wall(transaction, found[0].fingerprint)
    return [f"Removed the wall {found[0].name}."]


CHANGES: dict[str, Handler] = {
    "invite": _invite,
    "revoke": _revoke,
    "remove-member": _remove,
}
