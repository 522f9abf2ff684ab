"""One SSH connection: who it proved to be, and what it may cost. It overrides asyncssh's private methods."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, cast

import asyncssh
from asyncssh.constants import MSG_IGNORE

from ..club.lobby.presence import Caller
from ..config import Config
from ..metering.quotas import Quotas
from ..metering.rates import Bucket, Payer, network_of
from ..store.names import name_key
from ..terminals.gate import Gate
from ..terminals.terminal import Terminal
from .allowed_keys import AllowedKeys, Permit
from .channel import PIECE_BYTES
from .keys import is_weak

_HELD_PACKET_BYTES = 1000  # more than one takes, so that they stay few enough to count


@dataclass
class SSHDoor:
    """What all of a server's SSH connections share."""

    config: Config
    gate: Gate
    quotas: Quotas
    allowed_keys: AllowedKeys | None
    serve: Callable[[Terminal], None]
    connections: set["Connection"] = field(default_factory=set)


class Connection(asyncssh.SSHServerConnection, asyncio.BufferedProtocol):
    """Adds what asyncssh leaves out: the socket's own back-pressure, and limits on what a client may cost."""

    _read_buffer = bytearray(PIECE_BYTES)  # small, so that one read is never much work; emptied at once, so shared

    def __init__(self, door: SSHDoor, options: asyncssh.SSHServerConnectionOptions, address: str) -> None:
        self.door, self.address = door, address
        super().__init__(asyncio.get_running_loop(), options)
        limits = door.config.limits
        self.fingerprint: str | None = None
        self.weak_key = self.logged_in = False
        self.permit = Permit()
        self.payer = Payer(object(), network_of(address) if limits.per_address else None)  # a guest is its connection
        self.meter = door.quotas.meter(self.payer)
        self._inflow = Bucket(limits.bytes_per_second, 2 * limits.bytes_per_second)
        self._inflated_bytes = 0  # of the sessions' input in the latest read

    def identify(self, key: asyncssh.SSHKey, permit: Permit) -> None:
        self.fingerprint, self.weak_key, self.permit = key.get_fingerprint(), is_weak(key), permit
        self.payer = self.payer._replace(identity=(self.fingerprint, name_key(self.get_extra_info("username"))))
        self.meter.shares = self.door.quotas.core_shares(self.payer)

    @property
    def caller(self) -> Caller:
        return Caller(self.get_extra_info("username"), self.fingerprint, self.address, self.payer, self.weak_key)

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.socket = cast(asyncio.Transport, transport)
        self.door.connections.add(self)
        super().connection_made(transport)

    def connection_lost(self, exc: Exception | None = None) -> None:
        if self in self.door.connections:
            self.door.connections.remove(self)
            self.door.gate.release(self.address, logged_in=self.logged_in)
        super().connection_lost(exc)

    def send_packet(self, pkttype: int, *args: bytes, handler: Any = None) -> None:
        """Sends all but asyncssh's empty packets, which only protect CBC ciphers: we offer none."""
        if pkttype != MSG_IGNORE:
            super().send_packet(pkttype, *args, handler=handler)

    def get_buffer(self, sizehint: int) -> bytearray:
        return self._read_buffer

    def buffer_updated(self, nbytes: int) -> None:
        if self._auth_in_progress:
            self._next_service = b"ssh-userauth"  # paramiko asks for the service again with each way of logging in
        self._inflated_bytes = 0
        with self.meter.measuring():
            self.data_received(bytes(self._read_buffer[:nbytes]))
        if self.backlog > 2 * self.door.config.limits.output_bytes:
            self.abort()  # it asks for replies, and reads none
        elif wait := max(self._inflow.borrow(max(nbytes, self._inflated_bytes)), self.meter.pause()):
            self.socket.pause_reading()
            asyncio.get_running_loop().call_later(wait, self.socket.resume_reading)

    def count_input(self, inflated_bytes: int) -> None:
        self._inflated_bytes += inflated_bytes

    @property
    def backlog(self) -> int:
        """The bytes waiting to go out, with those held for a key exchange that the client may never finish."""
        held = sum(_HELD_PACKET_BYTES + sum(map(len, parts)) for _, parts in self._deferred_packets)
        return self.socket.get_write_buffer_size() + held

    async def reload_config(self) -> None:
        """Does nothing: we have no configuration file, and looking for one costs a thread for each login."""
