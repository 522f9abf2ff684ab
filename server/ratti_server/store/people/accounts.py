"""Accounts, and whom they have blocked."""

from typing import NamedTuple

import sqlalchemy as sa

from ..names import looks_of, name_key
from ..schema import accounts, blocks
from ..transaction import Transaction, columns


class AccountRow(NamedTuple):
    id: str
    name: str
    name_key: str
    settings: str
    mu: float
    sigma: float
    rating: int | None
    wins: int
    losses: int
    ties: int
    program: bool
    settled: bool
    unlisted: bool
    removed_utc: int | None  # when the operator ended its membership


ACCOUNTS = sa.select(*columns(accounts, AccountRow._fields))
_BY_ID = ACCOUNTS.where(accounts.c.id == sa.bindparam("id"))
_BLOCKED = ACCOUNTS.join(blocks, blocks.c.blocked_id == accounts.c.id).where(blocks.c.account_id == sa.bindparam("id"))
_RESULT_FIELDS = ("mu", "sigma", "rating", "wins", "losses", "ties", "program", "settled")


def by_id(transaction: Transaction, account_id: str) -> AccountRow | None:
    return transaction.row(AccountRow, _BY_ID, id=account_id)


def by_name(transaction: Transaction, name: str) -> AccountRow | None:
    return transaction.row(AccountRow, ACCOUNTS.where(accounts.c.name_key == name_key(name)))


def lock(transaction: Transaction, account_ids: list[str]) -> dict[str, AccountRow]:
    """Locks those accounts, always in the same order, so that two games that end together do not deadlock."""
    query = ACCOUNTS.where(accounts.c.id.in_(account_ids)).order_by(accounts.c.id).with_for_update(key_share=True)
    return {account.id: account for account in transaction.rows(AccountRow, query)}


def has_look_alike(transaction: Transaction, name: str, besides: str) -> bool:
    looks = looks_of(name)
    alike = (accounts.c.name_key == name_key(name)) | accounts.c.look.in_(looks) | accounts.c.lower_look.in_(looks)
    return bool(transaction.texts(sa.select(accounts.c.id).where(alike, accounts.c.id != besides).limit(1)))


def best(transaction: Transaction, most: int) -> list[AccountRow]:
    listed = ACCOUNTS.where(accounts.c.rating.is_not(None), ~accounts.c.unlisted)
    return transaction.rows(
        AccountRow, listed.order_by(accounts.c.settled.desc(), accounts.c.rating.desc()).limit(most)
    )


def count_rated(transaction: Transaction, besides: str, most: int) -> int:
    others = sa.select(accounts.c.id).where(accounts.c.rating.is_not(None), accounts.c.id != besides)
    return len(transaction.texts(others.limit(most)))


def unlisted_names(transaction: Transaction) -> list[str]:
    return transaction.texts(sa.select(accounts.c.name).where(accounts.c.unlisted))


def insert(transaction: Transaction, account_id: str, name: str, settings: str, mu: float, sigma: float) -> None:
    unrated = {"mu": mu, "sigma": sigma, "wins": 0, "losses": 0, "ties": 0, "program": False}
    transaction.run(accounts.insert(), {"id": account_id, "settings": settings, **_name_columns(name), **unrated})


def _name_columns(name: str) -> dict[str, str]:
    look, lower_look = looks_of(name)
    return {"name": name, "name_key": name_key(name), "look": look, "lower_look": lower_look}


def _update(transaction: Transaction, account_id: str, **values: object) -> None:
    transaction.run(accounts.update().where(accounts.c.id == account_id).values(values))


def rename(transaction: Transaction, account_id: str, name: str) -> None:
    _update(transaction, account_id, **_name_columns(name))


def set_settings(transaction: Transaction, account_id: str, settings: str) -> None:
    _update(transaction, account_id, settings=settings)


def set_unlisted(transaction: Transaction, account_id: str, unlisted: bool) -> None:
    _update(transaction, account_id, unlisted=unlisted)


def set_removed(transaction: Transaction, account_id: str, removed_utc: int | None) -> None:
    _update(transaction, account_id, removed_utc=removed_utc)


def is_invited(transaction: Transaction, account_id: str) -> bool:
    invited = sa.select(accounts.c.id).where(accounts.c.id == account_id, accounts.c.invited_utc.is_not(None))
    return bool(transaction.texts(invited))


def set_invited(transaction: Transaction, account_id: str, invited: bool = True) -> None:
    _update(transaction, account_id, invited_utc=transaction.utc if invited else None)


def save_result(transaction: Transaction, account: AccountRow) -> None:
    _update(transaction, account.id, **{name: getattr(account, name) for name in _RESULT_FIELDS})


def delete(transaction: Transaction, account_id: str) -> None:
    transaction.run(blocks.delete().where((blocks.c.account_id == account_id) | (blocks.c.blocked_id == account_id)))
    transaction.run(accounts.delete().where(accounts.c.id == account_id))


def blocked_by(transaction: Transaction, account_id: str) -> list[AccountRow]:
    return transaction.rows(AccountRow, _BLOCKED, id=account_id)


def set_blocked(transaction: Transaction, account_id: str, blocked_id: str, blocked: bool) -> None:
    transaction.run(blocks.delete().where(blocks.c.account_id == account_id, blocks.c.blocked_id == blocked_id))
    if blocked:
        transaction.run(blocks.insert(), {"account_id": account_id, "blocked_id": blocked_id})
