"""Keeps the lobby's overview, and tells those who show it, a few at a time."""

import asyncio
import time
from dataclasses import replace

from ratti_engine.signal import Signal
from ratti_values.lobby import Overview
from ratti_values.seasons import Season

from ..club.lobby import overview
from ..club.people import seasons
from ..config import Timing
from ..metering.load import Load, Strain
from ..metering.metrics import GAMES
from ..metering.rates import Bucket
from ..store.database import Database
from .following import Listener
from .rereader import Rereader

SMALL_CROWD = 10  # whose every change is read at once
BATCH_SECONDS = 0.5
SEASON_BEATS = 8
# For the whole process, so that a crowd's repaints cost what a club's do. Each viewer then hears less often.
REPAINTS_AT_ONCE, REPAINTS_A_SECOND = 30, 12
_REPAINT_COST = {Strain.CALM: 1, Strain.BUSY: 2, Strain.HEAVY: 5, Strain.FULL: 5}


class PacedSignal(Signal):
    """A signal whose listeners are told in turn, and only so many in a second."""

    def __init__(self) -> None:
        super().__init__()
        self._behind: dict[Listener, None] = {}  # those who have waited longest come first
        self._work = asyncio.Event()

    def fire(self) -> None:
        self._behind |= dict.fromkeys(self._listeners.values())
        self._work.set()

    def tell(self, listener: Listener) -> None:
        """Fires for one listener alone."""
        self._behind[listener] = None
        self._work.set()

    async def keep_telling(self, load: Load) -> None:
        repaints = Bucket(REPAINTS_A_SECOND, REPAINTS_AT_ONCE)
        while await self._work.wait():
            self._work.clear()
            while self._behind:
                if self._tell_next() and len(self._listeners) > SMALL_CROWD:
                    await asyncio.sleep(repaints.borrow(_REPAINT_COST[load.strain]))

    def _tell_next(self) -> bool:
        """Returns False for one who no longer listens."""
        listener = next(iter(self._behind))
        del self._behind[listener]
        if listens := listener in self._listeners.values():
            listener()
        return listens


class LobbyFeed:
    def __init__(self, database: Database, timing: Timing) -> None:
        self._database, self._timing = database, timing
        self._season_due = 0.0
        self.overview, self.changed = Overview(), PacedSignal()
        self.reader = Rereader(self._read)

    async def refresh(self) -> None:
        latest = await self._database.read(overview.read)
        latest = replace(latest, season=await self._season())
        GAMES.set(latest.game_count)
        if vars(latest) != vars(self.overview):
            self.overview = latest
            self.changed.fire()

    async def _season(self) -> Season | None:
        """Returns today's season. It adds up many games, so it is read again only every few beats."""
        if time.monotonic() < self._season_due:
            return self.overview.season
        self._season_due = time.monotonic() + SEASON_BEATS * self._timing.beat
        return await self._database.read(seasons.current, overview.LEADERS)

    async def _read(self, _keys: set[str]) -> None:
        await self.refresh()
        if self.overview.people_count > SMALL_CROWD:
            await asyncio.sleep(BATCH_SECONDS)
