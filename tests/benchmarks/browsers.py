"""The door for browsers beside SSH, under the same load in the same run."""

import asyncio
import random

from benchmarks.measuring import MB, at_most, helper, memory, ms, noted, server
from benchmarks.one_process import SETTLE_SECONDS, SPARE_SECONDS, gather_in_turn
from benchmarks.releases import measure_load
from benchmarks.tabs import CLIENTS
from support.web import Browsers

LIMIT = 1.2
SAME_SIZE = {"laptop": "ssh", "phone": "upright"}


def port_for(client, ours):
    return ours.web_port if client in SAME_SIZE else ours.port


def compare(figure, values, show):
    """Holds each page to SSH at its own size, since the picture is most of the cost."""
    for page, ssh in SAME_SIZE.items():
        detail = f"({show(values[page])}, {show(values[ssh])})"
        yield at_most(f"{figure}, {page} against SSH", values[page] / values[ssh], LIMIT, detail=detail)
    yield noted("  phone against SSH at 80x24", f"{values['phone'] / values['ssh']:.2f}x")


async def _run(client, seconds, players):
    async with (
        server("--web-port", 0) as ours,
        helper("load", port_for(client, ours), players, 0, "play", seconds + SPARE_SECONDS, client),
    ):
        await asyncio.sleep(SETTLE_SECONDS)
        return await measure_load(ours, seconds)


async def cost_of_a_move(seconds, players=30):
    """Gives each kind of client a server and a club's load, which keeps all its animation.

    They run at the same time, so that whatever else the machine does weighs on all alike.
    """
    runs = dict(zip(CLIENTS, await asyncio.gather(*(_run(each, seconds, players) for each in CLIENTS)), strict=True))
    for row in compare("processor time a move", {client: run.cost for client, run in runs.items()}, ms):
        yield row
    for client, run in runs.items():
        yield noted(f"  {client}", str(run))


async def _memory_for_a_player(client, seconds, players):
    kind, play = CLIENTS[client]

    async def seat(numbers):
        return await gather_in_turn(len(numbers), lambda index: kind.open(port, f"seated{numbers[index]}", "play"))

    async with server("--web-port", 0) as ours:
        port = port_for(client, ours)
        for screen in await seat(range(2)):  # what is loaded once is nobody's cost
            await screen.sees(b"Turn 1")
        before = memory([ours.process])
        seated = await seat(range(2, 2 + players))
        games = [asyncio.ensure_future(play(screen, random.Random(number))) for number, screen in enumerate(seated)]
        await asyncio.sleep(min(seconds, 30))
        for game in games:
            game.cancel()
        assert not any(screen.closed for screen in seated)
        return (memory([ours.process]) - before) / players


async def memory_and_page(seconds, players=200):
    sizes = {client: await _memory_for_a_player(client, seconds, players) for client in CLIENTS}
    for row in compare("memory for a player", sizes, lambda size: f"{size / MB:.3f} MB"):
        yield row
    async with server("--web-port", 0) as ours:
        pages = [
            await Browsers(ours.web_port).get("/", {"Accept-Encoding": "gzip", "Accept-Language": language})
            for language in ("en", "it")
        ]
    yield at_most("the page, compressed", max(len(page.body) for page in pages) / 1000, 50, " kB")
