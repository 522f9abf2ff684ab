"""A store that fails is noticed, and the players are told the truth."""

import asyncio
import sqlite3
from contextlib import closing

import pytest

from ratti_server.store import database as database_module
from support.clients import both_move
from support.games import eventually
from support.marks import postgres_only, sqlite_only
from support.postgres import sql
from support.processes import command
from support.proxy import Proxy


@pytest.fixture
async def proxy(database, cluster):
    async with Proxy.before(database, cluster.port) as proxy:
        yield proxy


@postgres_only
async def test_a_frozen_postgres_gets_an_answer_a_log_line_and_a_shutdown(proxy, spawn):
    server = await spawn("--database", proxy.url)
    first, _ = await server.door.pair()
    proxy.flowing.clear()
    first.request("move", seq=0, action="draw")
    assert (await first.next("error"))["code"] == "store_unavailable"
    assert "The store is failing" in server.log
    server.process.terminate()
    assert await asyncio.to_thread(server.process.wait, 60) == 0
    assert (await first.next("error"))["code"] == "stopping" and "Traceback" not in server.log


@postgres_only
@pytest.mark.parametrize("trouble", ["lose the reply", "lose the request"])
async def test_a_move_whose_commit_is_cut_off_is_stored_once_and_acknowledged(proxy, serve, database, trouble):
    first, second = await (await serve(database=proxy.url)).pair()
    proxy.at_commit = trouble
    await both_move(first, second)
    assert proxy.at_commit is None and sql(database, "SELECT count(*) FROM entries") == [(2,)]


@postgres_only
async def test_an_outcome_that_cannot_be_found_out_is_said_to_be_unknown(proxy, serve, monkeypatch):
    monkeypatch.setattr(database_module, "STALL_SECONDS", 2)
    first, _ = await (await serve(database=proxy.url)).pair()
    proxy.at_commit = "freeze"
    first.request("move", seq=0, action="draw")
    assert (await first.next("error"))["code"] == "store_uncertain"
    proxy.flowing.set()
    assert (await first.next("state"))["seq"] == 1


@sqlite_only
@pytest.mark.parametrize("files", ["ratti.db*", "ratti.db-wal"])
async def test_deleted_sqlite_files_refuse_moves_and_what_they_held_is_rescued(serve, tmp_path, caplog, files):
    door = await serve()
    first, second = await door.pair()
    await both_move(first, second)
    for path in tmp_path.glob(files):
        path.unlink()
    first.request("move", seq=2, action="draw")
    assert (await first.next("error"))["code"] == "store_unavailable"
    await eventually(lambda: "was deleted or replaced" in caplog.text and "was copied to" in caplog.text)
    await door.stop()
    [rescued] = tmp_path.glob("ratti.db.rescued-*")
    rescued.replace(tmp_path / "ratti.db")
    assert (await (await (await serve()).program(first.hello["name"])).next("state"))["seq"] == 2


@sqlite_only
@pytest.mark.parametrize("listing", ["players", "bans"])
async def test_the_operators_listings_take_no_lock(door, database, listing):
    with closing(sqlite3.connect(door.hub.database.file, isolation_level=None, timeout=30)) as writer:
        writer.execute("BEGIN IMMEDIATE")
        assert (await command("--database", database, listing))[0] == 0
