"""A round robin of slow games, whose players need never be there together."""

from collections import Counter
from itertools import combinations

import pytest

from ratti_server.tournaments import round_robin
from support.clients import delete_account, keen_move, refusal
from support.hubs import pass_days
from support.marks import sqlite_only
from support.postgres import sql
from support.tournaments import ask, gather, points, standings, standings_when

NAMES = ["ada", "bruno", "carla"]


async def begun(door, names=NAMES, **plan):
    """The host, the code, and each player's program by name, once the games are dealt."""
    host, code, players = await gather(door, names, format="slow", days=1, **plan)
    await ask(host, "start", code=code)
    for player in players:
        await player.next("tournament_game")
    return host, code, dict(zip(names, players, strict=True))


async def play_a_little(door, code, players, *names):
    """Makes both move in the game between those two, so that it counts. Returns its id."""
    game = next(each for each in (await standings(door, code))["games"] if set(each["players"]) == set(names))
    for seq, name in enumerate(game["players"]):
        players[name].request("open", game=game["id"])
        while (state := await players[name].next("state"))["game"] != game["id"] or state["seq"] < seq:
            pass
        players[name].request("move", game=game["id"], seq=seq, action=keen_move(state))
        while (state := await players[name].next("state"))["game"] != game["id"] or state["seq"] <= seq:
            pass
    return game["id"]


@pytest.mark.parametrize("count", range(2, 13))
def test_all_meet_once_and_start_half_of_their_games(count):
    games = round_robin.schedule(range(count))
    assert sorted(tuple(sorted(pair)) for _, pair in games) == list(combinations(range(count), 2))
    assert set(Counter((number, player) for number, pair in games for player in pair).values()) == {1}
    starts = Counter(first for _, (first, _second) in games)
    assert all(abs(2 * starts[player] - (count - 1)) <= 1 for player in range(count))


async def test_it_outlasts_a_restart_and_whoever_never_moves_forfeits(serve, database):
    door = await serve()
    _, code, players = await begun(door)
    game_id = await play_a_little(door, code, players, "ada", "bruno")
    players["bruno"].request("resign", game=game_id)
    await players["bruno"].next("over")
    await door.stop()
    door = await serve()
    assert [game["tournament"] for game in (await door.json("mine", user="carla"))["games"]] == [code, code]
    pass_days(database, 1.1)
    shown = await standings_when(door, code, lambda shown: shown["finished"])
    assert sorted(game["result"] for game in shown["games"] if game["id"] != game_id) == ["second_by_forfeit"] * 2
    assert sum(points(shown).values()) == 3 and {each["status"] for each in shown["players"]} == {"in"}
    assert (shown["reason"], shown["days"], shown["clock"], shown["byes"]) == ("played", 1, None, [])
    assert len((await door.run(f"standings {code} --csv"))[1].splitlines()) == 4


@pytest.mark.parametrize("how", ["withdraws", "is removed", "is banned", "is deleted"])
async def test_the_games_of_someone_who_goes_are_their_opponents(door, database, operate, how):
    host, code, players = await begun(door, rated=True)
    await play_a_little(door, code, players, "ada", "carla")
    if how == "withdraws":
        await ask(players["carla"], "withdraw", code=code)
        assert await refusal(players["carla"], "enter", code=code) == "entries_closed"
    elif how == "is removed":
        await ask(host, "remove", code=code, name="carla")
    elif how == "is banned":
        assert "now forfeited with no change of rating: 2" in await operate("ban", "carla")
    else:
        await delete_account(door, "carla")
    shown = await standings_when(door, code, lambda shown: points(shown)["bruno"])
    assert points(shown)["ada"] == points(shown)["bruno"] == 1 and not shown["finished"]
    forfeits = sum(game["result"].endswith("forfeit") for game in shown["games"] if game["result"])
    assert forfeits == (2 if how in ("is removed", "is banned") else 1)
    assert len(sql(database, "SELECT id FROM games WHERE reason IS NULL")) == 1


@sqlite_only
async def test_equal_points_are_split_by_whom_one_has_beaten(door):
    host, code, players = await begun(door, [*NAMES, "dino"])
    for name in ("dino", "carla", "bruno"):
        await ask(players[name], "withdraw", code=code)
    for game in (await standings_when(door, code, lambda shown: shown["finished"]))["games"]:
        if set(game["players"]) == {"ada", "dino"}:
            shown = await ask(
                host, "correct", code=code, game=game["id"], result=("first", "second")[game["players"].index("dino")]
            )
    ranked = [(each["rank"], each["name"], each["points"], each["sonneborn_berger"]) for each in shown["players"]]
    assert ranked == [(1, "ada", 2, 3), (2, "bruno", 2, 2), (3, "dino", 1, 2), (4, "carla", 1, 1)]


@sqlite_only
async def test_twelve_accounts_may_enter_and_nobody_loses_a_place_by_being_away(door):
    host, code, players = await gather(door, [f"p{number}" for number in range(12)], format="slow")
    for player in players[1:]:
        player.vanish()
    assert await refusal(await door.program("guest"), "enter", code=code) == "needs_key"
    assert await refusal(await door.program("late"), "enter", code=code) == "tournament_full"
    assert await refusal(host, "remove_absent", code=code) == "slow_tournament"
    assert await refusal(players[0], "pause", code=code) == "slow_tournament"
    await ask(host, "start", code=code)
    shown = await standings_when(door, code, lambda shown: shown["games"])
    assert (len(shown["games"]), shown["rounds"], shown["days"]) == (66, 11, 3)


@sqlite_only
async def test_its_games_come_on_top_of_the_limit_on_slow_games(serve):
    door = await serve(limits={"slow_games": 1})
    host, code, players = await begun(door)
    assert len((await standings(door, code))["games"]) == 3
    players["ada"].request("challenge", days=1, to="bruno")
    players["bruno"].request("accept", code=(await players["bruno"].next("challenge"))["code"])
    await players["ada"].next("accepted")
    another = (await ask(host, "host", format="slow"))["code"]
    assert await refusal(players["ada"], "enter", code=another) == "too_many_games"


@sqlite_only
async def test_people_host_one_in_text_mode_and_find_its_games_in_my_games(door):
    ada = await door.lines("ada")
    await ada.type("tournaments weeks", "(?s)Up to 12 players.*3 days a move")
    code = (await ada.type("1", r"tournament (\w{8})"))[1]
    await ada.type("enter", "need not stay")
    for name in NAMES[1:]:
        await (screen := await door.screen(name, f"tournament {code}")).sees("need not stay")
    await ada.type("start", "Games finished: 0 of 3")
    await screen.answer("My move in 1 game", "q")
    await screen.answer("My games", "y")
    await screen.answer(r"Your move against \w+ \(tournament\)", "1")
    await screen.answer("(?s)Slow tournament.*your move|your move.*Slow tournament", "d")
    await screen.answer("Turn 2", "q")
    await screen.sees("Play a person")
    program = await door.program("bruno")
    assert (
        await refusal(
            program,
            "open",
            game=next(g["id"] for g in (await standings(door, code))["games"] if "bruno" in g["players"]),
        )
        == "no_programs"
    )
