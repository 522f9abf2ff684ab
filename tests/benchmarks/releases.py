"""Today's server beside an earlier release's, under the same load in the same run."""

import asyncio
import os
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from statistics import mean
from typing import NamedTuple

from benchmarks.measuring import MB, Meter, at_most, helper, ms, noted, percentile, server
from benchmarks.one_process import SETTLE_SECONDS, SPARE_SECONDS, seat_players
from benchmarks.players import move_to_paint

FIRST_RELEASE, LAST_RELEASE = "ffecaeb", "0c49ddc"
THEIR_ASYNCSSH = "asyncssh==2.24.1"  # with a later one, these releases open no session


@contextmanager
def release(commit):
    """Yields the environment in which a program runs that commit's code. Its other libraries are today's."""
    with tempfile.TemporaryDirectory() as folder:
        archive = subprocess.run(["git", "archive", commit], check=True, stdout=subprocess.PIPE).stdout
        subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
        paths = [f"{folder}/{part}" for part in ("libraries", "engine", "ratti_tui", "server")]
        install = ["install", "-q", "--disable-pip-version-check", "--no-deps", "--target", paths[0], THEIR_ASYNCSSH]
        subprocess.run([sys.executable, "-m", "pip", *install], check=True)
        subprocess.run([sys.executable, "-m", "compileall", "-q", *paths], check=True)
        yield {**os.environ, "PYTHONPATH": os.pathsep.join([*paths, "tests"])}


class Run(NamedTuple):
    share: float  # of a core
    moves_a_second: float
    animated: float  # the share of the time with every frame
    still: float  # the share of the time with none
    delays: list[float]  # from a key to the opponent's paint

    @property
    def cost(self):
        return self.share / self.moves_a_second

    def __str__(self):
        animation = f"{self.animated:.0%} animated, {self.still:.0%} still"
        return f"{self.moves_a_second:.1f} moves a second, {self.share:.0%} of a core, {animation}"


async def measure_load(ours, seconds):
    """Measures a server that is already under load."""
    before, meter, strains = ours.metric("ratti_move_seconds_count"), Meter([ours.process]), []
    for _ in range(10):
        await asyncio.sleep(seconds / 10)
        strains.append(await asyncio.to_thread(ours.metric, "ratti_strain"))
    share, rate = meter.share(), (ours.metric("ratti_move_seconds_count") - before) / meter.seconds()
    return Run(share, rate, mean(each == 0 for each in strains), mean(each > 1 for each in strains), [])


async def under_load(players, watchers, seconds, env=None, *, timed=False):
    """Measures one server. If `timed`, two more players time their moves."""
    async with server(env=env) as ours, helper("load", ours.port, players, watchers, "play", seconds + SPARE_SECONDS):
        await asyncio.sleep(SETTLE_SECONDS)
        timing = asyncio.ensure_future(move_to_paint(ours.port, "pair", seconds if timed else 0))
        return (await measure_load(ours, seconds))._replace(delays=await timing)


def compare_costs(commit, now, then, limit):
    detail = f"({ms(now.cost)}, {ms(then.cost)})"
    return [
        at_most(f"processor time a move, against {commit}", now.cost / then.cost, limit, detail=detail),
        noted("  today", str(now)),
        noted(f"  {commit}", str(then)),
    ]


async def cost_of_a_move(seconds, commit, players, watchers, limit):
    with release(commit) as env:
        then = await under_load(players, watchers, seconds, env)
    for row in compare_costs(commit, await under_load(players, watchers, seconds), then, limit):
        yield row


async def crowd(seconds):
    """Compares the cost of 100 players and 50 watchers, and then their delay with that of 1.3 times as many."""
    with release(LAST_RELEASE) as env:
        then = await under_load(100, 50, seconds, env, timed=True)
    now, larger = await under_load(100, 50, seconds, timed=True), await under_load(130, 65, seconds, timed=True)
    for row in compare_costs(LAST_RELEASE, now, then, 0.75):
        yield row
    p99, their_p99 = percentile(larger.delays, 0.99), percentile(then.delays, 0.99)
    figure = f"a move's p99 in 1.3x the crowd, against {LAST_RELEASE}"
    yield at_most(figure, p99 / their_p99, 1, detail=f"({ms(p99)}, {ms(their_p99)})")
    yield noted("  today, in 1.3x the crowd", str(larger))
    for name, run in (("today", now), ("today in 1.3x the crowd", larger), (LAST_RELEASE, then)):
        delays = ", ".join(ms(percentile(run.delays, share)) for share in (0.5, 0.9, 0.99))
        yield noted(f"  p50, p90, p99: {name}", f"{delays} of {len(run.delays)} moves")


async def memory_for_a_player(seconds):
    async def measure(env=None):
        async with server(env=env) as ours:
            return await seat_players(ours)

    with release(LAST_RELEASE) as env:
        then = await measure(env)
    now = await measure()
    detail = f"({now / MB:.3f} MB, {then / MB:.3f} MB)"
    yield at_most(f"memory for a seated player, against {LAST_RELEASE}", now / then, 1, detail=detail)
