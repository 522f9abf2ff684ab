"""Gathers requests to read something again, and serves them a batch at a time."""

import asyncio
import logging
import math
from collections.abc import Awaitable, Callable, Collection

from ratti_engine.errors import Refusal
from ratti_engine.signal import Signal

_log = logging.getLogger(__name__)
SWEEP_BEATS, LEAST_SWEPT = 10, 10


class Rereader:
    def __init__(self, reread: Callable[[set[str]], Awaitable[None]]) -> None:
        self._reread = reread
        self._wanted: set[str] = set()
        self._unswept: list[str] = []
        self._begun = self._finished = 0
        self._work, self._progress = asyncio.Event(), Signal()

    def want(self, key: str = "") -> None:
        self._wanted.add(key)
        self._work.set()

    def sweep(self, keys: Collection[str]) -> None:
        """Wants a tenth of the keys, with each beat, so that a lost notice or a failed read only delays news."""
        self._unswept = self._unswept or list(keys)
        for _ in range(max(LEAST_SWEPT, math.ceil(len(keys) / SWEEP_BEATS))):
            if self._unswept:
                self.want(self._unswept.pop())

    async def settled(self) -> None:
        """Waits for the reading of everything that has been wanted so far."""
        needed = self._begun + 1 if self._wanted else self._begun
        await self._progress.until(lambda: self._finished >= needed)

    async def run(self) -> None:
        while True:
            await self._work.wait()
            self._work.clear()
            keys, self._wanted = self._wanted, set()
            self._begun += 1
            try:
                await self._reread(keys)
            except Refusal:
                pass  # the store is down
            except Exception:
                _log.exception("Reading from the store failed")
            self._finished = self._begun
            self._progress.fire()
