"""A page's WebSocket, as a terminal."""

import asyncio
from collections.abc import Callable

from ..metering.metrics import REFUSALS
from ..terminals.page import Touch
from ..terminals.terminal import Terminal
from .connection import Connection
from .messages import Malformed, Opening, Ping, Size, read_message

_PIECE_BYTES = 4096
_WINDOW_BYTES = 64 * 1024  # of input that waits for its reader, before the socket is left unread
_LOCALES = {"en": "en_US.UTF-8", "it": "it_IT.UTF-8"}


class WebTerminal(Terminal):
    """A terminal whose bytes are a socket's binary frames. It is also the `Page`, which has the text frames."""

    def __init__(self, connection: Connection, opening: Opening) -> None:
        super().__init__(connection.caller, connection.limits, connection.meter.shares)
        self._connection = connection
        self.page, self.hello, self.command = self, opening.hello, opening.command
        self.on_touch: Callable[[Touch], None] | None = None
        self.term = "xterm-256color"
        self.environment = {"TERM": self.term, "COLORTERM": "truecolor", "LANG": _LOCALES[connection.browser.language]}
        self.resize(*opening.size)
        self._waiting = bytearray()
        self._is_paused = self._is_full = False
        self._closing: asyncio.Task[None] | None = None

    def take(self, message: str | bytes) -> None:
        """Acts on a message from the page, or raises `Malformed`."""
        if isinstance(message, bytes):
            self._waiting += message
            self._deliver()
            return
        match read_message(message):
            case Size(columns, rows):
                self.resize(columns, rows)
            case Touch() as touch:
                self.note_input()
                if self.on_touch:
                    self.on_touch(touch)
            case Ping():
                self.tell("pong")
            case _:
                raise Malformed

    def lose(self) -> None:
        """Ends the visit as the socket closes. A closed tab counts as cut off, since phones close tabs unasked."""
        self.was_cut_off = self._closing is None
        self.hang_up()

    def tell(self, kind: str, **fields: object) -> None:
        if self.backlog > self.limits.output_bytes:
            REFUSALS.labels("slow_reader").inc()
            self.abort()
        else:
            self._connection.tell(kind, **fields)

    @property
    def backlog(self) -> int:
        return self._connection.backlog

    def transmit(self, data: bytes, *, error: bool) -> None:
        self._connection.post(data)

    def pause_input(self, paused: bool) -> None:
        self._is_paused = paused
        if self._waiting and not paused:
            asyncio.get_running_loop().call_soon(self._deliver, context=self.meter.context())

    def exit(self, status: int) -> None:
        self._closing = asyncio.create_task(self._connection.close())
        self._connection.abort_in(self.limits.no_channel_seconds)  # the page may read nothing

    def abort(self) -> None:
        self._connection.transport.abort()

    def _deliver(self) -> None:
        while self._waiting and not self._is_paused:
            piece, self._waiting = bytes(self._waiting[:_PIECE_BYTES]), self._waiting[_PIECE_BYTES:]
            with self.meter.measuring():
                self.receive(piece)
        if self._is_full != (len(self._waiting) > _WINDOW_BYTES):
            self._is_full = not self._is_full
            self._connection.hold_reading(self._is_full)
