"""A recorded game on the table, one step at a time."""

import asyncio
from collections.abc import Callable
from dataclasses import replace

from ratti_engine import Action, Hit
from ratti_engine.record import Record
from ratti_engine.session import Seat, Session, Step

from ...i18n import Message, later
from ...ports.table import Feature, Table

STEP_SECONDS = 1.0  # in autoplay, at the normal pace
LINK_SECONDS = 0.8  # for each further event of a chain, which is about what its animation takes


class ReplayTable(Table):
    features = frozenset({Feature.SEEK})

    def __init__(self, record: Record, home: int = 0) -> None:
        self.session = Session(record)
        super().__init__(Seat(self.session, None))
        self._entries, self._home = record.entries, home
        self.last = self.session.length
        self.comments: dict[int, tuple[Message, Action]] = {}  # by step, each with a move to point out
        self._autoplay: asyncio.Task[None] | None = None
        self._go_to(0)

    @property
    def length(self) -> int:
        return self._position

    @property
    def home(self) -> int:
        return self._home

    @property
    def is_playing(self) -> bool:
        return self._autoplay is not None

    def step(self, index: int = -1) -> Step:
        """A finished game hides nothing, so each step shows the hand of whoever must act."""
        index = self._position if index == -1 else index
        public = self.session.step(index, None)
        if not self.seat.is_over:
            return public
        events = self.session.step(index, self._entries[index - 1].seat).events if index else ()
        return replace(self.session.step(index, public.view.to_act), events=events)

    def notices(self) -> list[Message]:
        return [self.comments[self._position][0]] if self._position in self.comments else []

    def next_hit(self) -> int | None:
        later_steps = range(self._position + 1, self.last + 1)
        return next(
            (i for i in later_steps if any(isinstance(e, Hit) for e in self.session.step(i, None).events)), None
        )

    def seek(self, position: int) -> None:
        self.stop()
        self._go_to(position)

    def start(self, pace: Callable[[], float]) -> None:
        """Autoplay, which any seek stops."""
        self.seek(0 if self._position == self.last else self._position)
        self._autoplay = asyncio.create_task(self._play_on(pace))

    def stop(self) -> None:
        if self._autoplay:
            self._autoplay.cancel()
            self._autoplay = None
            self.changed.fire()

    def close(self) -> None:
        self.stop()
        super().close()

    async def _play_on(self, pace: Callable[[], float]) -> None:
        while self._position < self.last:
            self._go_to(self._position + 1)
            await asyncio.sleep(pace() * (STEP_SECONDS + LINK_SECONDS * (len(self.step().events) - 1)))
        self._autoplay = None
        self.changed.fire()

    def _go_to(self, position: int) -> None:
        self._position = max(0, min(self.last, position))
        self.suggestion = self.comments[self._position][1] if self._position in self.comments else None
        self.label = later("replay {step}/{steps}", step=self._position, steps=self.last)
        self.changed.fire()
