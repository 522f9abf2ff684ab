"""Clients that play by glancing at the bytes. A terminal emulator would cost more than the server does."""

import asyncio
import itertools
import random
import time

import asyncssh

from support.clients import connect, new_key

SECONDS_BETWEEN_ACTIONS = 2


class Glance(asyncssh.SSHClientSession):
    def __init__(self):
        self.seen, self.closed = b"", False
        self.arrived, self.received = 0.0, 0
        self._news = asyncio.Event()

    def connection_made(self, channel):
        self.channel = channel

    def data_received(self, data, datatype):
        self.arrived = time.perf_counter()
        self.received += len(data)
        self.seen = self.seen[-30_000:] + data
        self._news.set()

    def connection_lost(self, error):
        self.closed = True
        self._news.set()

    def press(self, keys):
        self.seen = b""
        self.send(keys)
        return time.perf_counter()

    def send(self, data):
        self.channel.write(data)

    async def sees(self, *texts):
        while not (found := [text for text in texts if text in self.seen]):
            if self.closed:
                raise ConnectionResetError(self.seen[-100:])
            self._news.clear()
            await self._news.wait()
        return found[0]

    @classmethod
    async def open(cls, port, user, command, key=None, size=(80, 24)):
        connection = await connect(port, user, key or new_key(), encryption_algs="aes128-gcm@openssh.com")
        terminal = {"term_type": "xterm-256color", "term_size": size, "encoding": None}
        if size != (80, 24):
            terminal["env"] = {"COLORTERM": "truecolor"}  # the most bytes
        _, session = await connection.create_session(cls, command or None, **terminal)
        session.leave = connection.abort
        return session


async def play(screen, source: random.Random, pause=SECONDS_BETWEEN_ACTIONS):
    """One whole game."""
    due = time.monotonic() + source.uniform(0, pause)
    while (situation := await screen.sees(b"m rematch", b"m steps", b"m rotate")) != b"m rematch":
        await asyncio.sleep(max(pause / 10, due - time.monotonic()))
        due = time.monotonic() + source.uniform(0.5, 1.5) * pause
        if b"m rematch" in screen.seen:
            break
        if situation == b"m steps":
            screen.press(str(source.randrange(4)).encode())
        elif b"Rotate: you hit" in screen.seen:
            screen.press(b"r")
        elif b"m card" in screen.seen:
            screen.press(b"1")
            if await screen.sees(b"0-5", b"m rematch") == b"m rematch":
                break
            await asyncio.sleep(pause / 10)
            screen.send(b"\r")
            screen.seen = b"m rematch" * (b"m rematch" in screen.seen)
        else:
            screen.press(b"d" if b"m draw" in screen.seen else b"r")


async def key_to_paint(screen, seconds, paint=b"0-5"):
    """Select a card and put it back, with keys 100 ms apart. Only selecting is timed."""
    samples, end = [], time.monotonic() + seconds
    while time.monotonic() < end:
        pressed = screen.press(b"1")
        await screen.sees(paint)
        samples.append(screen.arrived - pressed)
        await asyncio.sleep(0.1)
        screen.press(b"\x7f")
        await asyncio.sleep(0.1)
    return samples


async def probe(port, user="probe"):
    """A player whose turn it is, and stays."""
    screen = await Glance.open(port, user, "bot easy")
    await screen.sees(b"m rotate")
    return screen


async def private_pair(port, host_name, other_port=None):
    """Two screens at a private table, the one to move first."""
    host = await Glance.open(port, host_name, "")
    await host.sees(b"Play a friend")
    host.press(b"n")
    await host.sees(b"Open the table")
    host.press(b"1")
    await host.sees(b" join ")
    guest = await Glance.open(
        other_port or port, f"{host_name}b", "join " + host.seen.partition(b" join ")[2][:8].decode()
    )
    await guest.sees(b"Join the game")
    guest.press(b"\r")
    for screen in (host, guest):
        await screen.sees(b" menu")
    return sorted((host, guest), key=lambda screen: b"m rotate" not in screen.seen)


async def move_to_paint(port, name, seconds, other_port=None, pause=0.25, samples=None):
    """From a key that draws a card to the opponent's screen saying that it is their move. `samples` grows meanwhile."""
    samples, end, numbers = [] if samples is None else samples, time.monotonic() + seconds, itertools.count()
    while time.monotonic() < end:
        mover, waiter = await private_pair(port, f"{name}{next(numbers)}", other_port)
        for _ in range(44):  # the pile
            await asyncio.sleep(pause)
            waiter.seen = b""
            mover.press(b"z")  # shows that "d" is not being held
            await asyncio.sleep(0.02)
            pressed = mover.press(b"d")
            await waiter.sees(b"your move")
            samples.append(waiter.arrived - pressed)
            mover, waiter = waiter, mover
            if time.monotonic() > end:
                break
        mover.leave()
        waiter.leave()
    return samples
