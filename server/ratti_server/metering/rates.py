"""Rate limits."""

import asyncio
import ipaddress
import time
from collections import OrderedDict
from collections.abc import Callable, Hashable
from typing import Generic, NamedTuple, TypeVar


class Bucket:
    """Allows a burst, and then a steady rate."""

    def __init__(self, per_second: float, burst: float) -> None:
        self.per_second, self.burst = per_second, burst
        self._tokens, self._checked = burst, time.monotonic()

    @property
    def tokens(self) -> float:
        now = time.monotonic()
        self._tokens = min(self.burst, self._tokens + (now - self._checked) * self.per_second)
        self._checked = now
        return self._tokens

    def take(self) -> bool:
        allowed = self.tokens >= 1
        self._tokens -= allowed
        return allowed

    async def wait_turn(self, on_wait: Callable[[], object]) -> None:
        """Takes a token, waiting if need be. Giving up returns it, or hanging up would leave others a debt."""
        if wait := self.borrow():
            try:
                on_wait()
                await asyncio.sleep(wait)
            except asyncio.CancelledError:
                self.borrow(-1)
                raise

    def borrow(self, amount: float = 1) -> float:
        """Takes tokens even if there are too few, and returns the seconds until the debt is paid back."""
        self._tokens = self.tokens - amount
        return max(0.0, -self._tokens / self.per_second)


Kind = TypeVar("Kind", bound=Bucket)


class Buckets(Generic[Kind]):
    """One bucket for each key. A full one is as good as new, so it is forgotten once it is long unused."""

    KEPT, MOST = 200, 10_000

    def __init__(self, kind: type[Kind], per_second: float, burst: float) -> None:
        self._kind, self._per_second, self._burst = kind, per_second, burst
        self._buckets: OrderedDict[Hashable, Kind] = OrderedDict()

    def __getitem__(self, key: Hashable) -> Kind:
        bucket = self._buckets.setdefault(key, self._kind(self._per_second, self._burst))
        self._buckets.move_to_end(key)
        oldest = next(iter(self._buckets.values()))
        if len(self._buckets) > (self.KEPT if oldest.tokens >= self._burst else self.MOST):
            self._buckets.popitem(last=False)
        return bucket


def network_of(address: str) -> str:
    """Returns what counts as one address for the limits. An IPv6 household has a whole /64."""
    return str(ipaddress.ip_network((address, 64), strict=False)) if ":" in address else address


class Payer(NamedTuple):
    """Whom a limit is held against."""

    identity: Hashable
    network: str | None  # None where the operator has lifted the limits that go by address

    def as_onlooker(self) -> "Payer":
        """Returns the payer for what needs no account: any name would do for that, so an address pays as one."""
        return Payer(("onlookers", self.network), self.network) if self.network else self


class Quota:
    """A rate for each payer. Keys and names are free, so an address has a rate too: that of several payers."""

    def __init__(self, per_second: float, burst: float, callers_at_an_address: float) -> None:
        self._by_caller = Buckets(Bucket, per_second, burst)
        self._by_network = Buckets(Bucket, per_second * callers_at_an_address, burst * callers_at_an_address)

    def buckets(self, payer: Payer) -> list[Bucket]:
        own = self._by_caller[payer.identity]
        return [own, self._by_network[payer.network]] if payer.network else [own]

    def take(self, payer: Payer) -> bool:
        buckets = self.buckets(payer)
        return all(bucket.tokens >= 1 for bucket in buckets) and all(bucket.take() for bucket in buckets)

    def borrow(self, payer: Payer, amount: float = 1) -> float:
        return max(bucket.borrow(amount) for bucket in self.buckets(payer))
