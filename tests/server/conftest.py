import asyncio
import logging
import shutil
from contextlib import AsyncExitStack, closing
from dataclasses import replace

import pytest

from ratti_server import cli
from ratti_server.config import Config, Limits, Timing
from ratti_server.runtime.process import listen
from ratti_server.runtime.server import running
from ratti_server.store import upkeep
from ratti_server.store.database import Database
from ratti_server.store.location import parse_location
from support.clients import Door
from support.postgres import Cluster, name_of
from support.processes import ServerProcess
from support.push import push_service
from support.web import Browsers

QUICK = Timing(beat=0.1, bot_pause=0, exhibition_pause=0.05, wall_lingers=0.2, tidy=0.2)
UNHURRIED = {"core_share": 1, "address_core_share": 1}  # tests play faster than people


@pytest.fixture(scope="session")
def cluster():
    cluster = Cluster(durable=False)  # no test cuts its power
    yield cluster
    cluster.close()


def migrated(url):
    with closing(Database(parse_location(url))) as database:
        upkeep.migrate(database)
    return url


@pytest.fixture(scope="session")
def sqlite_template(tmp_path_factory):
    file = tmp_path_factory.mktemp("template") / "ratti.db"
    migrated(f"sqlite:///{file}")
    return file


@pytest.fixture(scope="session")
def postgres_template(cluster):
    return name_of(migrated(cluster.new_database()))


@pytest.fixture(params=["sqlite", "postgres"])
def database(request, tmp_path):
    """Gives the URL of a new database. It is a copy of a migrated one, unless the test is marked `unmigrated`."""
    is_empty = request.node.get_closest_marker("unmigrated")
    template = None if is_empty else request.getfixturevalue(f"{request.param}_template")
    if request.param == "sqlite":
        if template:
            shutil.copy(template, tmp_path)
        yield f"sqlite:///{tmp_path}/ratti.db"
    else:
        cluster = request.getfixturevalue("cluster")
        yield (url := cluster.new_database(f"TEMPLATE {template}" if template else ""))
        cluster.drop(url)  # much cheaper now than once its files have reached the disk


@pytest.fixture
async def serve(database, tmp_path, caplog):
    """Starts servers in this process, on one database. No test may leave an unexplained failure in the log.

    With `web=True` a server also has the door for browsers, and `door.web` opens tabs on it.
    """
    keys, cookies = {}, {}
    async with AsyncExitStack() as everything:

        async def start(limits=None, timing=None, web=False, **settings):
            sockets = listen("127.0.0.1", 0)
            port = sockets[0].getsockname()[1]
            config = Config(tmp_path, tmp_path / "keys", port=port, **{"database": database, **settings})
            config = replace(config, limits=Limits(**UNHURRIED | (limits or {})), timing=replace(QUICK, **timing or {}))
            web_sockets = listen("127.0.0.1", 0) if web else []
            if web:
                config = replace(config, web_port=web_sockets[0].getsockname()[1])
            own = await everything.enter_async_context(AsyncExitStack())
            server = await own.enter_async_context(running(config, sockets, web_sockets))
            door = Door(port, keys)
            door.hub, door.ssh, door.stop = server.hub, server.ssh, own.aclose
            everything.callback(door.close)
            if web:
                door.web = Browsers(config.web_port, cookies)
                everything.callback(door.web.close)
            return door

        yield start
    failures = [record for record in caplog.get_records("call") if record.levelno >= logging.ERROR and record.exc_info]
    assert not [record for record in failures if "on purpose" not in str(record.exc_info[1])]


@pytest.fixture
async def door(serve):
    return await serve()


@pytest.fixture
async def push():
    async with push_service() as service:
        yield service


@pytest.fixture
def operate(database, capsys):
    """Runs an operator's command in this process, checks its status, and returns what it printed."""

    async def run(*words, status=0):
        ended = await asyncio.to_thread(cli.main, ["--database", database, *map(str, words)])
        printed = "".join(capsys.readouterr())
        assert ended == status, printed
        return printed

    return run


@pytest.fixture
async def spawn(database, tmp_path):
    """Starts servers as real processes, on one database. With `"--web-port", 0`, `server.door.web` opens tabs."""
    started, keys, cookies = [], {}, {}

    async def start(*arguments, env=None):
        server = ServerProcess(tmp_path / "data", "--database", database, *arguments, env=env)
        started.append(server)
        await server.start()
        server.door = Door(server.port, keys)
        if server.web_port:
            server.door.web = Browsers(server.web_port, cookies)
        return server

    yield start
    for server in started:
        await server.kill()


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Leaves the PostgreSQL twin of a SQLite test to `make test-thorough`, unless its subject is the store."""
    for item in items:
        is_on_postgres = hasattr(item, "callspec") and item.callspec.params.get("database") == "postgres"
        has_a_twin = not any(mark.args[0] == "database" for mark in item.iter_markers("parametrize"))
        if is_on_postgres and has_a_twin and item.path.parent.name not in ("storage", "operating"):
            item.add_marker(pytest.mark.thorough)
