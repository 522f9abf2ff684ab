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


async def time_fully_animated(ours, seconds):
    """Returns it as a percentage, with the server's share of a core."""
    meter, calm = Meter([ours.process]), []
    for _ in range(int(seconds)):
        await asyncio.sleep(1)
        calm.append(ours.metric("ratti_strain") == 0)
    return 100 * sum(calm) / len(calm), meter.share()


async def club_with_a_wall(seconds):
    async with server() as ours:
        wall = await Glance.open(ours.port, "wall", "watch", size=LARGE)
        async with helper("load", ours.port, 30, 0, "play", seconds + 60):
            await asyncio.sleep(10)
            animated, share = await time_fully_animated(ours, seconds)
            yield at_least("30 players and such a wall: time fully animated", animated, 100, "%")
            yield noted("processor", f"{share:.0%}")
        wall.leave()


async def club_in_a_large_lobby(seconds):
    """First 30 play while one looks on from the lobby, and then 30 look on while two play."""
    for players, onlookers in ((30, 1), (2, 30)):
        async with server() as ours:
            lobbies = [await Glance.open(ours.port, f"fan{number}", "", size=LARGE) for number in range(onlookers)]
            async with helper("load", ours.port, players, 0, "play", seconds + 60):
                await asyncio.sleep(10)
                before = sum(lobby.received for lobby in lobbies)
                animated, share = await time_fully_animated(ours, seconds)
                sent = (sum(lobby.received for lobby in lobbies) - before) / onlookers / int(seconds)
                yield at_least(
                    f"{players} players, {onlookers} in such a lobby: time fully animated", animated, 100, "%"
                )
                yield noted("processor, and output to each lobby", f"{share:.0%}, {sent / 1000:.0f} kB/s")
            for lobby in lobbies:
                lobby.leave()
