"""Whether games already played slow anything down."""

import json
import tempfile
import time
from pathlib import Path
from statistics import median

from benchmarks.measuring import at_most, ms, noted, server
from benchmarks.players import Glance
from benchmarks.seeding import store_game, writing
from ratti_engine.events import Reason
from ratti_server.club import accounts
from ratti_server.store import schema
from ratti_server.store.kinds import Status
from support.clients import Door
from support.games import finished_session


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
