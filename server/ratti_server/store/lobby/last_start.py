"""How the server was last started, which the operator's commands cannot tell from their own options."""

from typing import NamedTuple

from ..schema import last_start
from ..transaction import Transaction


class Start(NamedTuple):
    ssh_line: str  # to the lobby
    members_only: bool
    lists_keys: bool  # it has --allowed-keys


def read(transaction: Transaction) -> Start | None:
    return transaction.row(Start, last_start.select())


def put(transaction: Transaction, start: Start) -> None:
    transaction.run(last_start.delete())
    transaction.run(last_start.insert(), start._asdict())
