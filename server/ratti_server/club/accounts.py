"""Who a key and a user name are."""

import json
import logging
from itertools import count
from typing import NamedTuple

import sqlalchemy as sa

from ratti_engine.errors import Refusal
from ratti_engine.record import EntryKind
from ratti_engine.text import NAME_WIDTH, clean, clean_name
from ratti_values.settings import Settings

from ..store import games
from ..store.database import Row, Transaction
from ..store.names import is_reserved, looks_of, name_key, shown_name
from ..store.schema import accounts, invitations, link_codes, logins, remarks, seats, visitors
from . import codes, ratings, referee

_log = logging.getLogger(__name__)

LINK_CODE_MS = 10 * 60 * 1000
ACCOUNTS_PER_KEY = 32  # a class may share one
KEYS_PER_ACCOUNT = 20
_LONGEST_SUFFIX = 4


class SignIn(NamedTuple):
    account: Row
    new: bool
    other_names: list[str]  # those that this key has used before
    rival: str | None  # the player whose name was asked for, and who has another key


def by_id(transaction: Transaction, account_id: str) -> Row:
    if account := transaction.run(accounts.select().where(accounts.c.id == account_id)).first():
        return account
    raise Refusal("That account no longer exists.", code="unknown_player")


def by_name(transaction: Transaction, name: str) -> Row:
    if account := transaction.run(accounts.select().where(accounts.c.name_key == name_key(name))).first():
        return account
    raise Refusal("Nobody is called {name}.", code="unknown_player", name=clean_name(name))


def of_key(transaction: Transaction, fingerprint: str) -> list[Row]:
    """One row for each login."""
    query = sa.select(accounts, logins.c.login).join(logins).where(logins.c.fingerprint == fingerprint)
    return list(transaction.run(query.order_by(accounts.c.name_key)))


def find(transaction: Transaction, fingerprint: str, user: str) -> Row | None:
    return _match(of_key(transaction, fingerprint), user)


def _match(known: list[Row], user: str) -> Row | None:
    login = name_key(user)
    matches = [row for row in known if row.login == login] + [row for row in known if row.name_key == login]
    return matches[0] if matches else None


def choices(transaction: Transaction, fingerprint: str, user: str) -> list[Row]:
    """The accounts that a known key might mean, when its user name matches none."""
    known = of_key(transaction, fingerprint)
    return [] if _match(known, user) else list({row.id: row for row in known}.values())


def sign_in(transaction: Transaction, fingerprint: str, user: str, *, may_register: bool = True) -> SignIn | None:
    """None if there is no such account, and none can be made."""
    known = of_key(transaction, fingerprint)
    if account := _match(known, user):
        return SignIn(account, False, [], _rival(transaction, account, user))
    if not may_register or len({row.id for row in known}) >= ACCOUNTS_PER_KEY:
        return None
    name, account_id = _free_name(transaction, shown_name(user) or "ratto"), codes.new_code(codes.ROW_ID)
    row = {"id": account_id, **_name_columns(name), "settings": json.dumps(Settings().as_json())}
    transaction.run(accounts.insert(), {**row, **ratings.NEWCOMER, "program": False})
    transaction.run(logins.insert(), {"fingerprint": fingerprint, "login": name_key(user), "account_id": account_id})
    account = by_id(transaction, account_id)
    return SignIn(account, True, sorted({row.name for row in known}), _rival(transaction, account, user))


def _rival(transaction: Transaction, account: Row, user: str) -> str | None:
    """Only while the account has the name that we made up for it: an agent offers the wrong key again and again."""
    wanted = name_key(shown_name(user))
    if account.name_key == wanted or not account.name_key.startswith(wanted[: NAME_WIDTH - _LONGEST_SUFFIX]):
        return None
    return transaction.run(sa.select(accounts.c.name).where(accounts.c.name_key == wanted)).scalar()


def _name_columns(name: str) -> dict[str, str]:
    look, lower_look = looks_of(name)
    return {"name": name, "name_key": name_key(name), "look": look, "lower_look": lower_look}


def _is_free(transaction: Transaction, name: str, owner: str = "") -> bool:
    looks = looks_of(name)
    alike = (accounts.c.name_key == name_key(name)) | accounts.c.look.in_(looks) | accounts.c.lower_look.in_(looks)
    holder = transaction.run(sa.select(accounts.c.id).where(alike, accounts.c.id != owner).limit(1)).first()
    return holder is None and not is_reserved(name)


def _free_name(transaction: Transaction, wanted: str) -> str:
    def variant(number: int) -> str:
        # Counting up would get slow for a name such as "root", which thousands share.
        suffix = "" if number == 1 else str(number) if number < 10 else codes.new_code(_LONGEST_SUFFIX)
        return clean(wanted, NAME_WIDTH - len(suffix)) + suffix

    return next(name for name in map(variant, count(1)) if _is_free(transaction, name))


def rename(transaction: Transaction, account_id: str, typed: str) -> str:
    name = shown_name(typed)
    if not name:
        raise Refusal("A name needs at least one letter.")
    my_keys = sa.select(logins.c.fingerprint).where(logins.c.account_id == account_id)
    shadowing = logins.select().where(
        logins.c.fingerprint.in_(my_keys), logins.c.login == name_key(name), logins.c.account_id != account_id
    )
    if not _is_free(transaction, name, account_id) or transaction.run(shadowing).first():
        raise Refusal("The name {name} is taken.", name=name)
    transaction.run(accounts.update().where(accounts.c.id == account_id).values(_name_columns(name)))
    for table in (seats, visitors):
        transaction.run(table.update().where(table.c.player_id == account_id).values(name=name))
    return name


