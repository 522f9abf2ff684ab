"""This process's sessions, each rebuilt from the store and shared by everyone here who looks at that game."""

import asyncio
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass

from ratti_engine.errors import InvalidData, Refusal
from ratti_engine.match import Match
from ratti_engine.record import Entry
from ratti_engine.session import Session

from ..club import referee
from ..metering.metrics import MOVE_SECONDS
from ..store import games
from ..store.database import UNCERTAIN, Database
from ..store.games import Listed


@dataclass(frozen=True)
class _StoredLog:
    database: Database
    game_id: str
    started_at: int

    async def append(self, number: int, after: Match) -> bool:
        try:
            with MOVE_SECONDS.time():
                stored = await self._write(number, after)
        except Refusal as refusal:
            if refusal.code != UNCERTAIN:
                raise
            try:
                # Entry `number` can only be stored once, so trying again is safe, and shows what happened.
                stored = await self._write(number, after) or after.entry in (await self.read(number))[:1]
            except Refusal:
                raise refusal from None
        return stored

    async def _write(self, number: int, after: Match) -> bool:
        try:
            await self.database.append(games.append, self.game_id, self.started_at, number, after)
        except games.Overtaken:
            return False
        return True

    async def read(self, start: int) -> Sequence[Entry]:
        return await self.database.read(games.read, self.game_id, start)


@dataclass
class LiveGame:
    session: Session
    listed: Listed  # as of the latest snapshot
    users: int = 0

    def __post_init__(self) -> None:
        self.update(self.listed)

    @property
    def is_behind(self) -> bool:
        stored = self.listed.first
        return not self.session.match.game.is_over and (stored.length > self.session.length or bool(stored.reason))

    def update(self, listed: Listed) -> None:
        self.listed, self.players = listed, listed.players


class Sessions:
    def __init__(self, database: Database, uptime: Callable[[], int]) -> None:
        self._database, self._uptime = database, uptime
        self.open: dict[str, LiveGame] = {}
        self._loading = asyncio.Lock()

    async def load(self, game_id: str) -> LiveGame:
        """Pass the result to `hold` before awaiting anything else."""
        if game_id not in self.open:
            async with self._loading:
                if game_id not in self.open:
                    return await self._rebuild(game_id)
        return self.open[game_id]

    async def _rebuild(self, game_id: str) -> LiveGame:
        with suppress(InvalidData):
            listed, record = await self._database.read(games.load, game_id)
            started = listed.first.started_at
            log = _StoredLog(self._database, listed.id, started)
            session = Session(record, log, now=lambda: self._uptime() - started)
            if session.match.game.reason == listed.first.reason:
                return LiveGame(session, listed)
        await self._database.write(referee.is_playable, game_id)
        raise games.damaged()

    async def catch_up(self, game: LiveGame) -> None:
        """With what was stored by another process, or by the referee."""
        ended = bool(game.listed.first.reason)
        try:
            await game.session.refresh()
        except InvalidData:
            if not ended:
                await self._database.write(referee.is_playable, game.listed.id)
        if ended:
            game.session.call_off()  # a game that was set aside has no last entry

    @contextmanager
    def hold(self, game: LiveGame) -> Iterator[LiveGame]:
        game = self.open.setdefault(game.listed.id, game)
        game.users += 1
        try:
            yield game
        finally:
            game.users -= 1
            if not game.users:
                del self.open[game.listed.id]
