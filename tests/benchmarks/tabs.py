"""Pages in browsers that play as the SSH clients of `players.py` do: a laptop's by keys, and a phone's by touch."""

import asyncio
import json
import time
from contextlib import suppress

from websockets.asyncio.server import broadcast
from websockets.exceptions import ConnectionClosed

from benchmarks.players import SECONDS_BETWEEN_ACTIONS, Glance, play
from support.web import Browsers, new_cookie

TAP_ON_FIRST_CARD = b"\x1b[<0;14;38M\x1b[<0;14;38m"  # of one, two or three


class Upright(Glance):
    """SSH in a window of a phone's size, which draws the same picture as the phone's page."""

    @classmethod
    async def open(cls, port, user, command):
        return await super().open(port, user, command, size=Phone.size)


class Laptop(Glance):
    size, touch = (80, 24), False

    @classmethod
    async def open(cls, port, user, command):
        browsers, tab = Browsers(port), cls()
        await browsers.get("/", {"Accept-Encoding": "gzip"})
        tab.socket, tab.bar = await browsers.socket(new_cookie()), []
        tab.leave, tab.reading = tab.socket.transport.abort, asyncio.create_task(tab._read())
        columns, rows = cls.size
        tab.tell("hello", command=command, columns=columns, rows=rows, touch=cls.touch, confirmed=True, name=user)
        return tab

    async def _read(self):
        with suppress(ConnectionClosed):
            async for frame in self.socket:
                if isinstance(frame, bytes):
                    self.data_received(frame, None)
                elif (message := json.loads(frame))["type"] == "controls":
                    self.bar = [button for row in message["bar"] for button in row]
        self.connection_lost(None)

    def send(self, data):
        broadcast([self.socket], data)

    def tell(self, kind, **fields):
        self.send(json.dumps({"type": kind, **fields}))


class Phone(Laptop):
    size, touch = (43, 39), True

    def offers(self, label):
        return any(button["label"] == label for button in self.bar)

    def tap(self, label):
        for button in self.bar:
            if button["label"] == label:
                self.seen = b""
                self.tell("touch", serial=button["serial"])


async def play_by_touch(phone, source, pause=SECONDS_BETWEEN_ACTIONS):
    """Plays one whole game, with the choices and the pace of `play`."""
    due, cards = time.monotonic() + source.uniform(0, pause), 3
    while not (phone.closed or phone.offers("Rematch")):
        await asyncio.sleep(max(pause / 10, due - time.monotonic()))
        if not (phone.offers("Rotate") or phone.offers("Confirm")):
            continue
        due = time.monotonic() + source.uniform(0.5, 1.5) * pause
        if phone.offers("Cancel"):  # the card's slots came late
            phone.tap("Confirm")
        elif phone.offers("Confirm"):
            phone.tap(source.choice(phone.bar[:4])["label"])
            await asyncio.sleep(pause / 10)
            phone.tap("Confirm")
        elif b"Rotate: you hit" in phone.seen or not (cards or phone.offers("Draw")):
            phone.tap("Rotate")
        elif cards:
            phone.press(TAP_ON_FIRST_CARD)
            await asyncio.sleep(pause / 10)
            phone.tap("Confirm")
            cards -= 1
        else:
            phone.tap("Draw")
            cards += 1


CLIENTS = {"ssh": (Glance, play), "upright": (Upright, play), "laptop": (Laptop, play), "phone": (Phone, play_by_touch)}
