"""Kicks and bans."""

import ipaddress
from collections.abc import Iterable

from ratti_engine.errors import Refusal

from ...store.kinds import Dismissal
from ...store.lobby import visitors
from ...store.names import name_key
from ...store.transaction import Transaction
from . import activity
from .fingerprints import is_fingerprint
from .names import shown_name


def kick(transaction: Transaction, name: str) -> int:
    """Dismisses every visitor with that name, and returns how many there were."""
    named = [visitor for visitor in visitors.everyone(transaction) if name_key(visitor.name) == name_key(name)]
    if not named:
        raise Refusal("Nobody is called {name}.", name=shown_name(name))
    for visitor in named:
        activity.dismiss(transaction, visitor, Dismissal.KICKED)
    return len(named)


class Bans:
    def __init__(self, targets: Iterable[str] = ()) -> None:
        self.targets = tuple(targets)
        self._keys = {target for target in self.targets if is_fingerprint(target)}
        self._networks = [ipaddress.ip_network(target) for target in self.targets if target not in self._keys]

    def apply_to(self, address: str, fingerprint: str | None = None) -> bool:
        return fingerprint in self._keys or any(ipaddress.ip_address(address) in network for network in self._networks)

    def cover(self, network: str) -> bool:
        """Whether every address of that network is banned."""
        whole = ipaddress.ip_network(network)
        return any(whole[0] in banned and whole[-1] in banned for banned in self._networks)
