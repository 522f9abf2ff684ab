"""What a large lobby shows beside its menu: a live table, the next tournament and the daily puzzle."""

import asyncio
from contextlib import suppress
from datetime import date
from typing import NamedTuple

from ratti_engine.errors import Refusal
from ratti_engine.puzzles import shipped
from ratti_engine.signal import Signal
from ratti_values.progress import DailySolvers
from ratti_values.tournaments import Stage, Tournament

from ...ports.lobby import Lobby
from ...ports.table import Table
from ...ports.tournaments import Followed
from .tournament import on_offer

RETRY_SECONDS = 2  # while there is no table, or the store is down
PUZZLE_SECONDS = 30  # between two readings of who has solved it


class Daily(NamedTuple):
    """The daily puzzle, with nothing that would help to solve it."""

    day: date
    turns: int
    is_solved: bool
    streak: int
    solvers: DailySolvers | None


class Attractions:
    """Keeps them up to date while `follow` runs. A lobby that never runs it pays nothing for them."""

    def __init__(self, lobby: Lobby) -> None:
        self._lobby, self.changed = lobby, Signal()
        self.table: Table | None = None
        self.daily: Daily | None = None
        self._followed: Followed | None = None

    @property
    def tournament(self) -> Tournament | None:
        return self._followed.tournament if self._followed else None

    async def follow(self) -> None:
        async with asyncio.TaskGroup() as tasks:
            for keep_up in (self._follow_tables, self._follow_tournaments, self._follow_puzzle):
                tasks.create_task(keep_up())

    async def _follow_tables(self) -> None:
        while True:
            self.table = None
            with suppress(Refusal):
                self.table = await self._lobby.on_show()
            self.changed.fire()
            await (_until_closed(self.table) if self.table else asyncio.sleep(RETRY_SECONDS))

    def _next_code(self) -> str | None:
        """Picks a tournament that is yet to start if there is any, and the player's own before the others."""
        mine = {each.code for each in self._lobby.tournaments.mine}
        ranked = sorted(on_offer(self._lobby), key=lambda each: (each.stage is not Stage.OPEN, each.code not in mine))
        return ranked[0].code if ranked else None

    async def _follow_tournaments(self) -> None:
        while True:
            await self._lobby.changed.until(self._next_code)
            try:
                if code := self._next_code():
                    await self._follow_tournament(code)
            except Refusal:
                await asyncio.sleep(RETRY_SECONDS)

    async def _follow_tournament(self, code: str) -> None:
        async with self._lobby.tournaments.following(code) as self._followed:
            self.changed.fire()
            try:
                await self._lobby.changed.until(lambda: self._next_code() != code)
            finally:
                self._followed = None
        self.changed.fire()

    async def _follow_puzzle(self) -> None:
        keeper = self._lobby.progress
        while True:
            with suppress(Refusal):
                day = shipped.utc_today()
                puzzle = await asyncio.to_thread(shipped.daily_puzzle, day)  # the first call reads them all
                progress, solvers = await keeper.read(), await keeper.daily_solvers(day)
                self.daily = Daily(day, puzzle.turns, progress.last_daily == day, progress.streak_on(day), solvers)
                self.changed.fire()
            await asyncio.sleep(PUZZLE_SECONDS)


async def _until_closed(table: Table) -> None:
    try:
        await table.changed.until(lambda: table.closed)
    finally:
        table.close()
