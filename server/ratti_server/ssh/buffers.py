"""Bounds the places where asyncssh keeps whatever a client sends. These override its private methods."""

import zlib
from collections.abc import Callable

import asyncssh
from asyncssh.compression import Decompressor
from asyncssh.packet import SSHPacket

PIECE_BYTES = 4096
LONGEST_VARIABLE = 200
_VARIABLES = (b"LANG", b"LANGUAGE", b"LC_ALL", b"LC_CTYPE", b"LC_MESSAGES", b"COLORTERM", b"NO_COLOR")


class Channel(asyncssh.SSHServerChannel[bytes]):
    def _process_env_request(self, packet: SSHPacket) -> bool:
        """Keeps only the variables that we read."""
        name, value = packet.get_string(), packet.get_string()
        if name in _VARIABLES:
            self._env[name] = value[:LONGEST_VARIABLE]
        return True

    def _accept_data(self, data: bytes, datatype: int | None = None) -> None:
        """In even pieces: a big one cannot be paused half-way, and a window of tiny ones takes megabytes."""
        if self._recv_buf and len(self._recv_buf[-1][0]) < PIECE_BYTES:
            earlier = self._recv_buf.pop()[0]
            self._recv_window += len(earlier)
            data = earlier + data
        for start in range(0, len(data), PIECE_BYTES):
            super()._accept_data(data[start : start + PIECE_BYTES], datatype)

    def _deliver_data(self, data: bytes, datatype: int | None) -> None:
        """asyncssh opens the window again with any delivery, even while the last windowful is still waiting."""
        if self._recv_buf and self._session:
            self._session.data_received(data, datatype)
        else:
            super()._deliver_data(data, datatype)


class BoundedInflater(Decompressor):
    def __init__(self, most_bytes: int, count: Callable[[int], object]) -> None:
        self._most_bytes, self._count = most_bytes, count
        self._zlib = zlib.decompressobj()

    def decompress(self, data: bytes) -> bytes | None:
        """None ends the connection."""
        try:
            inflated = self._zlib.decompress(data, self._most_bytes + 1)
        except zlib.error:
            return None
        self._count(max(0, len(inflated) - len(data)))
        return None if len(inflated) > self._most_bytes or self._zlib.eof else inflated
