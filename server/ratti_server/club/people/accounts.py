"""Who a key and a user name are, and what an account's owner may change."""

import json
import logging
from itertools import count
from typing import NamedTuple

from ratti_engine.errors import Refusal
from ratti_engine.text import NAME_WIDTH, clean, clean_name
from ratti_values.settings import Settings

from ...store.games import games
from ...store.lobby import challenges, visitors
from ...store.names import name_key
from ...store.people import accounts, logins, news
from ...store.people.accounts import AccountRow
from ...store.people.logins import Login
from ...store.tournaments import entrants, tournaments
from ...store.transaction import Subject, Transaction
from .. import codes
from . import activity, ratings
from .fingerprints import is_browsers
from .names import is_reserved, shown_name

_log = logging.getLogger(__name__)

ACCOUNTS_PER_KEY = 32  # a class may share one
NO_USER = ""  # a browser's user name
_LONGEST_SUFFIX = 4


class SignIn(NamedTuple):
    account: AccountRow
    new: bool
    other_names: list[str]  # those that this key has used before
    rival: str | None  # the player whose name was asked for, and who has another key


def by_id(transaction: Transaction, account_id: str) -> AccountRow:
    if account := accounts.by_id(transaction, account_id):
        return account
    raise Refusal("That account no longer exists.", code="unknown_player")


def by_name(transaction: Transaction, name: str) -> AccountRow:
    if account := accounts.by_name(transaction, name):
        return account
    raise Refusal("Nobody is called {name}.", code="unknown_player", name=clean_name(name))


def find(transaction: Transaction, fingerprint: str, user: str) -> AccountRow | None:
    return _match(logins.of_key(transaction, fingerprint), user)


def _match(known: list[Login], user: str) -> AccountRow | None:
    wanted = name_key(user)
    matches = [one for one in known if one.login == wanted] + [one for one in known if one.account.name_key == wanted]
    matches += [one for one in known if is_browsers(one.fingerprint)]  # its latest account has been deleted
    return matches[0].account if matches else None


def choices(transaction: Transaction, fingerprint: str, user: str) -> list[Login]:
    """Lists the accounts that a known key might mean, when its user name matches none."""
    known = logins.of_key(transaction, fingerprint)
    return [] if _match(known, user) else list({login.account.id: login for login in known}.values())


def sign_in(transaction: Transaction, fingerprint: str, user: str, *, may_register: bool = True) -> SignIn | None:
    """Finds or makes the account of a key and a user name. Returns None if there is none, and none may be made."""
    known = logins.of_key(transaction, fingerprint)
    if account := _match(known, user):
        return SignIn(account, False, [], _rival(transaction, account, user))
    other_names = sorted({login.account.name for login in known})
    if not may_register or len(other_names) >= ACCOUNTS_PER_KEY:
        return None
    account = make(transaction, fingerprint, user, _free_name(transaction, shown_name(user) or "ratto"))
    return SignIn(account, True, other_names, _rival(transaction, account, user))


def make(transaction: Transaction, fingerprint: str, user: str, name: str) -> AccountRow:
    """Makes an account for a key and a user name. `name` must be free."""
    account_id, settings = codes.new_code(codes.ROW_ID), json.dumps(Settings().as_json())
    accounts.insert(transaction, account_id, name, settings, ratings.FIRST_MU, ratings.FIRST_SIGMA)
    logins.add(transaction, fingerprint, {name_key(user): account_id})
    return by_id(transaction, account_id)


def _rival(transaction: Transaction, account: AccountRow, user: str) -> str | None:
    """Names whoever owns the name asked for, while the account has our variant of it: the key may be a wrong one."""
    wanted = name_key(shown_name(user))
    if account.name_key == wanted or not account.name_key.startswith(wanted[: NAME_WIDTH - _LONGEST_SUFFIX]):
        return None
    rival = accounts.by_name(transaction, wanted)
    return rival.name if rival else None


def is_free(transaction: Transaction, name: str, owner: str = "") -> bool:
    return not accounts.has_look_alike(transaction, name, besides=owner) and not is_reserved(name)


def _free_name(transaction: Transaction, wanted: str) -> str:
    def variant(number: int) -> str:
        # Counting up would get slow for a name such as "root", which thousands share.
        suffix = "" if number == 1 else str(number) if number < 10 else codes.new_code(_LONGEST_SUFFIX)
        return clean(wanted, NAME_WIDTH - len(suffix)) + suffix

    return next(name for name in map(variant, count(1)) if is_free(transaction, name))


def rename(transaction: Transaction, account_id: str, typed: str) -> str:
    name = shown_name(typed)
    if not name:
        raise Refusal("A name needs at least one letter.")
    shadowed = any(
        login.login == name_key(name) and login.account.id != account_id
        for key in logins.keys_of(transaction, account_id)
        for login in logins.of_key(transaction, key)
    )
    if shadowed or not is_free(transaction, name, account_id):
        raise Refusal("The name {name} is taken.", name=name)
    rename_everywhere(transaction, account_id, name)
    return name


def rename_everywhere(transaction: Transaction, player_id: str, name: str) -> None:
    """Changes the name of an account or a guest in every row that repeats it."""
    games.rename_player(transaction, player_id, name)  # seats before the account, as a game's last move locks them
    accounts.rename(transaction, player_id, name)
    challenges.rename_player(transaction, player_id, name)
    news.rename_player(transaction, player_id, name)
    entrants.rename_player(transaction, player_id, name)
    tournaments.rename_host(transaction, player_id, name)
    for visitor in visitors.of_player(transaction, player_id):
        activity.save(transaction, visitor._replace(name=name))
    for game in games.unfinished(transaction, player_id):
        transaction.announce(Subject.TABLE, game.id)


def settings_of(account: AccountRow) -> Settings:
    try:
        return Settings.from_json(json.loads(account.settings))
    except ValueError as error:  # damaged settings must not lock their owner out
        _log.warning("The settings of %r cannot be read, so the defaults are used: %s", account.name, error)
        return Settings()


def save_settings(transaction: Transaction, visitor_id: str, settings: Settings) -> None:
    if visitor := visitors.by_id(transaction, visitor_id):
        accounts.set_settings(transaction, visitor.player_id, json.dumps(settings.as_json()))
        visitors.save(transaction, visitor._replace(rat=settings.rat, spin=settings.spin))
