"""Whether games already played, or waiting, slow anything down."""

import asyncio
import json
import tempfile
import time
from contextlib import AsyncExitStack
from pathlib import Path
from statistics import median

from benchmarks.measuring import Meter, at_most, ms, noted, server
from benchmarks.players import Glance
from benchmarks.seeding import store_game, writing
from ratti_engine.events import Reason
from ratti_server.club.people import accounts
from ratti_server.store import schema
from ratti_server.store.kinds import Status
from support.clients import Door
from support.games import finished_session, position, record_at


def sign_up(transaction, count):
    players = [accounts.sign_in(transaction, f"key{n}", f"old{n}").account.id for n in range(count)]
    transaction.run(schema.accounts.update().values(rating=1500))
    return players


async def fill(folder, count):
    """Copies of one real game, shared among a tenth as many accounts."""
    record = (await finished_session()).record()
    ended = {"status": Status.OVER, "winner": 0, "reason": Reason.DESTROYED, "due_at": None, "deadline_at": None}
    bodies = [json.dumps(entry.as_json()) for entry in record.entries]
    with writing(f"sqlite:///{folder}/ratti.db") as transaction:
        players = sign_up(transaction, count // 10)
        for number in range(count):
            both = [players[(number + seat) % len(players)] for seat in (0, 1)]
            game = store_game(transaction, record.setup, both, length=len(bodies), ended_utc=number, **ended)
            rows = [(game.id, index, body) for index, body in enumerate(bodies)]
            transaction.connection.exec_driver_sql("INSERT INTO entries VALUES (?, ?, ?)", rows)
        transaction.run(schema.seats.update().values(ended_utc=1))


async def timings(folder):
    starts, lobbies, boards = [], [], []
    for _ in range(3):
        started = time.perf_counter()
        async with server(folder=folder) as ours:
            starts.append(time.perf_counter() - started)
            for number in range(7):
                started = time.perf_counter()
                await (await Glance.open(ours.port, f"new{number}", "")).sees(b" beat ")
                lobbies.append(time.perf_counter() - started)
                started = time.perf_counter()
                await Door(ours.port).run("leaderboard")
                boards.append(time.perf_counter() - started)
    return map(median, (starts, lobbies, boards))


async def many_games(seconds):
    results = []
    for count in (100, 100_000):
        with tempfile.TemporaryDirectory() as folder:
            await fill(folder, count)
            size = Path(folder, "ratti.db").stat().st_size / count
            results.append(list(await timings(folder)))
    for name, few, many in zip(("start-up", "the lobby", "the leaderboard"), *results, strict=True):
        yield at_most(f"{name} with 100,000 games, against 100", many / few, 2, detail=f"({ms(many)}, {ms(few)})")
    yield noted("disk for each game", f"{size / 1000:.1f} kB")


async def many_slow_games(seconds):
    setup, starts = record_at(position()).setup, ([], [])
    async with AsyncExitStack() as stack:
        folders = [stack.enter_context(tempfile.TemporaryDirectory()) for _ in range(2)]
        for folder, count in zip(folders, (100_000, 0), strict=True):
            with writing(f"sqlite:///{folder}/ratti.db") as transaction:
                players = sign_up(transaction, 10_000)
                for number in range(count):
                    store_game(transaction, setup, [players[(number + seat) % len(players)] for seat in (0, 1)])
        for _ in range(5):
            for samples, folder in zip(starts, folders, strict=True):
                started = time.perf_counter()
                async with server(folder=folder):
                    samples.append(time.perf_counter() - started)
        both = [await stack.enter_async_context(server(folder=folder)) for folder in folders]
        await asyncio.sleep(5)
        meters = [Meter([ours.process]) for ours in both]
        await asyncio.sleep(seconds)
        busy, empty = (meter.share() for meter in meters)
    many, none = map(median, starts)
    yield at_most(
        "start-up with 100,000 slow games, against none", many / none, 1.2, detail=f"({ms(many)}, {ms(none)})"
    )
    yield at_most("idle load with them, against none", busy / empty, 1.2, detail=f"({busy:.2%}, {empty:.2%})")
