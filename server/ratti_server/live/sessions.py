"""This process's sessions, each rebuilt from the store and shared by everyone here who looks at that game."""

import asyncio
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, suppress
from dataclasses import dataclass

from ratti_engine.errors import InvalidData, Refusal
from ratti_engine.match import Match
from ratti_engine.record import Entry
from ratti_engine.session import Session
from ratti_engine.signal import Signal

from ..club import summaries
from ..club.games import logs, referee
from ..club.lobby import affairs
from ..metering.metrics import MOVE_SECONDS
from ..store.database import UNCERTAIN, Database
from ..store.games.games import GameRow
from .background import Background
from .following import KeptWhileFollowed, Listener
from .rereader import Rereader


@dataclass(frozen=True)
class _StoredLog:
    database: Database
    game_id: str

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
            await self.database.write_game(logs.append, self.game_id, number, after)
        except logs.Overtaken:
            return False
        return True

    async def read(self, start: int) -> Sequence[Entry]:
        return await self.database.read(logs.read, self.game_id, start)


class OpenGame:
    """A game that someone here looks at. Its moves are in `session`; `row` has its seats and its result."""

    def __init__(self, session: Session, row: GameRow) -> None:
        self.session, self.row, self.players = session, row, summaries.players(row)
        self.watchers = 0
        self.changed = Signal()

    @property
    def is_behind(self) -> bool:
        return not self.session.match.game.is_over and (self.row.length > self.session.length or bool(self.row.reason))

    def update(self, row: GameRow, watchers: int) -> None:
        if (row, watchers) != (self.row, self.watchers):
            self.row, self.watchers, self.players = row, watchers, summaries.players(row)
            self.changed.fire()


class Sessions:
    def __init__(self, database: Database, uptime: Callable[[], int], background: Background) -> None:
        self._database, self._uptime, self._background = database, uptime, background
        self.open = KeptWhileFollowed[OpenGame]()
        self.reader = Rereader(self._reread)
        self._loading = asyncio.Lock()

    async def load(self, game_id: str) -> OpenGame:
        """Returns a game, rebuilt if need be. Pass it to `follow` before awaiting anything else."""
        if game_id not in self.open:
            async with self._loading:
                if game_id not in self.open:
                    return await self._rebuild(game_id)
        return self.open[game_id]

    async def _rebuild(self, game_id: str) -> OpenGame:
        with suppress(InvalidData):
            row, record = await self._database.read(logs.load, game_id)
            session = Session(record, _StoredLog(self._database, row.id), now=lambda: self._uptime() - row.started_at)
            if session.match.game.reason == row.reason:
                return OpenGame(session, row)
        await self._database.write_game(referee.rule, game_id)  # which sets it aside
        raise logs.damaged()

    def follow(self, game: OpenGame, listener: Listener) -> AbstractContextManager[OpenGame]:
        if game.row.id not in self.open:
            self.reader.want(game.row.id)  # a notice may have come while it was loading
        return self.open.follow(game.row.id, game, listener)

    def hear_of_move(self, game_id: str) -> None:
        """Catches up with a move that another process has stored."""
        if game := self.open.get(game_id):
            self._background.start(self._catch_up(game))

    async def _reread(self, game_ids: set[str]) -> None:
        if wanted := list(game_ids & self.open.keys()):
            for row, watchers in await self._database.read(affairs.of_games, wanted):
                if game := self.open.get(row.id):
                    game.update(row, watchers)
                    if game.is_behind:
                        self._background.start(self._catch_up(game))

    async def _catch_up(self, game: OpenGame) -> None:
        ended = bool(game.row.reason)
        try:
            await game.session.refresh()
        except InvalidData:
            if not ended:
                await self._database.write_game(referee.rule, game.row.id)
        if ended:
            game.session.call_off()  # a game that was set aside has no last entry
