"""Talk, kicks and bans."""

import ipaddress
from collections.abc import Iterable

import sqlalchemy as sa

from ratti_engine.errors import Refusal

from ..store import names
from ..store.database import Transaction
from ..store.schema import bans, pulse, remarks, visitors
from . import presence

REMARK_KEPT_MS = 60_000  # only long enough for every process to pass it on


def say(transaction: Transaction, visitor_id: str, room: str, text: str, typed: bool) -> None:
    speaker = presence.get(transaction, visitor_id)
    counted = pulse.update().values(remark_count=pulse.c.remark_count + 1).returning(pulse.c.remark_count)
    row = {"number": transaction.run(counted).scalar_one(), "room": room, "text": text, "typed": typed}
    transaction.run(
        remarks.insert(), {**row, "player_id": speaker.player_id, "speaker": speaker.name, "said_at": transaction.now}
    )


def forget_remarks(transaction: Transaction) -> None:
    transaction.run(remarks.delete().where(remarks.c.said_at < transaction.now - REMARK_KEPT_MS))


def kick(transaction: Transaction, name: str) -> int:
    """Returns how many connections were told to go."""
    here = transaction.run(visitors.select()).all()
    named = [visitor.id for visitor in here if names.name_key(visitor.name) == names.name_key(name)]
    if not named:
        raise Refusal("Nobody is called {name}.", name=names.shown_name(name))
    return transaction.run(visitors.update().where(visitors.c.id.in_(named)).values(dismissal="kicked")).rowcount


def ban(transaction: Transaction, target: str) -> None:
    unban(transaction, target)
    transaction.run(bans.insert(), {"target": target})


def unban(transaction: Transaction, target: str) -> bool:
    return bool(transaction.run(bans.delete().where(bans.c.target == target)).rowcount)


def banned_targets(transaction: Transaction) -> tuple[str, ...]:
    return tuple(transaction.run(sa.select(bans.c.target).order_by(bans.c.target)).scalars())


class Bans:
    def __init__(self, targets: Iterable[str] = ()) -> None:
        self.targets = tuple(targets)
        self._keys = {target for target in self.targets if target.startswith("SHA256:")}
        self._networks = [ipaddress.ip_network(target) for target in self.targets if target not in self._keys]

    def apply_to(self, address: str, fingerprint: str | None = None) -> bool:
        return fingerprint in self._keys or any(ipaddress.ip_address(address) in network for network in self._networks)
