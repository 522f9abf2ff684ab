"""Keeps a reading of each tournament that somebody here is looking at."""

import asyncio
import time
from contextlib import suppress

from ratti_engine.errors import Refusal
from ratti_engine.signal import Signal

from ..config import Timing
from ..store.database import Database
from ..tournaments import reading
from ..tournaments.reading import Reading
from .following import KeptWhileFollowed
from .rereader import Rereader

REST = 10  # times as long as a reading took, so that a large tournament cannot fill the core


class OpenTournament:
    def __init__(self, first: Reading) -> None:
        self.tournament, self.contenders = first
        self.changed = Signal()

    def update(self, latest: Reading) -> None:
        self.contenders = latest.contenders
        if vars(latest.tournament) != vars(self.tournament):
            self.tournament = latest.tournament
            self.changed.fire()


class TournamentFeed:
    def __init__(self, database: Database, timing: Timing) -> None:
        self._database, self._timing = database, timing
        self.open = KeptWhileFollowed[OpenTournament]()
        self.reader = Rereader(self._read)

    async def read(self, code: str) -> Reading:
        """Reads a tournament afresh, and shows it to its followers, so that someone sees what they have just done."""
        latest = await self._database.read(reading.read, code, self._timing)
        if known := self.open.get(latest.tournament.code):
            known.update(latest)
        return latest

    async def load(self, code: str) -> OpenTournament:
        """Returns the reading that is kept, if there is one: a whole round comes back from its tables together."""
        return self.open.get(code) or OpenTournament(await self.read(code))

    async def _read(self, codes: set[str]) -> None:
        started = time.monotonic()
        for code in codes & self.open.keys():
            with suppress(Refusal):  # it was never started, and has been deleted
                await self.read(code)
        await asyncio.sleep(min(REST * (time.monotonic() - started), 2))
