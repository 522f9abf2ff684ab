"""Rate limits."""

import time
from collections import OrderedDict
from collections.abc import Hashable


class Bucket:
    """Allows a burst, and then a steady rate."""

    def __init__(self, per_second: float, burst: float) -> None:
        self._per_second, self._burst = per_second, burst
        self._tokens, self._checked = burst, time.monotonic()

    @property
    def tokens(self) -> float:
        now = time.monotonic()
        self._tokens = min(self._burst, self._tokens + (now - self._checked) * self._per_second)
        self._checked = now
        return self._tokens

    def take(self) -> bool:
        allowed = self.tokens >= 1
        self._tokens -= allowed
        return allowed

    def borrow(self, amount: float = 1) -> float:
        """Take what is needed, and return the seconds to wait until it is paid back."""
        self._tokens = self.tokens - amount
        return max(0.0, -self._tokens / self._per_second)


class Buckets:
    """One bucket for each key, forgetting the longest unused."""

    MOST = 10_000

    def __init__(self, per_second: float, burst: float) -> None:
        self._per_second, self._burst = per_second, burst
        self._buckets: OrderedDict[Hashable, Bucket] = OrderedDict()

    def __getitem__(self, key: Hashable) -> Bucket:
        bucket = self._buckets.setdefault(key, Bucket(self._per_second, self._burst))
        self._buckets.move_to_end(key)
        if len(self._buckets) > self.MOST:
            self._buckets.popitem(last=False)
        return bucket
