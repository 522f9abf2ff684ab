"""Ordinary players beside pests, with every limit at its default."""

import asyncio
import random
import tempfile
import time
from statistics import median

from benchmarks.measuring import MB, Meter, at_most, family, helper, memory, ms, noted, percentile, server
from benchmarks.one_process import SPARE_SECONDS
from benchmarks.players import move_to_paint
from benchmarks.seeding import store_game, writing
from ratti_engine import Play
from ratti_engine.cards import Kind, Spin
from ratti_engine.deck_file import standard_deck
from ratti_engine.record import EntryKind, Record, Setup
from ratti_engine.session import Session
from ratti_server.club.games import logs
from ratti_server.config import Limits
from ratti_server.metering.quotas import BURST_SECONDS
from support.clients import Door, class_playing, keen_move
from support.games import PLAYERS

SETTLE_SECONDS = 40  # by then the pests have spent their bursts


async def store_long_game(folder, turns=900):
    """Nobody plays a weapon, and in the end one resigns."""
    setup = Setup.dealt(PLAYERS, (Spin.CW, Spin.CCW), standard_deck(), stall_rule=False, seed=1)
    session, source, matches = Session(Record(setup)), random.Random(1), []
    while (game := session.match.game).state.turn_number < turns:
        calm = [act for act in game.legal_actions() if not (isinstance(act, Play) and act.card.kind is Kind.WEAPON)]
        await session.submit(EntryKind.MOVE, game.to_act, source.choice(calm))
        matches.append(session.match)
    await session.submit(EntryKind.RESIGN, 0)
    with writing(f"sqlite:///{folder}/ratti.db") as transaction:
        game_id = store_game(transaction, setup).id
        for number, match in enumerate([*matches, session.match]):
            logs.append(transaction, game_id, number, match)
    return game_id


async def bot_replies(port, name, seconds):
    program, samples, end = await Door(port).program(name), [], time.monotonic() + seconds
    while time.monotonic() < end:
        if program.state is None or program.state["view"]["reason"]:
            program.request("play", bot="hard")
            await program.next("state")
        await asyncio.sleep(0.5)
        started = time.perf_counter()
        if program.state["legal"]:
            await program.move(keen_move(program.state))
        while not (program.state["legal"] or program.state["view"]["reason"]):
            await program.next("state")
        samples.append(time.perf_counter() - started)
    program.vanish()
    return samples


async def arriving_class(seconds):
    """All that the serving process uses is counted, which is more than the class is charged."""
    async with server("--max-per-address", Limits.per_address) as ours:
        door, meter = Door(ours.port), Meter([ours.process])
        await class_playing(door, key=True)
        used = meter.processor_seconds()
        door.close()
    yield at_most("processor time for 30 programs to start", used, Limits.address_core_share * BURST_SECONDS, " s")


async def pests(seconds):
    async def measure(name):
        meter = Meter([ours.process])
        moves, replies = await asyncio.gather(
            move_to_paint(ours.port, name, seconds, pause=0.15), bot_replies(ours.port, f"{name}bot", seconds)
        )
        return percentile(moves, 0.99), memory(family(ours.process)), median(moves), median(replies), meter.share()

    with tempfile.TemporaryDirectory() as folder:
        game = await store_long_game(folder)
        lasting = 2 * (seconds + SETTLE_SECONDS) + SPARE_SECONDS
        async with (
            server("--max-per-address", Limits.per_address, folder=folder) as ours,
            helper("load", ours.port, 30, 0, "play", lasting),
        ):
            await asyncio.sleep(10)
            alone = await measure("quiet")
            async with helper("pests", ours.port, game, lasting) as pestering:
                await asyncio.sleep(SETTLE_SECONDS)
                beside = await measure("busy")
                assert pestering.returncode is None, "a pest failed"
    p99, size, p50, reply, share = zip(beside, alone, strict=True)
    yield at_most("a move's p99 beside the pests", p99[0] / p99[1], 2, detail=f"({ms(p99[0])}, {ms(p99[1])})")
    yield at_most("memory", size[0] / size[1], 1.2, detail=f"({size[0] / MB:.0f} MB, {size[1] / MB:.0f} MB)")
    yield noted("a move's p50, with and without them", f"{ms(p50[0])}, {ms(p50[1])}")
    yield noted("the hard bot's reply, p50", f"{ms(reply[0])}, {ms(reply[1])}")
    yield noted("the serving process's share of a core", f"{share[0]:.0%}, {share[1]:.0%}")
