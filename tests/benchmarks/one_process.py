"""One server process on SQLite."""

import asyncio
import random
import time
from statistics import median

import psutil

from benchmarks.measuring import MB, Meter, at_least, at_most, family, helper, memory, ms, noted, percentile, server
from benchmarks.players import Glance, key_to_paint, move_to_paint, play, probe
from support.clients import new_key

SETTLE_SECONDS = 15
SPARE_SECONDS = 120  # a crowd stops by itself this long after it was needed


async def first_frames(port, count):
    screens, samples = [], []
    for number in range(count):
        key, started = new_key(), time.perf_counter()
        screens.append(await Glance.open(port, f"first{number}", "bot easy", key))
        await screens[-1].sees(b" leave")
        samples.append(screens[-1].arrived - started)
        await asyncio.sleep(0.2)
    return screens, median(samples)


async def gather_in_turn(count, arrive):
    """Twenty a second."""
    return [(await arrive(number), await asyncio.sleep(0.05))[0] for number in range(count)]


async def alone(seconds):
    async with helper("baselines", "process") as each:
        screens, slow_start = await first_frames(int(each.first_line), 15)
        process_memory = memory(psutil.Process(each.pid).children()) / len(screens)
        for screen in screens:
            screen.leave()
        await asyncio.sleep(1)
    async with helper("baselines", "echo") as echo, server() as ours:
        _, quick_start = await first_frames(ours.port, 15)
        yield at_least(
            "connect to first frame, against a process each",
            slow_start / quick_start,
            8,
            detail=f"({ms(quick_start)}, {ms(slow_start)})",
        )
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

        before = memory([ours.process])
        seated = await gather_in_turn(200, lambda number: Glance.open(ours.port, f"seated{number}", "play"))
        games = [asyncio.ensure_future(play(screen, random.Random(number))) for number, screen in enumerate(seated)]
        await asyncio.sleep(30)
        each_player = (memory([ours.process]) - before) / len(seated)
        for game in games:
            game.cancel()
        yield at_most("memory for each seated player", each_player / MB, 1, " MB")
        yield at_least(
            "the same, against a process each",
            process_memory / each_player,
            30,
            detail=f"({process_memory / MB:.1f} MB)",
        )
        await asyncio.sleep(10)
        meter = Meter([ours.process])
        await asyncio.sleep(60)
        yield at_most("200 idle connections, with clocks running", 100 * meter.share(), 2, "% of a core")


async def crowd(seconds):
    async with server() as ours:
        painting = await probe(ours.port)
        lone = median(await key_to_paint(painting, 10))
        async with helper("load", ours.port, 200, 100, "play", seconds + SPARE_SECONDS):
            await asyncio.sleep(SETTLE_SECONDS)
            names = "ratti_frames_total", "ratti_move_seconds_count", "ratti_logins_total"
            before, meter = [ours.metric(name) for name in names], Meter([ours.process])
            paints, moves = await asyncio.gather(
                key_to_paint(painting, seconds), move_to_paint(ours.port, "pair", seconds, pause=1)
            )
            frames, made, logins = (ours.metric(name) - earlier for name, earlier in zip(names, before, strict=True))
            p99 = percentile(paints, 0.99)
            yield at_most("key to paint p99, against the lone p50", p99 / lone, 10, detail=f"({ms(p99)}, {ms(lone)})")
            yield noted("key to paint p50, p90", f"{ms(median(paints))}, {ms(percentile(paints, 0.9))}")
            yield noted("move to the opponent's paint p50, p99", f"{ms(median(moves))}, {ms(percentile(moves, 0.99))}")
            yield noted("moves a second; frames a move, on all screens", f"{made / seconds:.0f}; {frames / made:.1f}")
            yield noted(
                "arrivals; processor; memory",
                f"{logins:.0f}; {meter.share():.0%}; {memory([ours.process]) / MB:.0f} MB",
            )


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
        early, late = await memory_after(range(200)), await memory_after(range(200, 2000))
        yield at_most(
            "memory after 2,000 connections, against 200",
            late / early,
            1.1,
            detail=f"({late / MB:.0f} MB, {early / MB:.0f} MB)",
        )


async def experts(seconds):
    async with server() as ours:
        quiet = await move_to_paint(ours.port, "quiet", seconds / 2, pause=0.1)
        async with helper("load", ours.port, 50, 0, "bot expert", seconds + SPARE_SECONDS):
            await asyncio.sleep(SETTLE_SECONDS)
            busy = await move_to_paint(ours.port, "busy", seconds / 2, pause=0.1)
        with_bots, without = percentile(busy, 0.99), percentile(quiet, 0.99)
        yield at_most(
            "a move's p99 beside 50 games against expert",
            with_bots / without,
            2,
            detail=f"({ms(with_bots)}, {ms(without)})",
        )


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
