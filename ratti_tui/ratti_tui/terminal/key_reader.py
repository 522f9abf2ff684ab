"""Decides what a key means on the top screen, before Textual routes it."""

from collections.abc import Callable
from typing import Any, Protocol, runtime_checkable

from textual import events
from textual.binding import Binding
from textual.screen import Screen

from .keyboard import FLOOD_SECONDS
from .layouts import Layout
from .parser import BurstKey


@runtime_checkable
class WaryOfPastes(Protocol):
    def is_harmless(self, binding: Binding) -> bool:
        """Whether a key that may have been pasted can be allowed to do this."""


def key_at(time: float, key: str, character: str | None = None) -> events.Key:
    event = events.Key(key, character)
    event.time = time
    return event


class KeyReader:
    def __init__(self, on_unknown_key: Callable[[], None]) -> None:
        self._on_unknown_key = on_unknown_key
        self._layout = Layout()
        self._pasted_until = 0.0

    def read(self, key: events.Key, screen: Screen[Any]) -> events.Key | None:
        """A text field gets keys as typed. Elsewhere a key acts as the Latin one in its place."""
        in_burst = isinstance(key, BurstKey)
        if in_burst and key.time < self._pasted_until:
            return None
        if screen.focused and screen.focused.check_consume_key(key.key, key.character):
            return key_at(key.time, key.key, key.character)
        meant = self._in_latin(key, screen)
        if in_burst and not _is_harmless(meant, screen):
            self._pasted_until = key.time + FLOOD_SECONDS  # nobody typed that, so the rest is pasted text too
            return None
        return meant

    def _in_latin(self, key: events.Key, screen: Screen[Any]) -> events.Key:
        latin = self._layout.latin_key(key.character) if key.character and key.is_printable else key.character
        if latin is None and key.is_printable:
            self._on_unknown_key()
        if latin is None or latin == key.character or key.key in screen.active_bindings:
            return key_at(key.time, key.key, key.character)
        return key_at(key.time, "question_mark" if latin == "?" else latin, latin)


def _is_harmless(key: events.Key, screen: Screen[Any]) -> bool:
    active = screen.active_bindings.get(key.key)
    return active is not None and (not isinstance(screen, WaryOfPastes) or screen.is_harmless(active.binding))
