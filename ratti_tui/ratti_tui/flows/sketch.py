"""A table whose steps belong to no log, so that they can be tried and undone freely."""

from collections.abc import Mapping
from typing import Any

from ratti_engine import Deck, Event, View
from ratti_engine.record import Player, Record, Setup
from ratti_engine.session import Seat, Session, Step

from ..ports.table import Table


def idle_seat(players: tuple[Player, Player], deck: Deck, position: Mapping[str, Any], index: int) -> Seat:
    """Returns a seat that only says who plays, and with what deck. No move is ever made there."""
    return Seat(Session(Record(Setup(players, deck, position))), index)


class SketchTable(Table):
    def __init__(self, seat: Seat, start: View) -> None:
        super().__init__(seat)
        self._steps = [Step(start, (), 0, None, None)]
        self._seq = 0

    @property
    def length(self) -> int:
        return len(self._steps) - 1

    @property
    def may_take_back(self) -> bool:
        return self.length > 0

    def step(self, index: int = -1) -> Step:
        return self._steps[index]

    def _add_step(self, view: View, events: tuple[Event, ...]) -> None:
        self._seq += 1
        self._steps.append(Step(view, events, self._seq, self.step().clock, None))
