"""Pairs the queue when someone here joins it, and with each beat."""

from ratti_engine.signal import Signal

from ..club.lobby import pairing
from ..config import Config
from ..store.database import Database
from .rereader import Rereader


class Matchmaker:
    def __init__(self, database: Database, config: Config) -> None:
        self._database, self._config = database, config
        self.reader = Rereader(self._pair)
        self.changed = Signal()
        self._unpaired: list[tuple[str, str]] = []  # ids and names; two are enough for everyone to have a rival

    def rival_of(self, player_id: str) -> str | None:
        """Returns the name of someone else who waits."""
        return next((name for other_id, name in self._unpaired if other_id != player_id), None)

    async def _pair(self, _keys: set[str]) -> None:
        queue = await self._database.read(pairing.read_queue, self._config.timing)
        for pair in queue.pairs:
            await self._database.write(pairing.start_pair, self._config, pair)
        unpaired = [(visitor.player_id, visitor.name) for visitor in queue.unpaired[:2]]
        if unpaired != self._unpaired:
            self._unpaired = unpaired
            self.changed.fire()
