"""Carries talk to those who may hear it."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from ratti_engine.errors import Refusal
from ratti_engine.text import clean
from ratti_tui.flows.table import LONGEST_REMARK
from ratti_tui.ports.table import PHRASES, Remark

from ..club import moderation
from ..metering.metrics import REFUSALS
from ..store.database import Row

if TYPE_CHECKING:
    from ..visits.visitor import Visitor

REMEMBERED = 20


class Rooms:
    def __init__(self) -> None:
        self.heard = 0
        self.listeners: set[RoomChat] = set()

    def deliver(self, remarks: Sequence[Row]) -> None:
        for remark in remarks:
            self.heard = remark.number
            for listener in list(self.listeners):
                listener.hear(remark)


class RoomChat:
    """One visitor's ear and voice. They speak in the first room, and hear all."""

    def __init__(
        self, visitor: "Visitor", rooms: Sequence[str], changed: Callable[[], None], step: Callable[[], int] = lambda: 0
    ) -> None:
        self._visitor, self._rooms, self._changed, self._step = visitor, rooms, changed, step
        self._heard: list[tuple[bool, Remark]] = []  # with whether it is my own
        visitor.hub.rooms.listeners.add(self)

    @property
    def muted(self) -> bool:
        return self._visitor.muted

    @muted.setter
    def muted(self, muted: bool) -> None:
        self._visitor.muted = muted
        self._changed()

    @property
    def free(self) -> bool:
        return self._visitor.hub.config.free_chat

    @property
    def remarks(self) -> list[Remark]:
        return [remark for mine, remark in self._heard if mine or not self.muted]

    def hear(self, row: Row) -> None:
        mine = row.player_id == self._visitor.row.player_id
        readable = self.free if row.typed else row.text in PHRASES
        if row.room in self._rooms and readable and (mine or not self.muted):
            self._heard = [*self._heard, (mine, Remark(row.speaker, row.text, row.typed, self._step()))][-REMEMBERED:]
            self._changed()

    async def say(self, text: str, *, typed: bool) -> None:
        visitor, text = self._visitor, clean(text, LONGEST_REMARK)
        if not text or not (self.free if typed else text in PHRASES):
            raise Refusal("That cannot be said here.")
        if not visitor.hub.quotas.remarks.take(visitor.who):
            REFUSALS.labels("talk_rate").inc()
            raise Refusal("You are talking too fast. Wait a few seconds.", code="talk_rate")
        await visitor.write(moderation.say, self._rooms[0], text, typed)

    def close(self) -> None:
        self._visitor.hub.rooms.listeners.discard(self)
