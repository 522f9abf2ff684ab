"""One SSH connection: who it proved to be, and what it may open. Forwarding and subsystems stay refused."""

import asyncio
import logging
import os
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, cast

import asyncssh
from asyncssh.constants import MSG_IGNORE
from asyncssh.kex import get_kex_algs
from asyncssh.packet import PacketDecodeError

from ratti_engine.options import user_folder

from ..club.people.names import GUEST
from ..config import Config
from ..metering.metrics import LOGINS, REFUSALS
from ..metering.quotas import Quotas
from ..metering.rates import Bucket, Who
from ..store.names import name_key
from ..terminals.gate import Gate, network_of
from .allowed_keys import AllowedKeys, Permit
from .channel import PIECE_BYTES, Channel
from .keys import is_weak
from .terminal import Terminal

_log = logging.getLogger(__name__)

# The client's order decides. Ours starts with curve25519 because Dropbear sends a guess, and asyncssh
# and Dropbear only agree that the guess was right when it is first on both lists.
_KEY_EXCHANGES = (
    "curve25519-sha256",
    "curve25519-sha256@libssh.org",
    "mlkem768x25519-sha256",
    "sntrup761x25519-sha512",
)
_CIPHERS = "aes128-gcm@openssh.com,aes256-gcm@openssh.com,aes128-ctr,aes256-ctr"
_MACS = "hmac-sha2-256-etm@openssh.com,hmac-sha2-512-etm@openssh.com,hmac-sha2-256"
_CLIENTS_FAULTS = (asyncssh.Error, PacketDecodeError, OSError)
_HELD_PACKET_BYTES = 1000  # more than one takes, so that they stay few enough to count


@dataclass
class SharedState:
    """What all of a server's connections share."""

    config: Config
    gate: Gate
    quotas: Quotas
    allowed_keys: AllowedKeys | None
    serve: Callable[[Terminal], None]
    connections: set["Connection"] = field(default_factory=set)


def ssh_options(config: Config, host_key: asyncssh.SSHKey) -> asyncssh.SSHServerConnectionOptions:
    if user_folder(Path.home) is None:
        os.environ["HOME"] = str(config.data_dir)  # asyncssh works out ~/.ssh, though we have it read nothing there
    return asyncssh.SSHServerConnectionOptions(
        server_factory=_Login,
        server_host_keys=[host_key],
        server_version="ratti",
        config=None,
        kex_algs=_available_key_exchanges(),
        encryption_algs=_CIPHERS,
        mac_algs=_MACS,
        compression_algs=["none", "zlib@openssh.com"],  # paramiko cannot connect without "none"
        pubkey_signature_algs="*",  # with DSA and RSA's SHA-1, so that accounts with old keys and clients still open
        max_auth_tries=config.limits.login_tries,
        max_startups=None,  # the gate counts these, and says why it refuses
        encoding=None,
        line_editor=False,
        agent_forwarding=False,
        x11_forwarding=False,
        gss_host=None,
        x509_trusted_certs=None,
        login_timeout=0,  # ours says why
        keepalive_interval=config.timing.keepalive,
        keepalive_count_max=2,
    )


def _available_key_exchanges() -> list[str]:
    """The post-quantum ones depend on the installed cryptography library."""
    return [name for name in _KEY_EXCHANGES if name.encode() in get_kex_algs()]


class Connection(asyncssh.SSHServerConnection, asyncio.BufferedProtocol):
    """Adds what asyncssh leaves out: the socket's own back-pressure, and limits on what a client may cost."""

    _read_buffer = bytearray(PIECE_BYTES)  # small, so that one read is never much work; emptied at once, so shared

    def __init__(self, shared: SharedState, options: asyncssh.SSHServerConnectionOptions, address: str) -> None:
        self.shared, self.address = shared, address
        super().__init__(asyncio.get_running_loop(), options)
        limits = shared.config.limits
        self.fingerprint: str | None = None
        self.weak_key = self.logged_in = False
        self.permit = Permit()
        self.who = Who(object(), network_of(address) if limits.per_address else None)  # a guest is its connection
        self.meter = shared.quotas.meter(self.who)
        self._inflow = Bucket(limits.bytes_per_second, 2 * limits.bytes_per_second)
        self._inflated_bytes = 0  # of the sessions' input in the latest read

    def identify(self, key: asyncssh.SSHKey, permit: Permit) -> None:
        self.fingerprint, self.weak_key, self.permit = key.get_fingerprint(), is_weak(key), permit
        self.who = self.who._replace(caller=(self.fingerprint, name_key(self.get_extra_info("username"))))
        self.meter.shares = self.shared.quotas.core_shares(self.who)

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.socket = cast(asyncio.Transport, transport)
        self.shared.connections.add(self)
        super().connection_made(transport)

    def connection_lost(self, exc: Exception | None = None) -> None:
        if self in self.shared.connections:
            self.shared.connections.remove(self)
            self.shared.gate.release(self.address, logged_in=self.logged_in)
        super().connection_lost(exc)

    def send_packet(self, pkttype: int, *args: bytes, handler: Any = None) -> None:
        """asyncssh sends an empty packet before each real one. That only protects CBC ciphers, and we offer none."""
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
        if self.backlog > 2 * self.shared.config.limits.output_bytes:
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
        """We have no configuration file, and looking for one costs a thread for each login."""


