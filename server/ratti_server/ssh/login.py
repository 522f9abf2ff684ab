"""Logging in, and what a connection may then open. Forwarding and subsystems stay refused."""

import asyncio
import logging
from typing import cast

import asyncssh
from asyncssh.packet import PacketDecodeError

from ..club.people.names import GUEST
from ..metering.metrics import LOGINS, REFUSALS
from ..metering.rates import Bucket
from .allowed_keys import Permit
from .channel import Channel
from .connection import Connection
from .terminal import SSHTerminal

_log = logging.getLogger(__name__)
_CLIENTS_FAULTS = (asyncssh.Error, PacketDecodeError, OSError)


class Authenticator(asyncssh.SSHServer):
    def __init__(self) -> None:
        self._offered: tuple[object, asyncssh.SSHKey, Permit] | None = None
        self._channels = 0
        self._refusal_logged = False
        self._openings = Bucket(1, 20)
        self._deadline: asyncio.TimerHandle | None = None

    def connection_made(self, conn: asyncssh.SSHServerConnection) -> None:
        self._connection = cast(Connection, conn)
        self._door = self._connection.door
        self._disconnect_in(self._door.config.limits.login_seconds, "Logging in took too long.")

    def connection_lost(self, exc: Exception | None) -> None:
        """Logs a fault of ours. asyncssh catches whatever a callback raises, and only ends the connection with it."""
        if exc and not isinstance(exc, _CLIENTS_FAULTS):
            _log.error("The connection from %s failed", self._connection.address, exc_info=exc)
        if self._deadline:
            self._deadline.cancel()

    def begin_auth(self, username: str) -> bool:
        # A keyless client in batch mode only gets in if it is asked nothing at all.
        return self._door.allowed_keys is not None or username.lower() != GUEST

    def public_key_auth_supported(self) -> bool:
        return True

    def validate_public_key(self, username: str, key: asyncssh.SSHKey) -> bool:
        """Says whether a key would do, before it is proved. Each request has its own task, which ties the key to it."""
        allowed = self._door.allowed_keys
        permit = allowed.permit(key.get_fingerprint(), self._connection.address) if allowed else Permit()
        self._offered = (asyncio.current_task(), key, permit) if permit else None
        if allowed and not permit and key.get_fingerprint() in allowed.permits and not self._refusal_logged:
            self._refusal_logged = True
            _log.info("%s has expired, or is not allowed from %s", key.get_fingerprint(), self._connection.address)
        return permit is not None

    def kbdint_auth_supported(self) -> bool:
        return self._door.allowed_keys is None

    def get_kbdint_challenge(self, username: str, lang: str, submethods: str) -> bool:
        return True  # no questions: this is how a keyless client enters

    def auth_completed(self) -> None:
        connection = self._connection
        # Only the request that succeeded can have carried a signature.
        if self._offered and self._offered[0] is asyncio.current_task():
            connection.identify(*self._offered[1:])
        elif self._door.allowed_keys:
            connection.abort()  # overlapping requests: which key's options apply is not known
        self._offered = None
        if connection in self._door.connections:
            connection.logged_in = True
            self._door.gate.handshakes -= 1
        LOGINS.inc()
        self._expect_channel()

    def session_requested(self) -> tuple[Channel, SSHTerminal]:
        limit = self._door.config.limits.channels
        if self._channels >= limit or not self._openings.take():
            REFUSALS.labels("channels").inc()
            raise asyncssh.ChannelOpenError(
                asyncssh.OPEN_RESOURCE_SHORTAGE, f"At most {limit} sessions on a connection, and one new a second"
            )
        self._channels += 1
        if self._deadline:
            self._deadline.cancel()
        connection = self._connection
        return Channel(connection, connection.count_input), SSHTerminal(connection, self._channel_closed)

    def _channel_closed(self) -> None:
        self._channels -= 1
        if not self._channels and not self._connection.is_closed():
            self._expect_channel()

    def _expect_channel(self) -> None:
        seconds = self._door.config.limits.no_channel_seconds
        self._disconnect_in(seconds, "No session was opened. This server only plays a game: connect without -N.")

    def _disconnect_in(self, seconds: float, reason: str) -> None:
        if self._deadline:
            self._deadline.cancel()
        disconnect = self._connection.disconnect
        self._deadline = asyncio.get_running_loop().call_later(
            seconds, disconnect, asyncssh.DISC_BY_APPLICATION, reason
        )
