"""The game that two bots play for an empty server's wall. It is not stored, and runs only while watched."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from ratti_engine.bots.thinker import Thinker, play_seat
from ratti_engine.cards import Spin
from ratti_engine.rats import BOT_RATS
from ratti_engine.record import Player, PlayerKind, Record, Setup
from ratti_engine.session import Seat, Session

from ..config import Config
from .background import Background


class Exhibition:
    def __init__(self, config: Config, thinker: Thinker, background: Background) -> None:
        self._config, self._thinker, self._background = config, thinker, background
        self._session: Session | None = None
        self.bots: list[asyncio.Task[Any]] = []
        self._viewers = 0

    @contextmanager
    def watch(self) -> Iterator[Seat]:
        if self._session is None or self._session.match.game.is_over:
            self._session = self._deal()
        self._viewers += 1
        try:
            yield Seat(self._session, None)
        finally:
            self._viewers -= 1
            if not self._viewers:
                while self.bots:
                    self.bots.pop().cancel()
                self._session = None

    def _deal(self) -> Session:
        first, second = (Player(level, BOT_RATS[level], PlayerKind.BOT) for level in ("normal", "hard"))
        session = Session(Record(Setup.dealt((first, second), (Spin.CW, Spin.CCW), self._config.deck, stall_rule=True)))
        self.bots = [
            self._background.start(
                play_seat(Seat(session, seat), self._thinker, lambda: self._config.timing.exhibition_pause)
            )
            for seat in (0, 1)
        ]
        return session
