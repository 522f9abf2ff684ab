"""A round of the largest tournament."""

import asyncio
import random
import sys
import time
from typing import NamedTuple

from benchmarks.measuring import Meter, at_most, helper, ms, noted, percentile, server
from benchmarks.one_process import SETTLE_SECONDS
from benchmarks.players import move_to_paint
from ratti_server.tournaments import scoring, swiss
from ratti_values.tournaments import Format, Outcome

PLAYERS, ROUNDS = 256, 8


class Played(NamedTuple):
    players: tuple
    result: Outcome


def _pairing_times():
    source, bouts = random.Random(1), []
    for number in range(1, ROUNDS + 1):
        field = list(scoring.tally(Format.SWISS, range(1, PLAYERS + 1), bouts).values())
        started = time.perf_counter()
        paired = swiss.pair_round(field, ROUNDS - number, [], number)
        yield time.perf_counter() - started
        bouts += [Played(pair, source.choice([Outcome.FIRST, Outcome.SECOND])) for pair in paired.pairs]


async def large_round(seconds):
    yield at_most(f"pairing {PLAYERS} players, the slowest of {ROUNDS} rounds", max(_pairing_times()), 1, " s")
    for kind in ("programs", "screens"):
        async for row in _start_of_a_round(seconds, kind):
            yield row


async def _start_of_a_round(seconds, kind):
    async with server() as ours:
        quiet = await move_to_paint(ours.port, "quiet", seconds / 2, pause=0.1)
        async with helper("entrants", ours.port, PLAYERS, kind) as entrants:
            await asyncio.sleep(SETTLE_SECONDS)
            busy = []
            timing = asyncio.ensure_future(move_to_paint(ours.port, "busy", 600, pause=0.1, samples=busy))
            await asyncio.sleep(SETTLE_SECONDS)
            operator = ["--data-dir", str(ours.folder), "start-tournament", entrants.first_line.strip()]
            await (
                await asyncio.create_subprocess_exec(
                    sys.executable, "-m", "ratti_server", *operator, stdout=asyncio.subprocess.DEVNULL
                )
            ).wait()
            started, meter = time.monotonic(), Meter([ours.process])
            busy.clear()
            while await asyncio.to_thread(ours.metric, "ratti_games") < PLAYERS // 2:
                await asyncio.sleep(0.5)
            took, share = time.monotonic() - started, meter.share()
            timing.cancel()
        beside, alone = percentile(busy, 0.99), percentile(quiet, 0.99)
        yield at_most(
            f"a move's p99 while it seats {PLAYERS} {kind}", beside / alone, 3, detail=f"({ms(beside)}, {ms(alone)})"
        )
        yield noted("  its p50, p90, slowest", ", ".join(ms(percentile(busy, share)) for share in (0.5, 0.9, 1)))
        yield noted("  all tables open after; moves timed; processor", f"{took:.0f} s; {len(busy)}; {share:.0%}")
