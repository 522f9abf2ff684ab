"""Invitations: each lets in new members or walls, or gives an account another key."""

from typing import NamedTuple

from ratti_engine.errors import Refusal

from ..store.people import accounts as account_rows
from ..store.people import invitations, logins, wall_keys
from ..store.people.accounts import AccountRow
from ..store.people.invitations import InvitationRow
from ..store.people.wall_keys import WallKey
from ..store.transaction import Transaction
from . import codes, keys
from .people import accounts, members
from .people.names import shown_name

KEPT_MS = 7 * 24 * 3600 * 1000
MOST_USES = 1000


class Welcome(NamedTuple):
    account: AccountRow | None  # None for a wall
    has_new_key: bool = False  # as opposed to being new itself, or back


class Offer(NamedTuple):
    """What a code gives."""

    invitation: InvitationRow | None  # None for a link code
    account: AccountRow | None  # the one that gets the key

    @property
    def for_wall(self) -> bool:
        return self.invitation is not None and self.invitation.for_wall

    @property
    def makes_a_member(self) -> bool:
        return self.account is None and not self.for_wall

    def require_a_use(self) -> None:
        if self.invitation:
            _require_a_use(self.invitation)


def issue(transaction: Transaction, uses: int, account_id: str | None, *, for_wall: bool) -> tuple[str, InvitationRow]:
    """Makes an invitation. Its code is returned this once, and only its hash is stored."""
    code, now = codes.new_code(codes.INVITATION), transaction.utc
    row = InvitationRow(
        codes.new_code(codes.INVITATION_ID), codes.digest(code), account_id, for_wall, uses, 0, now, now + KEPT_MS
    )
    invitations.insert(transaction, row)
    return code, row


def offer_of(transaction: Transaction, code: str) -> Offer:
    """Looks a code up, and spends nothing. An invitation may be used up."""
    digest = codes.digest(code)
    invitation = invitations.by_digest(transaction, digest)
    account_id = invitation.account_id if invitation else logins.link_code_owner(transaction, digest)
    if not (invitation or account_id):
        raise _unknown()
    return Offer(invitation, accounts.by_id(transaction, account_id) if account_id else None)


def take_up(transaction: Transaction, fingerprint: str, user: str, code: str) -> Welcome:
    """Spends a use of an invitation, in the same transaction as its effect.

    Whoever already has what it gives spends nothing, even if it is used up. So a line whose answer was lost can be run
    again. A link code is taken too, since on a server for members the other key cannot reach the account menu.
    """
    invitation, account = offer_of(transaction, code)
    if invitation is None:
        assert account  # a link code has one
        logins.delete_link_code(transaction, account.id)
        return Welcome(keys.add(transaction, account.id, fingerprint, user), has_new_key=True)
    if invitation.for_wall:
        if not wall_keys.has(transaction, fingerprint):
            spend(transaction, invitation, fingerprint)
            wall_keys.add(transaction, WallKey(fingerprint, shown_name(user) or "wall"))
        return Welcome(None)
    if account:
        known = accounts.find(transaction, fingerprint, user)
        if not (known and known.id == account.id and members.is_member(account)):
            spend(transaction, invitation, fingerprint)
            account_rows.set_removed(transaction, account.id, None)
        return Welcome(keys.add(transaction, account.id, fingerprint, user), has_new_key=True)
    return Welcome(_join(transaction, invitation, fingerprint, user))


def _join(transaction: Transaction, invitation: InvitationRow, fingerprint: str, user: str) -> AccountRow:
    known = accounts.find(transaction, fingerprint, user)
    if known and members.is_member(known):
        return known
    spend(transaction, invitation, fingerprint)
    sign_in = accounts.sign_in(transaction, fingerprint, user)
    if sign_in is None:
        raise Refusal("A key has at most {count} accounts. Use another key.", count=accounts.ACCOUNTS_PER_KEY)
    account_rows.set_removed(transaction, sign_in.account.id, None)
    return sign_in.account


def _require_a_use(invitation: InvitationRow) -> None:
    if invitation.used >= invitation.uses:
        raise _unknown()


def spend(transaction: Transaction, invitation: InvitationRow, fingerprint: str) -> None:
    _require_a_use(invitation)
    # Or else a removed member would come straight back with the room's code.
    if not (invitation.account_id or invitation.for_wall) and any(
        (login.account.removed_utc or 0) >= invitation.made_utc for login in logins.of_key(transaction, fingerprint)
    ):
        raise Refusal("That invitation is older than the end of your membership. Ask for a new one.")
    invitations.count_use(transaction, invitation.id)


def _unknown() -> Refusal:
    return Refusal("That invitation is wrong, used up or expired. Ask for a new one.", code="unknown_code")
