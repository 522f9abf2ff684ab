"""Each limit from both sides: just within it works, and just past it is refused with a reason."""

import asyncio

import asyncssh
import pytest

from ratti_server.metering.load import Load, Strain
from ratti_server.metering.rates import Bucket, network_of
from support.clients import Client, both_move, connect
from support.games import eventually
from support.hubs import terminals
from support.marks import sqlite_only

pytestmark = sqlite_only


@pytest.mark.parametrize(
    ("limits", "reason"), [({"connections": 2}, "server is full"), ({"per_address": 2}, "Too many connections from")]
)
async def test_connections(serve, limits, reason):
    door = await serve(limits={**limits, "connections_per_second": 1000})
    ada, _ = await door.program("ada"), await door.program("bruno")
    with pytest.raises(asyncssh.DisconnectError, match=reason):
        await door.program("carla")
    ada.vanish()
    await eventually(lambda: door.ssh.gate.connections == 1)
    await door.program("carla")


async def test_connection_rate(serve):
    door = await serve(limits={"per_address": 3, "connections_per_second": 0.001})
    for _ in range(3):
        (await door.program("ada")).vanish()
        await eventually(lambda: not door.ssh.gate.connections)
    with pytest.raises(asyncssh.DisconnectError, match="Too many new connections"):
        await door.program("ada")
    assert network_of("2001:db8::1") == network_of("2001:db8::2") != network_of("2001:db8:1::1")


async def test_a_classroom_behind_one_address_fits_by_default(door):
    assert len(await asyncio.gather(*(door.program(f"pupil{number}") for number in range(40)))) == 40


async def test_silent_clients_hold_handshakes_only_until_the_login_time(serve):
    door = await serve(limits={"handshakes": 2, "login_seconds": 2})
    ada = await door.program("ada")
    silent = [await asyncio.open_connection("127.0.0.1", door.port) for _ in range(2)]
    with pytest.raises(asyncssh.DisconnectError, match="logging in at once"):
        await door.program("bruno")
    for reader, writer in silent:
        assert b"Logging in took too long" in await reader.read()
        writer.close()
    await eventually(lambda: not door.ssh.gate.handshakes)
    await door.program("bruno")
    assert not ada.closed


async def test_channels_too_many_and_none(serve):
    door = await serve(limits={"channels": 2, "no_channel_seconds": 1})
    ada = await door.program("ada")
    connection = ada.channel.get_connection()
    await connection.create_session(Client, "api", encoding=None)
    with pytest.raises(asyncssh.ChannelOpenError, match="At most 2"):
        await connection.create_session(Client, "api", encoding=None)
    await (await connect(door.port, "guest")).wait_closed()
    assert not ada.closed


async def test_the_idle_are_closed_but_never_a_wall_or_a_waiting_program(serve):
    door = await serve(limits={"idle_seconds": 2})
    wall, waiting, idler = (
        await door.screen("tv", "watch"),
        await door.program("ada"),
        await door.screen("bruno"),
    )
    waiting.request("play")
    await idler.sees("idle for too long")
    assert not wall.closed and not waiting.closed


async def test_a_client_that_vanishes_without_closing_is_found(serve):
    door = await serve(timing={"keepalive": 0.3})
    first, second = await door.pair()
    first.channel.get_connection()._transport.pause_reading()
    await eventually(lambda: len(door.hub.roster.visitors) == 1)
    assert not second.closed


async def test_wrong_codes_are_limited_for_each_caller(serve):
    door = await serve(limits={"wrong_codes_per_minute": 2})
    code = await (await door.lines("ada")).open_table()
    for _ in range(2):
        assert "No open challenge" in (await door.run("join aaaaaaaa"))[1]
    assert await door.run(f"join {code}") == (1, "Too many wrong codes. Wait a minute.\n")
    await (await door.screen("classmate", f"join {code}")).sees("ada's table")


async def test_a_full_server_refuses_newcomers_and_takes_players_back(serve):
    door = await serve(limits={"visitors": 2})
    first, second = await door.pair()
    assert await door.run("text") == (1, "The server is full. Please try again in a few minutes.\n")
    again = await door.program(first.hello["name"])
    await again.next("state")
    await both_move(again, second)


async def test_a_screen_that_stops_reading_misses_frames_and_then_catches_up(serve):
    door = await serve(limits={"skip_frames_bytes": 5000})
    slow = await door.screen("tv", "watch")
    await slow.sees("exhibition")
    [connection] = door.ssh.connections
    [channel] = connection._channels.values()
    slow.channel.pause_reading()
    await eventually(lambda: channel.get_write_buffer_size() > 5000)
    await asyncio.gather(*(program.play_on() for program in await door.pair()))
    first, second = await door.pair()
    await both_move(first, second)
    assert channel.get_write_buffer_size() < 40_000
    slow.channel.resume_reading()
    await slow.sees(f"Turn 3 .*{first.state['game']}")


async def test_a_program_that_sends_and_never_reads_is_held_back_and_loses_no_reply(serve):
    door = await serve(limits={"lines_per_second": 100_000})
    deaf = await door.program("deaf")
    [terminal] = terminals(door)
    deaf.channel.pause_reading()
    deaf.send(b"x\n" * 5000)
    await eventually(lambda: terminal.backlog > terminal.limits.skip_frames_bytes)
    await both_move(*await door.pair())
    assert terminal.backlog < terminal.limits.skip_frames_bytes + 1000
    deaf.channel.resume_reading()
    await eventually(lambda: len(deaf.messages) == 5001)
    deaf.channel.pause_reading()
    for _ in range(12):
        terminal.write(b" " * 100_000)
    await eventually(lambda: terminal.hung_up.done())


async def test_bytes_past_the_rate_wait_in_the_socket(serve):
    door = await serve(limits={"bytes_per_second": 10_000})
    ada = await door.program("ada")
    [connection] = door.ssh.connections
    assert connection.socket.is_reading()
    ada.send(b" " * 40_000 + b"\n")
    await eventually(lambda: not connection.socket.is_reading())
    assert (await ada.next("error"))["code"] == "too_long"


async def test_lines_past_the_rate_wait_their_turn(serve):
    door = await serve(limits={"lines_per_second": 1})
    ada = await door.program("ada")
    ada.send(b"x\n" * 90)
    await eventually(lambda: len(ada.messages) > 6)
    await door.run("help")
    assert len(ada.messages) < 90


async def test_keys_past_the_rate_are_dropped(serve):
    door = await serve(limits={"keys_per_second": 2})
    ada = await door.screen("ada")
    await ada.answer("Play a friend", "j")
    await ada.answer("The code, or the whole line", *"abcdefghijklmnop")
    await ada.sees(r"║ abcd? ")


def test_a_bucket_allows_a_burst_and_then_says_how_long_to_wait(database):
    bucket = Bucket(0.001, 3)
    assert [bucket.take() for _ in range(4)] == [True, True, True, False]
    assert bucket.borrow(2) == pytest.approx(2000, rel=0.1)


def test_load_sheds_animation_first_and_newcomers_last(database):
    load, levels = Load(), []
    for busy, lag in ((0.45, 0), (0.6, 0), (1, 0.01), (1, 0.5), (0.05, 0)):
        for _ in range(60):
            load.sample(busy, lag)
        levels.append(load.strain)
    assert levels == [*Strain, Strain.CALM]
