"""A recorded game on the table, one step at a time."""

from dataclasses import replace

from ratti_engine import Action
from ratti_engine.record import Record
from ratti_engine.session import Seat, Session, Step

from ..i18n import Message, later
from ..ports.table import Feature, Table


class ReplayTable(Table):
    def __init__(self, record: Record) -> None:
        self._session = Session(record)
        super().__init__(Seat(self._session, None))
        self.features = frozenset({Feature.SEEK, Feature.REVIEW} if self.seat.is_over else {Feature.SEEK})
        self._entries = record.entries
        self.last = self._session.length
        self._comment: Message | None = None
        self.seek(0)

    @property
    def length(self) -> int:
        return self._position

    def step(self, index: int = -1) -> Step:
        """A finished game hides nothing, so each step shows the hand of whoever must act."""
        index = self._position if index == -1 else index
        public = self._session.step(index, None)
        if not self.seat.is_over:
            return public
        events = self._session.step(index, self._entries[index - 1].seat).events if index else ()
        return replace(self._session.step(index, public.view.to_act), events=events)

    def notices(self) -> list[Message]:
        return [self._comment] if self._comment else []

    def seek(self, position: int, comment: Message | None = None, suggestion: Action | None = None) -> None:
        self._position = max(0, min(self.last, position))
        self._comment, self.suggestion = comment, suggestion
        self.label = later("replay {step}/{steps}", step=self._position, steps=self.last)
        self.changed.fire()
