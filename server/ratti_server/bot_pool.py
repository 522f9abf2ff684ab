"""The processes in which bots think."""

import asyncio
import logging
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import suppress

from ratti_engine.bots import use_one_core
from ratti_engine.bots.thinker import Result
from ratti_engine.errors import Refusal

_log = logging.getLogger(__name__)
MOST_WORKERS = 2


class BotPool:
    def __init__(self) -> None:
        self._size = max(1, min(MOST_WORKERS, (os.cpu_count() or 1) - 1))
        self._executor: ProcessPoolExecutor | None = None
        self._pending = 0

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

    def _start(self) -> ProcessPoolExecutor:
        return ProcessPoolExecutor(self._size, multiprocessing.get_context("spawn"), _prepare_worker)

    def close(self) -> None:
        if self._executor:
            self._executor.shutdown(wait=False, cancel_futures=True)
            self._executor = None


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
