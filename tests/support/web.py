"""A client of the door for browsers. It does what the page does, and reads the screen through a terminal emulator."""

import asyncio
import json
import secrets
from contextlib import suppress
from typing import NamedTuple

from websockets.asyncio.client import connect
from websockets.datastructures import Headers
from websockets.exceptions import ConnectionClosed

from support.clients import Client
from support.games import eventually


def new_cookie():
    return secrets.token_urlsafe(32)


def latest(messages, kind):
    """Returns the last message of a kind, or None."""
    return next((message for message in reversed(messages) if message["type"] == kind), None)


def buttons_in(controls):
    """Lists the buttons of a `controls` message, or none before the first has come."""
    rows = (*controls["bar"], *(each["buttons"] for each in controls["lists"])) if controls else ()
    return [button for row in rows for button in row]


class Tab(Client):
    """`raw` is all the bytes that came, and `messages` all the JSON. Without a size, `text` is all that came."""

    def __init__(self, socket, size=None):
        super().__init__(size)
        self.socket, self.messages = socket, []
        self._unsent = asyncio.Queue()
        self._tasks = [asyncio.create_task(self._read()), asyncio.create_task(self._write())]

    async def _read(self):
        with suppress(ConnectionClosed):
            async for frame in self.socket:
                self.frame_received(frame)
        self.closed = True
        self._tasks[1].cancel()

    async def _write(self):
        with suppress(ConnectionClosed):
            while True:
                await self.socket.send(await self._unsent.get())

    def frame_received(self, frame):
        if isinstance(frame, bytes):
            self.data_received(frame, None)
        else:
            self.messages.append(json.loads(frame))

    def send(self, data):
        self._unsent.put_nowait(data if isinstance(data, bytes) else data.encode())

    def tell(self, kind, **fields):
        self._unsent.put_nowait(json.dumps({"type": kind, **fields}))

    def latest(self, kind):
        return latest(self.messages, kind)

    async def told(self, kind, **fields):
        """Waits until the last message of a kind has these fields, and returns it."""

        def found():
            message = self.latest(kind)
            return message if message and all(message[name] == value for name, value in fields.items()) else None

        return await eventually(found, describe=lambda: f"{self.messages}\n{self.text}")

    @property
    def buttons(self):
        return buttons_in(self.latest("controls"))

    async def tap(self, label):
        """Waits for a button whose label holds this text, and presses it."""
        button = await eventually(
            lambda: next((each for each in self.buttons if label in each["label"]), None),
            describe=lambda: f"{self.buttons}\n{self.text}",
        )
        self.tell("touch", serial=button["serial"])

    def send_size(self, width, height):
        self.tell("size", columns=width, rows=height)

    def vanish(self):
        self.socket.transport.abort()


class Reply(NamedTuple):
    status: int
    headers: Headers
    body: bytes


class Browsers:
    """Opens tabs on a server's web port. Each name stands for a browser, which keeps its cookie."""

    def __init__(self, port, cookies=None):
        self.port, self.cookies, self.sockets = port, {} if cookies is None else cookies, []
        self.url = f"http://127.0.0.1:{port}"

    def cookie(self, name):
        return self.cookies.setdefault(name, new_cookie())

    async def socket(self, cookie=None, headers=(), **options):
        """Opens a WebSocket, and says nothing."""
        headers = {**({"Cookie": f"ratti={cookie}"} if cookie else {}), **dict(headers)}
        options = {"origin": self.url, "proxy": None, "ping_interval": None, "max_size": None, **options}
        self.sockets.append(await connect(f"ws://127.0.0.1:{self.port}/socket", additional_headers=headers, **options))
        return self.sockets[-1]

    async def screen(self, browser, command="", *, size=(80, 24), cookie=True, language=None, headers=(), **hello):
        """Opens a tab that has passed the doorstep under the browser's name, unless `hello` says otherwise."""
        headers = {**({"Accept-Language": language} if language else {}), **dict(headers)}
        tab = Tab(await self.socket(self.cookie(browser) if cookie is True else cookie, headers), size)
        columns, rows = size or (80, 24)
        hello = {"touch": False, "confirmed": True, "name": browser, "code": "", **hello}
        tab.tell("hello", command=command, columns=columns, rows=rows, **hello)
        return tab

    def phone(self, browser, command="", **options):
        return self.screen(browser, command, **{"size": (43, 39), "touch": True, **options})

    def lines(self, browser, command="text", **options):
        return self.screen(browser, command, size=None, **options)

    async def get(self, path="/", headers=(), method="GET"):
        reader, writer = await self.connection()
        fields = Headers({"Host": f"127.0.0.1:{self.port}", **dict(headers)})
        writer.write(f"{method} {path} HTTP/1.1\r\n{fields}".encode())
        try:
            head, _, body = (await reader.read()).partition(b"\r\n\r\n")
        finally:
            writer.close()
        status, *lines = head.decode().split("\r\n")
        return Reply(int(status.split()[1]), Headers(line.split(": ", 1) for line in lines), body)

    async def connection(self):
        """Opens a TCP connection, and says nothing. Returns its reader and its writer."""
        reader, writer = await asyncio.open_connection("127.0.0.1", self.port)
        self.sockets.append(writer)
        return reader, writer

    def close(self):
        for socket in self.sockets:
            socket.transport.abort()
