"""One SSH session channel, as the thing that a player types into and reads from."""

import asyncio
import logging
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any, Protocol

import asyncssh

from ratti_engine.errors import Refusal

from ..config import Limits
from ..metering.cpu_time import Meter
from ..metering.metrics import REFUSALS
from ..metering.rates import Who
from .allowed_keys import Permit

_log = logging.getLogger(__name__)
DEFAULT_SIZE = 80, 24
DRAIN_POLL_SECONDS = 0.25


class Peer(Protocol):
    """The connection that a terminal is on."""

    address: str
    fingerprint: str | None
    weak_key: bool
    who: Who
    permit: Permit
    meter: Meter
    socket: asyncio.Transport

    @property
    def backlog(self) -> int: ...

    def get_extra_info(self, name: str) -> Any: ...

    def abort(self) -> None: ...


class Terminal(asyncssh.SSHServerSession[bytes]):
    def __init__(
        self, connection: Peer, limits: Limits, serve: Callable[["Terminal"], None], on_closed: Callable[[], None]
    ) -> None:
        self.connection, self.limits, self._serve = connection, limits, serve
        self.meter = Meter(connection.meter.shares)
        self.command = ""
        self.on_cut_off: Callable[[], None] | None = None  # as opposed to closed by the client
        self.term: str | None = None  # None without a pseudo-terminal
        self.size = DEFAULT_SIZE
        self.last_input = time.monotonic()
        self.hung_up: asyncio.Future[Refusal | None] = asyncio.get_running_loop().create_future()
        self.on_resize: Callable[[], None] | None = None
        self._on_data: Callable[[bytes], None] | None = None
        self._on_end: Callable[[], None] | None = None
        self._early, self._ended = b"", False
        self._on_closed = on_closed

    def connection_made(self, chan: asyncssh.SSHServerChannel[bytes]) -> None:
        self._channel = chan
        self._unused = asyncio.get_running_loop().call_later(self.limits.no_channel_seconds, chan.close)

    def connection_lost(self, exc: Exception | None) -> None:
        try:
            self._unused.cancel()
            if exc and self.on_cut_off:
                self.on_cut_off()
            self.hang_up()
            self._on_closed()
        except Exception:  # asyncssh would drop it without a word
            _log.exception("Closing the session from %s failed", self.connection.address)

    def pty_requested(self, term_type: str, term_size: tuple[int, int, int, int], term_modes: object) -> bool:
        if not self.connection.permit.terminal:
            return False
        self.term = term_type
        self.terminal_size_changed(*term_size)
        return True

    def terminal_size_changed(self, width: int, height: int, pixwidth: int, pixheight: int) -> None:
        self.size = min(width or DEFAULT_SIZE[0], self.limits.columns), min(height or DEFAULT_SIZE[1], self.limits.rows)
        if self.on_resize:
            self.on_resize()

    def shell_requested(self) -> bool:
        return True

    def exec_requested(self, command: str) -> bool:
        self.command = command
        return True

    def session_started(self) -> None:
        self._unused.cancel()
        if self.connection.permit.command is not None:
            self.command = self.connection.permit.command
        self._serve(self)

    def data_received(self, data: bytes, datatype: int | None) -> None:
        self.last_input = time.monotonic()
        if self._on_data:
            self._on_data(data)
        else:
            self._early += data
            self.pause_input(True)

    def eof_received(self) -> bool:
        self._ended = True
        if self._on_end:
            self._on_end()
        return True  # output goes on

    @property
    def environment(self) -> dict[str, str]:
        return {**self._channel.get_environment(), **self.connection.permit.environment, "TERM": self.term or ""}

    def attach(self, on_data: Callable[[bytes], None], on_end: Callable[[], None] | None = None) -> None:
        self._on_data, self._on_end = on_data, on_end
        early, self._early = self._early, b""
        if early:
            on_data(early)
        if self._ended and on_end:
            on_end()
        self.pause_input(False)

    def hold_input(self) -> None:
        """For the next reader."""
        self._on_data = self._on_end = None

    def detach(self) -> None:
        self._on_data, self._on_end, self.on_resize = (lambda data: None), None, None

    def pause_input(self, paused: bool) -> None:
        if paused:
            self._channel.pause_reading()
        else:
            self._channel.resume_reading()

    @property
    def backlog(self) -> int:
        """The bytes that the client has yet to take."""
        return self._channel.get_write_buffer_size() + self.connection.backlog

    async def drain(self) -> None:
        while self.backlog > self.limits.skip_frames_bytes:
            await asyncio.sleep(DRAIN_POLL_SECONDS)

    def write(self, data: bytes, *, error: bool = False) -> None:
        if self.backlog > self.limits.output_bytes:
            REFUSALS.labels("slow_reader").inc()
            self.connection.abort()
        elif not self.connection.socket.is_closing():
            with suppress(BrokenPipeError):
                self._channel.write(data, asyncssh.EXTENDED_DATA_STDERR if error and self.term is None else None)

    def say(self, text: str, *, error: bool = False) -> None:
        """With a pseudo-terminal, turning a new line into a carriage return as well is our job."""
        if text:
            self.write(
                (text if self.term is None else text.replace("\n", "\r\n")).encode(errors="replace"), error=error
            )

    def hang_up(self, why: Refusal | None = None) -> None:
        """End whatever is being served."""
        if not self.hung_up.done():
            self.hung_up.set_result(why)

    def exit(self, status: int) -> None:
        with suppress(OSError):
            self._channel.exit(status)
        # A client that reads nothing would keep the closing channel for ever.
        if self.backlog:
            asyncio.get_running_loop().call_later(self.limits.no_channel_seconds, self._abort_if_stuck)

    def _abort_if_stuck(self) -> None:
        if self._channel.get_write_buffer_size():
            self.connection.abort()
