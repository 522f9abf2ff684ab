"""One server process on SQLite."""

import asyncio
import random
import time
from statistics import median

import psutil

from benchmarks.measuring import (
    MB,
    Meter,
    at_least,
    at_most,
    family,
    helper,
    memory,
    ms,
    noted,
    percentile,
    server,
)
from benchmarks.players import Glance, key_to_paint, move_to_paint, play, probe
from support.clients import new_key

SETTLE_SECONDS = 15
SPARE_SECONDS = 120  # a crowd stops by itself this long after it was needed


async def first_frames(port, command, last_hint):
    screens, samples = [], []
    for number in range(15):
        key, started = new_key(), time.perf_counter()
        screens.append(await Glance.open(port, f"first{len(command)}x{number}", command, key))
        await screens[-1].sees(last_hint)
        samples.append(screens[-1].arrived - started)
        await asyncio.sleep(0.2)
    return screens, median(samples)


async def gather_in_turn(count, arrive):
    """Twenty a second."""
    return [(await arrive(number), await asyncio.sleep(0.05))[0] for number in range(count)]


async def alone(seconds):
    places = {"table": ("bot easy", b" leave", 5), "lobby": ("", b" quit", 4)}
    slow_starts = {}
    async with helper("baselines", "process") as each:
        for place, (command, last_hint, _) in places.items():
            screens, slow_starts[place] = await first_frames(int(each.first_line), command, last_hint)
            process_memory = memory(psutil.Process(each.pid).children()) / len(screens)
            for screen in screens:
                screen.leave()
            await asyncio.sleep(1)
    async with helper("baselines", "echo") as echo, server() as ours:
        for place, (command, last_hint, target) in places.items():
            screens, quick = await first_frames(ours.port, command, last_hint)
            figure, slow = f"connect to the {place}, against a process each", slow_starts[place]
            yield at_least(figure, slow / quick, target, detail=f"({ms(quick)}, {ms(slow)})")
            for screen in screens:
                screen.leave()
        echoing, painting = await Glance.open(int(echo.first_line), "echo", ""), await probe(ours.port)
        echoes, paints = [], []
        for _ in range(5):
            echoes += await key_to_paint(echoing, 3, b"1")
            paints += await key_to_paint(painting, 3)
        yield at_most(
            "key to paint p50, against a bare echo",
            median(paints) / median(echoes),
            6,
            detail=f"({ms(median(paints))}, {ms(median(echoes))})",
        )
        yield noted("move to the opponent's paint p50", ms(median(await move_to_paint(ours.port, "lone", 8))))
        yield noted("memory of a process each", f"{process_memory / MB:.1f} MB")


async def seat_players(ours):
    """Seats 200 players, who play for 30 seconds and then sit still. Returns the memory that each took."""
    await probe(ours.port)
    before = memory([ours.process])
    seated = await gather_in_turn(200, lambda number: Glance.open(ours.port, f"seated{number}", "play"))
    games = [asyncio.ensure_future(play(screen, random.Random(number))) for number, screen in enumerate(seated)]
    await asyncio.sleep(30)
    for game in games:
        game.cancel()
    return (memory([ours.process]) - before) / len(seated)


async def resident(seconds):
    async with server() as ours:
        await (await Glance.open(ours.port, "first", "")).sees(b" quit")
        before = memory([ours.process])
        idlers = await gather_in_turn(100, lambda number: Glance.open(ours.port, f"idler{number}", ""))
        await asyncio.sleep(SETTLE_SECONDS)
        yield at_most("memory for someone in the lobby", (memory([ours.process]) - before) / len(idlers) / MB, 2, " MB")
    async with server() as ours:
        yield at_most("memory for a seated player", await seat_players(ours) / MB, 1, " MB")
        await asyncio.sleep(10)
        meter = Meter([ours.process])
        await asyncio.sleep(seconds / 2)
        yield at_most("200 idle connections, with clocks running", 100 * meter.share(), 2, "% of a core")


async def crowd(seconds, players=200, watchers=100):
    async with server() as ours:
        painting = await probe(ours.port)
        lone, lone_move = median(await key_to_paint(painting, 10)), median(await move_to_paint(ours.port, "lone", 8))
        async with helper("load", ours.port, players, watchers, "play", seconds + SPARE_SECONDS):
            await asyncio.sleep(SETTLE_SECONDS)
            meter = Meter([ours.process])
            paints, moves = await asyncio.gather(
                key_to_paint(painting, seconds), move_to_paint(ours.port, "pair", seconds, pause=1)
            )
            for figure, samples, p50, limit in (("key to paint", paints, lone, 10), ("a move", moves, lone_move, 20)):
                p99 = percentile(samples, 0.99)
                yield at_most(f"{figure} p99, against the lone p50", p99 / p50, limit, detail=f"({ms(p99)}, {ms(p50)})")
                yield noted(f"{figure} p50, p90", f"{ms(median(samples))}, {ms(percentile(samples, 0.9))}")
            yield noted("processor; memory", f"{meter.share():.0%}; {memory([ours.process]) / MB:.0f} MB")


