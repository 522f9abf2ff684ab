"""Listens for browsers: answers a request with the page, or serves a socket as a terminal."""

import asyncio
import logging
import socket
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager, suppress
from functools import partial
from http import HTTPStatus
from typing import cast

from websockets.asyncio.server import Server, ServerConnection, serve
from websockets.exceptions import ConnectionClosed
from websockets.extensions.permessage_deflate import ServerPerMessageDeflateFactory
from websockets.http11 import Request, Response

from ratti_engine.errors import Refusal

from ..metering.metrics import PAGE_REQUESTS, REFUSALS
from .browser import Browser
from .connection import Connection, WebDoor
from .messages import Malformed, Opening, read_message
from .responses import document_for, refusal_page
from .terminal import WebTerminal

SOCKET_PATH = "/socket"
_MOST_FRAGMENTS = 64
_log = logging.getLogger(__name__)
# websockets logs each client's mistake as an error, and at its lowest level, cookies. We log our own faults.
_library_log = logging.Logger("websockets", logging.CRITICAL)


@asynccontextmanager
async def listening(door: WebDoor, sockets: Sequence[socket.socket]) -> AsyncIterator[Callable[[], None]]:
    """Serves on sockets that already listen, and yields a way to stop accepting. End the visits before leaving it."""
    limits, keepalive = door.config.limits, door.config.timing.keepalive
    deflate = ServerPerMessageDeflateFactory(
        server_max_window_bits=12, client_max_window_bits=10, compress_settings={"memLevel": 5, "level": 3}
    )
    servers: list[Server] = []

    def stop_accepting() -> None:
        for server in servers:
            server.close(close_connections=False)

    try:
        for each in sockets:
            server = await serve(
                _attend,
                sock=each,
                backlog=512,
                create_connection=cast(type[ServerConnection], partial(Connection, door)),
                process_request=_answer,
                extensions=[deflate],
                server_header=None,
                open_timeout=limits.request_seconds,
                close_timeout=limits.request_seconds,
                ping_interval=keepalive,
                ping_timeout=2 * keepalive,
                max_size=limits.message_bytes,
                max_queue=None,  # the connection decides when to read
                write_limit=4 * limits.output_bytes,  # never reached, or a ping would wait for a dead peer to read
                logger=_library_log,
            )
            servers.append(server)
        yield stop_accepting
    finally:
        stop_accepting()
        if closing := [asyncio.ensure_future(each.wait_closed()) for each in door.connections if each.logged_in]:
            await asyncio.wait(closing, timeout=1)
        for connection in list(door.connections):
            connection.transport.abort()
        if servers:
            await asyncio.wait([asyncio.ensure_future(server.wait_closed()) for server in servers], timeout=1)


def _answer(connection: ServerConnection, request: Request) -> Response | None:
    """Answers a request, or returns None to let it open a socket."""
    assert isinstance(connection, Connection)
    try:
        connection.identify(Browser.of(request.headers, connection.peer, connection.door.config))
        response = _response_to(connection, request)
    except Exception:
        _log.exception("The request from %s failed", connection.peer)
        raise
    if response:
        PAGE_REQUESTS.labels(response.status_code).inc()
    return response


def _response_to(connection: Connection, request: Request) -> Response | None:
    browser, door = connection.browser, connection.door
    refuse = partial(refusal_page, request, browser)
    if request.method not in ("GET", "HEAD"):
        return refuse(HTTPStatus.METHOD_NOT_ALLOWED, Refusal("This server only shows pages.", code="method"))
    is_socket = request.path.partition("?")[0] == SOCKET_PATH
    if not (browser.is_on_our_page if is_socket else browser.knows_our_name):
        REFUSALS.labels("origin").inc()
        url = door.config.web_address()
        return refuse(HTTPStatus.FORBIDDEN, Refusal("Open this server at {url}", code="origin", url=url))
    if is_socket:  # a script cannot read a refused handshake, so a refusal waits for the socket
        connection.refuse(None if connection.refusal else door.gate.admit_socket(browser.address))
        return None
    if why := connection.refusal:
        return refuse(HTTPStatus.SERVICE_UNAVAILABLE if _passes(why) else HTTPStatus.FORBIDDEN, why)
    return document_for(request, browser)


def _passes(why: Refusal) -> bool:
    return why.code not in ("banned", "malformed")


async def _attend(connection: ServerConnection) -> None:
    assert isinstance(connection, Connection)
    try:
        if not connection.refusal:
            await _serve_terminal(connection)
    except ConnectionClosed:
        pass
    except TimeoutError:
        REFUSALS.labels("no_hello").inc()
    except Malformed:
        REFUSALS.labels("malformed").inc()
        connection.refuse(Refusal("The server did not understand this page. Reload it.", code="malformed"))
    except Exception:
        _log.exception("The connection from %s failed", connection.browser.address)
    if connection.refusal:
        await _turn_away(connection, connection.refusal)
    connection.transport.abort()


async def _turn_away(connection: Connection, why: Refusal) -> None:
    """Says why, and closes. It reads on meanwhile, or else websockets would inflate and keep all that still comes."""
    connection.tell_end(why, again=_passes(why))
    closing = asyncio.create_task(connection.close())
    with suppress(ConnectionClosed):
        while True:
            await _next_message(connection)
    await closing


async def _serve_terminal(connection: Connection) -> None:
    async with asyncio.timeout(connection.limits.request_seconds):
        first = await _next_message(connection)
    if not (isinstance(first, str) and isinstance(opening := read_message(first), Opening)):
        raise Malformed
    connection.log_in()
    terminal = WebTerminal(connection, opening)
    connection.door.serve(terminal)
    try:
        while True:
            message = await _next_message(connection)
            with terminal.meter.measuring():
                terminal.take(message)
            await connection.pay_for(len(message), at_least=terminal.meter.pause())
    finally:
        terminal.lose()


async def _next_message(connection: Connection) -> str | bytes:
    """Does what `recv` does, but that would keep empty fragments without end."""
    fragments = []
    async for fragment in connection.recv_streaming():
        fragments.append(fragment)
        if len(fragments) > _MOST_FRAGMENTS:
            connection.transport.abort()
    if isinstance(fragments[0], str):
        return "".join(cast(list[str], fragments))
    return b"".join(cast(list[bytes], fragments))
