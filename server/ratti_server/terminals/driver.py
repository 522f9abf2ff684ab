"""Textual's driver for a terminal at the other end of a connection."""

import re
from collections.abc import Callable, Mapping
from typing import Any

from textual.app import App

from ratti_tui.terminal.driver import TerminalDriver
from ratti_tui.terminal.keyboard import Token
from ratti_tui.terminal.touches import Touched

from ..metering.metrics import FRAMES, REFUSALS
from ..metering.rates import Bucket
from .pacer import Pacer
from .page import Touch
from .terminal import DRAIN_POLL_SECONDS, Terminal

RESIZE_SECONDS = 0.05
RESIZE_CELLS_A_SECOND = 20_000
NO_CONTROLS: Mapping[str, object] = {"bar": [], "lists": [], "fields": [], "back": None}
# A title, a notification or a copied line, each with its number, or else a bell. No repaint brings these back.
_ALERT = re.compile(rb"\x1b\](\d+);[^\x07\x1b]*(?:\x07|\x1b\\)|\x07")


class RemoteDriver(TerminalDriver):
    def __init__(
        self,
        app: App[Any],
        *,
        terminal: Terminal,
        pacer: Pacer,
        controls: Callable[[], Mapping[str, object]],
        **options: Any,
    ) -> None:
        super().__init__(app, longest_paste=terminal.limits.paste_characters, **options)
        self._terminal, self._pacer = terminal, pacer
        self._key_rate = Bucket(terminal.limits.keys_per_second, 2 * terminal.limits.keys_per_second)
        self._skipping = False
        self._missed_alerts: dict[bytes | None, bytes] = {}  # the latest of each kind
        self._touch_page = terminal.page if terminal.page and terminal.page.hello.touch else None
        self._controls, self._told = controls, NO_CONTROLS

    def start_application_mode(self) -> None:
        super().start_application_mode()
        self._size = self._terminal.size
        self._terminal.on_resize = self._resize_soon
        self._terminal.attach(self.receive)
        if self._touch_page:
            self._touch_page.on_touch = self._touch

    def disable_input(self) -> None:
        self._terminal.detach()
        if self._touch_page:
            self._touch_page.on_touch = None
            self._tell(NO_CONTROLS)
            self._touch_page = None

    def open_url(self, url: str, new_tab: bool = True) -> None:
        """Does nothing: the page would open on the server."""

    def deliver_binary(self, *args: Any, **kwargs: Any) -> None:
        """Does nothing: the file would be saved on the server."""

    def send(self, data: bytes) -> None:
        if self._keeps_up():
            FRAMES.inc()
            self._terminal.write(data)
        else:
            self._missed_alerts |= {alert[1]: alert[0] for alert in _ALERT.finditer(data)}

    def _keeps_up(self) -> bool:
        """Says whether the reader can be sent more. One who cannot gets the present screen once they have drained."""
        if self._skipping or self._terminal.backlog > self._terminal.limits.skip_frames_bytes:
            self._skipping = True
            self.soon("drain", DRAIN_POLL_SECONDS, self._repaint_when_drained)
        return not self._skipping

    def _repaint_when_drained(self) -> None:
        """Sends the whole present screen to a slow reader, who has missed frames."""
        if self._terminal.backlog:
            self.soon("drain", DRAIN_POLL_SECONDS, self._repaint_when_drained)
        else:
            self._skipping = False
            if self._missed_alerts:
                self._terminal.write(b"".join(self._missed_alerts.values()))
                self._missed_alerts = {}
            self.repaint()

    def _resize_soon(self) -> None:
        """Draws a storm of resizes a few times a second, and less often the more each costs."""
        width, height = self._terminal.size
        wait = max(RESIZE_SECONDS + width * height / RESIZE_CELLS_A_SECOND, self._terminal.meter.pause())
        self.soon("resize", wait, lambda: self.resize(*self._terminal.size))

    def flush(self) -> None:
        if self.has_output or self._touch_page:
            with self._terminal.meter.measuring():
                super().flush()
                if self._touch_page and self.is_open and self._app.screen_stack and self._keeps_up():
                    self._tell(self._controls())

    def _tell(self, controls: Mapping[str, object]) -> None:
        if self._touch_page and controls != self._told:
            self._told = controls
            self._touch_page.tell("controls", **controls)

    def _touch(self, touch: Touch) -> None:
        self._pacer.give_way()
        if not self._key_rate.take():
            REFUSALS.labels("key_rate").inc()
            return
        with self._terminal.meter.measuring():
            self._context.copy().run(self._post, touch)

    def _post(self, touch: Touch) -> None:
        """Posts a touch. A field's text and its submission are two events, so that the second waits for the first."""
        self.process_message(Touched(touch.serial, touch.text))
        if touch.submits and touch.text is not None:
            self.process_message(Touched(touch.serial))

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
