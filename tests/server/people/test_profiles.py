"""What can be known of a player."""

import re

from support.clients import reach_turn, slow_game
from support.games import eventually
from support.marks import sqlite_only
from support.postgres import sql


async def beat(winner, loser, **terms):
    await reach_turn(*await slow_game(winner, loser, rated=True, **terms), 10)
    loser.request("resign")
    await loser.next("over")
    return (await winner.next("over"))["game"]


async def test_a_profile_has_ratings_our_score_and_no_game_that_i_could_not_watch(door):
    ada, bruno, carla = [await door.program(name) for name in ("ada", "bruno", "carla")]
    won, lost, private = await beat(ada, bruno), await beat(carla, ada), await beat(ada, bruno, watchable=False)
    for reader, games, score in (
        ("ada", [private, lost, won], None),
        ("bruno", [private, lost, won], {"wins": 0, "losses": 2, "ties": 0}),
        ("carla", [lost, won], {"wins": 1, "losses": 0, "ties": 0}),
        ("guest", [lost, won], None),
    ):
        profile = await door.json("profile" if reader == "ada" else "profile ADA", reader)
        assert ([game["id"] for game in profile["games"]], profile["your_score"]) == (games, score)
    ratings = [past["rating"] for past in profile["ratings"]]
    assert ratings[:2] == [1500, 1605] and len(ratings) == 4 and ratings[-1] == profile["rating"]
    assert (profile["wins"], profile["losses"]) == (2, 1)
    text = (await door.run("profile ada", "carla"))[1]
    assert re.search(rf"(?s)highest 1605.*You against ada: won 1.*{lost} +[\d-]{{10}}  lost to carla, life 5-5", text)


@sqlite_only
async def test_the_profile_screen_charts_the_rating_and_replays_a_game(door):
    await beat(await door.program("ada"), await door.program("bruno"))
    carla = await door.screen("carla")
    await carla.answer("Play a bot", "e", "ada", "enter")
    await carla.answer(r"(?s)1605 +█+.*1500 ▄+█+.*won against bruno, life 5-5 \(by resignation.*Block ada", "1")
    await carla.sees("replay 0/")


@sqlite_only
async def test_a_profiles_dates_are_in_the_clubs_time_zone(door, operate, database):
    await beat(await door.program("ada"), await door.program("bruno"))
    sql(database, "UPDATE games SET ended_utc = 1767223800000")  # 2025-12-31 23:30 UTC
    assert "2025-12-31  won" in (await door.run("profile ada"))[1]
    await operate("set", "time-zone", "Europe/Rome")
    await eventually(lambda: door.hub.feed.overview.club.time_zone == "Europe/Rome")
    assert "2026-01-01  won" in (await door.run("profile ada"))[1]
    carla = await door.screen("carla")
    await carla.answer("Play a bot", "e", "ada", "enter")
    await carla.sees("2026-01-01  won")


@sqlite_only
async def test_an_unknown_player_has_no_profile_and_asking_makes_no_account(door):
    assert (await door.json("mine", "ada")) == {"games": [], "challenges": []}
    assert "No player has this key and the user name ada" in (await door.run("profile", "ada"))[1]
    assert await door.run("profile ada") == (1, "Nobody is called ada.\n")


async def test_players_see_how_many_watch_and_a_wall_is_not_a_person(door):
    first, _ = await door.pair()
    game, player = first.state["game"], await door.screen(first.hello["name"])
    await (await door.screen("tv", "watch")).sees(f"watching {game}")
    fans = [await door.lines(name, f"text watch {game}") for name in ("fan", "guest")]
    await player.sees("2 watching")
    await eventually(lambda: door.hub.feed.overview.people_count == 4)
    fans[0].vanish()
    await player.sees("1 watching")
