"""Keeps tournaments going, whether or not anyone is connected. Every process has one, and they may all try."""

import asyncio
import secrets
import time

from ratti_engine.bots.thinker import Thinker, ThreadThinker
from ratti_values.tournaments import Ending

from ..config import Config
from ..metering.load import Load, Strain
from ..metering.rates import Bucket
from ..store.database import Database
from ..tournaments import arena, directing, steps, swiss
from .background import Background
from .bot_pool import BotPool

REST, LONGEST_REST_SECONDS = 10, 2
SMALL_FIELD = 32  # is paired in a thread. The library holds the interpreter's lock, so more go to a worker process
# Each game opens two tables, and those of a large round must not hold up the games that are already running.
STARTS_AT_ONCE, STARTS_A_SECOND = 8, 6


class Director:
    def __init__(self, database: Database, config: Config, background: Background, bots: BotPool, load: Load) -> None:
        self._database, self._config, self._background = database, config, background
        self._bots, self._load = bots, load
        self._starts = Bucket(STARTS_A_SECOND, STARTS_AT_ONCE)

    def look_at(self, code: str) -> None:
        self._background.once(("tournament", code), self._direct(code))

    async def _direct(self, code: str) -> None:
        """Takes the steps that are due. It then rests in proportion, since every beat and result asks again."""
        while True:
            started = time.monotonic()
            step = await self._database.read(steps.next_step, code, self._config)
            rest = REST * (time.monotonic() - started)
            if not (step and await self._take(code, step)):
                break
        await asyncio.sleep(min(rest, LONGEST_REST_SECONDS) if step else 0)

    async def _take(self, code: str, step: steps.Step) -> bool:
        """Takes a step, and returns whether there may be another step at once."""
        write, config = self._database.write, self._config
        match step:
            case steps.Begin():
                await write(directing.begin, step)
            case steps.Finish():
                await write(directing.finish, step)
            case steps.DealAll():
                await write(directing.deal_all, config, step)
            case steps.PairRound():
                return await self._pair_round(step)
            case steps.StartGames():
                for number in step.bouts:
                    await self._wait_to_start()
                    await write(directing.start_bout, config, code, number)
            case steps.PairFree():
                for pair in await self._thinker(len(step.free)).run(arena.pair_free, step.free, secrets.randbits(64)):
                    await self._wait_to_start()
                    await write(directing.start_arena_game, config, code, step.last_bout, step.free, pair)
                return False
        return True

    async def _pair_round(self, step: steps.PairRound) -> bool:
        thinker, seed = self._thinker(len(step.field)), secrets.randbits(64)
        if paired := await thinker.run(swiss.pair_round, step.field, step.later_rounds, step.reserve, seed):
            await self._database.write(directing.store_round, step, paired)
        elif step.may_wait:
            await asyncio.sleep(2 * self._config.timing.beat)  # the same field would only fail again
        else:
            await self._database.write(directing.finish, steps.Finish(step.row, Ending.NO_PAIRING))
        return paired is not None

    def _thinker(self, players: int) -> Thinker:
        return ThreadThinker() if players <= SMALL_FIELD else self._bots

    async def _wait_to_start(self) -> None:
        await asyncio.sleep(self._starts.borrow(1 if self._load.strain < Strain.HEAVY else 2))
