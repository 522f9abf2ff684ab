"""What our two drivers for Textual share: one reads this computer's terminal, and one an SSH channel."""

import asyncio
import contextvars
import time
from collections.abc import Callable
from typing import Any

from textual import events
from textual.app import App
from textual.driver import Driver
from textual.geometry import Size
from textual.message import Message

from ..settings import Colours
from .keyboard import ESCAPE_SECONDS, Keyboard, Token
from .output import fit_to_terminal
from .parser import EventParser

# No cursor, no wrapping, bracketed paste, and clicks and drags, but not bare motion, which burns processor time.
MODES = "\x1b[0m\x1b[?25l\x1b[?7l\x1b[?2004h\x1b[?1000h\x1b[?1002h\x1b[?1006h"
ENTER = f"\x1b[?1049h{MODES}\x1b[2J"
RESTORE = "\x1b[0m\x1b[2J\x1b[H\x1b[?2004l\x1b[?1006l\x1b[?1002l\x1b[?1000l\x1b[?7h\x1b[?25h\x1b[?1049l"
LONGEST_PASTE = 500
ALERT_SECONDS = 0.2


class TerminalDriver(Driver):
    def __init__(self, app: App[Any], *, colours: Colours, longest_paste: int = LONGEST_PASTE, **options: Any) -> None:
        super().__init__(app, **options)
        self.is_open = False
        self._colours = colours
        self._context = contextvars.copy_context()
        self._keyboard, self._parser = Keyboard(longest_paste), EventParser()
        self._output: list[str] = []
        self._alerts = ""
        self._timers: dict[str, asyncio.TimerHandle] = {}

    def send(self, data: bytes) -> None:
        """Sends bytes to the terminal."""
        raise NotImplementedError

    def start_application_mode(self) -> None:
        self.is_open = True

    def stop_application_mode(self) -> None:
        self.is_open = False
        for timer in self._timers.values():
            timer.cancel()

    def write(self, data: str) -> None:
        if not self._output:
            self._loop.call_soon(self._flush_what_is_left)
        self._output.append(data)

    def alert(self, code: str) -> None:
        """Sends a title, a notification or a bell. It goes as it is, with the next frame if there is one soon."""
        self._alerts += code
        self.soon("alert", ALERT_SECONDS, self.flush)

    @property
    def has_output(self) -> bool:
        return bool(self._output or self._alerts)

    def flush(self) -> None:
        text = fit_to_terminal("".join(self._output), self._colours) + self._alerts
        self._output, self._alerts = [], ""
        if text and self.is_open:
            self.send(text.encode(errors="replace"))

    def _flush_what_is_left(self) -> None:
        if self._output:  # a redraw flushes for itself, and a second flush would read a page's controls again
            self.flush()

    def send_message(self, message: Message) -> None:
        self._app.post_message(message)  # we are on the app's own thread

    def receive(self, data: bytes) -> None:
        """Takes bytes from the terminal, and posts the events that they stand for."""
        self._context.copy().run(self.take, self._keyboard.feed(data, time.monotonic()))
        if self._keyboard.escape_pending:
            self.soon("escape", ESCAPE_SECONDS, lambda: self.take(self._keyboard.flush_escape()))

    def take(self, tokens: list[Token]) -> None:
        for token in tokens:
            if token.text == "\x0c":  # Ctrl+L: whatever garbled the screen may have changed its modes too
                self.write(MODES)
            for event in self._parser.parse(token):
                self.process_message(event)

    def resize(self, width: int, height: int) -> None:
        self._size = width, height
        self.process_message(events.Resize(Size(width, height), Size(width, height)))
        self.repaint()  # Textual ignores a window that shrank and grew back, but that has lost some of the picture

    def repaint(self) -> None:
        self._app.call_later(self._app.refresh)

    def soon(self, name: str, seconds: float, act: Callable[[], None]) -> None:
        """Calls `act` after some seconds, unless a call of that name is already due."""

        def run() -> None:
            del self._timers[name]
            act()

        if self.is_open and name not in self._timers:
            self._timers[name] = self._loop.call_later(seconds, run, context=self._context)
