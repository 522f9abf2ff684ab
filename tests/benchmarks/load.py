"""A crowd, as a program: PORT PLAYERS WATCHERS COMMAND SECONDS [ssh|upright|laptop|phone].

It prints a line once everyone has tried to come in.
"""

import asyncio
import itertools
import os
import random
import sys
from contextlib import suppress

import asyncssh

from benchmarks.players import Glance
from benchmarks.tabs import CLIENTS

ARRIVALS_A_SECOND = 20
names = (f"p{os.getpid()}x{number}" for number in itertools.count())


async def player(port, command, source, client):
    """Leaves after each game, and comes back as someone new."""
    kind, play = CLIENTS[client]
    while True:
        with suppress(OSError, asyncssh.Error):
            screen = await kind.open(port, next(names), command)
            try:
                await play(screen, source)
                await asyncio.sleep(1)
                continue
            finally:
                screen.leave()
        await asyncio.sleep(source.uniform(20, 40))  # refused


async def watcher(port, source):
    while True:
        with suppress(OSError, asyncssh.Error):
            screen = await Glance.open(port, next(names), "watch")
            await asyncio.sleep(source.uniform(30, 300))
            screen.leave()
            continue
        await asyncio.sleep(source.uniform(20, 40))


async def main(port, players, watchers, command, seconds, client="ssh"):
    os.nice(10)
    source, tasks = random.Random(1), []
    roles = [True] * int(players) + [False] * int(watchers)
    source.shuffle(roles)
    for plays in roles:
        role = player(int(port), command, source, client) if plays else watcher(int(port), source)
        tasks.append(asyncio.create_task(role))
        await asyncio.sleep(1 / max(ARRIVALS_A_SECOND, len(roles) / 60))
    print("in", flush=True)
    await asyncio.sleep(float(seconds))


if __name__ == "__main__":
    asyncio.run(main(*sys.argv[1:]))
