"""Takes what is due out of the outbox, one recipient's at a time, and records how its sending went.

An item stays stored until its service has accepted it. A node that dies in between leaves it to be sent again.
"""

from typing import NamedTuple

from ...config import Timing, milliseconds
from ...store import outbox
from ...store.kinds import Occasion
from ...store.lobby import club_settings
from ...store.outbox import ItemRow
from ...store.people import phones
from ...store.transaction import Transaction
from ..people import accounts
from .facts import Fact, fact_of

MOST_FOR_CHAT = 5  # in one message; the others wait for the next


class Phone(NamedTuple):
    account_id: str
    ntfy_topic: str
    language: str


class Parcel(NamedTuple):
    """All that goes out in one message."""

    phone: Phone | None  # None for the club's chat
    item_ids: list[str]
    facts: list[Fact]
    tries: int
    club_name: str
    time_zone: str


def next_item(transaction: Transaction, node_id: str, timing: Timing, for_chat: bool) -> ItemRow | None:
    made_by = transaction.now - milliseconds(timing.outbox_gathers)
    return outbox.next_item(transaction, node_id, made_by, for_chat=for_chat)


def take(transaction: Transaction, node_id: str, timing: Timing, for_chat: bool) -> Parcel | None:
    """Takes the next recipient's items for this node, and drops those that are out of date."""
    if (first := next_item(transaction, node_id, timing, for_chat)) is None:
        return None
    items = outbox.due_for(transaction, first.account_id)
    if for_chat:
        items = items[:MOST_FOR_CHAT]
    else:
        items.sort(key=lambda item: list(Occasion).index(item.occasion))
    facts: dict[str, Fact] = {}  # one about each game, challenge or tournament: the most pressing
    for item in items:
        if item.about not in facts and (fact := fact_of(transaction, item)):
            facts[item.about] = fact
    outbox.delete(transaction, [item.id for item in items if item.about not in facts])
    if not (kept := [item for item in items if item.about in facts]):
        return None
    item_ids, club = [item.id for item in kept], club_settings.read(transaction)
    outbox.take(transaction, item_ids, node_id)
    phone, tries = _phone(transaction, first.account_id), max(item.tries for item in kept)
    return Parcel(phone, item_ids, list(facts.values()), tries, club.name, club.time_zone)


def _phone(transaction: Transaction, account_id: str | None) -> Phone | None:
    if account_id is None:
        return None
    row, settings = (
        phones.of_account(transaction, account_id),
        accounts.settings_of(accounts.by_id(transaction, account_id)),
    )
    assert row is not None
    return Phone(account_id, row.ntfy_topic, row.language if settings.language == "auto" else settings.language)


def note_sent(transaction: Transaction, parcel: Parcel, timing: Timing) -> None:
    outbox.delete(transaction, parcel.item_ids)
    if parcel.phone:
        phones.rest(transaction, parcel.phone.account_id, transaction.now + milliseconds(timing.outbox_rests))


def note_failed(transaction: Transaction, parcel: Parcel, timing: Timing) -> None:
    wait = min(timing.first_retry * 2 ** min(parcel.tries, 20), timing.longest_retry)
    outbox.put_back(transaction, parcel.item_ids, parcel.tries + 1, transaction.now + milliseconds(wait))


def end_back_off(transaction: Transaction) -> None:
    outbox.end_back_off(transaction)
