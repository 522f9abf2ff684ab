"""Textual's driver for an SSH terminal."""

import asyncio
import contextvars
import time
from collections import deque
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, cast

from textual import events
from textual.app import App
from textual.driver import Driver
from textual.geometry import Size
from textual.message import Message

from ratti_tui.art.canvas import Picture, Row
from ratti_tui.art.look import Look
from ratti_tui.terminal.keyboard import ESCAPE_SECONDS, Keyboard, Token

from ..metrics import FRAMES, REFUSALS
from ..rates import Bucket
from .escapes import row_change
from .terminal import DRAIN_POLL_SECONDS
from .textual_internals import InputParser

if TYPE_CHECKING:
    from .screen import ServedApp

RESIZE_SECONDS = 0.05
RESIZE_CELLS_A_SECOND = 50_000


class SSHDriver(Driver):
    def __init__(self, app: App[Any], **options: Any) -> None:
        super().__init__(app, **options)
        self.app = cast("ServedApp", app)
        self.app.painter, self.app.paint_whole = self._paint, self.paint_whole
        self.terminal = self.app.terminal
        self.loop = asyncio.get_running_loop()
        self.context = contextvars.copy_context()
        limits = self.terminal.limits
        self._keyboard, self._parser = Keyboard(limits.paste_characters), InputParser()
        self._key_rate = Bucket(limits.keys_per_second, 2 * limits.keys_per_second)
        self._input: deque[Message] = deque()
        self._output: list[str] = []
        self._timers: dict[str, asyncio.TimerHandle] = {}
        self._whole: tuple[Picture, Look] | None = None  # what the terminal shows, if we know all of it
        self._open = False

    def start_application_mode(self) -> None:
        self._open = True
        self.terminal.on_resize = self._resize_soon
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
        self._queue(data)

    def _paint(self, x: int, y: int, row: Row, before: Row, look: Look) -> None:
        self._whole = None
        self._queue(row_change(x, y, row, before, look))

    def paint_whole(self) -> None:
        if whole := self.app.whole_picture():
            (picture, look), known = whole, self._whole
            comparable = known and known[1] == look and len(known[0].rows) == len(picture.rows)
            before = known[0].rows if known and comparable else ((),) * len(picture.rows)
            for y, row in enumerate(picture.rows):
                if row != before[y]:
                    self._queue(row_change(0, y, row, before[y], look))
            self._whole = whole

    def _repaint_from_nothing(self) -> None:
        self._whole = None
        self.app.repaint()

    def _queue(self, text: str) -> None:
        """Everything drawn in one turn of the loop goes in one packet."""
        if not self._output:
            self.loop.call_soon(self._send)
        self._output.append(text)

    def _send(self) -> None:
        text, self._output = "".join(self._output), []
        if not text or not self._open or "drain" in self._timers:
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
            self._repaint_from_nothing()

    def _soon(self, name: str, seconds: float, act: Callable[[], None]) -> None:
        def run() -> None:
            del self._timers[name]
            with self.terminal.meter.measuring():
                act()

        if self._open and name not in self._timers:
            self._timers[name] = self.loop.call_later(seconds, run, context=self.context)

    def _resize_soon(self) -> None:
        """A storm of resizes is drawn a few times a second, and less often the more each costs."""
        width, height = self.terminal.size
        wait = RESIZE_SECONDS + width * height / RESIZE_CELLS_A_SECOND
        self._soon("resize", max(wait, self.terminal.meter.pause()), self._resize)

    def _resize(self) -> None:
        self._size = self.terminal.size
        self.app.deliver(events.Resize(Size(*self._size), Size(*self._size)))
        self._repaint_from_nothing()  # a terminal that shrank and grew back has lost some of the picture

    def _receive(self, data: bytes) -> None:
        with self.terminal.meter.measuring():
            self.context.copy().run(self._post, self._keyboard.feed(data, time.monotonic()))
        if self._keyboard.escape_pending:
            self._soon("escape", ESCAPE_SECONDS, lambda: self._post(self._keyboard.flush_escape()))

    def _post(self, tokens: list[Token]) -> None:
        for text, pasted in tokens:
            if text in ("\x03", "\x11"):  # Ctrl-C and Ctrl-Q
                self.terminal.hang_up()  # works however busy the app is
            elif len(self._input) >= self._key_rate.burst or not self._key_rate.take():
                REFUSALS.labels("key_rate").inc()
                break
            elif pasted:
                self._input.append(events.Paste(text))
            else:
                self._input += self._parser.parse(text)
        self._deliver_input()

    def _deliver_input(self) -> None:
        """What has to wait keeps the time at which it was typed."""
        while self._input:
            if pause := self.terminal.meter.pause():
                self._soon("input", pause, self._deliver_input)
                break
            self.app.take_input(self._input.popleft())
        self._send()
