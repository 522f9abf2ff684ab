"""Carries talk to those who follow a room."""

from ratti_engine.signal import Signal

from ..store.database import Database
from ..store.lobby import remarks
from ..store.lobby.remarks import RemarkRow
from .following import KeptWhileFollowed
from .rereader import Rereader


class Room:
    latest: RemarkRow  # set before each time that `changed` fires

    def __init__(self) -> None:
        self.changed = Signal()


class Rooms:
    def __init__(self, database: Database) -> None:
        self._database = database
        self.heard = 0
        self.reader = Rereader(self._deliver)
        self.open = KeptWhileFollowed[Room]()

    async def _deliver(self, _keys: set[str]) -> None:
        for remark in await self._database.read(remarks.after, self.heard):
            self.heard = remark.number
            if room := self.open.get(remark.room):
                room.latest = remark
                room.changed.fire()
