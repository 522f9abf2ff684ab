"""Who gets in to a server for members only. Every account is a member, until the operator removes it."""

from ratti_engine.errors import Refusal

from ...store import outbox
from ...store.kinds import Dismissal
from ...store.lobby import club_settings, visitors
from ...store.people import accounts as account_rows
from ...store.people import invitations, logins, phones, wall_keys
from ...store.people.accounts import AccountRow
from ...store.transaction import Transaction
from . import accounts, activity

MEMBERS_ONLY = "members_only"  # the code of each refusal


def is_member(account: AccountRow | None) -> bool:
    return account is not None and account.removed_utc is None


def _names_of_key(transaction: Transaction, fingerprint: str | None) -> list[str]:
    known = logins.of_key(transaction, fingerprint) if fingerprint else []
    return sorted({login.account.name for login in known if is_member(login.account)})


def user_meant(transaction: Transaction, fingerprint: str, user: str) -> str:
    """Returns the login of the key's only member, if the user name fits none of its accounts, or else that name."""
    known = [login for login in accounts.choices(transaction, fingerprint, user) if is_member(login.account)]
    return known[0].login if len(known) == 1 else user


def require_account(transaction: Transaction, fingerprint: str | None, user: str) -> None:
    """Refuses all but a member's key with that member's user name. Another name would be another account."""
    if not (fingerprint and is_member(accounts.find(transaction, fingerprint, user))):
        raise _refusal(transaction, fingerprint)


def require_key(transaction: Transaction, fingerprint: str | None) -> None:
    """Refuses all but a member's key, under any user name."""
    if not _names_of_key(transaction, fingerprint):
        raise _refusal(transaction, fingerprint)


def may_watch(transaction: Transaction, fingerprint: str | None) -> bool:
    return bool(fingerprint and (wall_keys.has(transaction, fingerprint) or _names_of_key(transaction, fingerprint)))


def _refusal(transaction: Transaction, fingerprint: str | None) -> Refusal:
    if names := _names_of_key(transaction, fingerprint):
        why = Refusal(
            "This server is for members only, and your key plays as: {names}. Connect with that name before the @.",
            names=", ".join(names[:5]),
        )
    elif fingerprint and wall_keys.has(transaction, fingerprint):
        why = Refusal("This key is a wall's, so it can only use the command: watch")
    elif fingerprint:
        why = Refusal(
            "This server is for members only. To join, or if you have lost your key, "
            "ask whoever runs it for an invitation."
        )
    else:
        why = Refusal(
            "This server is for members only, and has no guests. Members connect with their own name and SSH key. "
            "To join, ask whoever runs it for an invitation."
        )
    club = club_settings.read(transaction)
    heading = "".join(f"{line}\n" for line in (club.name, club.notice) if line)
    template = "{heading}{why}"  # no words of its own, so nothing to translate
    return Refusal(template, code=MEMBERS_ONLY, heading=heading, why=why)


def remove(transaction: Transaction, account_id: str) -> None:
    """Ends a membership, with its connections, its nudges and its codes for another key. The account itself is kept."""
    account_rows.set_removed(transaction, account_id, transaction.utc)
    account_rows.set_invited(transaction, account_id, False)
    logins.delete_link_code(transaction, account_id)
    invitations.delete_for_account(transaction, account_id)
    phones.delete(transaction, account_id)
    outbox.forget_player(transaction, account_id)
    for visitor in visitors.of_player(transaction, account_id):
        activity.dismiss(transaction, visitor, Dismissal.MEMBERSHIP_ENDED)
    _dismiss_watchers(transaction, logins.keys_of(transaction, account_id))


def remove_wall(transaction: Transaction, fingerprint: str) -> None:
    wall_keys.delete(transaction, fingerprint)
    _dismiss_watchers(transaction, [fingerprint])


def _dismiss_watchers(transaction: Transaction, fingerprints: list[str]) -> None:
    """Dismisses those who watch with one of these keys, under any user name, if it no longer lets them."""
    shut_out = {key for key in fingerprints if not may_watch(transaction, key)}
    for visitor in visitors.everyone(transaction):
        if visitor.fingerprint in shut_out:
            activity.dismiss(transaction, visitor, Dismissal.MEMBERSHIP_ENDED)
