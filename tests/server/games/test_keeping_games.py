import asyncio
import sqlite3
from contextlib import closing

import pytest
import sqlalchemy as sa
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from ratti_engine.deck_file import parse_deck
from ratti_engine.record import Record
from ratti_server.config import StartupError
from ratti_server.store import schema
from support.clients import both_move, live_game, reach_turn
from support.games import eventually
from support.marks import sqlite_only


async def test_a_dropped_player_returns_unasked_and_a_newer_connection_takes_the_seat(door):
    first, second = await door.pair()
    await both_move(first, second)
    name = first.hello["name"]
    wall = await door.screen(name, "watch")
    await wall.sees("watching")
    await first.move("draw")
    screen = await door.screen(name)
    await screen.sees("Turn 4")
    assert (await first.next("error"))["code"] == "replaced" and await first.exits() == 1
    screen.vanish()
    await wall.sees("is disconnected")
    await second.move("draw")
    assert (await (await door.program(name)).next("state"))["seq"] == 4


async def test_whoever_stays_away_loses_and_a_game_that_both_left_is_closed_unrated(serve):
    door = await serve(timing={"grace": 0.3})
    first, second = await door.pair()
    await reach_turn(first, second, 10)
    first.vanish()
    assert await second.next("over") == {"type": "over", "game": first.state["game"], "winner": 1, "reason": "left"}
    both = await door.pair("carla", "dino")
    await both_move(*both)
    for program in both:
        program.vanish()
    async with asyncio.timeout(30):
        while await door.json("games"):
            pass
    assert Record.loads((await door.run(f"record {both[0].state['game']}"))[1]).entries[-1].kind == "close"
    assert len(await door.json("leaderboard")) == 2


async def test_a_forgotten_bot_game_is_closed(serve):
    door = await serve(timing={"bot_game_kept": 0})
    ada = await door.program("ada")
    ada.request("play", bot="easy")
    game = (await ada.next("state"))["game"]
    ada.vanish()
    async with asyncio.timeout(30):
        while (await door.run(f"record {game}"))[0]:
            pass
    assert "continue:" not in (await door.run("text", "ada"))[1]


async def test_a_clock_runs_out_by_itself(door):
    first, second = await live_game(await door.program("ada"), await door.program("bruno"), clock=[3, 0])
    await both_move(first, second)
    over = await second.next("over")
    assert (over["winner"], over["reason"]) == (1, "time")


async def test_a_restart_keeps_a_cheese_choice_and_charges_nobody_for_the_downtime(serve):
    door = await serve(deck=parse_deck('cards=[{kind="cheese", copies=99}, {kind="weapon", icons=1, copies=1}]'))
    first, second = await door.pair()
    await first.move("play C 5")
    await second.next("state")
    await second.move()
    await first.next("state")
    await first.move()
    with door.hub.database.engine.connect() as connection:
        await door.stop()
        connection.execute(schema.pulse.update().values(beat_utc=schema.pulse.c.beat_utc - 3_600_000))
        connection.commit()
        connection.invalidate()
    assert (await first.next("error"))["code"] == "stopping"
    state = await (await (await serve()).program(first.hello["name"])).next("state")
    assert state["legal"] == [f"cheese {steps}" for steps in range(4)] and state["view"] == first.state["view"]
    assert state["clock_ms"][0] > first.state["clock_ms"][0] - 60_000


@sqlite_only
@pytest.mark.parametrize("trouble", ["locked", "full"])
async def test_a_failing_store_refuses_the_move_and_play_resumes(door, trouble):
    first, second = await door.pair()
    with closing(sqlite3.connect(door.hub.database.file, isolation_level=None, timeout=30)) as other:
        if trouble == "locked":
            other.execute("BEGIN IMMEDIATE")
        else:
            other.execute("CREATE TRIGGER full BEFORE UPDATE ON games BEGIN SELECT RAISE(FAIL, 'disk is full'); END")
        first.request("move", seq=0, action="draw")
        assert (await first.next("error"))["code"] == "store_unavailable"
        assert first.state["seq"] == second.state["seq"] == 0 and (await door.run("games"))[0] == 0
        other.execute("ROLLBACK" if trouble == "locked" else "DROP TRIGGER full")
    await eventually(lambda: door.hub.database._failing_since is None)
    await both_move(first, second)


@pytest.mark.unmigrated
async def test_the_migrations_make_the_schema(door):
    with door.hub.database.engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), schema.metadata) == []


async def test_a_database_from_a_newer_release_is_refused_untouched(serve):
    door = await serve()
    with door.hub.database.engine.begin() as connection:
        connection.execute(sa.text("UPDATE alembic_version SET version_num = '9999'"))
    await door.stop()
    file = door.hub.database.file
    before = file and file.read_bytes()
    with pytest.raises(StartupError, match="newer release"):
        await serve()
    assert before == (file and file.read_bytes())


@sqlite_only
async def test_a_second_server_on_one_file_is_refused(door, serve):
    with pytest.raises(StartupError, match="Another server"):
        await serve()
