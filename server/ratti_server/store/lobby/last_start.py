"""How the server was last started, which the operator's commands cannot tell from their own options."""

from typing import NamedTuple

from ...config import Config
from ..schema import last_start
from ..transaction import Transaction


class Start(NamedTuple):
    ssh_line: str  # to the lobby
    members_only: bool
    lists_keys: bool  # it has --allowed-keys
    web_url: str | None  # of the lobby, if it takes browsers

    @classmethod
    def of(cls, config: Config) -> "Start":
        return cls(config.ssh_line(), config.members_only, config.allowed_keys is not None, config.web_address())


def read(transaction: Transaction) -> Start | None:
    return transaction.row(Start, last_start.select())


def put(transaction: Transaction, start: Start) -> None:
    transaction.run(last_start.delete())
    transaction.run(last_start.insert(), start._asdict())
