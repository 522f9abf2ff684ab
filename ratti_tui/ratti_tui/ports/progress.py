"""Where a player's progress is kept: a file at home, or their account. Any method may raise `Refusal`."""

from datetime import date
from typing import Protocol

from ratti_values.progress import Attempt, DailySolvers, Progress

from ..i18n import Message


class ProgressKeeper(Protocol):
    @property
    def warning(self) -> Message | None:
        """The reason that progress will not be kept, if there is one."""

    async def read(self) -> Progress: ...

    async def record(self, attempt: Attempt) -> tuple[Progress, Progress]:
        """Returns the progress before and after."""

    async def daily_solvers(self, day: date) -> DailySolvers | None:
        """Returns who has solved that day's puzzle on the server, or None at home."""
