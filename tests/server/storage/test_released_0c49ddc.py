"""The slow games, series, tournaments and progress that the server of 0c49ddc stored go on today."""

import asyncio
import json

import pytest

from ratti_server.club.games import logs
from ratti_server.store.games import games
from ratti_values.terms import Terms
from support.clients import both_move, live_game, reach_turn, seated
from support.postgres import sql
from support.released import covers, facts_of, restore
from support.tournaments import all_play, points, standings, standings_when

pytestmark = pytest.mark.unmigrated
FACTS = facts_of("0c49ddc")
GAMES, CODES = FACTS["games"], FACTS["codes"]


@pytest.fixture
async def door(database, serve):
    keys = restore(database, release="0c49ddc")
    door = await serve()
    door.keys.update(keys)
    return door


async def test_a_finished_swiss_keeps_its_standings_and_profiles_their_ranks(door):
    """Carla had a bye. If that counted for her tie-breaks, her Buchholz of 6 would put her above Bruno."""
    for command, printed in FACTS["printed"].items():
        assert covers(await door.json(command.removesuffix(" --json")), printed), command
    assert await door.run(f"standings {CODES['finished swiss']} --csv") == (0, FACTS["csv"])


async def test_a_running_swiss_is_played_to_its_end(door):
    code, released = CODES["running swiss"], FACTS["running swiss"]
    shown = await standings(door, code)
    assert points(shown) == points(released)
    assert covers(shown, {key: released[key] for key in ("round", "games", "byes", "finished")})
    waiting = released["byes"][-1]["name"]
    await all_play([await door.program(name) for name in (waiting, *released["games"][-1]["players"])])
    shown = await standings_when(door, code, lambda shown: shown["finished"])
    assert shown["reason"] == "played" and points(shown) == {"lino": 3, "ilda": 2, "mara": 1}


async def test_a_slow_game_is_played_to_its_end(door):
    both = [await door.program(name) for name in ("ada", "bruno")]
    for program in both:
        program.request("open", game=GAMES["slow"])
    first, _ = await seated(*both)
    assert first.state["seq"] == 3
    for over in await asyncio.gather(*(program.play_on() for program in both)):
        assert (over["game"], over["reason"]) == (GAMES["slow"], "destroyed")


async def test_an_open_challenge_is_accepted_on_its_terms(door):
    dino = await door.program("dino")
    assert covers(await dino.next("challenge"), {"code": CODES["challenge"], "from": "carla", "days": 7})
    dino.request("accept", code=CODES["challenge"])
    state = await dino.next("state")
    [game] = (await door.json("mine", "carla"))["games"]
    assert (game["id"], game["opponent"]) == (state["game"], "dino") and game["seconds_left"] > 6 * 24 * 3600


async def test_a_series_goes_on_from_its_score(door):
    fulvio, gino = await door.program("fulvio"), await door.program("gino")
    await seated(fulvio, gino)
    assert fulvio.state["game"] == GAMES["series"] and fulvio.state["series"]["wins"][fulvio.state["seat"]] == 1
    fulvio.request("resign")
    for program in (fulvio, gino):
        assert (await program.next("over"))["series"]["wins"] == [1, 1]
    await both_move(*await seated(fulvio, gino))
    gino.request("resign")
    series = (await fulvio.next("over"))["series"]
    assert series["finished"] and series["wins"][fulvio.state["seat"]] == 2


async def test_a_rating_that_settled_in_one_day_stays_settled_after_another_game(door):
    ada, dino = await door.program("ada"), await door.program("dino")
    await reach_turn(*await live_game(ada, dino, rated=True), 10)
    dino.request("resign")
    await ada.next("over")
    assert covers(await door.json("profile ada"), {"wins": 11, "provisional": False})


async def test_progress_is_added_to(door, database):
    await door.run("text bot 1", "elsa", "draw\nresign\nyes\n")
    [(body,)] = sql(database, "SELECT body FROM progress")
    kept = {key: value for key, value in FACTS["progress"].items() if key != "version"}
    assert covers(json.loads(body), kept | {"ladder": {"1": {"losses": 2}}})


async def test_every_game_gets_the_terms_that_it_was_played_on_and_a_damaged_one_stops_nothing(database, serve):
    restore(database, release="0c49ddc")
    sql(database, f"UPDATE games SET terms = 'rubbish' WHERE id = '{GAMES['slow']}'")
    door = await serve()

    def read(transaction, game_id):
        row, record = logs.load(transaction, game_id)
        setup = record.setup
        return games.terms_of(transaction, game_id), Terms(setup.clock, setup.rated, row.watchable, setup.best_of)

    ids = [game_id for (game_id,) in sql(database, "SELECT id FROM games") if game_id != GAMES["slow"]]
    stored, played = zip(*[await door.hub.database.read(read, game_id) for game_id in ids], strict=True)
    assert stored == played
    assert {terms.best_of for terms in stored} == {1, 3} and {terms.rated for terms in stored} == {True, False}
