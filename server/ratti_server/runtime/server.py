"""One serving process: a database, a lobby and its doors."""

import asyncio
import socket
from collections.abc import AsyncIterator, Sequence
from contextlib import AsyncExitStack, ExitStack, asynccontextmanager
from dataclasses import dataclass
from functools import partial

from ratti_engine.errors import Refusal

from ..config import Config, StartupError
from ..live.background import Background
from ..live.hub import Hub
from ..live.services import Services
from ..metering.cpu_time import measured_task
from ..sending.courier import sending
from ..ssh import keys
from ..ssh.allowed_keys import read_allowed_keys
from ..ssh.connection import Connection, SSHDoor
from ..ssh.options import refusal_packets, ssh_options
from ..store import upkeep
from ..store.database import Database
from ..store.lobby import last_start
from ..store.lobby.last_start import Start
from ..store.location import location_of
from ..terminals.gate import AdmissionProtocol, Gate
from ..terminals.pacer import Pacer
from ..terminals.terminal import Terminal
from ..visits.browser_visit import BrowserVisit
from ..visits.commands import parse_command_line
from ..visits.shared_walls import SharedWalls
from ..visits.visit import Visit

GOODBYE_SECONDS = 5


@dataclass(frozen=True)
class Server:
    hub: Hub
    ssh: SSHDoor


@asynccontextmanager
async def running(
    config: Config, sockets: Sequence[socket.socket], web_sockets: Sequence[socket.socket] = ()
) -> AsyncIterator[Server]:
    """Serves on sockets that already listen. On the way out, everyone is told that their game is kept."""
    asyncio.get_running_loop().set_task_factory(measured_task)
    async with AsyncExitStack() as stack:
        options = ssh_options(config, keys.host_key(config.host_keys))
        allowed = read_allowed_keys(config.allowed_keys, parse_command_line) if config.allowed_keys else None
        database = Database(location_of(config))
        stack.enter_context(upkeep.exclusive(database))
        stack.callback(database.close)
        stack.push_async_callback(database.drain)
        await asyncio.to_thread(upkeep.migrate, database)
        with upkeep.explained(database):
            database.watch_files()
        hub = Hub(config, database)
        try:
            await database.write(last_start.put, Start.of(config))
            await hub.start()
        except Refusal:
            raise StartupError(f"Cannot write to the database {database.name}.") from None
        stack.push_async_callback(hub.stop)
        await stack.enter_async_context(sending(hub))

        services, background, pacer = Services(hub, allowed.vouches if allowed else None), Background(), Pacer()
        walls = SharedWalls(services, pacer)
        visits: dict[asyncio.Task[None], Terminal] = {}

        def serve(terminal: Terminal) -> None:
            kind = BrowserVisit if terminal.page else Visit
            task = background.start(kind(services, pacer, walls, terminal).run(), terminal.meter)
            visits[task] = terminal
            task.add_done_callback(visits.pop)

        gate = Gate(config.limits, lambda address: hub.heartbeat.bans.apply_to(address))
        ssh = SSHDoor(config, gate, hub.quotas, allowed, serve)
        stack.push_async_callback(background.stop)
        listeners = ExitStack()  # closed before the goodbye, after which a page connects again at once
        if web_sockets:
            from ..web.connection import WebDoor  # only now, since websockets is an extra
            from ..web.door import listening as listening_for_browsers

            web = WebDoor(config, gate, hub.quotas, serve)
            listeners.callback(await stack.enter_async_context(listening_for_browsers(web, web_sockets)))
        stack.push_async_callback(_say_goodbye, ssh, visits)
        stack.enter_context(listeners)
        admission = partial(AdmissionProtocol, gate, partial(Connection, ssh, options), refusal_packets)
        for listening in sockets:
            listener = await asyncio.get_running_loop().create_server(admission, sock=listening, backlog=512)
            listeners.callback(listener.close)
        yield Server(hub, ssh)


async def _say_goodbye(ssh: SSHDoor, visits: dict[asyncio.Task[None], Terminal]) -> None:
    for terminal in visits.values():
        terminal.hang_up(Refusal("The server is stopping. Unfinished games are kept.", code="stopping"))
    if visits:
        await asyncio.wait(list(visits), timeout=GOODBYE_SECONDS)
    # Clients hang up by themselves once they have read everything; a disconnect from us could cut that short.
    if closing := [asyncio.ensure_future(each.wait_closed()) for each in ssh.connections if each.logged_in]:
        await asyncio.wait(closing, timeout=1)
    for connection in list(ssh.connections):
        connection.close()
