"""What is kept only while somebody follows it."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Protocol, TypeVar

from ratti_engine.signal import Signal

Listener = Callable[[], object]


class Changing(Protocol):
    changed: Signal


Kept = TypeVar("Kept", bound=Changing)


class KeptWhileFollowed(dict[str, Kept]):
    """Games, tournaments or rooms by their key. All the followers of one share it, and it goes with the last."""

    @contextmanager
    def follow(self, key: str, if_new: Kept, listener: Listener) -> Iterator[Kept]:
        kept = self.setdefault(key, if_new)
        stop = kept.changed.listen(listener)
        try:
            yield kept
        finally:
            stop()
            if not kept.changed.has_listeners:
                del self[key]
