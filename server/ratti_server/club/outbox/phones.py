"""Switching nudges on and off."""

from ratti_engine.errors import Refusal

from ...config import Config
from ...store import outbox
from ...store.games import games
from ...store.people import phones
from ...store.people.phones import PhoneRow
from ...store.tournaments import tournaments
from ...store.transaction import Transaction
from .. import codes
from ..people import accounts
from . import causes

TOPIC_LETTERS = 22  # over 100 bits, and short enough for a small QR code


def server_url(config: Config) -> str:
    if config.ntfy is None:
        raise Refusal("This server sends no nudges to phones. Its operator can start it with --ntfy.", code="no_nudges")
    return config.ntfy.url


def url_of(transaction: Transaction, config: Config, account_id: str) -> str | None:
    """Returns the address of an account's nudges, or None while they are off."""
    server, phone = server_url(config), phones.of_account(transaction, account_id)
    return f"{server}/{phone.ntfy_topic}" if phone else None


def switch_on(transaction: Transaction, config: Config, account_id: str, language: str) -> str:
    """Switches nudges on, and returns their address. If they are on already, only the language changes."""
    server = server_url(config)
    accounts.by_id(transaction, account_id)
    if phone := phones.of_account(transaction, account_id):
        phones.save(transaction, phone._replace(language=language))
    else:
        phones.save(transaction, phone := PhoneRow(account_id, codes.new_code(TOPIC_LETTERS), language))
        _catch_up(transaction, account_id)
    return f"{server}/{phone.ntfy_topic}"


def _catch_up(transaction: Transaction, account_id: str) -> None:
    """Stores the nudges about the deadlines and the starts that already lie ahead."""
    for game in games.unfinished(transaction, account_id):
        if game.to_act is not None and game.seats[game.to_act].player_id == account_id:
            causes.watch_deadline(transaction, game, account_id)
    for _, listed in tournaments.of_players(transaction, account_id):
        if listed.attendance and (row := tournaments.by_code(transaction, listed.code)):
            causes.tournament_entered(transaction, row, account_id)


def switch_off(transaction: Transaction, account_id: str) -> None:
    """Switches nudges off. The address is forgotten, so that one which has leaked can be replaced."""
    phones.delete(transaction, account_id)
    outbox.forget_player(transaction, account_id)
