"""A visitor's ladder and puzzles."""

from datetime import date

from ratti_tui.i18n import later
from ratti_values.progress import Attempt, DailySolvers, Progress

from ..club.people import progress
from ..live.services import Services, Visitor


class OwnProgress:
    def __init__(self, services: Services, visitor: Visitor, *, is_guest: bool) -> None:
        self._services, self._visitor = services, visitor
        self.warning = later("As a guest, you keep your progress for this visit only.") if is_guest else None

    async def read(self) -> Progress:
        return await self._services.read(progress.of_player, self._visitor.row.player_id)

    async def record(self, attempt: Attempt) -> tuple[Progress, Progress]:
        return await self._visitor.write_only(progress.record_attempt, attempt)

    async def daily_solvers(self, day: date) -> DailySolvers:
        return await self._services.read(progress.daily_solvers, day)
