"""Counts connections, and turns one away before it has cost a handshake."""

import asyncio
import ipaddress
import struct
from collections import Counter
from collections.abc import Callable
from typing import cast

from ..config import Limits
from ..metering.metrics import CONNECTIONS, REFUSALS
from ..metering.rates import Bucket, Buckets

_DISCONNECT, _TOO_MANY_CONNECTIONS = 1, 12  # RFC 4253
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


def network_of(address: str) -> str:
    """One IPv6 household has a whole /64."""
    return str(ipaddress.ip_network((address, 64), strict=False)) if ":" in address else address


class Gate:
    def __init__(self, limits: Limits, banned: Callable[[str], bool]) -> None:
        self._limits, self._banned = limits, banned
        self._by_network: Counter[str] = Counter()
        self._rates = Buckets(Bucket, limits.connections_per_second, limits.per_address)
        self.connections = self.handshakes = 0

    def admit(self, address: str) -> str | None:
        """Count the connection in, or return why not."""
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
    """Hands a new connection to SSH, or tells it why not."""

    def __init__(self, gate: Gate, welcome: Callable[[str], asyncio.Protocol]) -> None:
        self._gate, self._welcome = gate, welcome
        self._unwanted_bytes = 0

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        peer = transport.get_extra_info("peername")
        if peer is None:  # already gone, as a balancer's health check is
            transport.close()
            return
        address = plain_address(peer[0])
        if refusal := self._gate.admit(address):
            self._transport.write(_refusal_packets(refusal))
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


def _refusal_packets(reason: str) -> bytes:
    """A version line and an unencrypted disconnect message, which every client shows."""
    text = reason.encode()
    payload = struct.pack(f">BII{len(text)}sI", _DISCONNECT, _TOO_MANY_CONNECTIONS, len(text), text, 0)
    padding = -(len(payload) + 5) % 8 + 8
    return b"SSH-2.0-ratti\r\n" + struct.pack(">IB", len(payload) + padding + 1, padding) + payload + bytes(padding)