async def club(seconds):
    async with server() as ours:
        wall = await Glance.open(ours.port, "wall", "watch")
        await asyncio.sleep(10)
        meter = Meter(family(ours.process))
        await asyncio.sleep(30)
        yield at_most("an exhibition on one wall screen", 100 * meter.share(), 5, "% of a core")
        before = [ours.metric(name) for name in ("ratti_frames_total", "ratti_move_seconds_count")]
        async with helper("load", ours.port, 20, 0, "play", 200), helper("load", ours.port, 10, 0, "bot expert", 200):
            await asyncio.sleep(45)
            yield at_most(
                "30 players, a wall screen and the bots' workers", memory(family(ours.process)) / MB, 512, " MB"
            )
            frames, moves = (
                ours.metric("ratti_frames_total") - before[0],
                ours.metric("ratti_move_seconds_count") - before[1],
            )
            yield noted("frames a move, on all screens", f"{frames / moves:.1f}")
        wall.leave()


async def churn(seconds):
    async def visit(number):
        screen = await Glance.open(ours.port, f"passer{number}", "play")
        if await screen.sees(b"m rotate", b" is to move") == b"m rotate":
            screen.press(b"1\r")
        await asyncio.sleep(0.3)
        screen.leave()

    async def memory_after(numbers):
        for start in range(numbers.start, numbers.stop, 10):
            await asyncio.wait_for(asyncio.gather(*map(visit, range(start, start + 10))), 60)
        await asyncio.sleep(SETTLE_SECONDS)
        return memory([ours.process])

    async with server() as ours:
        sizes = [await memory_after(range(*span)) for span in ((0, 200), (200, 2000), (2000, 4000))]
    for count, size in zip(("2,000", "4,000"), sizes[1:], strict=True):
        detail = f"({size / MB:.0f} MB, {sizes[0] / MB:.0f} MB)"
        yield at_most(f"memory after {count} connections, against 200", size / sizes[0], 1.2, detail=detail)


async def _a_move_beside(figure, seconds, module, *arguments):
    async with server() as ours:
        quiet = await move_to_paint(ours.port, "quiet", seconds / 2, pause=0.1)
        async with helper(module, ours.port, *arguments, seconds + SPARE_SECONDS):
            await asyncio.sleep(SETTLE_SECONDS)
            meter = Meter([ours.process])
            busy = await move_to_paint(ours.port, "busy", seconds / 2, pause=0.1)
            share = meter.share()
        beside, alone = percentile(busy, 0.99), percentile(quiet, 0.99)
        yield at_most(figure, beside / alone, 2, detail=f"({ms(beside)}, {ms(alone)})")
        yield noted("  its p50; processor", f"{ms(median(busy))} ({ms(median(quiet))}); {share:.0%}")


def experts(seconds):
    return _a_move_beside("a move's p99 beside 50 games against expert", seconds, "load", 50, 0, "bot expert")


def analysts(seconds):
    return _a_move_beside("a move's p99 beside 50 people analysing", seconds, "analysts", 50)


async def overload(seconds):
    async with server() as ours:
        key = new_key()
        resident = await Glance.open(ours.port, "resident", "bot easy", key)
        await resident.sees(b"m rotate")
        async with helper("load", ours.port, 2000, 1000, "play", seconds + SPARE_SECONDS):
            early, moves = memory([ours.process]), ours.metric("ratti_move_seconds_count")
            paints = await key_to_paint(resident, seconds)
            resident.leave()
            started = time.perf_counter()
            await (await Glance.open(ours.port, "resident", "bot easy", key)).sees(b"m rotate")
            yield noted("a player reconnects in", ms(time.perf_counter() - started))
            yield noted("key to paint p50, p99", f"{ms(median(paints))}, {ms(percentile(paints, 0.99))}")
            yield noted("moves a second", f"{(ours.metric('ratti_move_seconds_count') - moves) / seconds:.0f}")
            refused = ours.metric('ratti_refusals_total{reason="server_full"}')
            yield noted("connections; newcomers refused", f"{ours.metric('ratti_connections'):.0f}; {refused:.0f}")
            yield noted("memory at the start and the end", f"{early / MB:.0f} MB, {memory([ours.process]) / MB:.0f} MB")
