"""Tells listeners that there is something new to read."""

import asyncio
import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager

_log = logging.getLogger(__name__)


class Signal:
    """A notice of change, without data: each listener reads what it may see. A broken one harms no other."""

    def __init__(self) -> None:
        self._listeners: dict[object, Callable[[], object]] = {}

    def listen(self, listener: Callable[[], object]) -> Callable[[], None]:
        """Adds a listener, and returns the function that removes it."""
        token = object()
        self._listeners[token] = listener

        def stop() -> None:
            self._listeners.pop(token, None)

        return stop

    @contextmanager
    def listening(self, listener: Callable[[], object]) -> Iterator[None]:
        stop = self.listen(listener)
        try:
            yield
        finally:
            stop()

    @property
    def has_listeners(self) -> bool:
        return bool(self._listeners)

    def fire(self) -> None:
        for listener in list(self._listeners.values()):
            try:
                listener()
            except Exception:
                _log.exception("A listener failed")

    async def until(self, condition: Callable[[], object]) -> None:
        fired = asyncio.Event()
        with self.listening(fired.set):
            while not condition():
                await fired.wait()
                fired.clear()
