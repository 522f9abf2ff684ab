"""Tells the store each second that this process is alive, and keeps the uptime between two beats."""

import asyncio
import time
from contextlib import suppress

from ratti_engine.errors import Refusal
from ratti_engine.signal import Signal

from ..club import codes, nodes
from ..club.people.moderation import Bans
from ..config import Timing
from ..store.database import Database
from ..store.transaction import LONGEST_BEAT_MS


class Heartbeat:
    def __init__(self, database: Database, timing: Timing) -> None:
        self._database, self._timing = database, timing
        self.node_id = codes.new_code(codes.ROW_ID)
        self.latest, self.bans = nodes.Beat(), Bans()
        self.beaten = Signal()  # also when the store has refused
        self._beaten_at = 0.0

    def uptime(self) -> int:
        return self.latest.uptime + min(LONGEST_BEAT_MS, int((time.monotonic() - self._beaten_at) * 1000))

    async def beat(self) -> None:
        self.latest = await self._database.write(nodes.beat, self.node_id, self._timing)
        self._beaten_at = time.monotonic()
        if self.latest.bans != self.bans.targets:
            self.bans = Bans(self.latest.bans)

    async def run(self) -> None:
        while True:
            await asyncio.sleep(self._timing.beat)
            with suppress(Refusal):
                await self.beat()
            self.beaten.fire()
