"""Which key and user name lead to which account, and the codes that link another key."""

from collections.abc import Mapping
from typing import NamedTuple

import sqlalchemy as sa

from ..schema import accounts, link_codes, logins
from ..transaction import Transaction
from .accounts import ACCOUNTS, AccountRow


class Login(NamedTuple):
    fingerprint: str
    login: str  # the user name, as `names.name_key` gives it
    account: AccountRow


_LOGINS = ACCOUNTS.add_columns(logins.c.fingerprint, logins.c.login).join(logins).order_by(accounts.c.name_key)
_OF_KEY = _LOGINS.where(logins.c.fingerprint == sa.bindparam("key"))
_KEYS = sa.select(logins.c.fingerprint).where(logins.c.account_id == sa.bindparam("id")).distinct()


def _logins(transaction: Transaction, query: sa.Executable, **parameters: object) -> list[Login]:
    return [Login(key, login, AccountRow(*account)) for *account, key, login in transaction.run(query, parameters)]


def of_key(transaction: Transaction, fingerprint: str) -> list[Login]:
    return _logins(transaction, _OF_KEY, key=fingerprint)


def everyone(transaction: Transaction) -> list[Login]:
    return _logins(transaction, _LOGINS)


def keys_of(transaction: Transaction, account_id: str) -> list[str]:
    return sorted(transaction.texts(_KEYS, id=account_id))


def add(transaction: Transaction, fingerprint: str, accounts_by_login: Mapping[str, str]) -> None:
    rows = [{"fingerprint": fingerprint, "login": name, "account_id": to} for name, to in accounts_by_login.items()]
    transaction.run(logins.insert(), rows)


def delete_key(transaction: Transaction, fingerprint: str, account_id: str | None = None) -> None:
    """Takes a key from one account, or from all if none is given."""
    statement = logins.delete().where(logins.c.fingerprint == fingerprint)
    transaction.run(statement.where(logins.c.account_id == account_id) if account_id else statement)


def delete_account(transaction: Transaction, account_id: str) -> None:
    delete_link_code(transaction, account_id)
    transaction.run(logins.delete().where(logins.c.account_id == account_id))


def set_link_code(transaction: Transaction, account_id: str, digest: str, expires_utc: int) -> None:
    delete_link_code(transaction, account_id)
    transaction.run(link_codes.insert(), {"account_id": account_id, "digest": digest, "expires_utc": expires_utc})


def link_code_owner(transaction: Transaction, digest: str) -> str | None:
    valid = (link_codes.c.digest == digest) & (link_codes.c.expires_utc > transaction.utc)
    return next(iter(transaction.texts(sa.select(link_codes.c.account_id).where(valid))), None)


def delete_link_code(transaction: Transaction, account_id: str) -> None:
    transaction.run(link_codes.delete().where(link_codes.c.account_id == account_id))
