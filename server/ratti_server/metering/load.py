"""Watches how busy the event loop is, so that luxuries go before anything else does."""

import asyncio
import time
from enum import IntEnum

from .metrics import LOOP_LAG, STRAIN

SAMPLE_SECONDS = 0.5
SMOOTHING = 0.2
RECOVERY = 0.6  # a level is left only well below where it began, since shedding work lowers the load


class Strain(IntEnum):
    CALM = 0
    BUSY = 1  # one picture for each link of a chain
    HEAVY = 2  # no animation, and a slower lobby
    FULL = 3  # no newcomers either


# Of a core. The first leaves room for a club of 30 and a large wall with all their animation.
_BUSY_SHARE = {Strain.BUSY: 0.55, Strain.HEAVY: 0.7, Strain.FULL: 0.9}
_FULL_LAG_SECONDS = 0.15


class Load:
    def __init__(self) -> None:
        self.strain = Strain.CALM
        self._busy = self._lag = 0.0

    def sample(self, busy: float, lag: float) -> None:
        self._busy += SMOOTHING * (busy - self._busy)
        self._lag += SMOOTHING * (lag - self._lag)
        reached = [
            level
            for level, share in _BUSY_SHARE.items()
            if self._busy > share * (RECOVERY if self.strain >= level else 1)
        ]
        # A full core is fine while it keeps up; newcomers are only refused once players wait.
        self.strain = min(
            max(reached, default=Strain.CALM), Strain.FULL if self._lag > _FULL_LAG_SECONDS else Strain.HEAVY
        )

    async def watch(self) -> None:
        while True:
            started, used = time.monotonic(), time.process_time()
            await asyncio.sleep(SAMPLE_SECONDS)
            elapsed = time.monotonic() - started
            LOOP_LAG.observe(max(0.0, elapsed - SAMPLE_SECONDS))
            self.sample((time.process_time() - used) / elapsed, elapsed - SAMPLE_SECONDS)
            STRAIN.set(self.strain)
