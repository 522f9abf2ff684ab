"""A stand-in for ntfy, or for a chat's webhook, on loopback. It can refuse, or never answer."""

import asyncio
import re
from contextlib import asynccontextmanager, suppress
from typing import NamedTuple

from support.games import eventually
from support.loopback import listening


class Post(NamedTuple):
    path: str
    headers: dict
    body: str


class PushService:
    def __init__(self):
        self.status = 200  # None never answers
        self.tried, self.accepted = [], []
        self.port = 0

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    async def serve(self, reader, writer):
        with suppress(asyncio.IncompleteReadError, ConnectionError):
            head = (await reader.readuntil(b"\r\n\r\n")).decode()
            headers = {name.lower(): value for name, value in re.findall(r"\n([\w-]+): (.*)\r", head)}
            post = Post(head.split()[1], headers, (await reader.readexactly(int(headers["content-length"]))).decode())
            self.tried.append(post)
            if self.status is None:
                await reader.read()
            else:
                self.accepted += [post] * (self.status == 200)
                writer.write(f"HTTP/1.1 {self.status} X\r\nContent-Length: 2\r\nConnection: close\r\n\r\n{{}}".encode())
        writer.close()

    async def message(self, number):
        """Waits for that message, counting from 1, and returns its body."""
        await eventually(lambda: len(self.accepted) >= number, describe=lambda: self.tried)
        return self.accepted[number - 1].body


@asynccontextmanager
async def push_service():
    service = PushService()
    async with listening(service.serve) as port:
        service.port = port
        yield service
