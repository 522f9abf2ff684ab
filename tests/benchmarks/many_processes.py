"""Workers and separate servers on PostgreSQL."""

import asyncio
from contextlib import closing
from statistics import median

import psutil

from benchmarks.measuring import Meter, at_most, family, helper, ms, noted, server
from benchmarks.one_process import SETTLE_SECONDS, SPARE_SECONDS
from benchmarks.players import move_to_paint
from support.postgres import Cluster

PLAYERS_A_WORKER = 100


async def workers(seconds):
    with closing(Cluster()) as cluster:
        url = cluster.new_database()
        async with server("--database", url) as here, server("--database", url) as there:
            inside, between = [], []
            for number in range(3):
                inside += await move_to_paint(here.port, f"in{number}x", 5, pause=0.1)
                between += await move_to_paint(here.port, f"out{number}x", 5, there.port, pause=0.1)
            detail = f"({ms(median(between))}, {ms(median(inside))})"
            yield at_most(
                "a move between processes, against inside one", median(between) / median(inside), 2, detail=detail
            )
        costs = []
        for count in (1, 2):
            players = count * PLAYERS_A_WORKER
            async with (
                server("--database", cluster.new_database(), "--workers", count) as ours,
                helper("load", ours.port, players, 0, "play", seconds + SPARE_SECONDS),
            ):
                await asyncio.sleep(SETTLE_SECONDS)
                meters = [Meter(family(process)) for process in (ours.process, psutil.Process(cluster.pid))]
                await asyncio.sleep(seconds)
                serving, storing = (meter.share() / players for meter in meters)
            costs.append(serving)
            yield noted(
                f"{count} worker(s): a player's share of a core", f"{serving:.3%}, and {storing:.3%} in PostgreSQL"
            )
        yield at_most("processor time a player, two workers against one", costs[1] / costs[0], 1.1)
