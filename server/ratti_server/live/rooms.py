"""Carries talk to those who listen in a room."""

from collections.abc import Callable

from ..store.database import Database
from ..store.lobby import remarks
from ..store.lobby.remarks import RemarkRow
from .rereader import Rereader

Listener = Callable[[RemarkRow], None]


class Rooms:
    def __init__(self, database: Database) -> None:
        self._database = database
        self.heard = 0
        self.reader = Rereader(self._deliver)
        self._listeners: dict[str, set[Listener]] = {}

    def listen(self, room: str, listener: Listener) -> Callable[[], None]:
        """Returns the function that stops listening, to be called once."""

        def stop() -> None:
            self._listeners[room].remove(listener)
            if not self._listeners[room]:
                del self._listeners[room]

        self._listeners.setdefault(room, set()).add(listener)
        return stop

    async def _deliver(self, _keys: set[str]) -> None:
        for remark in await self._database.read(remarks.after, self.heard):
            self.heard = remark.number
            for listener in list(self._listeners.get(remark.room, ())):
                listener(remark)
