"""No visitor can spoil it for the others. The `pests` benchmark measures all of this together."""

import asyncio
import time

import asyncssh
import pytest
from asyncssh.packet import String

from ratti_engine.coach import review
from ratti_server.config import Limits
from ratti_server.live.bot_pool import BotPool
from ratti_server.metering.cpu_time import Meter, Share, measured_task
from ratti_server.metering.quotas import Quotas
from ratti_server.metering.rates import Payer
from support.clients import Client, both_move, class_playing, connect, new_key
from support.games import eventually
from support.hubs import seekers, terminals
from support.marks import sqlite_only
from support.postgres import sql

pytestmark = sqlite_only
ZLIB = {"compression_algs": ["zlib@openssh.com"]}


def elsewhere(number):
    return {"local_addr": (f"127.0.0.{number}", 0)}


async def test_a_meter_is_charged_for_its_tasks_and_their_children_alone(database):
    async def burn(seconds):
        started = time.thread_time()
        while time.thread_time() - started < seconds:
            pass

    async def parent():
        await asyncio.ensure_future(burn(0.02))

    loop, share = asyncio.get_running_loop(), Share(1e-9, 1)
    loop.set_task_factory(measured_task)
    await asyncio.gather(loop.create_task(parent(), context=Meter([share]).context()), burn(0.3))
    assert 0.02 <= 1 - share.tokens < 0.3


def test_past_a_share_each_connection_pays_for_its_own_work(database):
    share = Share(0.1, 1)
    pest, other_pest, classmate = (Meter([share]) for _ in range(3))
    for meter, seconds in ((pest, 0.9), (pest, 2), (other_pest, 2), (classmate, 0.001)):
        meter.charge(seconds)
    assert (pest.pause(), other_pest.pause()) == (pytest.approx(20, abs=5), pytest.approx(40, abs=5))
    assert classmate.pause() <= 0.03


@pytest.mark.parametrize(("callers", "most"), [(1, 0.07), (10, 0.25), (100, 0.4)])
def test_the_greedy_get_their_shares_and_run_up_no_debt(database, monkeypatch, callers, most):
    now, used = 0.0, 0.0
    monkeypatch.setattr(time, "monotonic", lambda: now)
    quotas = Quotas(Limits())
    meters = [quotas.meter(Payer(number, "one address")) for number in range(callers)]
    for tick in range(20_000):
        now = tick / 100
        for meter in meters:
            if not meter.pause():
                meter.charge(0.01)
                used += 0.01 * (now >= 100)
    assert used / 100 == pytest.approx(most, rel=0.1)
    assert meters[0].shares[1].borrow(0) < 10


async def test_giving_up_on_a_new_game_leaves_no_debt(serve):
    door = await serve(limits={"games_at_once": 1, "games_per_second": 0.001, "per_address": 25})
    first = await door.program("guest")
    first.request("play")
    await eventually(lambda: seekers(door))
    for _ in range(3):
        pest = await door.program("guest")
        pest.request("play")
        await pest.next("warning")
        pest.vanish()
    await eventually(lambda: len(door.hub.roster.visitors) == 1)
    assert door.hub.quotas.new_games.buckets(Payer(None, "127.0.0.1"))[1].tokens >= 0


async def test_a_program_that_keeps_a_bot_thinking_gets_its_moves_more_slowly(serve):
    door = await serve(limits={"bot_share": 1e-6, "bot_burst_seconds": 1e-6})
    ada = await door.program("ada")
    ada.request("play", bot="hard")
    playing = asyncio.ensure_future(ada.play_on())
    await eventually(lambda: ada.state and ada.state["seq"] >= 2)
    bruno = await door.lines("bruno", "text bot hard")
    bruno.send("draw\n")
    await bruno.sees("hard bot (plays|draws|rotates)")
    assert ada.state["seq"] <= 3
    playing.cancel()


@pytest.mark.parametrize("kind", ["lines", "screen"])
async def test_a_watcher_who_repeats_log_is_made_to_wait_and_the_players_are_not(serve, kind):
    door = await serve(
        limits={"core_share": 0.0001, "spare_core_share": 1e-9, "core_burst_seconds": 0.5, "keys_per_second": 10_000}
    )
    first, second = await door.pair()
    await both_move(first, second)
    watch = f"watch {first.state['game']}"
    pest = await (door.lines("guest", f"text {watch}") if kind == "lines" else door.screen("guest", watch))
    await pest.sees("Turn 3")
    while not any(terminal.meter.pause() > 1 for terminal in terminals(door)):
        pest.send("log\n" * 20 if kind == "lines" else "l\r")
        await asyncio.sleep(0.01)
    await first.move("draw")
    assert sum(terminal.meter.pause() > 0 for terminal in terminals(door)) == 1 and not pest.closed


