"""Spreads repaints over many turns of the event loop, so that a key press never waits behind a hundred of them."""

import asyncio
import contextvars
import time
from collections import deque
from collections.abc import Callable

SLICE_SECONDS = 0.0005
KEY_TURNS = 4  # of the loop, for a key to pass through Textual's queues


class Pacer:
    def __init__(self) -> None:
        self._queues: tuple[deque[Callable[[], None]], ...] = deque(), deque()
        self._running = False
        self._turn = self._turns_to_skip = 0

    def add(self, work: Callable[[], None], *, urgent: bool) -> None:
        """Queues a repaint, which must not raise."""
        self._queues[not urgent].append(work)
        if not self._running:
            self._running, self._turns_to_skip = True, 0
            asyncio.get_running_loop().call_soon(self._run, context=contextvars.Context())

    def give_way(self) -> None:
        """Holds repaints back for a key that has just come. A stream of keys does not prolong the wait."""
        self._turns_to_skip = self._turns_to_skip or KEY_TURNS + 1

    def _run(self) -> None:
        self._turns_to_skip = max(0, self._turns_to_skip - 1)
        urgent, other = self._queues
        started = time.perf_counter()
        while (urgent or other) and not self._turns_to_skip and time.perf_counter() - started < SLICE_SECONDS:
            self._turn += 1
            # Players go first, but not always: a wall must not freeze on a busy server.
            (urgent if urgent and (self._turn % 4 or not other) else other).popleft()()
        self._running = bool(urgent or other)
        if self._running:
            asyncio.get_running_loop().call_soon(self._run)
