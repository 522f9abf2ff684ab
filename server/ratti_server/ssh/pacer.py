"""Spreads repaints over many turns of the event loop, so that a key press never waits behind a hundred of them."""

import asyncio
import contextvars
import time
from collections import deque
from collections.abc import Callable

SLICE_SECONDS = 0.0005


class Pacer:
    def __init__(self) -> None:
        self._queues: tuple[deque[Callable[[], None]], ...] = deque(), deque()
        self._running = False
        self._turn = 0

    def add(self, work: Callable[[], None], *, urgent: bool) -> None:
        """`work` must not raise."""
        self._queues[not urgent].append(work)
        if not self._running:
            self._running = True
            asyncio.get_running_loop().call_soon(self._run, context=contextvars.Context())

    def _run(self) -> None:
        urgent, other = self._queues
        started = time.perf_counter()
        while (urgent or other) and time.perf_counter() - started < SLICE_SECONDS:
            self._turn += 1
            # Players go first, but not always: a wall must not freeze on a busy server.
            (urgent if urgent and (self._turn % 4 or not other) else other).popleft()()
        self._running = bool(urgent or other)
        if self._running:
            asyncio.get_running_loop().call_soon(self._run)