async def test_a_review_is_worked_out_once(door, monkeypatch):
    first, second = await door.pair()
    await asyncio.gather(first.play_on(), second.play_on())
    parts, run = [], door.hub.bots.run
    monkeypatch.setattr(door.hub.bots, "run", lambda *job: parts.append(job[-1]) or run(*job))
    fans = [await door.lines(f"fan{number}", f"text watch {first.state['game']}") for number in range(3)]
    for _ in range(2):
        await asyncio.gather(*(fan.type("review\nback", "chance began") for fan in fans))
    assert parts == list(range(0, first.state["seq"], review.MOVES_AT_ONCE))


async def test_bots_moves_go_before_waiting_analysis(database):
    pool, order, charged = BotPool(), [], []

    async def note(name, work):
        await work
        order.append(name)

    try:
        await pool.run(abs, 0)
        analyses = [note("analysis", pool.run_behind_moves(charged.append, time.sleep, 0.1)) for _ in range(5)]
        await asyncio.gather(*analyses, *(note("move", pool.run(abs, 0)) for _ in range(3)))
    finally:
        pool.close()
    assert order[-4:] == ["analysis"] * 4 and len(charged) == 5


async def test_hints_past_the_quota_wait(serve):
    door = await serve(limits={"thinking_share": 1e-6, "thinking_burst_seconds": 0.001, "per_address": 0})
    ada, bruno = [await door.lines(name, "text bot easy") for name in ("ada", "bruno")]
    await ada.type("hint\nhint", "Hint: ")
    await bruno.type("hint", "Hint: ")
    assert ada.text.count("Hint: ") == 1


async def test_only_the_variables_that_we_read_are_kept(door):
    junk = {f"JUNK{number}": "x" * 200_000 for number in range(3)}
    ada = await door.lines("ada", env={**junk, "LANG": "it_IT.UTF-8", "LC_ALL": "it_" + "x" * 100_000}, **ZLIB)
    await ada.sees("Sei in sala")
    assert {name: len(value) for name, value in terminals(door)[0].environment.items()} == {
        "LANG": 11,
        "LC_ALL": 200,
        "TERM": 0,
    }


async def test_a_packet_that_inflates_too_far_ends_its_connection(door):
    with pytest.raises((asyncssh.ChannelOpenError, asyncssh.CompressionError)):
        await door.lines("ada", env={"JUNK": "x" * 1_000_000}, **ZLIB)
    await eventually(lambda: not door.ssh.connections)


@pytest.mark.parametrize("size", [1, 1023])
async def test_a_watcher_who_wants_each_frame_in_tiny_packets_is_turned_away(door, size):
    first, second = await door.pair()
    async with connect(door.port, "guest") as pest:
        with pytest.raises(asyncssh.ChannelOpenError):
            await pest.create_session(Client, "watch", term_type="xterm", term_size=(400, 120), max_pktsize=size)
    await eventually(lambda: len(door.ssh.connections) == 2)
    await both_move(first, second)


async def test_inflated_bytes_count_towards_the_rate(serve):
    door = await serve(limits={"bytes_per_second": 10_000})
    ada = await door.program("ada", **ZLIB)
    [connection] = door.ssh.connections
    ada.send(b" " * 60_000)
    await eventually(lambda: not connection.socket.is_reading())


@pytest.mark.parametrize("piece", [b"x\n" * 16_000, b"x\n"], ids=["large", "tiny"])
async def test_input_that_is_not_read_stays_within_the_window(serve, piece):
    door = await serve(limits={"lines_per_second": 100_000, "bytes_per_second": 10**8})
    ada, sent = await door.program("ada"), 0
    [terminal] = terminals(door)
    while len(ada.messages) < 8000:
        while not ada.channel.get_write_buffer_size():
            ada.send(piece)
            sent += len(piece)
        await asyncio.sleep(0.01)
        assert len(terminal._channel._recv_buf) < 20
    assert sent - ada.channel.get_write_buffer_size() - 2 * len(ada.messages) < 80_000


async def test_replies_held_by_an_unfinished_key_exchange_are_bounded(door):
    async with connect(door.port, "guest") as client:
        [served] = door.ssh.connections
        served._kex_complete = False  # as if the client had sent KEXINIT, and nothing after it
        for _ in range(3000):
            client.send_packet(80, String("keepalive@openssh.com"), b"\1")
        await eventually(lambda: not door.ssh.connections, seconds=15)
    assert len(served._deferred_packets) < 2200


