"""Where a visitor is, apart from their own table."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from ratti_engine.signal import Signal


class Place(NamedTuple):
    """A command that returns somewhere, and does nothing else."""

    word: str
    argument: str = ""


class Whereabouts:
    """The places that the flows have opened, each inside the one before."""

    def __init__(self) -> None:
        self.moved = Signal()
        self._places: list[Place] = []

    @property
    def place(self) -> Place | None:
        return self._places[-1] if self._places else None

    @contextmanager
    def at(self, word: str, argument: str = "") -> Iterator[None]:
        self._places.append(place := Place(word, argument))
        self.moved.fire()
        try:
            yield
        finally:
            self._places.remove(place)
            self.moved.fire()
