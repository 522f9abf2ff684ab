"""What the server of ffecaeb stored, and what programs wrote to it, works today."""

import asyncio
import json

import pytest
import sqlalchemy as sa

from support.games import eventually
from support.hubs import MINUTE, pass_days
from support.postgres import engine_for, sql
from support.released import RELEASED, covers, facts_of, restore

pytestmark = pytest.mark.unmigrated
FOLDER, FACTS = RELEASED / "ffecaeb", facts_of("ffecaeb")
GAMES = FACTS["games"]
PASSING_TABLES = ("alembic_version", "nodes", "pulse", "visitors", "invitations")
PASSING_COLUMNS = ("holder_id", "absent_at", "status", "touched_at", "wants_rematch")  # its players stand up


@pytest.fixture
async def door(database, serve):
    keys = restore(database)
    door = await serve()
    door.keys.update(keys)
    return door


async def test_every_row_survives_the_migrations(database, serve):
    restore(database)
    engine = engine_for(database)
    released = sa.MetaData()
    released.reflect(engine)

    def rows(renamed):
        def kept(table):
            columns = (column for column in table.c if column.name not in PASSING_COLUMNS)
            return sa.select(*(sa.column(renamed.get(str(each), each.name), each.type) for each in columns))

        with engine.connect() as connection:
            return {
                name: set(connection.execute(kept(table).select_from(table)))
                for name, table in released.tables.items()
                if name not in PASSING_TABLES
            }

    before = rows({})
    await serve()
    assert len(before["entries"]) == 179 and rows({"games.terms": "setup"}) == before


async def test_the_printing_commands_say_what_they_said(door):
    for command, printed in FACTS["printed"].items():
        assert covers(json.loads((await door.run(command))[1]), printed), command


async def test_keys_names_settings_and_bans_are_kept(door):
    assert (await door.program("ada", key=door.key("ada's laptop"))).hello["name"] == "ada"
    for name in ("marco", "mаrco"):
        assert (await door.program(name)).hello["name"] == name
    await (await door.lines("elsa")).sees("Sei in sala(.|\n)*Nonna Zola")
    assert await door.run("games", "mallory") == (1, "You are banned from this server.\n")
    assert door.hub.heartbeat.bans.apply_to("192.0.2.7")


@pytest.mark.parametrize(
    ("game", "names"),
    [
        ("running", ["ada", "bruno"]),
        ("deserted", ["carla", "dino"]),
        ("rated without a clock", ["gino", "ilda"]),
        ("kept", ["elsa"]),
    ],
)
async def test_an_unfinished_game_is_played_to_its_end(door, game, names):
    programs = [await door.program(name) for name in names]
    for over in await asyncio.gather(*(program.play_on() for program in programs)):
        assert (over["game"], over["reason"]) == (GAMES[game], "destroyed")
    assert (programs[0].state["clock_ms"] is None) == (game in ("kept", "rated without a clock"))
    assert len(await door.json("leaderboard")) == (6 if "gino" in names else 4)


async def test_a_guest_resumes_by_the_old_code(door):
    guest = await door.program("guest", f"api resume {FACTS['resume']}", key=None)
    assert (await guest.play_on())["game"] == GAMES["guest's"]


async def test_a_released_conversation_goes_the_same_way(door):
    programs = {}
    for line in map(json.loads, (FOLDER / "transcript.jsonl").read_text(encoding="utf-8").splitlines()):
        if "from" in line:
            programs[line["from"]].send(line["line"] + "\n")
            continue
        expected = {key: value for key, value in line["message"].items() if key not in ("clock_ms", "message")}
        if expected["type"] == "hello":
            programs[line["to"]] = await door.program(line["to"])
            assert covers(programs[line["to"]].hello, expected)
        else:
            assert covers(await programs[line["to"]].next("state", "over", "error"), expected), line
    assert expected == {"type": "error", "code": "no_game"}


async def test_past_games_settle_a_rating_and_stored_names_have_their_look_alikes(door):
    provisional = {row["name"]: row["provisional"] for row in await door.json("leaderboard")}
    assert provisional == {"ada": False, "bruno": True, "carla": True, "dino": True}
    assert (await door.program("brυno")).hello["name"] == "brυno2"


async def test_the_rematch_of_a_rated_game_without_a_clock_has_one(door):
    both = [await door.lines(name) for name in ("gino", "ilda")]
    await both[1].sees("against")
    await eventually(lambda: all(seat.holder_id for game in door.hub.sessions.open.values() for seat in game.row.seats))
    await both[0].type("resign yes", "Type rematch")
    await both[1].sees("Type rematch")
    await both[0].type("rematch", "Waiting for ilda")
    await both[1].type("rematch", "against")
    assert [game.session.setup.clock.seconds for game in door.hub.sessions.open.values()] == [900]


async def test_a_released_game_without_a_clock_keeps_its_terms_and_says_whose_move_it_is(door, database):
    game = GAMES["rated without a clock"]
    await eventually(lambda: sql(database, "SELECT id FROM games WHERE reason IS NULL AND to_act IS NULL") == [])
    moves = [(await door.json("mine", name))["games"][0]["my_move"] for name in ("gino", "ilda")]
    assert sorted(moves) == [False, True]
    pass_days(database, MINUTE)  # the killed server's players stand up
    await eventually(lambda: sql(database, f"SELECT status FROM games WHERE id = '{game}'") == [("deserted",)])
    pass_days(database, 6 * MINUTE)
    await eventually(lambda: sql(database, f"SELECT reason FROM games WHERE id = '{game}'") == [("void",)])
    assert sql(database, f"SELECT status FROM games WHERE id = '{GAMES['kept']}'") == [("kept",)]
