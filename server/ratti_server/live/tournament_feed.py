"""Keeps a reading of each tournament that somebody here is looking at."""

import asyncio
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from ratti_engine.errors import Refusal

from ..config import Timing
from ..store.database import Database
from ..tournaments import reading
from ..tournaments.reading import Reading
from .rereader import Rereader

REST = 10  # times as long as a reading took, so that a large tournament cannot fill the core


class OpenTournament:
    def __init__(self, first: Reading) -> None:
        self.tournament, self.contenders = first
        self.viewers: list[Callable[[], None]] = []

    def update(self, latest: Reading) -> None:
        self.contenders = latest.contenders
        if vars(latest.tournament) != vars(self.tournament):
            self.tournament = latest.tournament
            for viewer in self.viewers:
                viewer()


class TournamentFeed:
    def __init__(self, database: Database, timing: Timing) -> None:
        self._database, self._timing = database, timing
        self.followed: dict[str, OpenTournament] = {}
        self.reader = Rereader(self._read)

    async def read(self, code: str) -> Reading:
        """Afresh, so that someone sees what they have just done."""
        return await self._database.read(reading.read, code, self._timing)

    async def latest(self, code: str) -> Reading:
        """The one that is kept, if there is one: a whole round comes back from its tables together."""
        known = self.followed.get(code)
        return Reading(known.tournament, known.contenders) if known else await self.read(code)

    @contextmanager
    def follow(self, first: Reading, viewer: Callable[[], None]) -> Iterator[OpenTournament]:
        code = first.tournament.code
        followed = self.followed.setdefault(code, OpenTournament(first))
        followed.update(first)
        followed.viewers.append(viewer)
        try:
            yield followed
        finally:
            followed.viewers.remove(viewer)
            if not followed.viewers:
                del self.followed[code]

    async def _read(self, codes: set[str]) -> None:
        started = time.monotonic()
        for code in codes & self.followed.keys():
            with suppress(Refusal):  # it was never started, and has been deleted
                latest = await self.read(code)
                if followed := self.followed.get(code):
                    followed.update(latest)
        await asyncio.sleep(min(REST * (time.monotonic() - started), 2))
