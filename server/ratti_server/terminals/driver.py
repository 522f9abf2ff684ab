"""Textual's driver for a terminal at the other end of a connection."""

from typing import Any

from textual.app import App

from ratti_tui.terminal.driver import TerminalDriver
from ratti_tui.terminal.keyboard import Token

from ..metering.metrics import FRAMES, REFUSALS
from ..metering.rates import Bucket
from .pacer import Pacer
from .terminal import DRAIN_POLL_SECONDS, Terminal

RESIZE_SECONDS = 0.05
RESIZE_CELLS_A_SECOND = 20_000


class RemoteDriver(TerminalDriver):
    def __init__(self, app: App[Any], *, terminal: Terminal, pacer: Pacer, **options: Any) -> None:
        super().__init__(app, longest_paste=terminal.limits.paste_characters, **options)
        self._terminal, self._pacer = terminal, pacer
        self._key_rate = Bucket(terminal.limits.keys_per_second, 2 * terminal.limits.keys_per_second)
        self._skipping = False

    def start_application_mode(self) -> None:
        super().start_application_mode()
        self._size = self._terminal.size
        self._terminal.on_resize = self._resize_soon
        self._terminal.attach(self.receive)

    def disable_input(self) -> None:
        self._terminal.detach()

    def open_url(self, url: str, new_tab: bool = True) -> None:
        """Does nothing: the page would open on the server."""

    def deliver_binary(self, *args: Any, **kwargs: Any) -> None:
        """Does nothing: the file would be saved on the server."""

    def send(self, data: bytes) -> None:
        if not self._skipping and self._terminal.backlog <= self._terminal.limits.skip_frames_bytes:
            FRAMES.inc()
            self._terminal.write(data)
        else:
            self._skipping = True
            self.soon("drain", DRAIN_POLL_SECONDS, self._repaint_when_drained)

    def _repaint_when_drained(self) -> None:
        """Sends the whole present screen to a slow reader, who has missed frames."""
        if self._terminal.backlog:
            self.soon("drain", DRAIN_POLL_SECONDS, self._repaint_when_drained)
        else:
            self._skipping = False
            self.repaint()

    def _resize_soon(self) -> None:
        """Draws a storm of resizes a few times a second, and less often the more each costs."""
        width, height = self._terminal.size
        wait = max(RESIZE_SECONDS + width * height / RESIZE_CELLS_A_SECOND, self._terminal.meter.pause())
        self.soon("resize", wait, lambda: self.resize(*self._terminal.size))

    def flush(self) -> None:
        if self.has_output:
            with self._terminal.meter.measuring():
                super().flush()

    def receive(self, data: bytes) -> None:
        self._pacer.give_way()
        with self._terminal.meter.measuring():
            super().receive(data)

    def take(self, tokens: list[Token]) -> None:
        for token in tokens:
            if token.text in ("\x03", "\x11"):  # Ctrl+C and Ctrl+Q
                self._terminal.hang_up()  # works however busy the app is
            elif self._key_rate.take():
                super().take([token])
            else:
                REFUSALS.labels("key_rate").inc()
                return
