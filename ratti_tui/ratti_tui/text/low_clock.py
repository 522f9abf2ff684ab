"""Warns a player whose clock is running low, since text mode has no clock to glance at."""

import asyncio
from collections.abc import Callable, Iterable

from ..ports.table import Table
from ..settings import Preferences

WARNINGS = (60, 30, 10)  # seconds left


class LowClock:
    def __init__(self, say: Callable[[Iterable[str]], None], preferences: Preferences, table: Table) -> None:
        self._say, self._preferences, self._table = say, preferences, table
        self._alarm: asyncio.TimerHandle | None = None

    def set_alarm(self) -> None:
        """Sets it for the next warning. Call this whenever the table changes."""
        self.stop()
        left = self._seconds_left()
        if due := next((seconds for seconds in WARNINGS if seconds < left), None):
            self._alarm = asyncio.get_running_loop().call_later(left - due, self._ring, due)

    def stop(self) -> None:
        if self._alarm:
            self._alarm.cancel()

    def _ring(self, due: int) -> None:
        if 0 < (left := self._seconds_left()) <= due:  # or else the game's clock stood still for a while
            _, bell = self._preferences.words, "\a" * self._preferences.settings.bell
            self._say([bell + _("Seconds left on your clock: {count}.", count=round(left))])
        self.set_alarm()

    def _seconds_left(self) -> float:
        """Returns 0 unless this player's clock is running."""
        table, clock = self._table, self._table.step().clock
        if not clock or clock.running is None or clock.running != table.seat.index:
            return 0
        return clock.remaining(clock.running, table.seat.now()) / 1000