class _Login(asyncssh.SSHServer):
    def __init__(self) -> None:
        self._offered: tuple[object, asyncssh.SSHKey, Permit] | None = None
        self._channels = 0
        self._refusal_logged = False
        self._openings = Bucket(1, 20)
        self._deadline: asyncio.TimerHandle | None = None

    def connection_made(self, conn: asyncssh.SSHServerConnection) -> None:
        self._connection = cast(Connection, conn)
        self._shared = self._connection.shared
        self._disconnect_in(self._shared.config.limits.login_seconds, "Logging in took too long.")

    def connection_lost(self, exc: Exception | None) -> None:
        """Logs a fault of ours. asyncssh catches whatever a callback raises, and only ends the connection with it."""
        if exc and not isinstance(exc, _CLIENTS_FAULTS):
            _log.error("The connection from %s failed", self._connection.address, exc_info=exc)
        if self._deadline:
            self._deadline.cancel()

    def begin_auth(self, username: str) -> bool:
        # A keyless client in batch mode only gets in if it is asked nothing at all.
        return self._shared.allowed_keys is not None or username.lower() != GUEST

    def public_key_auth_supported(self) -> bool:
        return True

    def validate_public_key(self, username: str, key: asyncssh.SSHKey) -> bool:
        """Also called for a key that is only offered. Each request has its own task, which ties the key to it."""
        allowed = self._shared.allowed_keys
        permit = allowed.permit(key.get_fingerprint(), self._connection.address) if allowed else Permit()
        self._offered = (asyncio.current_task(), key, permit) if permit else None
        if allowed and not permit and key.get_fingerprint() in allowed.permits and not self._refusal_logged:
            self._refusal_logged = True
            _log.info("%s has expired, or is not allowed from %s", key.get_fingerprint(), self._connection.address)
        return permit is not None

    def kbdint_auth_supported(self) -> bool:
        return self._shared.allowed_keys is None

    def get_kbdint_challenge(self, username: str, lang: str, submethods: str) -> bool:
        return True  # no questions: this is how a keyless client enters

    def auth_completed(self) -> None:
        connection = self._connection
        # Only the request that succeeded can have carried a signature.
        if self._offered and self._offered[0] is asyncio.current_task():
            connection.identify(*self._offered[1:])
        elif self._shared.allowed_keys:
            connection.abort()  # overlapping requests: which key's options apply is not known
        self._offered = None
        if connection in self._shared.connections:
            connection.logged_in = True
            self._shared.gate.handshakes -= 1
        LOGINS.inc()
        self._expect_channel()

    def session_requested(self) -> tuple[Channel, Terminal]:
        limit = self._shared.config.limits.channels
        if self._channels >= limit or not self._openings.take():
            REFUSALS.labels("channels").inc()
            raise asyncssh.ChannelOpenError(
                asyncssh.OPEN_RESOURCE_SHORTAGE, f"At most {limit} sessions on a connection, and one new a second"
            )
        self._channels += 1
        if self._deadline:
            self._deadline.cancel()
        connection = self._connection
        terminal = Terminal(connection, self._shared.config.limits, self._shared.serve, self._channel_closed)
        return Channel(connection, connection.count_input), terminal

    def _channel_closed(self) -> None:
        self._channels -= 1
        if not self._channels and not self._connection.is_closed():
            self._expect_channel()

    def _expect_channel(self) -> None:
        seconds = self._shared.config.limits.no_channel_seconds
        self._disconnect_in(seconds, "No session was opened. This server only plays a game: connect without -N.")

    def _disconnect_in(self, seconds: float, reason: str) -> None:
        if self._deadline:
            self._deadline.cancel()
        disconnect = self._connection.disconnect
        self._deadline = asyncio.get_running_loop().call_later(
            seconds, disconnect, asyncssh.DISC_BY_APPLICATION, reason
        )
