"""Workers and separate servers on PostgreSQL."""

import asyncio
from contextlib import closing
from statistics import median

import psutil

from benchmarks.measuring import Meter, at_most, family, helper, ms, noted, percentile, server
from benchmarks.one_process import SETTLE_SECONDS, SPARE_SECONDS
from benchmarks.players import key_to_paint, move_to_paint, probe
from support.postgres import Cluster

PLAYERS = 150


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
        p99s = []
        for count, players in ((1, PLAYERS), (2, round(1.6 * PLAYERS))):
            async with server("--database", cluster.new_database(), "--workers", count) as ours:
                painting = await probe(ours.port)
                async with helper("load", ours.port, players, 0, "play", seconds + SPARE_SECONDS) as load:
                    await asyncio.sleep(SETTLE_SECONDS)
                    groups = family(ours.process), family(psutil.Process(cluster.pid)), [psutil.Process(load.pid)]
                    meters = [Meter(group) for group in groups]
                    p99s.append(percentile(await key_to_paint(painting, seconds / 2), 0.99))
                    serving, storing, loading = (meter.share() for meter in meters)
                yield noted(f"{count} worker(s), {players} players: key to paint p99", ms(p99s[-1]))
                yield noted(
                    "  a player's share of a core: ours, PostgreSQL",
                    f"{serving / players:.3%}, {storing / players:.3%}",
                )
                yield noted("  the load generator's share of a core", f"{loading:.0%}")
        yield at_most("p99 of two workers with 1.6x the players of one", p99s[1] / p99s[0], 1)
