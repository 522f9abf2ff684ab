"""A store that fails is noticed, and the players are told the truth."""

import asyncio
import sqlite3
from contextlib import closing

import pytest
import sqlalchemy as sa

from ratti_server.club.challenges import challenges
from ratti_server.live.background import Background
from ratti_server.store import database as database_module
from support.clients import both_move, reach_turn
from support.games import eventually
from support.marks import postgres_only, sqlite_only
from support.postgres import sql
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
@pytest.mark.parametrize("listing", ["players", "games", "bans"])
async def test_the_operators_listings_take_no_lock(door, operate, listing):
    with closing(sqlite3.connect(door.hub.database.file, isolation_level=None, timeout=30)) as writer:
        writer.execute("BEGIN IMMEDIATE")
        await operate(listing)


DAMAGE = {
    "illegal": """UPDATE entries SET body = '{"kind":"move","seat":0,"at":1,"action":"cheese 1"}' WHERE number = 0""",
    "not JSON": "UPDATE entries SET body = 'rubbish' WHERE number = 1",
    "an ending": """UPDATE entries SET body = '{"kind":"resign","seat":0,"at":1}' WHERE number = 2""",
    "missing": "DELETE FROM entries WHERE number = 1",
    "setup": "UPDATE games SET setup = '{}'",
}


async def deserted_and_damaged(door, database, statement):
    both = await door.pair()
    await reach_turn(*both, 4)
    sql(database, statement)
    door.close()
    await eventually(lambda: not door.hub.sessions.open)
    return both[0].state["game"]


@pytest.mark.parametrize("damage", DAMAGE)
async def test_a_damaged_game_is_set_aside_once_with_its_rows_and_its_players_play_on(door, database, caplog, damage):
    game = await deserted_and_damaged(door, database, DAMAGE[damage])
    rows = sql(database, "SELECT * FROM entries ORDER BY number")
    both = await door.pair()
    assert sql(database, "SELECT * FROM entries ORDER BY number") == rows
    await both_move(*both)
    assert sql(database, f"SELECT status FROM games WHERE id = '{game}'") == [("void",)]
    for command_line in (f"record {game}", f"text watch {game}"):
        assert "record is damaged" in (await door.run(command_line))[1]
    assert caplog.text.count(f"Game {game} is damaged") == 1


@sqlite_only
async def test_tidying_sets_aside_a_game_that_is_not_even_text_and_goes_on(serve, database, caplog):
    door = await serve(timing={"grace": 0.5})
    await deserted_and_damaged(door, database, "UPDATE entries SET body = CAST(x'ff' AS TEXT)")
    await eventually(lambda: "is damaged" in caplog.text)
    await door.pair("carla", "dino")
    door.close()
    await eventually(lambda: sql(database, "SELECT status FROM games") == [("void",)] * 2)
    assert caplog.text.count("is damaged") == 1 and "store is failing" not in caplog.text


async def test_a_damaged_bot_game_or_damaged_settings_lock_nobody_out(door, database):
    ada = await door.lines("ada", "text bot easy")
    await ada.type("leave yes", "in the lobby")
    await eventually(lambda: sql(database, "SELECT status FROM games") == [("kept",)])
    sql(database, DAMAGE["setup"])
    await ada.type("bot easy", "Your hand")
    sql(database, "UPDATE accounts SET settings = 'rubbish'")
    assert (await door.program("ada")).hello["name"] == "ada"


@pytest.mark.parametrize("damage", [None, "not JSON"])
async def test_the_operator_ends_any_game_and_its_players_see_that(door, database, operate, damage):
    first, second = await door.pair()
    await both_move(first, second)
    game = first.state["game"]
    if damage:
        sql(database, DAMAGE[damage])
    assert game in await operate("games")
    await operate("end", game)
    assert (await second.next("over"))["reason"] == "void"
    assert await operate("end", game, status=1) == f"ratti-server: Game {game} is already over.\n"


async def test_a_background_loop_that_fails_is_started_again(caplog):
    background, runs = Background(), []

    async def loop():
        runs.append(None)
        raise RuntimeError("on purpose")

    background.supervise(loop)
    await eventually(lambda: len(runs) == 2)
    await background.stop()
    assert "will be started again" in caplog.text


@pytest.mark.parametrize("statement", ["SELECT nothing_such FROM games", "INSERT INTO bans VALUES ('W3'), ('W3')"])
async def test_a_mistake_in_our_sql_is_a_fault_with_a_traceback_and_no_outage(door, monkeypatch, caplog, statement):
    def mistaken(transaction, *arguments):
        transaction.run(sa.text(statement))

    ada = await door.program("ada")
    monkeypatch.setattr(challenges, "make", mistaken)
    ada.request("challenge")
    assert (await ada.next("error"))["code"] == "internal"
    assert "in mistaken" in caplog.text and "store is failing" not in caplog.text and "W3" not in caplog.text
    caplog.clear()
    await both_move(*await door.pair())
