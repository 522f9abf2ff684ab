"""Which player a browser is, and how it gets in. It has a key like any other, but no user name."""

from collections.abc import Callable
from typing import NamedTuple

from ratti_engine.errors import Refusal
from ratti_engine.text import NAME_WIDTH, clean

from ..store.kinds import Dismissal
from ..store.lobby import last_start, visitors
from ..store.people import accounts as account_rows
from ..store.people import bans, logins, wall_keys
from ..store.people.accounts import AccountRow
from ..store.transaction import Transaction
from . import invitations, keys
from .games import seats
from .people import accounts, activity, members
from .people.accounts import NO_USER, SignIn
from .people.fingerprints import is_browsers
from .people.names import shown_name


class Policy(NamedTuple):
    """Whom a server lets in."""

    members_only: bool = False
    is_listed: Callable[[str], bool] | None = None  # with --allowed-keys: whether an SSH key there vouches for browsers

    @property
    def is_private(self) -> bool:
        return self.members_only or self.is_listed is not None


class Known(NamedTuple):
    """What the server knows of a browser."""

    account: AccountRow | None = None  # only one that is let in
    is_wall: bool = False
    shut_out: AccountRow | None = None  # its account, if that is not let in


def recognise(transaction: Transaction, policy: Policy, fingerprint: str) -> Known:
    account, is_wall = accounts.find(transaction, fingerprint, NO_USER), wall_keys.has(transaction, fingerprint)
    if account and not _lets_in(transaction, policy, account):
        return Known(None, is_wall, account)
    return Known(account, is_wall)


def _lets_in(transaction: Transaction, policy: Policy, account: AccountRow) -> bool:
    """Says whether an account's browsers get in. It is asked at each visit, so they go when its listed key goes."""
    if policy.is_private and not members.is_member(account):
        return False
    if policy.is_listed is None or account_rows.is_invited(transaction, account.id):
        return True
    return any(map(policy.is_listed, {*logins.keys_of(transaction, account.id)} - {*bans.targets(transaction)}))


def _require_let_in(transaction: Transaction, policy: Policy, account: AccountRow) -> None:
    if not _lets_in(transaction, policy, account):
        raise Refusal("The key of {name} cannot let a browser in. Ask for an invitation.", name=account.name)


def send_back_to_the_doorstep(transaction: Transaction, banned_key: str) -> None:
    """Makes the browsers that a key may have let past --allowed-keys connect again, and so be checked again."""
    start = last_start.read(transaction)
    if not (start and start.lists_keys):
        return
    banned = bans.targets(transaction)
    for login in logins.of_key(transaction, banned_key):
        for visitor in visitors.of_player(transaction, login.account.id):
            if is_browsers(visitor.fingerprint) and visitor.fingerprint not in banned:
                activity.dismiss(transaction, visitor, visitor.dismissal or Dismissal.GONE)


def register(transaction: Transaction, fingerprint: str, typed: str) -> SignIn:
    """Makes a browser's account. A taken name is refused, and not varied, since the person can type another."""
    if account := accounts.find(transaction, fingerprint, NO_USER):  # another tab was first
        return SignIn(account, False, [], None)
    if not (name := shown_name(typed)):
        raise Refusal("A name needs at least one letter.", code="name")
    if clean(typed, 2 * NAME_WIDTH) != clean(typed, NAME_WIDTH):
        raise Refusal("A name has at most {count} characters.", code="name", count=NAME_WIDTH)
    if not accounts.is_free(transaction, name):
        raise Refusal(
            "The name {name} is taken. Choose another or, if it is yours, use a link code from My account.",
            code="name",
            name=name,
        )
    return SignIn(accounts.make(transaction, fingerprint, NO_USER, name), True, [], None)


def take_up(transaction: Transaction, policy: Policy, fingerprint: str, name: str, code: str) -> Known:
    """Uses an invitation or a link code. `name` is only for a new member."""
    offer, known = invitations.offer_of(transaction, code), recognise(transaction, policy, fingerprint)
    if is_had(offer, known):
        return known
    if offer.for_wall:
        invitations.take_up(transaction, fingerprint, NO_USER, code)
        return known._replace(is_wall=True)
    if offer.invitation:
        invitations.spend(transaction, offer.invitation, fingerprint)
    elif offer.account:
        _require_let_in(transaction, policy, offer.account)
    mine = known.account or known.shut_out
    if mine:
        seats.displace_browser(transaction, mine.id, fingerprint)
    if offer.account:
        account = keys.add(transaction, offer.account.id, fingerprint, NO_USER)
    else:
        account = mine or register(transaction, fingerprint, name).account
    if offer.invitation:
        account_rows.set_removed(transaction, account.id, None)
        if not _lets_in(transaction, policy, account._replace(removed_utc=None)):
            account_rows.set_invited(transaction, account.id)
    else:
        logins.delete_link_code(transaction, account.id)
    return recognise(transaction, policy, fingerprint)


def is_had(offer: invitations.Offer, known: Known) -> bool:
    """Says whether a browser already has what a code gives."""
    if offer.for_wall:
        return known.is_wall
    return known.account is not None and (offer.account is None or offer.account.id == known.account.id)


def remove_key(transaction: Transaction, policy: Policy, account_id: str, in_use: str, fingerprint: str) -> None:
    """Removes a key, unless the browser that asks would shut itself out."""
    keys.remove(transaction, account_id, in_use, fingerprint)
    if not _lets_in(transaction, policy, accounts.by_id(transaction, account_id)):
        raise Refusal("That key is what lets this browser into this private server, so it stays.")


def link(transaction: Transaction, visitor_id: str, policy: Policy, fingerprint: str, code: str) -> AccountRow:
    """Uses a link code from the lobby, on the same terms as at the doorstep."""
    account = keys.link(transaction, visitor_id, fingerprint, NO_USER, code)
    _require_let_in(transaction, policy, account)
    return account


def other_players(transaction: Transaction, policy: Policy, fingerprint: str, account_id: str) -> list[AccountRow]:
    """Lists the accounts that a browser had before it was linked to this one."""
    known = {login.account.id: login.account for login in logins.of_key(transaction, fingerprint)}
    return [each for each in known.values() if each.id != account_id and _lets_in(transaction, policy, each)]


def switch(transaction: Transaction, visitor_id: str, policy: Policy, fingerprint: str, name: str) -> AccountRow:
    """Makes a browser, and its visitor, another of its players."""
    visitor = activity.visitor_row(transaction, visitor_id)
    for account in other_players(transaction, policy, fingerprint, visitor.player_id):
        if account.name == name:
            return keys.become(transaction, visitor, fingerprint, NO_USER, account)
    raise Refusal("That account no longer exists.", code="unknown_player")