async def test_new_games_past_the_quota_are_slowed_with_a_warning_and_no_error(serve, database):
    door = await serve(limits={"games_at_once": 3, "games_per_second": 0.001})
    for _ in range(3):
        ada = await door.program("ada")  # connecting again does not help
        ada.request("play", bot="easy")
        await ada.next("state")
        ada.request("resign")
        await ada.next("over")
    ada.request("play", bot="easy")
    assert (await ada.next("warning"))["code"] == "slowed"
    await door.pair("bruno", "carla")
    assert sql(database, "SELECT count(*) FROM games") == [(4,)] and not ada.closed


async def test_an_address_past_its_new_accounts_plays_as_guests(serve):
    door = await serve(limits={"per_address": 2, "connections_per_second": 1000, "accounts_per_minute": 0.001})
    for number in range(5):
        program = await door.program(f"n{number}")
        assert ("resume" in program.hello) == (number == 4)
        program.vanish()
        await eventually(lambda: not door.hub.roster.visitors)
    assert "resume" not in (await door.program("far", **elsewhere(2))).hello


async def test_toggling_a_setting_is_written_seldom_and_the_last_value_is_kept(door, database):
    sql(database, "CREATE TABLE writes (id)")
    sql(database, "CREATE TRIGGER count AFTER UPDATE OF settings ON accounts BEGIN INSERT INTO writes VALUES (1); END")
    await door.run("text", "ada", "settings 3\n" + "3\n" * 200)
    await eventually(lambda: not sql(database, "SELECT * FROM visitors"))
    assert '"bell": true' in sql(database, "SELECT settings FROM accounts")[0][0]
    assert len(sql(database, "SELECT * FROM writes")) < 20


async def test_no_address_can_hold_all_the_tables_or_fill_the_lobbys_list(serve):
    door = await serve(limits={"per_address": 32, "own_challenges": 5})

    async def outcomes(address, count, **more):
        host = await door.program("guest", **elsewhere(address))
        for _ in range(count):
            host.request("challenge", **more)
        return [(await host.next("challenge", "error"))["type"] == "challenge" for _ in range(count)]

    assert await outcomes(2, 6) == [True] * 5 + [False]
    assert await outcomes(2, 4, posted=True) == [True] * 3 + [False]
    assert await outcomes(2, 2, posted=True) == [True, False]
    assert await outcomes(3, 1, posted=True) == [True]


async def test_watchers_fill_neither_an_addresses_places_nor_the_lobby(serve):
    door = await serve(limits={"per_address": 32, "visitors": 12})
    for number, address, answer in ((4, 2, "To play"), (1, 2, "Too many sessions"), (2, 3, "To play"), (1, 4, "full")):
        for _ in range(number):
            await (await door.lines("guest", "text watch", **elsewhere(address))).sees(answer)
    await both_move(*await door.pair(**elsewhere(2)))


async def test_more_sessions_on_a_connection_give_an_address_no_more_places(serve):
    door = await serve(limits={"per_address": 2})
    async with connect(door.port, "guest") as connection:
        for answer in ("in the lobby", "in the lobby", "Too many sessions"):
            await (await connection.create_session(Client, "text", encoding=None))[1].sees(answer)


async def test_challenges_are_limited_and_a_muted_player_hears_none(serve, database):
    door = await serve(limits={"challenges_at_once": 2})
    ada, pest = await door.lines("ada"), await door.lines("pest")
    await ada.type("talk 8", "What next")
    await eventually(lambda: len(door.hub.feed.overview.people) == 2)
    for _ in range(2):
        await pest.type("challenge 1\n1", "What next")
        await eventually(lambda: not sql(database, "SELECT * FROM challenges"))
    await pest.type("challenge 1\n1", "challenging too often")
    assert "challenges you" not in ada.text


@pytest.mark.parametrize("keys", ["own keys", "one key", "guests"])
async def test_a_class_behind_one_address_is_neither_warned_nor_refused(door, keys):
    pupils = await class_playing(door, {"own keys": True, "one key": new_key(), "guests": None}[keys])
    assert not [message for pupil in pupils for message in pupil.messages if message["type"] in ("warning", "error")]


@pytest.mark.parametrize(("seconds_each", "waits"), [(0.13, False), (0.14, True)])
def test_a_class_waits_only_past_its_addresses_processor_time(database, monkeypatch, seconds_each, waits):
    """The `class` benchmark measures what a pupil really costs, which depends on the machine."""
    monkeypatch.setattr(time, "monotonic", lambda: 0.0)
    quotas = Quotas(Limits())
    meters = [quotas.meter(Payer(pupil, "one address")) for pupil in range(30)]
    for meter in meters:
        meter.charge(seconds_each)
    assert any(meter.pause() for meter in meters) == waits
