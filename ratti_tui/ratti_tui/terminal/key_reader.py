"""Decides what a key means on the top screen, before Textual routes it."""

from collections.abc import Callable
from typing import Any, Protocol, runtime_checkable

from textual import events
from textual.binding import Binding
from textual.screen import Screen
from textual.widgets import Input

from .keyboard import FLOOD_SECONDS, Token
from .layouts import Layout
from .parser import TerminalKey


@runtime_checkable
class WaryOfPastes(Protocol):
    def is_harmless(self, binding: Binding) -> bool:
        """Says whether a key that may have been pasted can be allowed to do this."""


def key_at(time: float, key: str, character: str | None = None) -> events.Key:
    event = events.Key(key, character)
    event.time = time
    return event


class KeyReader:
    def __init__(self, on_unknown_key: Callable[[], None]) -> None:
        self._on_unknown_key = on_unknown_key
        self._layout = Layout()
        self._pasted_until = self._alt_until = 0.0
        self._began_in_field = self._was_in_field = False  # the packet that is being read

    def read(self, key: events.Key, screen: Screen[Any]) -> events.Key | None:
        """Returns the key to act on, if any: as typed in a text field, and elsewhere the Latin one in its place."""
        token = key.token if isinstance(key, TerminalKey) else Token("")
        in_field = isinstance(screen.focused, Input)
        if not token.follows:
            self._began_in_field = self._was_in_field = in_field
        self._was_in_field |= in_field
        may_be_pasted = token.in_burst or (token.follows and self._was_in_field)
        if may_be_pasted and key.time < self._pasted_until:
            return None
        if in_field:
            return self._for_field(key, token)
        if self._began_in_field:
            return None
        meant = self._in_latin(key, screen)
        if may_be_pasted and not _is_harmless(meant, screen):
            self._pasted_until = key.time + FLOOD_SECONDS  # nobody typed that, so the rest is pasted text too
            return None
        return meant

    def _for_field(self, key: events.Key, token: Token) -> events.Key | None:
        """Returns the key for a text field, such that neither Alt nor a line end within a paste closes it."""
        with_alt, self._alt_until = key.time < self._alt_until, 0.0
        if token.may_be_alt and not with_alt:
            self._alt_until = key.time + FLOOD_SECONDS
            return None
        if with_alt and key.key != "escape":
            latin = self._layout.latin_key(key.character) if key.character and key.is_printable else None
            return key_at(key.time, f"alt+{latin or key.key}")
        if key.key == "enter" and token.is_followed and self._began_in_field:
            return key_at(key.time, "space", " ")
        return key_at(key.time, key.key, None if key.key.startswith("alt+") else key.character)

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
