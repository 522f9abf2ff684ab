"""Invitations. Change them only under the lobby's lock."""

from typing import NamedTuple

from ..schema import invitations
from ..transaction import Transaction


class InvitationRow(NamedTuple):
    id: str
    digest: str
    account_id: str | None
    for_wall: bool
    uses: int
    used: int
    made_utc: int
    expires_utc: int


def insert(transaction: Transaction, invitation: InvitationRow) -> None:
    transaction.run(invitations.insert(), invitation._asdict())


def by_digest(transaction: Transaction, digest: str) -> InvitationRow | None:
    """Finds one that has not expired. It may be used up."""
    found = invitations.select().where(invitations.c.digest == digest, invitations.c.expires_utc > transaction.utc)
    return transaction.row(InvitationRow, found)


def usable(transaction: Transaction) -> list[InvitationRow]:
    found = invitations.select().where(
        invitations.c.used < invitations.c.uses, invitations.c.expires_utc > transaction.utc
    )
    return transaction.rows(InvitationRow, found.order_by(invitations.c.made_utc))


def count_use(transaction: Transaction, invitation_id: str) -> None:
    transaction.run(invitations.update().where(invitations.c.id == invitation_id).values(used=invitations.c.used + 1))


def delete(transaction: Transaction, invitation_id: str) -> None:
    transaction.run(invitations.delete().where(invitations.c.id == invitation_id))


def delete_for_account(transaction: Transaction, account_id: str) -> int:
    """Deletes those that would add a key to an account. Returns how many of them could still be used."""
    count = sum(each.account_id == account_id for each in usable(transaction))
    transaction.run(invitations.delete().where(invitations.c.account_id == account_id))
    return count


def delete_expired(transaction: Transaction) -> None:
    transaction.run(invitations.delete().where(invitations.c.expires_utc <= transaction.utc))
