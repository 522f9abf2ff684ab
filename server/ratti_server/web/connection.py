"""One connection from a browser: its place at the gate, and what it may cost."""

import asyncio
import json
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from websockets.asyncio.server import ServerConnection, broadcast

from ratti_engine.errors import Refusal
from ratti_tui.i18n import translator

from ..club.lobby.presence import Caller
from ..config import Config
from ..metering.metrics import BROWSERS, LOGINS, REFUSALS
from ..metering.quotas import Quotas
from ..metering.rates import Bucket, Payer, network_of
from ..terminals.gate import Gate, plain_address
from ..terminals.terminal import Terminal
from .browser import Browser, is_proxy

_REFUSED_SECONDS = 2  # to send its request, and be told why


@dataclass
class WebDoor:
    """What all of a server's connections from browsers share."""

    config: Config
    gate: Gate
    quotas: Quotas
    serve: Callable[[Terminal], None]
    connections: set["Connection"] = field(default_factory=set)


class Connection(ServerConnection, asyncio.BufferedProtocol):
    """Adds the limits that websockets leaves out, in the methods that asyncio calls on any protocol."""

    _read_buffer = bytearray(1024)  # small, as it may inflate a thousand times; emptied at once, so shared
    browser: Browser  # once its request has come

    def __init__(self, door: WebDoor, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self.door, self.limits = door, door.config.limits
        self.refusal: Refusal | None = None
        self.logged_in = False
        self._is_counted = False
        self._counted_as: str | None = None
        self._inflow = Bucket(self.limits.bytes_per_second, 2 * self.limits.bytes_per_second)
        self._messages = Bucket(self.limits.messages_per_second, 2 * self.limits.messages_per_second)
        self._request_bytes = self._holds = 0
        self._deadline: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        peer = transport.get_extra_info("peername")  # None if already gone, as a balancer's health check is
        self.peer = plain_address(peer[0]) if peer else "::"
        address = None if is_proxy(self.peer, self.door.config) else self.peer
        self._payer = self._payer_at(address)
        self.meter = self.door.quotas.meter(self._payer)
        with self.meter.measuring():  # so the task that websockets starts is measured too
            super().connection_made(transport)
        self.door.connections.add(self)
        if peer:
            self._count_in(address)
        else:
            self.transport.abort()

    def connection_lost(self, exc: Exception | None) -> None:
        self.door.connections.discard(self)
        self._count_out()
        self.meter.pause()  # settles the account, which one short request would never do
        BROWSERS.dec(self.logged_in)
        if self._deadline:
            self._deadline.cancel()
        super().connection_lost(exc)

    def identify(self, browser: Browser) -> None:
        """Takes note of who sent the request. Behind a proxy, only now is there an address to count."""
        self.browser = browser
        if self._is_counted and self._counted_as is None:
            self._count_out()
            self._count_in(browser.address)
        payer = self._payer_at(browser.address)
        self._payer = payer._replace(identity=(browser.fingerprint, "")) if browser.fingerprint else payer
        self.meter.shares = self.door.quotas.core_shares(self._payer)

    def log_in(self) -> None:
        if self._is_counted:
            self.logged_in = True
            self.door.gate.handshakes -= 1
            LOGINS.inc()
            BROWSERS.inc()

    @property
    def caller(self) -> Caller:
        return Caller("", self.browser.fingerprint, self.browser.address, self._payer, in_browser=True)

    def get_buffer(self, sizehint: int) -> bytearray:
        return self._read_buffer

    def buffer_updated(self, nbytes: int) -> None:
        with self.meter.measuring():
            self.data_received(bytes(self._read_buffer[:nbytes]))
        if not self.logged_in:
            self._request_bytes += nbytes
        if self._request_bytes > self.limits.request_bytes:
            REFUSALS.labels("long_request").inc()
            self.transport.abort()
        elif self.backlog > 2 * self.limits.output_bytes:
            self.transport.abort()  # it pings, and reads no pong
        elif wait := max(self._inflow.borrow(nbytes), self.meter.pause()):
            self.hold_reading(True)
            self.loop.call_later(wait, self.hold_reading, False)

    async def pay_for(self, inflated_bytes: int, at_least: float = 0) -> None:
        """Waits, and reads nothing, until the page may send another message."""
        if wait := max(self._messages.borrow(), self._inflow.borrow(inflated_bytes), self.meter.pause(), at_least):
            self.hold_reading(True)
            try:
                await asyncio.sleep(wait)
            finally:
                self.hold_reading(False)

    def hold_reading(self, held: bool) -> None:
        """Adds a reason not to read from the socket, or takes one away."""
        self._holds += 1 if held else -1
        if self._holds:
            self.transport.pause_reading()
        else:
            self.transport.resume_reading()

    @property
    def backlog(self) -> int:
        return self.transport.get_write_buffer_size()

    def post(self, message: bytes | str) -> None:
        """Sends a message at once. Unlike `send`, `broadcast` never waits, so messages keep their order."""
        if not self.transport.is_closing():
            broadcast([self], message)

    def tell(self, kind: str, **fields: object) -> None:
        self.post(json.dumps({"type": kind, **fields}, separators=(",", ":")))

    def tell_end(self, why: Refusal, *, again: bool) -> None:
        self.tell("end", code=why.code, message=translator(self.browser.language)(why), again=again)

    def abort_in(self, seconds: float) -> None:
        if self._deadline:
            self._deadline.cancel()
        if self in self.door.connections:
            self._deadline = self.loop.call_later(seconds, self.transport.abort)

    def refuse(self, why: Refusal | None) -> None:
        if why:
            self.refusal = why
            self.abort_in(_REFUSED_SECONDS)

    def _payer_at(self, address: str | None) -> Payer:
        return Payer(object(), network_of(address) if address and self.limits.per_address else None)

    def _count_in(self, address: str | None) -> None:
        self.refuse(self.door.gate.admit(address, from_browser=True))
        self._is_counted, self._counted_as = self.refusal is None, address

    def _count_out(self) -> None:
        if self._is_counted:
            self._is_counted = False
            self.door.gate.release(self._counted_as, logged_in=self.logged_in)
