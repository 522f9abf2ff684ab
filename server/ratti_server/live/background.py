"""Work that nobody waits for."""

import asyncio
import contextvars
import logging
import time
from collections.abc import Awaitable, Callable, Coroutine
from functools import partial
from typing import Any

from ratti_engine.errors import Refusal

from ..metering.cpu_time import Meter

_log = logging.getLogger(__name__)
FIRST_RESTART_SECONDS, LONGEST_RESTART_SECONDS = 0.5, 60
AFTER_A_FAULT_SECONDS = 5


class Background:
    def __init__(self) -> None:
        self._tasks: set[asyncio.Task[Any]] = set()
        self._under_way: set[object] = set()

    def start(self, work: Coroutine[Any, Any, Any], meter: Meter | None = None) -> asyncio.Task[Any]:
        """Starts `work` in a new context, so that it keeps no visit's app alive. A refusal ends it quietly."""
        context = meter.context() if meter else contextvars.Context()
        task = asyncio.get_running_loop().create_task(work, context=context)
        self._tasks.add(task)
        task.add_done_callback(self._finished)
        return task

    def once(self, key: object, work: Coroutine[Any, Any, object]) -> None:
        """Starts `work` unless the same is under way, or has only just failed."""
        if key in self._under_way:
            work.close()
        else:
            self._under_way.add(key)
            self.start(work).add_done_callback(partial(self._allow_again, key))

    def _allow_again(self, key: object, done: asyncio.Task[object]) -> None:
        if done.cancelled() or isinstance(done.exception(), Refusal | None):
            self._under_way.discard(key)
        else:
            done.get_loop().call_later(AFTER_A_FAULT_SECONDS, self._under_way.discard, key)

    def supervise(self, loop: Callable[[], Awaitable[None]]) -> None:
        """Runs `loop` for as long as the server does, and starts it again if it fails."""

        async def keep_running() -> None:
            pause = FIRST_RESTART_SECONDS
            while True:
                started = time.monotonic()
                try:
                    return await loop()
                except Exception:
                    _log.exception("A background loop failed, and will be started again")
                if time.monotonic() - started > LONGEST_RESTART_SECONDS:
                    pause = FIRST_RESTART_SECONDS
                await asyncio.sleep(pause)
                pause = min(2 * pause, LONGEST_RESTART_SECONDS)

        self.start(keep_running())

    def _finished(self, task: asyncio.Task[Any]) -> None:
        self._tasks.discard(task)
        if not task.cancelled() and (error := task.exception()) and not isinstance(error, Refusal):
            _log.error("Background work failed", exc_info=error)

    async def stop(self) -> None:
        while tasks := list(self._tasks):
            for task in tasks:
                task.cancel()
            await asyncio.wait(tasks, timeout=1)  # and then again: a library may swallow a cancellation
            await asyncio.sleep(0)
