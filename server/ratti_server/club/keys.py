"""Linking another key to an account, and removing one."""

from ratti_engine.errors import Refusal

from ..store.games import history
from ..store.kinds import Dismissal
from ..store.lobby import challenges, visitors
from ..store.lobby.visitors import VisitorRow
from ..store.names import name_key
from ..store.people import logins, progress
from ..store.people.accounts import AccountRow
from ..store.tournaments import entrants, tournaments
from ..store.transaction import Subject, Transaction
from . import codes, deletion
from .people import accounts, activity
from .people.fingerprints import is_browsers

LINK_CODE_MS = 10 * 60 * 1000
KEYS_PER_ACCOUNT = 20


def of_account(transaction: Transaction, account_id: str) -> list[str]:
    return logins.keys_of(transaction, account_id)


def issue_link_code(transaction: Transaction, account_id: str) -> str:
    code = codes.new_code(codes.LINK_CODE)
    accounts.by_id(transaction, account_id)
    logins.set_link_code(transaction, account_id, codes.digest(code), transaction.utc + LINK_CODE_MS)
    return code


def link(transaction: Transaction, visitor_id: str, fingerprint: str, user: str, code: str) -> AccountRow:
    """Gives this key to the code's account. The key's old account is kept, under its own name, if it was used."""
    visitor, target_id = (
        activity.visitor_row(transaction, visitor_id),
        logins.link_code_owner(transaction, codes.digest(code)),
    )
    old_id = visitor.player_id
    if target_id is None:
        raise Refusal("That code is wrong, or has expired.", code="unknown_code")
    if target_id == old_id:
        raise Refusal("Enter that code with the other key.")
    logins.delete_link_code(transaction, target_id)
    target = accounts.by_id(transaction, target_id)
    _require_room(transaction, target.id, fingerprint)
    return become(transaction, visitor, fingerprint, user, target)


def become(
    transaction: Transaction, visitor: VisitorRow, fingerprint: str, user: str, target: AccountRow
) -> AccountRow:
    """Makes a visitor, and their key under this user name, another player."""
    old_id = visitor.player_id
    activity.save(transaction, visitor._replace(player_id=target.id, name=target.name, waiting_at=None))
    transaction.announce(Subject.PLAYER, old_id)  # its process still knows the connection by that
    _delete_if_unused(transaction, old_id, fingerprint)
    _route(transaction, fingerprint, {name_key(user): target.id, target.name_key: target.id})
    return target


def add(transaction: Transaction, account_id: str, fingerprint: str, user: str) -> AccountRow:
    """Gives an account the key of a caller who is not in the lobby. The key's other accounts keep their own names."""
    target, old = accounts.by_id(transaction, account_id), accounts.find(transaction, fingerprint, user)
    _require_room(transaction, target.id, fingerprint)
    was_a_try = is_browsers(fingerprint) or name_key(user) == target.name_key  # such as "ada2"
    if old and old.id != target.id and was_a_try:
        _delete_if_unused(transaction, old.id, fingerprint)
    _route(transaction, fingerprint, {name_key(user): target.id, target.name_key: target.id})
    return target


def _require_room(transaction: Transaction, account_id: str, fingerprint: str) -> None:
    if len({*logins.keys_of(transaction, account_id), fingerprint}) > KEYS_PER_ACCOUNT:
        raise Refusal("An account has at most {count} keys. Remove one first.", count=KEYS_PER_ACCOUNT)


def _delete_if_unused(transaction: Transaction, account_id: str, fingerprint: str) -> None:
    if not _was_used(transaction, account_id) and logins.keys_of(transaction, account_id) == [fingerprint]:
        deletion.delete_account(transaction, account_id)


def _was_used(transaction: Transaction, account_id: str) -> bool:
    return bool(
        history.has_played(transaction, account_id)
        or progress.body_of(transaction, account_id)
        or challenges.of_players(transaction, account_id)
        or entrants.has_entered_any(transaction, account_id)
        or tournaments.count_hosted(transaction, account_id, 0)
    )


def _route(transaction: Transaction, fingerprint: str, wanted: dict[str, str]) -> None:
    """Points a key's logins at accounts. An account that so loses its last login gets its own name as one."""
    known = logins.of_key(transaction, fingerprint)
    routes = {login.login: login.account.id for login in known} | wanted
    while stranded := [login.account for login in known if login.account.id not in routes.values()]:
        routes[stranded[0].name_key] = stranded[0].id  # names are unique, so this is never undone
    logins.delete_key(transaction, fingerprint)
    logins.add(transaction, fingerprint, routes)


def remove(transaction: Transaction, account_id: str, in_use: str, fingerprint: str) -> None:
    """Removes a key from an account. The key in use is refused, so that an account never loses its last."""
    if fingerprint == in_use or in_use not in logins.keys_of(transaction, account_id):
        raise Refusal("You are using that key now. Remove it with another one.")
    logins.delete_key(transaction, fingerprint, account_id)
    logins.delete_link_code(transaction, account_id)  # that key may have seen it
    for visitor in visitors.of_player(transaction, account_id):
        if visitor.fingerprint == fingerprint:
            activity.dismiss(transaction, visitor, Dismissal.KEY_REMOVED)
