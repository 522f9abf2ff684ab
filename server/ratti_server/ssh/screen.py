"""Serves the Textual app on a terminal."""

import asyncio
import contextvars
import time
from functools import partial
from typing import Any, cast

from textual import events
from textual.app import App
from textual.driver import Driver
from textual.geometry import Size

from ratti_tui.app import Flow, RattiApp
from ratti_tui.art.canvas import Row
from ratti_tui.art.look import Look
from ratti_tui.screens.playback import Detail
from ratti_tui.settings import Preferences

from ..load import Load, Strain
from ..metrics import FRAMES, REFUSALS
from ..rates import Bucket
from . import colours
from .keyboard import ESCAPE_SECONDS, Keyboard, Token
from .terminal import DRAIN_POLL_SECONDS, Terminal
from .textual_internals import InputParser, SharedProcessApp, prepare_process

# The alternate screen, no cursor, no wrapping, clicks (but not motion, which burns CPU) and bracketed paste.
ENTER = "\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?1000h\x1b[?1006h\x1b[?2004h\x1b[2J"
RESTORE = "\x1b[0m\x1b[2J\x1b[H\x1b[?2004l\x1b[?1006l\x1b[?1000l\x1b[?7h\x1b[?25h\x1b[?1049l"
RESIZE_SECONDS = 0.1
CLOSE_SECONDS = 3
_DETAIL = {Strain.CALM: Detail.FULL, Strain.BUSY: Detail.LINKS}


class ServedApp(RattiApp, SharedProcessApp):
    def __init__(self, terminal: Terminal, preferences: Preferences, flow: Flow, load: Load) -> None:
        prepare_process()
        super().__init__(preferences, flow, SSHDriver)
        self.share_styles()
        self.terminal = terminal
        self._load = load

    def detail(self) -> Detail:
        return _DETAIL.get(self._load.strain, Detail.NONE)


class SSHDriver(Driver):
    def __init__(self, app: App[Any], **options: Any) -> None:
        super().__init__(app, **options)
        self.app = cast(ServedApp, app)
        self.app.painter = self._paint
        self.terminal = self.app.terminal
        self.loop = asyncio.get_running_loop()
        self.context = contextvars.copy_context()
        limits = self.terminal.limits
        self._keyboard, self._parser = Keyboard(limits.paste_characters), InputParser()
        self._key_rate = Bucket(limits.keys_per_second, 2 * limits.keys_per_second)
        self._output: list[str] = []
        self._timers: dict[str, asyncio.TimerHandle] = {}
        self._open = False

    def start_application_mode(self) -> None:
        self._open = True
        self.terminal.on_resize = partial(self._soon, "resize", RESIZE_SECONDS, self._resize)
        self.terminal.attach(self._receive)

    def disable_input(self) -> None:
        self.terminal.detach()

    def stop_application_mode(self) -> None:
        self._open = False
        for timer in self._timers.values():
            timer.cancel()

    def open_url(self, url: str, new_tab: bool = True) -> None:
        """It would open on the server."""

    def write(self, data: str) -> None:
        self._queue(colours.downgrade(data, self.app.preferences.abilities.colours))

    def _paint(self, x: int, y: int, row: Row, before: Row, look: Look) -> None:
        self._queue(colours.row_change(x, y, row, before, look))

    def _queue(self, text: str) -> None:
        """Everything drawn in one turn of the loop goes in one packet."""
        if not self._output:
            self.loop.call_soon(self._send)
        self._output.append(text)

    def _send(self) -> None:
        text, self._output = "".join(self._output), []
        if not self._open or "drain" in self._timers:
            return
        if self.terminal.backlog > self.terminal.limits.skip_frames_bytes:
            self._soon("drain", DRAIN_POLL_SECONDS, self._repaint_when_drained)
        else:
            FRAMES.inc()
            self.terminal.write(text.encode(errors="replace"))

    def _repaint_when_drained(self) -> None:
        """A slow reader misses frames, and then gets the whole present screen."""
        if self.terminal.backlog:
            self._soon("drain", DRAIN_POLL_SECONDS, self._repaint_when_drained)
        else:
            self.app.screen.refresh()

    def _soon(self, name: str, seconds: float, act: Any) -> None:
        def run() -> None:
            del self._timers[name]
            act()

        if self._open and name not in self._timers:
            self._timers[name] = self.loop.call_later(seconds, run, context=self.context)

    def _resize(self) -> None:
        self._size = self.terminal.size
        self.app.deliver(events.Resize(Size(*self._size), Size(*self._size)))
        self.app.screen.refresh()  # a terminal that shrank and grew back has lost some of the picture

    def _receive(self, data: bytes) -> None:
        self.context.copy().run(self._post, self._keyboard.feed(data, time.monotonic()))
        if self._keyboard.escape_pending:
            self._soon("escape", ESCAPE_SECONDS, lambda: self._post(self._keyboard.flush_escape()))

    def _post(self, tokens: list[Token]) -> None:
        for text, pasted in tokens:
            if text == "\x03":
                self.terminal.hang_up()  # works however busy the app is
            elif not self._key_rate.take():
                REFUSALS.labels("key_rate").inc()
                return
            elif pasted:
                self.app.deliver(events.Paste(text))
            else:
                for message in self._parser.parse(text):
                    self.app.deliver(message)


async def serve_screen(terminal: Terminal, preferences: Preferences, flow: Flow, load: Load) -> None:
    """However this ends, even by cancellation, the client's terminal is restored."""
    apps: list[ServedApp] = []

    async def run() -> None:
        apps.append(ServedApp(terminal, preferences, flow, load))
        await apps[0].run_async(size=terminal.size)

    terminal.write(ENTER.encode())
    running = asyncio.get_running_loop().create_task(run(), context=contextvars.Context())
    try:
        await asyncio.shield(running)
    finally:
        if apps and not running.done():
            apps[0].exit()
            await asyncio.wait([running], timeout=CLOSE_SECONDS)
        running.cancel()
        terminal.detach()
        terminal.write(RESTORE.encode())
    if apps[0].failure:
        raise apps[0].failure
