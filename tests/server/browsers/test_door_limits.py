"""The limits of the door for browsers. It shares its gate and its quotas with SSH."""

import asyncio
import random
import tracemalloc
from contextlib import suppress
from ipaddress import ip_network

import asyncssh
import pytest
from websockets.exceptions import ConnectionClosed

from ratti_server.metering.rates import Payer
from support.games import eventually
from support.marks import sqlite_only
from support.web import Tab

pytestmark = sqlite_only
LOOPBACK = (ip_network("127.0.0.1"),)


async def in_lobby(door, name="ada", **options):
    tab = await door.web.lines(name, **options)
    await tab.sees("in the lobby")
    return tab


def terminal_of(door):
    [visitor] = door.hub.roster.visitors.values()
    return visitor._terminal


async def is_dropped(reader):
    with suppress(ConnectionResetError):
        await asyncio.wait_for(reader.read(), 30)
    return True


def coming_from(address):
    return {"X-Forwarded-For": address}


@pytest.mark.parametrize(
    ("limit", "reason"), [("connections", "server is full"), ("per_address", "Too many connections from")]
)
async def test_both_doors_share_the_connections(serve, limit, reason):
    door = await serve(web=True, limits={limit: 2, "connections_per_second": 1000})
    ada, _ = await in_lobby(door), await door.program("bruno")
    with pytest.raises(asyncssh.DisconnectError, match=reason):
        await door.program("carla")
    assert reason in (await (await door.web.lines("carla")).told("end", code=limit, again=True))["message"]
    page = await door.web.get()
    assert (page.status, page.headers["Retry-After"]) == (503, "5") and reason in page.body.decode()
    ada.vanish()
    await eventually(lambda: door.ssh.gate.connections == 1)
    await in_lobby(door, "carla")


async def test_sockets_come_at_the_rate_of_ssh_and_requests_at_five_times_that(serve):
    door = await serve(web=True, limits={"per_address": 2, "connections_per_second": 0.001})

    def is_empty():
        return not door.ssh.gate.connections

    for _ in range(2):
        (await in_lobby(door)).vanish()
        await eventually(is_empty)
    await (await door.web.lines("ada")).told("end", code="connection_rate")
    for status in [200] * 7 + [503]:
        await eventually(is_empty)
        assert (await door.web.get()).status == status


async def test_a_silent_connection_counts_as_a_handshake_from_the_start(serve):
    door = await serve(web=True, limits={"handshakes": 2})
    await in_lobby(door)
    await door.web.connection()
    await door.web.socket()
    await (await door.web.lines("bruno")).told("end", code="handshakes")
    door.web.close()
    await eventually(lambda: door.ssh.gate.handshakes == door.ssh.gate.connections == 0)


@pytest.mark.thorough
async def test_a_slow_request_and_a_socket_with_no_hello_are_dropped(serve):
    door = await serve(web=True, limits={"request_seconds": 2})
    (reader, writer), mute = await door.web.connection(), Tab(await door.web.socket())
    writer.write(b"GET / HTTP/1.1\r\nHost: loc")
    assert await is_dropped(reader)
    await mute.exits()
    await eventually(lambda: door.ssh.gate.handshakes == door.ssh.gate.connections == 0)


async def test_a_long_request_and_what_is_no_request_are_dropped(serve):
    door = await serve(web=True, limits={"request_seconds": 600})
    for request in (b"GET / HTTP/1.1\r\n" + b"A: %s\r\n" % (b"a" * 4000) * 9, b"SSH-2.0-OpenSSH_9.2\r\n"):
        reader, writer = await door.web.connection()
        writer.write(request)
        assert await is_dropped(reader)
        writer.close()
    await eventually(lambda: door.ssh.gate.handshakes == door.ssh.gate.connections == 0)


async def test_a_message_is_limited_once_inflated_and_so_are_its_fragments(serve):
    door = await serve(web=True)
    tab = await in_lobby(door)
    await tab.socket.send('{"type": "ping"}'.ljust(16_384))
    await tab.told("pong")
    tab.send(b" " * 16_385)
    await tab.exits()
    assert tab.socket.close_code == 1009
    tab = await in_lobby(door)
    with suppress(ConnectionClosed):
        await tab.socket.send([b""] * 100)
    await tab.exits()


