"""A session channel that bounds what it keeps of a client's input. It overrides asyncssh's private methods."""

import asyncio
from collections.abc import Callable

import asyncssh
from asyncssh.packet import SSHPacket

PIECE_BYTES = 4096
LONGEST_VARIABLE = 200
_WINDOW_BYTES = 64 * 1024
_PACKET_BYTES = 32 * 1024
_VARIABLES = (b"LANG", b"LANGUAGE", b"LC_ALL", b"LC_CTYPE", b"LC_MESSAGES", b"COLORTERM", b"NO_COLOR")


class Channel(asyncssh.SSHServerChannel[bytes]):
    def __init__(self, connection: asyncssh.SSHServerConnection, count_input: Callable[[int], None]) -> None:
        super().__init__(
            connection,
            asyncio.get_running_loop(),
            allow_pty=True,
            accept_env=_VARIABLES,
            set_env={},
            line_editor=False,
            line_echo=False,
            line_history=0,
            max_line_length=0,
            encoding=None,
            errors="",
            window=_WINDOW_BYTES,
            max_pktsize=_PACKET_BYTES,
        )
        self._count_input = count_input

    def _process_env_request(self, packet: SSHPacket) -> bool:
        """Takes a variable, and cuts a long value short."""
        accepted = super()._process_env_request(packet)
        self._env = {name: value[:LONGEST_VARIABLE] for name, value in self._env.items()}
        return accepted

    def _accept_data(self, data: bytes, datatype: int | None = None) -> None:
        """Takes input in even pieces: a big one cannot be paused half-way, and many tiny ones take megabytes."""
        self._count_input(len(data))
        if self._recv_buf and len(self._recv_buf[-1][0]) < PIECE_BYTES:
            earlier = self._recv_buf.pop()[0]
            self._recv_window += len(earlier)
            data = earlier + data
        for start in range(0, len(data), PIECE_BYTES):
            super()._accept_data(data[start : start + PIECE_BYTES], datatype)

    def _deliver_data(self, data: bytes, datatype: int | None) -> None:
        """Passes input on. asyncssh would open the window again, even while the last windowful is still waiting."""
        if self._recv_buf and self._session:
            self._session.data_received(data, datatype)
        else:
            super()._deliver_data(data, datatype)
