"""People who study their games, as a program: PORT COUNT SECONDS. It prints a line once they are all there."""

import asyncio
import os
import random
import sys

from benchmarks.players import SECONDS_BETWEEN_ACTIONS, Glance
from support.clients import Door


async def finished_game(door, name):
    program = await door.program(name)
    program.request("play", bot="normal")
    return (await program.play_on())["game"]


async def analyse(screen, source):
    """Has their game reviewed, and then steps through it and tries other moves, each of which is judged."""
    screen.press(b"v")
    await screen.sees(b"Make any move")
    while True:
        await asyncio.sleep(source.uniform(0.5, 1.5) * SECONDS_BETWEEN_ACTIONS)
        screen.press(source.choice((b"\x1b[C", b"d", b"r", b"u")))


async def main(port, count, seconds):
    os.nice(10)
    door, source, screens = Door(int(port)), random.Random(1), []
    for number in range(int(count)):
        game = await finished_game(door, f"player{number}")
        screens.append(await Glance.open(int(port), f"analyst{number}", f"watch {game}"))
        await screens[-1].sees(b"m review")
    door.close()
    print("in", flush=True)
    async with asyncio.timeout(float(seconds)):
        await asyncio.gather(*(analyse(screen, source) for screen in screens))


if __name__ == "__main__":
    asyncio.run(main(*sys.argv[1:]))
