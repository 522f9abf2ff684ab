"""Does what falls due, whether or not anyone is connected."""

import asyncio
from contextlib import suppress

from ratti_engine.errors import Refusal

from ..club import tidying
from ..club.games import referee, series
from ..club.nodes import Beat
from ..config import Config
from ..store.database import Database
from .background import Background


class Timekeeper:
    def __init__(self, database: Database, config: Config, background: Background) -> None:
        self._database, self._config, self._background = database, config, background
        self._ruling = asyncio.Lock()

    def act_on(self, beat: Beat) -> None:
        """Starts what the beat found to be due. Whatever fails is still due at a later beat."""
        for game_id in beat.due_games:
            self._background.once(("ruling", game_id), self._rule(game_id))
        for game_id in beat.due_breaks:
            self._background.once(("break", game_id), self._database.write(series.end_break, self._config, game_id))

    async def _rule(self, game_id: str) -> None:
        async with self._ruling:  # there may be hundreds, and moves must not queue behind them all
            await self._database.write_game(referee.rule, game_id)

    async def keep_tidy(self) -> None:
        while True:
            await asyncio.sleep(self._config.timing.tidy)
            with suppress(Refusal):
                await self._database.write(tidying.tidy, self._config.timing)
