"""What the largest screens cost."""

import asyncio
import random
from statistics import median

from benchmarks.measuring import Meter, at_least, at_most, helper, noted, percentile, server
from benchmarks.players import Glance
from support.clients import Door, keen_move

LARGE = (200, 55)
QUIET_SECONDS = 0.8  # longer than any frame of the animation


async def bytes_until_quiet(screen):
    before, latest = screen.received, None
    while latest != screen.received:
        latest = screen.received
        await asyncio.sleep(QUIET_SECONDS)
    return screen.received - before


async def frames(seconds):
    """As a spectator of two programs gets them."""
    async with server() as ours:
        both, sizes, source = await Door(ours.port).pair(), [], random.Random(1)
        screen = await Glance.open(ours.port, "fan", f"watch {both[0].state['game']}", size=LARGE)
        await screen.sees(b" leave")
        await bytes_until_quiet(screen)
        while len(sizes) < seconds / 2 and (mover := next((each for each in both if each.state["legal"]), None)):
            counting = asyncio.ensure_future(bytes_until_quiet(screen))
            await mover.move(keen_move(mover.state) if source.random() < 0.6 else source.choice(mover.state["legal"]))
            sizes.append(await counting)
    yield at_most("a move's frames at 200x55, at the median", median(sizes) / 1000, 60, " kB")
    yield noted(
        "the same at p90, and the largest", f"{percentile(sizes, 0.9) / 1000:.0f} kB, {max(sizes) / 1000:.0f} kB"
    )


async def club_with_a_wall(seconds):
    async with server() as ours:
        wall = await Glance.open(ours.port, "wall", "watch", size=LARGE)
        async with helper("load", ours.port, 30, 0, "play", seconds + 60):
            await asyncio.sleep(10)
            meter, calm = Meter([ours.process]), []
            for _ in range(int(seconds)):
                await asyncio.sleep(1)
                calm.append(ours.metric("ratti_strain") == 0)
            yield at_least("30 players and such a wall: time fully animated", 100 * sum(calm) / len(calm), 100, "%")
            yield noted("processor", f"{meter.share():.0%}")
        wall.leave()
