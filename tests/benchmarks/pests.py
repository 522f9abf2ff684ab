"""Many nuisances at once, as a program: PORT GAME SECONDS. Each has a loopback address of its own."""

import asyncio
import itertools
import logging
import os
import sys
from contextlib import suppress

import asyncssh

from benchmarks.players import Glance
from support.clients import connect, new_key


class Pest:
    def __init__(self, port, game, number):
        self.port, self.game, self.address = port, game, (f"127.0.0.{number}", 0)

    def connect(self, user="guest", key=None, **options):
        return connect(self.port, user, key, local_addr=self.address, **options)

    async def session(self, command, connection=None, **options):
        return (await (connection or await self.connect()).create_session(Glance, command, encoding=None, **options))[1]

    async def hold(self, sessions, command, typed=b"", **options):
        """As many as it can get."""
        for _ in range(sessions // 4):
            connection = await self.connect()
            for _ in range(4):
                with suppress(OSError, asyncssh.Error):
                    (await self.session(command, connection, **options)).press(typed)
            await asyncio.sleep(0.1)
        await asyncio.Event().wait()


async def repeat(session, lines, answer):
    while True:
        session.press(lines)
        await session.sees(answer)


async def read_the_log(pest):
    connection = await pest.connect()
    sessions = [await pest.session(f"text watch {pest.game}", connection) for _ in range(4)]
    await asyncio.gather(*(repeat(session, b"log\n", b"\n1 ") for session in sessions))


async def ask_for_reviews(pest):
    sessions = [await pest.session(f"text watch {pest.game}") for _ in range(10)]
    await asyncio.gather(*(repeat(session, b"review\nback\n", b"chance began") for session in sessions))


async def send_variables(pest):
    for size in itertools.cycle((1_000_000, 200_000)):
        with suppress(OSError, asyncssh.Error):
            async with pest.connect(compression_algs=["zlib@openssh.com"]) as connection:
                await pest.session("api", connection, env={f"V{number}": "x" * size for number in range(100)})
        await asyncio.sleep(0.2)


async def fill_the_window(pest):
    session = await pest.session("api")
    while True:
        if not session.channel.get_write_buffer_size():
            session.press(b"x\n" * 50_000)
        await asyncio.sleep(0.05)


async def start_games(pest):
    await repeat(await pest.session("api"), b'{"type":"play","bot":"easy"}\n{"type":"resign"}\n', b'"over"')


async def make_accounts(pest):
    key = new_key()
    for number in itertools.count():
        with suppress(OSError, asyncssh.Error):
            async with pest.connect(f"sock{number}", key) as connection:
                await (await pest.session("api", connection)).sees(b"hello")
        await asyncio.sleep(0.05)


async def toggle_a_setting(pest):
    session = await pest.session("text", await pest.connect("fidget", new_key()))
    session.press(b"settings\n")
    await repeat(session, b"3\n", b"Type a number")


async def hold_tables(pest):
    await pest.hold(200, "text", b"private 1\n")


async def watch(pest):
    await pest.hold(400, "watch", term_type="xterm-256color", term_size=(80, 24))


async def challenge(pest):
    await repeat(await pest.session("text"), b"challenge 1\n1\ncancel\n", b"What next")


PESTS = (
    read_the_log,
    ask_for_reviews,
    send_variables,
    fill_the_window,
    start_games,
    make_accounts,
    toggle_a_setting,
    hold_tables,
    watch,
    watch,
    challenge,
)


async def main(port, game, seconds):
    os.nice(10)
    logging.disable()  # asyncio remarks on each write to a connection that the server has dropped
    tasks = [asyncio.create_task(act(Pest(int(port), game, number))) for number, act in enumerate(PESTS, 2)]
    print("in", flush=True)
    done, _ = await asyncio.wait(tasks, timeout=float(seconds), return_when=asyncio.FIRST_EXCEPTION)
    for task in done:
        task.result()


if __name__ == "__main__":
    asyncio.run(main(*sys.argv[1:]))
