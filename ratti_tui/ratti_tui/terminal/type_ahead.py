"""Holds keys back until the one before has had its whole effect.

Textual hands each key at once to whatever has the focus, so on a slow link the code after `j` would go to the lobby,
and not to the field that `j` is about to open.
"""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable

from textual import events
from textual.app import App

MOST_WAITING = 400
FIRST_LOOK_SECONDS, SLOWEST_LOOK_SECONDS = 0.0005, 0.02


class TypeAhead:
    def __init__(
        self, app: App[None], is_ready: Callable[[], bool], deliver: Callable[[events.Event], Awaitable[None]]
    ) -> None:
        self._app, self._is_ready, self._deliver = app, is_ready, deliver
        self._waiting: deque[events.Event] = deque()

    @property
    def is_idle(self) -> bool:
        return not self._waiting and self._is_settled()

    async def put(self, event: events.Event) -> None:
        if self.is_idle:
            await self._deliver(event)
        elif len(self._waiting) < MOST_WAITING:
            self._waiting.append(event)
            if len(self._waiting) == 1:
                self._app.run_worker(self._deliver_in_turn)  # type: ignore[arg-type]  # Textual's hint is too narrow

    def _is_settled(self) -> bool:
        """Says whether the app is ready, with no message on its way between the focus and the app."""
        if not self._app.screen_stack or not self._is_ready():
            return False
        start = self._app.focused or self._app.screen
        return not any(node.message_queue_size for node in start.ancestors_with_self)

    async def _deliver_in_turn(self) -> None:
        while self._waiting:
            pause = FIRST_LOOK_SECONDS
            while not self._is_settled():
                await asyncio.sleep(pause)
                pause = min(2 * pause, SLOWEST_LOOK_SECONDS)
            await self._deliver(self._waiting[0])
            self._waiting.popleft()
