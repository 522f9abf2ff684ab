"""The processes in which bots think."""

import asyncio
import logging
import multiprocessing
import os
import signal
import threading
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple

from ratti_engine.analysis.solver import TooHard
from ratti_engine.bots import use_one_core
from ratti_engine.bots.thinker import Result
from ratti_engine.errors import Refusal
from ratti_engine.signal import Signal

from ..metering.quotas import Quotas
from ..metering.rates import Bucket, Payer

_log = logging.getLogger(__name__)
MOST_WORKERS = 2
GIVE_WAY_SECONDS = 2  # after this an analysis takes its turn, or a busy server would never finish one


class _Timed(NamedTuple):
    result: Any
    error: TooHard | None  # giving up is the dearest answer, so it is charged too
    seconds: float

    def unwrap(self) -> Any:
        if self.error:
            raise self.error
        return self.result


class BotPool:
    def __init__(self) -> None:
        self._size = max(1, min(MOST_WORKERS, (os.cpu_count() or 1) - 1))
        self._executor: ProcessPoolExecutor | None = None
        self._pending = 0
        self._finished = Signal()
        self._analysing = asyncio.Lock()
        self.for_moves = self

    @property
    def effort(self) -> float:
        """Halved for each move that is already waiting, so that the queue drains."""
        return float(0.5 ** (self._pending // self._size))

    async def run(self, function: Callable[..., Result], *arguments: object) -> Result:
        self._pending += 1
        try:
            for _attempt in range(2):
                executor = self._executor = self._executor or self._start()
                try:
                    return await asyncio.get_running_loop().run_in_executor(executor, function, *arguments)
                except (BrokenProcessPool, OSError):
                    if executor is self._executor:
                        _log.warning("A bot worker died, and is being replaced")
                        self.close()
            raise Refusal("The bot cannot think just now. Try again shortly.", code="bot_unavailable")
        finally:
            self._pending -= 1
            self._finished.fire()

    async def run_behind_moves(
        self, charge: Callable[[float], object], function: Callable[..., Result], *arguments: object
    ) -> Result:
        """Runs one analysis at a time, when a worker is free. Once begun, it runs and is charged even if cancelled."""

        def finished(done: asyncio.Future[_Timed]) -> None:
            self._analysing.release()
            if not done.cancelled() and not done.exception():
                charge(done.result().seconds)

        await self._analysing.acquire()
        try:
            with suppress(TimeoutError):
                async with asyncio.timeout(GIVE_WAY_SECONDS):
                    await self._finished.until(lambda: self._pending < self._size)
        except asyncio.CancelledError:
            self._analysing.release()
            raise
        running = asyncio.ensure_future(self.run(_timed, function, *arguments))
        running.add_done_callback(finished)
        result: Result = (await asyncio.shield(running)).unwrap()
        return result

    def _start(self) -> ProcessPoolExecutor:
        return ProcessPoolExecutor(self._size, multiprocessing.get_context("spawn"), _prepare_worker)

    def close(self) -> None:
        if self._executor:
            self._executor.shutdown(wait=False, cancel_futures=True)
            self._executor = None


class Analyst:
    """Works out one caller's hints and reviews, within their quota."""

    def __init__(self, pool: BotPool, quotas: Quotas, payer: Payer) -> None:
        self._pool, self._quotas, self._payer = pool, quotas, payer
        self._spend = partial(quotas.thinking.borrow, payer)

    @property
    def for_moves(self) -> "Opponent":
        return Opponent(self._pool, self._quotas.bot_moves[self._payer.identity])

    @property
    def effort(self) -> float:
        return self._pool.effort

    async def run(self, function: Callable[..., Result], *arguments: object) -> Result:
        while wait := self._spend(0):
            await asyncio.sleep(wait)
        return await self._pool.run_behind_moves(self._spend, function, *arguments)


class Opponent:
    """Works out the moves of one caller's bots. A program that never pauses gets them more slowly."""

    def __init__(self, pool: BotPool, allowance: Bucket) -> None:
        self._pool, self._allowance = pool, allowance
        self.for_moves = self

    @property
    def effort(self) -> float:
        return self._pool.effort

    async def run(self, function: Callable[..., Result], *arguments: object) -> Result:
        await asyncio.sleep(self._allowance.borrow(0))
        timed = await self._pool.run(_timed, function, *arguments)
        self._allowance.borrow(timed.seconds)
        result: Result = timed.unwrap()
        return result


def _timed(function: Callable[..., object], *arguments: object) -> _Timed:
    started = time.process_time()
    try:
        return _Timed(function(*arguments), None, time.process_time() - started)
    except TooHard as error:
        return _Timed(None, error, time.process_time() - started)


def _prepare_worker() -> None:
    use_one_core()
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    os.nice(19)  # people come first
    if hasattr(os, "SCHED_IDLE"):
        with suppress(OSError):  # unlike a nice process, an idle one gives up its core at once
            os.sched_setscheduler(0, os.SCHED_IDLE, os.sched_param(0))
    when_parent_dies(lambda: os._exit(0))


def when_parent_dies(act: Callable[[], object]) -> None:
    """A parent that is killed outright cannot stop its children."""

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            act()

    threading.Thread(target=watch, daemon=True).start()
