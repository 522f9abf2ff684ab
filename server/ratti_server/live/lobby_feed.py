"""Keeps the lobby's overview, and tells those who show it, a few at a time."""

import asyncio
from collections.abc import Callable

from ratti_values.lobby import Overview

from ..club.lobby import overview
from ..metering.load import Load, Strain
from ..metering.metrics import GAMES
from ..metering.rates import Bucket
from ..store.database import Database
from .rereader import Rereader

Viewer = Callable[[], None]
SMALL_CROWD = 10  # whose every change is read at once
BATCH_SECONDS = 0.5
# For the whole process, so that a crowd's repaints cost what a club's do. Each viewer then hears less often.
REPAINTS_AT_ONCE, REPAINTS_A_SECOND = 30, 12
_REPAINT_COST = {Strain.CALM: 1, Strain.BUSY: 2, Strain.HEAVY: 5, Strain.FULL: 5}


class LobbyFeed:
    def __init__(self, database: Database, load: Load) -> None:
        self._database, self._load = database, load
        self.overview = Overview()
        self.reader = Rereader(self._read)
        self._viewers: dict[Viewer, None] = {}
        self._behind: dict[Viewer, None] = {}  # those who have waited longest come first
        self._work = asyncio.Event()

    def follow(self, viewer: Viewer) -> Callable[[], None]:
        """Returns the function that stops following."""

        def stop() -> None:
            self._viewers.pop(viewer, None)
            self._behind.pop(viewer, None)

        self._viewers[viewer] = None
        return stop

    def tell(self, viewer: Viewer) -> None:
        """In its turn, if it follows."""
        if viewer in self._viewers:
            self._behind[viewer] = None
            self._work.set()

    async def refresh(self) -> None:
        latest = await self._database.read(overview.read)
        GAMES.set(latest.game_count)
        if vars(latest) != vars(self.overview):
            self.overview = latest
            self._behind |= self._viewers
            self._work.set()

    async def _read(self, _keys: set[str]) -> None:
        await self.refresh()
        if self.overview.people_count > SMALL_CROWD:
            await asyncio.sleep(BATCH_SECONDS)

    async def keep_telling(self) -> None:
        repaints = Bucket(REPAINTS_A_SECOND, REPAINTS_AT_ONCE)
        while await self._work.wait():
            self._work.clear()
            while self._behind:
                self._tell_next()
                if len(self._viewers) > SMALL_CROWD:
                    await asyncio.sleep(repaints.borrow(_REPAINT_COST[self._load.strain]))

    def _tell_next(self) -> None:
        viewer = next(iter(self._behind))
        del self._behind[viewer]
        viewer()
