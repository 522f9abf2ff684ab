"""Seasons."""

import json
from datetime import UTC, datetime

import pytest

from support.clients import delete_account, live_game, reach_turn
from support.marks import sqlite_only
from support.postgres import sql
from support.tournaments import all_play, ask, gather


async def beat(winner, loser, turn=10, rated=True):
    await reach_turn(*await live_game(winner, loser, rated=rated), turn)
    loser.request("resign")
    await winner.next("over")
    await loser.next("over")


def points(season):
    return [(each["rank"], each["name"], each["points"]) for each in season["players"]]


async def test_a_season_adds_up_tournaments_and_rated_games(door, operate):
    await operate("add-season", "Our Winter", "2020-01-01", "2999-01-01")
    host, code, players = await gather(door, ["ada", "bruno", "=carla"], rounds=3, rated=True)
    await ask(host, "start", code=code)
    await all_play(players)
    ada, bruno, carla = players
    await beat(bruno, ada)
    await beat(carla, ada, turn=3)  # too short to count for the winner
    await beat(ada, bruno, rated=False)
    season = await door.json("season our winter")
    assert points(season) == [(1, "=carla", 5), (2, "ada", 3), (2, "bruno", 3)]
    assert season["players"][1] == {
        "rank": 2,
        "name": "ada",
        "program": True,
        "points": 3,
        "tournaments": 1,
        "wins": 0,
        "ties": 0,
        "losses": 2,
    }
    assert json.loads(await operate("season", "--json")) == season
    table = (await door.run("season --csv"))[1]
    assert table.splitlines()[1] == '1,"\'=carla",5,1,0,0,0,1' and await operate("season", "--csv") == table
    assert "2. bruno (program): 3 points; 1 tournament; won 1" in (await door.run("season"))[1]
    await operate("unlist", "bruno")
    await delete_account(door, "ada")
    assert points(await door.json("season")) == [(1, "=carla", 5)]


@sqlite_only
async def test_past_seasons_are_kept_and_their_days_are_the_clubs(door, database, operate):
    await beat(await door.program("ada"), await door.program("bruno"))
    late = int(datetime(2025, 12, 31, 23, 30, tzinfo=UTC).timestamp() * 1000)
    sql(database, f"UPDATE games SET ended_utc = {late}")
    for name, year in (("Old", 2025), ("New", 2026), ("To come", 2998)):
        await operate("add-season", name, f"{year}-01-01", f"{year}-12-31")
    latest = await door.json("season")
    assert (latest["name"], latest["players"], len(latest["seasons"])) == ("New", [], 3)
    assert points(await door.json("season old")) == [(1, "ada", 2), (2, "bruno", 0)]
    await operate("set", "time-zone", "Europe/Rome")
    assert len((await door.json("season"))["players"]) == 2 and not (await door.json("season old"))["players"]
    await operate("remove-season", "NEW")
    assert "no season called 'new'" in (await door.run("season new"))[1]


@sqlite_only
@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (("Two", "2027-06-30", "2027-12-31"), "overlap another season, One"),
        (("Two", "2028-02-01", "2028-01-01"), "comes before"),
        (("Two", "31/1/2028", "2028-12-31"), "'31/1/2028' is not a date"),
        (("Two", "2028-01-01", "9999-12-31"), "is not a date"),
        ((" ", "2028-01-01", "2028-12-31"), "1 to 32 characters"),
    ],
)
async def test_a_wrong_season_is_explained(operate, words, cause):
    await operate("add-season", "one", "2027-01-01", "2027-01-02")
    await operate("add-season", "One", "2027-01-01", "2027-06-30")
    assert cause in await operate("add-season", *words, status=1)
    assert await operate("seasons") == "One: 2027-01-01 to 2027-06-30\n"


@sqlite_only
async def test_the_lobby_shows_the_season_and_its_table_leads_to_profiles(door, operate):
    await beat(await door.program("ada"), await door.program("bruno"))
    carla = await door.screen("carla", size=(120, 40))
    await carla.sees("Leaderboard")
    await operate("add-season", "[b]Winter", "2020-01-01", "2999-01-01")
    await operate("add-season", "Long ago", "2010-01-01", "2010-12-31")
    await carla.sees(r"(?s)\[b\]Winter.* 1 ada")
    await carla.press("l")
    await carla.answer("Seasons", "s")
    await carla.answer(r"(?s)Winter: 2020-01-01 to.*Other seasons.*ada \(program\): 2 points", "s")
    await carla.answer("Long ago", "2")
    await carla.sees("Nobody has played in this season")
    reader = await door.lines("dino")
    for line, answer in (("leaderboard", "Seasons"), ("season", "2 points"), ("2", "Challenge ada")):
        await reader.type(line, answer)
