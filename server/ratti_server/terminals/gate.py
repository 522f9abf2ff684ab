"""Counts connections, and turns one away before it has cost a handshake."""

import asyncio
import ipaddress
from collections import Counter
from collections.abc import Callable
from typing import cast

from ..config import Limits
from ..metering.metrics import CONNECTIONS, REFUSALS
from ..metering.rates import Bucket, Buckets, network_of

_LINGER_SECONDS = 1
_REASONS = {
    "banned": "You are banned from this server.",
    "connections": "The server is full. Please try again in a few minutes.",
    "handshakes": "Too many people are logging in at once. Please try again shortly.",
    "per_address": "Too many connections from your address. Close one, and try again.",
    "connection_rate": "Too many new connections from your address. Please try again shortly.",
}


def plain_address(peer: str) -> str:
    address = ipaddress.ip_address(peer.partition("%")[0])
    return str(getattr(address, "ipv4_mapped", None) or address)


class Gate:
    def __init__(self, limits: Limits, banned: Callable[[str], bool]) -> None:
        self._limits, self._banned = limits, banned
        self._by_network: Counter[str] = Counter()
        self._rates = Buckets(Bucket, limits.connections_per_second, limits.per_address)
        self.connections = self.handshakes = 0

    def admit(self, address: str) -> str | None:
        """Counts the connection in, or returns why not."""
        limits, network = self._limits, network_of(address)
        reason = None
        if self._banned(address):
            reason = "banned"
        elif self.connections >= limits.connections:
            reason = "connections"
        elif self.handshakes >= limits.handshakes:
            reason = "handshakes"
        elif limits.per_address and self._by_network[network] >= limits.per_address:
            reason = "per_address"
        elif limits.per_address and not self._rates[network].take():
            reason = "connection_rate"
        if reason:
            REFUSALS.labels(reason).inc()
            return _REASONS[reason]
        self.connections += 1
        self.handshakes += 1
        self._by_network[network] += 1
        CONNECTIONS.inc()
        return None

    def release(self, address: str, *, logged_in: bool) -> None:
        network = network_of(address)
        self.connections -= 1
        self.handshakes -= not logged_in
        self._by_network[network] -= 1
        if not self._by_network[network]:
            del self._by_network[network]
        CONNECTIONS.dec()


class AdmissionProtocol(asyncio.Protocol):
    """Hands a new connection to a door, or sends it the reason why not, as `encode` puts that for the door."""

    def __init__(self, gate: Gate, welcome: Callable[[str], asyncio.Protocol], encode: Callable[[str], bytes]) -> None:
        self._gate, self._welcome, self._encode = gate, welcome, encode
        self._unwanted_bytes = 0

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        peer = transport.get_extra_info("peername")
        if peer is None:  # already gone, as a balancer's health check is
            transport.close()
            return
        address = plain_address(peer[0])
        if refusal := self._gate.admit(address):
            self._transport.write(self._encode(refusal))
            # Closing at once would reset the connection before the client has read why.
            asyncio.get_running_loop().call_later(_LINGER_SECONDS, self._transport.abort)
        else:
            protocol = self._welcome(address)
            transport.set_protocol(protocol)
            protocol.connection_made(transport)

    def data_received(self, data: bytes) -> None:
        self._unwanted_bytes += len(data)
        if self._unwanted_bytes > 16_000:
            self._transport.abort()
