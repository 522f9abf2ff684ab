"""Counts connections, and turns one away before it has cost a handshake."""

import asyncio
import ipaddress
from collections import Counter
from collections.abc import Callable
from typing import cast

from ratti_engine.errors import Refusal

from ..config import Limits
from ..metering.metrics import CONNECTIONS, REFUSALS
from ..metering.rates import Bucket, Buckets, network_of

_LINGER_SECONDS = 1


def plain_address(peer: str) -> str:
    address = ipaddress.ip_address(peer.partition("%")[0])
    return str(getattr(address, "ipv4_mapped", None) or address)


class Gate:
    def __init__(self, limits: Limits, banned: Callable[[str], bool]) -> None:
        self._limits, self._banned = limits, banned
        self._by_network: Counter[str] = Counter()
        self._rates = Buckets(Bucket, limits.connections_per_second, limits.per_address)
        many = limits.requests_per_visit
        self._browsers_rates = Buckets(Bucket, many * limits.connections_per_second, many * limits.per_address)
        self.connections = self.handshakes = 0

    def admit(self, address: str | None, *, from_browser: bool = False) -> Refusal | None:
        """Counts the connection in, or returns why not. One from a proxy has no address until its request comes."""
        if refusal := self._objection(address, self._browsers_rates if from_browser else self._rates):
            return _counted(refusal)
        self.connections += 1
        self.handshakes += 1
        if address:
            self._by_network[network_of(address)] += 1
        CONNECTIONS.inc()
        return None

    def admit_socket(self, address: str) -> Refusal | None:
        """Holds a browser's connection that becomes a visit to the same rate as one by SSH."""
        refusal = self._too_fast(address, self._rates)
        return refusal and _counted(refusal)

    def release(self, address: str | None, *, logged_in: bool) -> None:
        self.connections -= 1
        self.handshakes -= not logged_in
        if address:
            network = network_of(address)
            self._by_network[network] -= 1
            if not self._by_network[network]:
                del self._by_network[network]
        CONNECTIONS.dec()

    def _objection(self, address: str | None, rates: Buckets[Bucket]) -> Refusal | None:
        limits = self._limits
        if address and self._banned(address):
            return Refusal("You are banned from this server.", code="banned")
        if self.connections >= limits.connections:
            return Refusal("The server is full. Please try again in a few minutes.", code="connections")
        if self.handshakes >= limits.handshakes:
            return Refusal("Too many people are logging in at once. Please try again shortly.", code="handshakes")
        if address and limits.per_address and self._by_network[network_of(address)] >= limits.per_address:
            return Refusal("Too many connections from your address. Close one, and try again.", code="per_address")
        return self._too_fast(address, rates) if address else None

    def _too_fast(self, address: str, rates: Buckets[Bucket]) -> Refusal | None:
        if not self._limits.per_address or rates[network_of(address)].take():
            return None
        return Refusal("Too many new connections from your address. Please try again shortly.", code="connection_rate")


def _counted(refusal: Refusal) -> Refusal:
    REFUSALS.labels(refusal.code).inc()
    return refusal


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
            self._transport.write(self._encode(str(refusal)))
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
