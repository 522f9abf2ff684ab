"""Stands between a phone and a server, and fails as a phone's network does."""

import asyncio
from contextlib import asynccontextmanager, suppress

from support.loopback import listening


class Relay:
    def __init__(self):
        self.port = self.target_port = None
        self._ends = []

    async def _connect(self, from_phone, to_phone):
        from_server, to_server = await asyncio.open_connection("127.0.0.1", self.target_port)
        self._ends += to_phone.transport, to_server.transport
        await asyncio.gather(_pump(from_phone, to_server), _pump(from_server, to_phone))

    def drop(self):
        """Closes every connection, and both ends notice."""
        for end in self._ends:
            end.abort()

    def forget(self):
        """Carries nothing more on today's connections, and neither end notices."""
        for end in self._ends:
            end.pause_reading()


async def _pump(reader, writer):
    with suppress(ConnectionError):
        while data := await reader.read(65536):
            writer.write(data)
    writer.close()


@asynccontextmanager
async def relaying():
    relay = Relay()
    try:
        async with listening(relay._connect) as port:
            relay.port = port
            yield relay
    finally:
        relay.drop()
