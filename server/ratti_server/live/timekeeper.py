"""Does what falls due, whether or not anyone is connected."""

import asyncio
import logging
from contextlib import suppress

from ratti_engine.errors import Refusal

from ..club import referee, tidying
from ..config import Timing
from ..store.database import Database
from .rereader import Rereader

_log = logging.getLogger(__name__)


class Timekeeper:
    def __init__(self, database: Database, timing: Timing) -> None:
        self._database, self._timing = database, timing
        self.due_games = Rereader(self._rule)
        self._faulty: set[str] = set()

    async def _rule(self, game_ids: set[str]) -> None:
        """A transaction for each, since there may be hundreds."""
        for game_id in game_ids - self._faulty:
            try:
                await self._database.write_game(referee.rule, game_id)
            except Refusal:
                pass  # it is still due at the next beat
            except Exception:
                self._faulty.add(game_id)  # it would only fail again, and must not hold up the others
                _log.exception("Ruling on game %s failed", game_id)

    async def keep_tidy(self) -> None:
        while True:
            await asyncio.sleep(self._timing.tidy)
            with suppress(Refusal):
                await self._database.write(tidying.tidy, self._timing)
