"""The operator's `ban` and `unban`."""

import argparse
import ipaddress
import re
from contextlib import suppress

import asyncssh

from ratti_engine.errors import quoted

from ..club import browsers
from ..club.people.moderation import Bans
from ..config import Config, StartupError
from ..store.lobby import visitors
from ..store.names import name_key
from ..store.people import accounts, bans, invitations, logins
from ..store.transaction import Transaction
from ..tournaments import departures
from .handlers import Handler


def _ban(transaction: Transaction, options: argparse.Namespace, config: Config) -> list[str]:
    """Keeps someone out, and calls off what they had planned. Running servers close their connections."""
    targets = _targets(transaction, options.target)
    _refuse_a_name_that_is_a_network(transaction, options.target)
    for target in targets:
        bans.add(transaction, target)
    for target in targets:
        browsers.send_back_to_the_doorstep(transaction, target)
    players = _players_under(transaction, Bans(targets))
    forfeited = 0
    for player_id in players:
        forfeited += departures.call_off_plans(transaction, player_id)
        logins.delete_link_code(transaction, player_id)
    lines = [f"Banned {target}" for target in targets]
    if players:
        lines.append(f"Withdrew the challenges and entries of: {', '.join(sorted(players.values()))}")
    lines += forfeit_lines(forfeited)
    if revoked := sum(invitations.delete_for_account(transaction, player_id) for player_id in players):
        lines.append(f"Invitations for another key of theirs, now revoked: {revoked}")
    return lines


def forfeit_lines(count: int) -> list[str]:
    return [f"Their games in slow tournaments, now forfeited with no change of rating: {count}"] if count else []


def _unban(transaction: Transaction, options: argparse.Namespace, config: Config) -> list[str]:
    lifted = [target for target in _targets(transaction, options.target) if bans.remove(transaction, target)]
    if not lifted:
        raise StartupError(f"{quoted(options.target)} is not banned.")
    return [f"Unbanned {target}" for target in lifted]


def _targets(transaction: Transaction, typed: str) -> list[str]:
    """Finds the fingerprints or the network that the operator means. A name stands for all its player's keys."""
    typed = typed.strip()
    if re.fullmatch(r"(SHA256|web):[A-Za-z0-9+/]{43}", typed):
        return [typed]
    with suppress(ValueError):
        return [str(ipaddress.ip_network(typed, strict=False))]
    with suppress(ValueError):
        return [asyncssh.import_public_key(typed).get_fingerprint()]
    if account := accounts.by_name(transaction, typed):
        return logins.keys_of(transaction, account.id)
    for guest in visitors.everyone(transaction):
        if name_key(guest.name) == name_key(typed):
            if guest.fingerprint:
                return [guest.fingerprint]
            raise StartupError(
                f"{guest.name} is a guest with no key. To keep out everyone at their address: ban {guest.address}"
            )
    raise StartupError(
        f"{quoted(typed)} is not a player, an address, a network, a public key or a SHA256: or web: fingerprint."
    )


def _refuse_a_name_that_is_a_network(transaction: Transaction, typed: str) -> None:
    """Raises `StartupError` for a player such as "0.0.0.0/0", whose ban would keep everybody out."""
    with suppress(ValueError):
        is_wide = ipaddress.ip_network(typed.strip(), strict=False).num_addresses > 1
        if is_wide and (account := accounts.by_name(transaction, typed.strip())):
            keys = ", ".join(logins.keys_of(transaction, account.id))
            raise StartupError(f"{quoted(typed)} is both a network and a player. Ban the player by key: {keys}")


def _players_under(transaction: Transaction, new: Bans) -> dict[str, str]:
    """Returns the names, by id, of the accounts that a banned key opens and of those from a banned address."""
    found = {login.account.id: login.account.name for key in new.targets for login in logins.of_key(transaction, key)}
    found |= {
        each.player_id: each.name
        for each in visitors.everyone(transaction)
        if new.apply_to(each.address, each.fingerprint)
    }
    return found | {each.player_id: each.name for each in bans.planners(transaction) if new.cover(each.network)}


CHANGES: dict[str, Handler] = {"ban": _ban, "unban": _unban}
