"""Every use of Textual's private parts. `tests/server/test_textual_internals.py` fails if an upgrade moves one.

Textual expects one app to a process. These changes let hundreds share it.
"""

import contextlib
import importlib
import os
from collections.abc import Iterable
from functools import cache
from typing import Any

import textual.app
import textual.constants
import textual.strip
from textual._styles_cache import StylesCache
from textual._xterm_parser import XTermParser
from textual.app import App
from textual.cache import LRUCache
from textual.dom import DOMNode
from textual.message import Message

_PARSED_CSS: LRUCache[Any, Any] = LRUCache(256)


class _NoCache:
    """A strip's caches point back at it, which makes every painted line cyclic garbage."""

    __slots__ = ()

    def get(self, key: object, default: object = None) -> object:
        return default

    def __setitem__(self, key: object, value: object) -> None:
        pass


@cache
def prepare_process() -> None:
    # The server's own environment must not decide how clients look.
    for name in [name for name in os.environ if name.startswith("TEXTUAL") or name == "NO_COLOR"]:
        del os.environ[name]
    importlib.reload(textual.constants)
    no_cache = _NoCache()
    replacements: list[tuple[object, str, object]] = [
        (textual.constants, "COLOR_SYSTEM", "truecolor"),
        (textual.constants, "DISABLE_KITTY_KEY", True),  # its parser keeps closed apps alive, and crashes on big codes
        (textual.strip, "FIFOCache", lambda size: no_cache),
        (textual.app, "redirect_stdout", contextlib.nullcontext),  # overlapping apps would leave the output captured
        (textual.app, "redirect_stderr", contextlib.nullcontext),
    ]
    for owner, name, value in replacements:
        getattr(owner, name)  # fails if it has moved
        setattr(owner, name, value)


class SharedProcessApp(App[None], inherit_bindings=False):
    failure: BaseException | None = None
    _variables: dict[str, str] | None = None

    def share_styles(self) -> None:
        """Every connection has the same CSS, so it is parsed once."""
        self.stylesheet._parse_cache = _PARSED_CSS

    def get_css_variables(self) -> dict[str, str]:
        if SharedProcessApp._variables is None:
            SharedProcessApp._variables = super().get_css_variables()
        self.theme_variables = SharedProcessApp._variables
        return self.theme_variables

    def _watch_theme(self, theme_name: str) -> None:
        """Our themes are not Textual's, so there is no CSS to apply again."""

    def _handle_exception(self, error: Exception) -> None:
        """Textual would print every local variable, hidden cards included, on the server's terminal."""
        self.failure = self.failure or error
        self._close_messages_no_wait()

    def deliver(self, message: Message) -> None:
        with self._context():
            message.set_sender(self)
            self.post_message(message)

    def dismantle(self, nodes: Iterable[DOMNode]) -> None:
        """Break a closed app's cycles, so that its memory returns without a full collection."""
        for node in (*nodes, self):
            vars(node).clear()
        StylesCache.get_inner_outer.cache_clear()


class InputParser:
    """Takes whole keys and mouse reports, as `Keyboard` cuts them."""

    def __init__(self) -> None:
        self._parser = XTermParser()

    def parse(self, token: str) -> list[Message]:
        if token.startswith("\x1b[<"):
            report = self._parser.parse_mouse_code(token)
            return [report] if report else []
        return list(self._parser._sequence_to_key_events(token))
