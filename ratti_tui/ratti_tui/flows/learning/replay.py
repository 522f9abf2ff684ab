"""A recorded game on the table, one step at a time."""

import asyncio
from dataclasses import replace
from functools import partial

from ratti_engine import Action, Hit
from ratti_engine.errors import Refusal
from ratti_engine.record import Record
from ratti_engine.session import Seat, Session, Step

from ...i18n import N_, Message, later
from ...ports.dialogs import Command, Placement
from ...ports.table import Table, TableFrontend
from ...settings import Preferences

STEP_SECONDS = 1.0  # in autoplay, at the normal pace
LINK_SECONDS = 0.8  # for each further event of a chain, which is about what its animation takes
FASTEST_AUTOPLAY = 0.45  # as a pace, where animation is off


class ReplayTable(Table):
    is_recording = True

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

    def step(self, index: int = -1) -> Step:
        """Returns a step. A finished game hides nothing, so it then shows the hand of whoever must act."""
        index = self._position if index == -1 else index
        public = self.session.step(index, None)
        if not self.seat.is_over:
            return public
        events = self.session.step(index, self._entries[index - 1].seat).events if index else ()
        return replace(self.session.step(index, public.view.to_act), events=events)

    def notices(self) -> list[Message]:
        return [self.comments[self._position][0]] if self._position in self.comments else []

    def commands(self, frontend: TableFrontend) -> list[Command]:
        _, autoplay = frontend.preferences.words, partial(self._toggle_autoplay, frontend.preferences)
        return [
            Command(N_("back"), "left", _("back"), partial(self._skip, -1), Placement.HINTS),
            Command(N_("forward"), "right", _("forward"), partial(self._skip, 1), Placement.HINTS),
            Command(N_("first"), "home", _("to the start"), partial(self._skip, -self.last)),
            Command(N_("last"), "end", _("to the end"), partial(self._skip, self.last)),
            Command(
                N_("autoplay"), "p space", _("stop") if self._autoplay else _("autoplay"), autoplay, Placement.HINTS
            ),
            Command(N_("hit"), "h", _("next hit"), self._next_hit, Placement.HINTS),
        ]

    def seek(self, position: int) -> None:
        """Stops any autoplay, and shows that step. A position past either end is that end."""
        self.stop()
        self._go_to(position)

    async def _skip(self, steps: int) -> None:
        self.seek(self._position + steps)

    async def _next_hit(self) -> None:
        for index in range(self._position + 1, self.last + 1):
            if any(isinstance(event, Hit) for event in self.session.step(index, None).events):
                return self.seek(index)
        raise Refusal("No hit comes after this.")

    async def _toggle_autoplay(self, preferences: Preferences) -> None:
        if self._autoplay:
            self.stop()
        else:
            self.seek(0 if self._position == self.last else self._position)
            self._autoplay = asyncio.create_task(self._play_on(preferences))

    def stop(self) -> None:
        if self._autoplay:
            self._autoplay.cancel()
            self._autoplay = None
            self.changed.fire()

    def close(self) -> None:
        self.stop()
        super().close()

    async def _play_on(self, preferences: Preferences) -> None:
        while self._position < self.last:
            self._go_to(self._position + 1)
            pace = preferences.pace or FASTEST_AUTOPLAY
            await asyncio.sleep(pace * (STEP_SECONDS + LINK_SECONDS * (len(self.step().events) - 1)))
        self._autoplay = None
        self.changed.fire()

    def _go_to(self, position: int) -> None:
        self._position = max(0, min(self.last, position))
        self.suggestion = self.comments[self._position][1] if self._position in self.comments else None
        self.label = later("replay {step}/{steps}", step=self._position, steps=self.last)
        self.changed.fire()
