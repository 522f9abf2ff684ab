"""Whether the size of the lobby slows anything down."""

import asyncio
import itertools
import tempfile
import time
from contextlib import AsyncExitStack, closing
from statistics import median

import psutil

from benchmarks.measuring import Meter, at_most, family, helper, ms, noted, server
from benchmarks.one_process import SETTLE_SECONDS
from benchmarks.players import Glance
from benchmarks.releases import FIRST_RELEASE, release
from benchmarks.seeding import store_game, store_visitors, writing
from ratti_server.club.lobby import pairing
from ratti_server.config import Config
from ratti_server.store.kinds import Status
from ratti_values.lobby import Activity
from support.clients import connect, new_key
from support.games import position, record_at
from support.postgres import Cluster, sql

FULL_HOUSE = 785  # and those who act make 800
EVENTS_A_SECOND = 10
ROUNDS = 3
names = (f"actor{number}" for number in itertools.count())


async def actor(port):
    connection = await connect(port, next(names), new_key())
    _, session = await connection.create_session(Glance, "text", encoding=None)
    session.leave = connection.abort
    await session.sees(b"quit: ")
    return session


async def act(session, word):
    """Joins the queue, or leaves it. Returns how long that took."""
    pressed = session.press(word + b"\n")
    await session.sees(b"What next")
    return session.arrived - pressed


async def back_to_back(port):
    session = await actor(port)
    samples = [await act(session, word) for word in (b"play", b"cancel") * 10]
    session.leave()
    return samples


async def share_under_events(port, processes, seconds):
    """The actors take turns, so that none passes a limit and no two are paired."""
    actors = [await actor(port) for _ in range(10)]
    await asyncio.sleep(3)
    meter, started = Meter(processes), time.monotonic()
    for number in range(2 * int(seconds * EVENTS_A_SECOND / 2)):
        await act(actors[number // 2 % len(actors)], b"cancel" if number % 2 else b"play")
        await asyncio.sleep(started + (number + 1) / EVENTS_A_SECOND - time.monotonic())
    share = meter.share()
    for session in actors:
        session.leave()
    return share


async def with_idlers(stack, count, *arguments):
    ours = await stack.enter_async_context(server(*arguments))
    assert (await stack.enter_async_context(helper("idlers", ours.port, count))).first_line
    return ours


def compare_events(figure, shares, limit):
    many, few = (median(each) / EVENTS_A_SECOND for each in shares)
    return at_most(figure, many / few, limit, detail=f"({ms(many)}, {ms(few)})")


async def full_lobby(seconds):
    async with AsyncExitStack() as stack:
        full, hundred, three = [await with_idlers(stack, count) for count in (FULL_HOUSE, 90, 2)]
        await asyncio.sleep(SETTLE_SECONDS)
        times, shares = ([], []), ([], [])
        for _ in range(ROUNDS):
            for samples, ours in zip(times, (full, three), strict=True):
                samples += await back_to_back(ours.port)
            for samples, ours in zip(shares, (full, hundred), strict=True):
                samples.append(await share_under_events(ours.port, [ours.process], seconds / 2 / ROUNDS))
    many, few = map(median, times)
    yield at_most("a lobby action with 800 connected, against 3", many / few, 2, detail=f"({ms(many)}, {ms(few)})")
    yield compare_events("processor time an event with 800, against 100", shares, 1.3)


async def shared_lobby(seconds):
    with closing(Cluster()) as cluster:
        crowded, plain = cluster.new_database(), cluster.new_database()
        with writing(crowded) as transaction:
            store_visitors(transaction, 2000)
            players, setup = store_visitors(transaction, 8000, activity=Activity.PLAYING), record_at(position()).setup
            for both in zip(players[::2], players[1::2], strict=True):
                store_game(transaction, setup, both, status=Status.RUNNING)
        sql(crowded, "ANALYZE")
        postgres, shares = psutil.Process(cluster.pid), ([], [])
        for samples, url in zip(shares, (crowded, plain), strict=True):
            async with AsyncExitStack() as stack:  # one at a time, since PostgreSQL's time counts too
                ours = await with_idlers(stack, 90, "--database", url)
                await asyncio.sleep(SETTLE_SECONDS)
                for _ in range(ROUNDS):
                    samples.append(
                        await share_under_events(ours.port, [ours.process, *family(postgres)], seconds / 2 / ROUNDS)
                    )
    yield compare_events("the same with 10,000 more elsewhere, against none", shares, 2)


async def seekers(seconds):
    with release(FIRST_RELEASE) as env:
        async with helper("choosing_pairs", env=env) as released, helper("choosing_pairs") as ours:
            then, now = float(released.first_line), float(ours.first_line)
    yield at_most(
        f"choosing pairs of 1,000, against {FIRST_RELEASE}", now / then, 0.1, detail=f"({ms(now)}, {ms(then)})"
    )
    with tempfile.TemporaryDirectory() as folder, writing(f"sqlite:///{folder}/ratti.db") as transaction:
        store_visitors(transaction, 1000, waiting_at=0, activity=Activity.WAITING)
        config, started = Config(folder, folder), time.perf_counter()
        pairs = pairing.read_queue(transaction, config.timing).pairs
        read = time.perf_counter()
        for pair in pairs:
            pairing.start_pair(transaction, config, pair)
        yield noted("reading the queue and choosing, with no lock", ms(read - started))
        yield noted("dealing each game, under the lock", ms((time.perf_counter() - read) / len(pairs)))
