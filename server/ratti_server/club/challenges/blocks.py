"""Blocking. A blocked player cannot challenge the blocker, take up their challenges, or be heard by them."""

from ratti_engine.errors import Refusal
from ratti_values.lobby import NewsKind

from ...store.lobby import challenges
from ...store.people import accounts as account_rows
from ...store.transaction import Transaction
from .. import open_challenges
from ..people import accounts

MOST_BLOCKED = 200


def blocked_by(transaction: Transaction, account_id: str) -> dict[str, str]:
    """Returns the names of those whom the account has blocked, by their ids."""
    return {account.id: account.name for account in account_rows.blocked_by(transaction, account_id)}


def set_blocked(transaction: Transaction, account_id: str, name: str, blocked: bool) -> None:
    other = accounts.by_name(transaction, name)
    if other.id == account_id:
        raise Refusal("You cannot block yourself.")
    if blocked and len(blocked_by(transaction, account_id)) >= MOST_BLOCKED:
        raise Refusal("You have blocked {count} players, which is the limit. Unblock one first.", count=MOST_BLOCKED)
    account_rows.set_blocked(transaction, account_id, other.id, blocked)
    if blocked:
        for challenge in challenges.of_players(transaction, account_id):
            if challenge.host_id == other.id:
                open_challenges.remove(transaction, challenge, NewsKind.DECLINED)
