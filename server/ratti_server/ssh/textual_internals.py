"""Every use of Textual's private parts. `tests/server/test_textual_internals.py` fails if an upgrade moves one.

Textual expects one app to a process. These changes let hundreds share it.
"""

import asyncio
import contextlib
import contextvars
import importlib
import os
from collections.abc import Callable
from functools import cache
from typing import Any

import textual.app
import textual.constants
from textual._xterm_parser import XTermParser
from textual.app import App
from textual.cache import LRUCache
from textual.dom import DOMNode
from textual.message import Message
from textual.screen import Screen

DISMANTLE_SECONDS = 3
_PARSED_CSS: LRUCache[Any, Any] = LRUCache(256)


_COMPOSITOR_REFRESH = Screen._compositor_refresh


def _refresh_without_compositor(screen: Screen[Any]) -> None:
    """Textual renders a new screen four times over, which was half the cost of a connection."""
    if isinstance(app := screen.app, SharedProcessApp):
        screen._dirty_widgets.clear()
        screen._compositor._dirty_regions.clear()
        app.repaint()
    else:
        _COMPOSITOR_REFRESH(screen)


@cache
def prepare_process() -> None:
    # The server's own environment must not decide how clients look.
    for name in [name for name in os.environ if name.startswith("TEXTUAL") or name == "NO_COLOR"]:
        del os.environ[name]
    importlib.reload(textual.constants)
    replacements: list[tuple[object, str, object]] = [
        (textual.constants, "DISABLE_KITTY_KEY", True),  # its parser keeps closed apps alive, and crashes on big codes
        (Screen, "_compositor_refresh", _refresh_without_compositor),
        (textual.app, "redirect_stdout", contextlib.nullcontext),  # overlapping apps would leave the output captured
        (textual.app, "redirect_stderr", contextlib.nullcontext),
    ]
    for owner, name, value in replacements:
        getattr(owner, name)  # fails if it has moved
        setattr(owner, name, value)


class SharedProcessApp(App[None], inherit_bindings=False):
    failure: BaseException | None = None
    _variables: dict[str, str] | None = None

    def repaint(self) -> None:
        """Something on the screen is out of date."""
        raise NotImplementedError

    def slim_down(self) -> None:
        self.stylesheet._parse_cache = _PARSED_CSS  # every connection has the same CSS
        self._disable_tooltips = self._disable_notifications = True  # two more widgets on every screen

    def update_styles(self, node: DOMNode, animate: bool = True) -> None:
        """No style of ours changes once it has been applied."""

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

    def run_guarded(self, work: Callable[[], None]) -> None:
        """As if a message had asked for it, without the trip through the queue."""
        if vars(self).get("_running"):
            with self._context():
                try:
                    work()
                except Exception as error:
                    self._handle_exception(error)


def dismantle(*nodes: DOMNode) -> None:
    """Break the cycles of a closed app or screen, so that its memory returns without a full collection."""

    def clear() -> None:
        for node in nodes:
            vars(node).clear()

    # Not at once: its last messages and timers still look at it.
    asyncio.get_running_loop().call_later(DISMANTLE_SECONDS, clear, context=contextvars.Context())


class InputParser:
    """Takes whole keys and mouse reports, as `Keyboard` cuts them."""

    def __init__(self) -> None:
        self._parser = XTermParser()

    def parse(self, token: str) -> list[Message]:
        if token.startswith("\x1b[<"):
            report = self._parser.parse_mouse_code(token)
            return [report] if report else []
        return list(self._parser._sequence_to_key_events(token))
