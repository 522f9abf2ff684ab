"""Runs a server as a program: sockets, signals, logs, metrics and workers."""

import asyncio
import importlib.util
import logging
import multiprocessing
import multiprocessing.connection
import os
import resource
import signal
import socket
import threading
import time
from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from dataclasses import replace
from multiprocessing.process import BaseProcess

import prometheus_client

from ..config import Config, StartupError
from ..live.bot_pool import when_parent_dies
from ..metering.faults import TracebackLimit
from ..sending.senders import ChatSender
from ..ssh import keys
from ..ssh.allowed_keys import read_allowed_keys
from ..store import upkeep
from ..store.database import Database
from ..store.location import location_of
from ..visits.commands import parse_command_line
from . import memory
from .addresses import with_own_address
from .self_check import require_working_session
from .server import running

_log = logging.getLogger(__name__)
RESPAWN_SECONDS = 1
STOP_SECONDS = 13
Sockets = Sequence[socket.socket]


def listen(host: str, port: int, flag: str = "--port") -> list[socket.socket]:
    sockets: list[socket.socket] = []
    try:
        for family, *_, address in dict.fromkeys(socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)):
            chosen = sockets[0].getsockname()[1] if sockets else port
            both = host == "::" and socket.has_dualstack_ipv6()
            sockets.append(socket.create_server((address[0], chosen), family=family, backlog=512, dualstack_ipv6=both))
    except (OSError, UnicodeError) as error:
        if not sockets:
            number = getattr(error, "errno", None) or 0
            cause = os.strerror(number) if number > 0 else error
            raise StartupError(
                f"Cannot listen on {host} port {port}: {cause}. Choose another --host or {flag}."
            ) from None
    return sockets


def serve(config: Config) -> None:
    database = Database(location_of(config))
    if config.workers > 1 and database.file:
        raise StartupError(
            "--workers needs --database postgresql://...: SQLite cannot tell one process what another wrote."
        )
    sockets = listen(config.host, config.port)
    config, other_addresses = with_own_address(replace(config, port=sockets[0].getsockname()[1]))
    web_sockets = []
    if config.web_port is not None:
        if importlib.util.find_spec("websockets") is None:
            raise StartupError("--web-port needs the websockets library. Install ratti[web] in place of ratti.")
        web_sockets = listen(config.host, config.web_port, "--web-port")
        config = replace(config, web_port=web_sockets[0].getsockname()[1])
    host_key = keys.host_key(config.host_keys)
    _start_logging()
    require_working_session(config, host_key)

    def announce() -> None:
        print(f"Listening on {config.host} port {config.port}. Games are kept in {database.name}")
        print(f"Host key fingerprint: {host_key.get_fingerprint()}")
        if other_addresses:
            print(f"This machine also has {', '.join(other_addresses)}. To show one of those, give --public-address.")
        if web_sockets:
            _announce_web(config)
        *start, host = config.ssh_line().split()
        print(f"Connect with: {' '.join(start)} NAME@{host}", flush=True)

    if config.workers == 1:
        _work(config, sockets, web_sockets, announce)
        return
    with closing(database):
        upkeep.migrate(database)  # a mistake shows once, here, and not in every worker
    if config.allowed_keys:
        read_allowed_keys(config.allowed_keys, parse_command_line)
    if config.announce:
        ChatSender(config.announce)
    for index in range(config.workers * bool(config.metrics_port)):
        listen(config.metrics_host, (config.metrics_port or 0) + index)[0].close()
    announce()
    _supervise(config, sockets, web_sockets)


def _announce_web(config: Config) -> None:
    print(f"Listening for browsers on port {config.web_port}.")
    if config.trusted_proxies:
        print(f"Trusted proxies: {', '.join(map(str, config.trusted_proxies))}")
    elif (config.web_url or "").startswith("https:"):
        print("Without --trusted-proxy, all browsers have the proxy's address, and share its limits and bans.")
    print(f"In a browser, open: {config.web_address()}")


def _stop_signals() -> list[signal.Signals]:
    if signal.getsignal(signal.SIGHUP) == signal.SIG_IGN:  # under nohup
        return [signal.SIGINT, signal.SIGTERM]
    return [signal.SIGINT, signal.SIGTERM, signal.SIGHUP]


def _start_logging() -> None:
    handler, layout = logging.StreamHandler(), "%(asctime)s %(levelname)s [%(process)d] %(message)s"
    handler.addFilter(TracebackLimit())
    logging.basicConfig(level=logging.WARNING, format=layout, handlers=[handler])
    logging.getLogger("ratti_server").setLevel(logging.INFO)
    logging.getLogger("asyncssh").setLevel(logging.ERROR)


def _work(config: Config, sockets: Sockets, web_sockets: Sockets, ready: Callable[[], None]) -> None:
    with suppress(ValueError, OSError):
        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, min(hard, 8 * config.limits.connections)), hard))
    if config.metrics_port:
        try:
            prometheus_client.start_http_server(config.metrics_port, config.metrics_host)
        except (OSError, UnicodeError) as error:
            place, cause = f"{config.metrics_host} port {config.metrics_port}", getattr(error, "strerror", error)
            raise StartupError(f"Cannot serve metrics on {place}: {cause}.") from None

    async def run() -> None:
        stopping = asyncio.Event()
        for number in _stop_signals():
            asyncio.get_running_loop().add_signal_handler(number, stopping.set)
        async with running(config, sockets, web_sockets) as server:
            memory.tune()
            server.hub.background.supervise(lambda: memory.collect_when_worthwhile(lambda: server.ssh.gate.connections))
            server.hub.background.supervise(memory.collect_young)
            ready()
            await stopping.wait()
            _log.info("Stopping")
            _exit_within(STOP_SECONDS)

    asyncio.run(run())


def _exit_within(seconds: float) -> None:
    """Ends the process after some seconds, in case a thread is stuck on a dead disk. What was acknowledged is safe."""

    def leave() -> None:
        _log.error("Stopping took over %s seconds, so it was cut short", seconds)
        os._exit(1)

    timer = threading.Timer(seconds, leave)
    timer.daemon = True
    timer.start()


def _worker(config: Config, sockets: Sockets, web_sockets: Sockets) -> None:
    _start_logging()
    when_parent_dies(lambda: os.kill(os.getpid(), signal.SIGTERM))
    try:
        _work(config, sockets, web_sockets, lambda: _log.info("Worker ready"))
    except StartupError as error:
        _log.error("%s", error)


def _supervise(config: Config, sockets: Sockets, web_sockets: Sockets) -> None:
    def start(index: int) -> BaseProcess:
        own = replace(config, metrics_port=config.metrics_port and config.metrics_port + index)
        worker = multiprocessing.get_context("spawn").Process(target=_worker, args=(own, sockets, web_sockets))
        worker.start()
        return worker

    for number in _stop_signals():
        signal.signal(number, signal.default_int_handler)
    workers: list[BaseProcess] = []
    try:
        workers += map(start, range(config.workers))
        while True:
            multiprocessing.connection.wait([worker.sentinel for worker in workers])
            time.sleep(RESPAWN_SECONDS)  # one that cannot start must not spin
            for index, worker in enumerate(workers):
                if not worker.is_alive():
                    _log.warning("Worker %s ended with status %s, and is being replaced", worker.pid, worker.exitcode)
                    workers[index] = start(index)
    except KeyboardInterrupt:
        pass
    finally:
        for worker in workers:
            worker.terminate()
        for worker in workers:
            worker.join(STOP_SECONDS + 1)
            worker.kill()
