"""Stands between a server and our PostgreSQL, and fails as networks do."""

import asyncio
from contextlib import asynccontextmanager, suppress

from support.loopback import listening


class Proxy:
    def __init__(self, target_port):
        self._target_port, self._tasks = target_port, set()
        self.flowing = asyncio.Event()
        self.flowing.set()
        self.at_commit = None  # for the next move: "lose the reply", "lose the request" or "freeze"

    async def _connect(self, from_client, to_client):
        self._tasks.add(asyncio.current_task())
        from_server, to_server = await asyncio.open_connection("127.0.0.1", self._target_port)
        moving, trouble = False, None

        async def upstream():
            nonlocal moving, trouble
            while data := await from_client.read(65536):
                await self.flowing.wait()
                moving = moving or b'"kind":"move"' in data
                if moving and b"COMMIT" in data:
                    moving, trouble, self.at_commit = False, self.at_commit, None
                    if trouble == "lose the request":
                        return
                to_server.write(data)

        async def downstream():
            while data := await from_server.read(65536):
                if trouble == "lose the reply":
                    return
                if trouble == "freeze":
                    self.flowing.clear()
                await self.flowing.wait()
                to_client.write(data)

        pumps = [asyncio.ensure_future(pump()) for pump in (upstream, downstream)]
        try:
            with suppress(asyncio.CancelledError):
                await asyncio.wait(pumps, return_when=asyncio.FIRST_COMPLETED)
        finally:
            for pump in pumps:
                pump.cancel()
            to_client.close()
            to_server.close()
            await asyncio.gather(*pumps, return_exceptions=True)

    @classmethod
    @asynccontextmanager
    async def before(cls, url, port):
        proxy = cls(port)
        try:
            async with listening(proxy._connect) as own_port:
                proxy.url = url.replace(f":{port}/", f":{own_port}/")
                yield proxy
        finally:
            for task in proxy._tasks:
                task.cancel()
            await asyncio.gather(*proxy._tasks, return_exceptions=True)