def settings_of(account: Row) -> Settings:
    try:
        return Settings.from_json(json.loads(account.settings))
    except ValueError as error:  # damaged settings must not lock their owner out
        _log.warning("The settings of %r cannot be read, so the defaults are used: %s", account.name, error)
        return Settings()


def save_settings(transaction: Transaction, visitor_id: str, player_id: str, settings: Settings) -> None:
    transaction.run(accounts.update().where(accounts.c.id == player_id).values(settings=json.dumps(settings.as_json())))
    transaction.run(visitors.update().where(visitors.c.id == visitor_id).values(rat=settings.rat, spin=settings.spin))


def issue_link_code(transaction: Transaction, account_id: str) -> str:
    code = codes.new_code(codes.LINK_CODE)
    by_id(transaction, account_id)
    transaction.run(link_codes.delete().where(link_codes.c.account_id == account_id))
    row = {"account_id": account_id, "digest": codes.digest(code), "expires_utc": transaction.utc + LINK_CODE_MS}
    transaction.run(link_codes.insert(), row)
    return code


def link(transaction: Transaction, visitor_id: str, old_id: str, fingerprint: str, user: str, code: str) -> Row:
    """Give this key to the code's account. The account that it had is kept, under its own name, if it has played."""
    valid = (link_codes.c.digest == codes.digest(code)) & (link_codes.c.expires_utc > transaction.utc)
    target_id = transaction.run(sa.select(link_codes.c.account_id).where(valid)).scalar()
    if target_id is None:
        raise Refusal("That code is wrong, or has expired.", code="unknown_code")
    if target_id == old_id:
        raise Refusal("Enter that code with the other key.")
    transaction.run(link_codes.delete().where(valid))
    target, old = by_id(transaction, target_id), by_id(transaction, old_id)
    if len({*keys_of(transaction, target.id), fingerprint}) > KEYS_PER_ACCOUNT:
        raise Refusal("An account has at most {count} keys. Remove one first.", count=KEYS_PER_ACCOUNT)
    identity = {"player_id": target.id, "name": target.name, **ratings.on_show(target)}
    transaction.run(visitors.update().where(visitors.c.id == visitor_id).values(waiting_at=None, **identity))
    transaction.run(invitations.delete().where(invitations.c.host_id == visitor_id))
    has_played = transaction.run(seats.select().where(seats.c.player_id == old.id).limit(1)).first()
    if not has_played and keys_of(transaction, old.id) == [fingerprint]:
        _erase(transaction, old.id)
    _route(transaction, fingerprint, {name_key(user): target.id, target.name_key: target.id})
    return target


def _route(transaction: Transaction, fingerprint: str, wanted: dict[str, str]) -> None:
    """Point a key's logins at accounts. Any account that so loses its last one gets its own name as a login."""
    known = of_key(transaction, fingerprint)
    routes = {row.login: row.id for row in known} | wanted
    while stranded := [row for row in known if row.id not in routes.values()]:
        routes[stranded[0].name_key] = stranded[0].id  # names are unique, so this is never undone
    transaction.run(logins.delete().where(logins.c.fingerprint == fingerprint))
    rows = [{"fingerprint": fingerprint, "login": login, "account_id": owner} for login, owner in routes.items()]
    transaction.run(logins.insert(), rows)


def keys_of(transaction: Transaction, account_id: str) -> list[str]:
    query = sa.select(logins.c.fingerprint).where(logins.c.account_id == account_id).distinct()
    return sorted(transaction.run(query).scalars())


def remove_key(transaction: Transaction, account_id: str, in_use: str, fingerprint: str) -> None:
    """Never the key that asks, so never the last."""
    if fingerprint == in_use or in_use not in keys_of(transaction, account_id):
        raise Refusal("You are using that key now. Remove it with another one.")
    transaction.run(logins.delete().where(logins.c.account_id == account_id, logins.c.fingerprint == fingerprint))
    transaction.run(link_codes.delete().where(link_codes.c.account_id == account_id))  # that key may have seen it
    using_it = visitors.update().where(visitors.c.player_id == account_id, visitors.c.fingerprint == fingerprint)
    transaction.run(using_it.values(dismissal="key_removed"))


def delete(transaction: Transaction, account_id: str, grace_ms: int) -> None:
    for game in games.unfinished(transaction, account_id):
        referee.rule(transaction, game.id, grace_ms)  # an opponent who has overstayed must not win by this
        mine = next(seat.seat for seat in game if seat.player_id == account_id)
        referee.end(transaction, game.id, referee.Ruling(EntryKind.RESIGN, mine))
    _erase(transaction, account_id)


def _erase(transaction: Transaction, account_id: str) -> None:
    transaction.run(seats.update().where(seats.c.player_id == account_id).values(player_id=None, name=""))
    transaction.run(visitors.update().where(visitors.c.player_id == account_id).values(dismissal="deleted"))
    transaction.run(remarks.delete().where(remarks.c.player_id == account_id))
    for table in (logins, link_codes):
        transaction.run(table.delete().where(table.c.account_id == account_id))
    transaction.run(accounts.delete().where(accounts.c.id == account_id))
