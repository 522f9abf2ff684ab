"""A TCP listener for the services that tests stand up."""

import asyncio
from contextlib import asynccontextmanager, closing


@asynccontextmanager
async def listening(connected):
    """Yields a free port on loopback, whose connections go to `connected`. Open ones outlive the context."""
    with closing(await asyncio.start_server(connected, "127.0.0.1", 0)) as listener:
        yield listener.sockets[0].getsockname()[1]
