"""Whether games already played slow anything down."""

import json
import tempfile
import time
from contextlib import closing
from pathlib import Path
from statistics import median

from benchmarks.measuring import at_most, ms, noted, server
from benchmarks.players import Glance
from ratti_server.club import accounts
from ratti_server.store import games, schema, upkeep
from ratti_server.store.database import Database
from ratti_server.store.location import parse_location
from support.clients import Door
from support.games import finished_session


async def fill(folder, count):
    """Copies of one real game, shared among a tenth as many accounts."""
    record = (await finished_session()).record()
    with closing(Database(parse_location(f"sqlite:///{folder}/ratti.db"))) as database:
        upkeep.migrate(database)
        with database.transaction() as transaction:
            players = [accounts.sign_in(transaction, f"key{n}", f"old{n}").account.id for n in range(count // 10)]
            transaction.run(schema.accounts.update().values(rating=1500))
            model = games.create(transaction, record.setup, [None, None], watchable=True)
            [game], seats = (transaction.run(table.select()).mappings().all() for table in (schema.games, schema.seats))
            for table in (schema.seats, schema.games):
                transaction.run(table.delete())
            ended = {"status": "over", "winner": 0, "reason": "destroyed", "length": len(record.entries)}
            bodies = [json.dumps(entry.as_json()) for entry in record.entries]
            for number in range(count):
                game_id = f"{model}{number}"
                transaction.run(schema.games.insert(), {**game, **ended, "id": game_id, "ended_utc": number})
                mine = {"game_id": game_id, "ended_utc": number}
                rows = [
                    {**seat, **mine, "player_id": players[(number + seat["seat"]) % len(players)]} for seat in seats
                ]
                transaction.run(schema.seats.insert(), rows)
                rows = [(game_id, index, body) for index, body in enumerate(bodies)]
                transaction.connection.exec_driver_sql("INSERT INTO entries VALUES (?, ?, ?)", rows)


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
