"""An SSH session channel, as a terminal."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress

import asyncssh

from ..terminals.terminal import Terminal
from .connection import Connection

_log = logging.getLogger(__name__)


class SSHTerminal(Terminal, asyncssh.SSHServerSession[bytes]):
    def __init__(self, connection: Connection, on_closed: Callable[[], None]) -> None:
        super().__init__(connection.caller, connection.door.config.limits, connection.meter.shares)
        self._connection, self._on_closed = connection, on_closed

    def connection_made(self, chan: asyncssh.SSHServerChannel[bytes]) -> None:
        self._channel = chan
        self._unused = asyncio.get_running_loop().call_later(self.limits.no_channel_seconds, chan.close)

    def connection_lost(self, exc: Exception | None) -> None:
        try:
            self._unused.cancel()
            self.was_cut_off = exc is not None
            self.hang_up()
            self._on_closed()
        except Exception:  # asyncssh would drop it without a word
            _log.exception("Closing the session from %s failed", self.caller.address)

    def pty_requested(self, term_type: str, term_size: tuple[int, int, int, int], term_modes: object) -> bool:
        if not self._connection.permit.terminal:
            return False
        self.term = term_type
        self.resize(*term_size[:2])
        return True

    def terminal_size_changed(self, width: int, height: int, pixwidth: int, pixheight: int) -> None:
        self.resize(width, height)

    def shell_requested(self) -> bool:
        return True

    def exec_requested(self, command: str) -> bool:
        self.command = command
        return True

    def session_started(self) -> None:
        self._unused.cancel()
        permit = self._connection.permit
        self.command = self.command if permit.command is None else permit.command
        self.environment = {**self._channel.get_environment(), **permit.environment, "TERM": self.term or ""}
        self._connection.door.serve(self)

    def data_received(self, data: bytes, datatype: int | None) -> None:
        self.receive(data)

    def eof_received(self) -> bool:
        self.end_input()
        return True  # output goes on

    @property
    def backlog(self) -> int:
        return self._channel.get_write_buffer_size() + self._connection.backlog

    def transmit(self, data: bytes, *, error: bool) -> None:
        if not self._connection.socket.is_closing():
            with suppress(BrokenPipeError):
                self._channel.write(data, asyncssh.EXTENDED_DATA_STDERR if error else None)

    def pause_input(self, paused: bool) -> None:
        if paused:
            self._channel.pause_reading()
        else:
            self._channel.resume_reading()

    def exit(self, status: int) -> None:
        with suppress(OSError):
            self._channel.exit(status)
        # A client that reads nothing would keep the closing channel for ever.
        if self.backlog:
            asyncio.get_running_loop().call_later(self.limits.no_channel_seconds, self._abort_if_stuck)

    def abort(self) -> None:
        self._connection.abort()

    def _abort_if_stuck(self) -> None:
        if self._channel.get_write_buffer_size():
            self.abort()
