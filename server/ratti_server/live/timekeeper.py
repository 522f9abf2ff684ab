"""Does what falls due, whether or not anyone is connected."""

import asyncio
from contextlib import suppress

from ratti_engine.errors import Refusal

from ..club import referee, tidying
from ..config import Timing
from ..store.database import Database
from .rereader import Rereader


class Timekeeper:
    def __init__(self, database: Database, timing: Timing) -> None:
        self._database, self._timing = database, timing
        self.due_games = Rereader(self._rule)

    async def _rule(self, game_ids: set[str]) -> None:
        """A transaction for each, since there may be hundreds."""
        for game_id in game_ids:
            with suppress(Refusal):
                await self._database.write_game(referee.rule, game_id)

    async def keep_tidy(self) -> None:
        while True:
            await asyncio.sleep(self._timing.tidy)
            with suppress(Refusal):
                await self._database.write(tidying.tidy, self._timing)
