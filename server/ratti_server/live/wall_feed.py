"""Keeps the ranking of games for this process's walls, while it has any."""

from ..club.lobby import featuring
from ..club.lobby.featuring import Contender
from ..config import Timing
from ..store.database import Database
from .rereader import Rereader


class WallFeed:
    def __init__(self, database: Database, timing: Timing) -> None:
        self._database, self._timing = database, timing
        self.contenders: list[Contender] = []
        self.reader = Rereader(self._read)

    async def fresh(self) -> list[Contender]:
        self.reader.want()
        await self.reader.settled()
        return self.contenders

    async def _read(self, _keys: set[str]) -> None:
        self.contenders = await self._database.read(featuring.contenders, self._timing)
