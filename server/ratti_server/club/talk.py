"""Saying something in the lobby or at a table."""

from ..store import remarks
from ..store.remarks import RemarkRow
from ..store.transaction import Subject, Transaction
from . import connections

KEPT_MS = 60_000  # only long enough for every process to pass it on


def say(transaction: Transaction, visitor_id: str, room: str, text: str, typed: bool) -> None:
    speaker, number = connections.get(transaction, visitor_id), remarks.latest_number(transaction) + 1
    remarks.insert(transaction, RemarkRow(number, room, speaker.player_id, speaker.name, text, typed, transaction.now))
    transaction.announce(Subject.TALK)
