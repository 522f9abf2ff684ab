"""Tells the other processes of a PostgreSQL database what has changed.

A notice only hurries a reading that would come anyway, so it is sent after the commit, on a connection of its own:
inside a transaction, NOTIFY would hold a lock of the whole cluster until the commit was on disk.
"""

import asyncio
from collections.abc import Callable, Iterable
from itertools import islice
from typing import Any

from .location import PostgresServer
from .transaction import Subject, Topic

CHANNEL = "ratti"
TOPICS_A_NOTICE = 150  # a payload has under 8,000 bytes
MOST_UNSENT = 10_000
RECONNECT_SECONDS = 1


class Notifier:
    def __init__(self, server: PostgresServer, on_topic: Callable[[Topic], None]) -> None:
        self._server, self.on_topic = server, on_topic
        self._unsent: dict[Topic, None] = {}
        self._wake = asyncio.Event()
        self._backend = 0  # our own, whose notices come back to us

    def send(self, topics: Iterable[Topic]) -> None:
        if len(self._unsent) < MOST_UNSENT:
            self._unsent |= dict.fromkeys(topics)
            self._wake.set()

    async def run(self) -> None:
        import psycopg

        while True:
            try:
                async with await psycopg.AsyncConnection.connect(autocommit=True, **self._server.parameters) as link:
                    link.add_notify_handler(lambda notice: self._hear(notice.pid, notice.payload))
                    await link.execute(f"LISTEN {CHANNEL}")
                    [self._backend] = await (await link.execute("SELECT pg_backend_pid()")).fetchone() or [0]
                    while True:
                        await (self._send_some(link) if self._unsent else self._receive(link))
            except psycopg.Error:
                await asyncio.sleep(RECONNECT_SECONDS)

    async def _send_some(self, link: Any) -> None:
        topics = list(islice(self._unsent, TOPICS_A_NOTICE))
        for topic in topics:
            del self._unsent[topic]
        payload = " ".join(f"{subject}:{key}" for subject, key in topics)
        await link.execute("SELECT pg_notify(%s, %s)", (CHANNEL, payload))

    async def _receive(self, link: Any) -> None:
        """Waits for a notice, or for something to send. psycopg's own `notifies` would block the sending."""
        loop, socket = asyncio.get_running_loop(), link.fileno()
        self._wake.clear()
        loop.add_reader(socket, self._wake.set)
        try:
            await self._wake.wait()
        finally:
            loop.remove_reader(socket)
        link.pgconn.consume_input()
        while notice := link.pgconn.notifies():
            self._hear(notice.be_pid, notice.extra.decode(errors="replace"))

    def _hear(self, sender: int, payload: str) -> None:
        if sender == self._backend:
            return
        for word in payload.split():
            subject, _, key = word.partition(":")
            if subject in tuple(Subject):  # a later release may have more
                self.on_topic(Topic(Subject(subject), key))
