"""Drops keys and clicks that were meant for whatever was on the screen a moment ago."""

import weakref
from typing import Any, Protocol, runtime_checkable

from textual import events
from textual.geometry import Offset
from textual.screen import Screen


@runtime_checkable
class GraveQuestion(Protocol):
    asked_at: float


class SlipGuard:
    SECONDS = 0.5  # nobody has read a new screen in less

    def __init__(self) -> None:
        self._click: tuple[weakref.ref[Screen[Any]], Offset, float] | None = None
        self._typing_until = 0.0

    def field_was_taken(self, now: float) -> None:
        """Notes that a field closed by itself. Keys then count for nothing until the typist has paused."""
        self._typing_until = now + 2 * self.SECONDS

    def admits(self, event: events.Event, screen: Screen[Any]) -> bool:
        if isinstance(screen, GraveQuestion) and event.time < screen.asked_at + self.SECONDS:
            return False
        if isinstance(event, events.Key) and event.time < self._typing_until:
            self._typing_until = max(self._typing_until, event.time + 2 * self.SECONDS)
            return False
        if isinstance(event, events.MouseDown):
            if self._ends_a_double_click_elsewhere(event, screen):
                return False
            self._click = weakref.ref(screen), event.screen_offset, event.time
        return True

    def _ends_a_double_click_elsewhere(self, press: events.MouseDown, screen: Screen[Any]) -> bool:
        if self._click is None:
            return False
        clicked, place, time = self._click
        return clicked() is not screen and place == press.screen_offset and press.time < time + self.SECONDS