@pytest.mark.thorough
@pytest.mark.parametrize("limits", [{"messages_per_second": 1}, {"bytes_per_second": 1000}])
async def test_messages_past_the_rate_wait_in_the_socket(serve, limits):
    door = await serve(web=True, limits=limits)
    tab = await in_lobby(door)
    for _ in range(90):
        await tab.socket.send('{"type": "ping"}'.ljust(1000))  # a few bytes, until it is inflated
    await tab.told("pong")
    await eventually(lambda: not terminal_of(door)._connection.transport.is_reading())
    await door.run("help")
    assert sum(message["type"] == "pong" for message in tab.messages) < 40


async def test_what_a_page_sends_after_its_end_is_not_kept(serve):
    socket = await (await serve(web=True)).web.socket()
    tracemalloc.start()
    try:
        socket.transport.pause_reading()
        for _ in range(600):
            await socket.send(bytes(16_000))  # no hello, and 10 MB in all once inflated
        socket.transport.resume_reading()
        await socket.wait_closed()
        assert tracemalloc.get_traced_memory()[1] < 4_000_000
    finally:
        tracemalloc.stop()


async def test_input_that_waits_for_its_reader_stops_the_socket_and_none_is_lost(serve):
    door = await serve(web=True, limits={"bytes_per_second": 10**9})
    await (tab := await door.web.screen("ada")).sees("Lobby")
    terminal, taken = terminal_of(door), bytearray()
    terminal.hold_input()
    for _ in range(40):
        tab.send(b"x" * 10_000)
    await eventually(lambda: not terminal._connection.transport.is_reading())
    terminal.attach(taken.extend)
    await eventually(lambda: len(taken) == 400_000)


async def test_a_tab_that_reads_nothing_is_dropped(serve):
    door = await serve(web=True, limits={"output_bytes": 100_000})
    tab = await in_lobby(door)
    terminal, noise = terminal_of(door), random.Random(1).randbytes(50_000)
    tab.socket.transport.pause_reading()

    def overflows():
        assert terminal.backlog < 160_000
        for _ in range(10):
            terminal.write(noise)
        return terminal.hung_up.done()

    await eventually(overflows)
    await eventually(lambda: not door.ssh.gate.connections)


@pytest.mark.thorough
async def test_a_phone_that_vanishes_without_closing_is_found(serve):
    door = await serve(web=True, timing={"keepalive": 1}, limits={"request_seconds": 2})
    tab = await in_lobby(door)
    terminal = terminal_of(door)
    tab.socket.transport.pause_reading()
    await eventually(lambda: not (door.hub.roster.visitors or door.ssh.gate.connections))
    assert terminal.was_cut_off


async def test_requests_and_visits_are_charged_to_their_address_and_their_cookie(serve):
    door = await serve(web=True, trusted_proxies=LOOPBACK)
    share = door.hub.quotas.core_shares(Payer("anyone", "192.0.2.1"))[1]
    share.per_second = 1e-9
    await door.web.get("/", coming_from("192.0.2.1"))
    await eventually(lambda: share.tokens < share.burst)
    await in_lobby(door, headers=coming_from("192.0.2.1"))
    terminal = terminal_of(door)
    assert terminal.caller.payer.identity[0] == terminal.caller.fingerprint and share in terminal.meter.shares


async def test_behind_a_proxy_each_forwarded_address_has_its_own_limit(serve):
    door = await serve(web=True, trusted_proxies=LOOPBACK, limits={"per_address": 1})
    await in_lobby(door, "ada", headers=coming_from("192.0.2.1"))
    await in_lobby(door, "bruno", headers=coming_from("2001:db8::1"))
    for address in ("192.0.2.1", "2001:db8::2"):
        await (await door.web.lines("carla", headers=coming_from(address))).told("end", code="per_address")
    assert (door.ssh.gate.connections, door.ssh.gate.handshakes) == (2, 0)


@pytest.mark.parametrize(("proxies", "banned"), [((), "127.0.0.1"), (LOOPBACK, "192.0.2.0/24")])
async def test_a_ban_on_an_address_holds(serve, operate, proxies, banned):
    door, headers = await serve(web=True, trusted_proxies=proxies), coming_from("192.0.2.1")
    inside = await in_lobby(door, headers=headers)
    await operate("ban", banned)
    await inside.told("end", code="banned", again=False)
    await (await door.web.lines("bruno", headers=headers)).told("end", code="banned", again=False)
    page = await door.web.get("/", headers)
    assert page.status == 403 and b"You are banned" in page.body and "Set-Cookie" not in page.headers
    assert (await door.web.get("/", coming_from("198.51.100.7"))).status == (200 if proxies else 403)
