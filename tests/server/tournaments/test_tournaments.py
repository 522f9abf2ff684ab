"""Tournaments over SSH, played by programs."""

import asyncio
import csv
import io
from datetime import UTC, datetime, timedelta

import pytest

from ratti_server.club import codes
from support.clients import both_move, delete_account, live_game, reach_turn, refusal, seated
from support.games import eventually
from support.hubs import MINUTE, pass_days
from support.marks import postgres_only, sqlite_only
from support.postgres import sql
from support.tournaments import all_play, ask, gather, play_through, points, standings, standings_when

FIVE = ("ada", "bruno", "carla", "dino", "elsa")


def in_seconds(count):
    return (datetime.now(UTC) + timedelta(seconds=count)).isoformat()


async def test_a_swiss_goes_on_without_its_host_and_is_kept(serve):
    door = await serve()
    host, code, players = await gather(door, FIVE, rounds=9, rated=True, public=True, name="Xmas \x1b[31m cup")
    assert (await ask(host, "start", code=code.upper()))["rounds"] == 5
    host.vanish()
    await all_play(players)
    await door.stop()
    door = await serve()
    shown = await standings(door, code)
    assert (shown["finished"], shown["reason"], shown["name"]) == (True, "played", "Xmas [31m cup")
    assert [(each["rank"], each["name"], each["points"]) for each in shown["players"]] == [
        (rank, name, 6 - rank) for rank, name in enumerate(FIVE, 1)
    ]
    assert len({frozenset(game["players"]) for game in shown["games"]}) == len(shown["games"]) == 10
    assert all(game["winner"] == min(game["players"]) for game in shown["games"])
    assert (await door.json(f"record {shown['games'][0]['id']}"))["options"]["rated"]
    profile = await door.json("profile bruno")
    assert [(each["code"], each["rank"]) for each in profile["tournaments"]] == [(code, 2)] and profile["losses"] == 1


@postgres_only
async def test_with_several_workers_each_round_is_paired_once(serve, database):
    doors = [await serve(), await serve(), await serve()]
    host, code, players = await gather(doors[0], ["zeno"], rounds=4)
    for number in range(8):
        players.append(await doors[number % 3].program(f"player{number}"))
        await ask(players[-1], "enter", code=code)
    await ask(host, "start", code=code)
    await all_play(players)
    shown = await standings(doors[1], code)
    assert [game["round"] for game in shown["games"]] == sorted([1, 2, 3, 4] * 4)
    assert sum(points(shown).values()) == 20 and sql(database, "SELECT count(*) FROM games") == [(16,)]


async def test_a_missed_first_move_forfeits_unrated_and_pauses_until_the_player_is_back(serve):
    door = await serve(timing={"first_move": 1.5})
    host, code, (ada, bruno, carla) = await gather(door, FIVE[:3], rounds=3, rated=True)
    await ask(carla, "pause", code=code)
    bruno.vanish()
    await ask(host, "start", code=code)
    await play_through(ada, games=1)
    shown = await standings(door, code)
    assert shown["games"][0]["winner"] == "ada" and shown["games"][0]["result"].endswith("forfeit")
    assert {each["name"]: each["status"] for each in shown["players"]}["bruno"] == "paused" and not shown["finished"]
    assert (await door.json("profile bruno"))["losses"] == 0
    bruno = await door.program("bruno")
    assert (await bruno.next("warning"))["code"] == "paused"
    await ask(carla, "enter", code=code)
    assert {each["name"] for each in (await carla.next("state"))["players"]} == {"ada", "carla"}


async def test_a_guest_comes_back_with_their_own_code_only_even_after_a_restart(serve):
    door = await serve()
    _, code, (_, guest) = await gather(door, ["ada", "guest"])
    await door.stop()
    door = await serve()
    assert (await door.run(f"api resume {code}"))[0] == 1
    await ask(await door.program("host"), "start", code=code)
    ada = await door.program("ada")
    await ada.next("state")
    back = await door.program("guest", f"api resume {guest.hello['resume']}")
    assert back.hello["name"] == guest.hello["name"] and (await back.next("state"))["game"] == ada.state["game"]


@sqlite_only
async def test_someone_in_another_live_game_sits_the_round_out_and_a_latecomer_joins_the_next(door):
    host, code, (ada, bruno, carla) = await gather(door, FIVE[:3], rounds=2)
    await live_game(carla, await door.program("dino"))
    await ask(host, "start", code=code)
    first, second = await seated(ada, bruno)
    elsa = await door.program("elsa")
    await ask(elsa, "enter", code=code)
    await both_move(first, second)
    bruno.request("resign")
    await elsa.next("state")
    shown = await standings(door, code)
    assert points(shown)["carla"] == 0 and not any("carla" in game["players"] for game in shown["games"])
    assert [bye["round"] for bye in shown["byes"]] == [2]


@sqlite_only
async def test_it_ends_and_says_why_when_only_repeats_are_left(door):
    host, code, players = await gather(door, FIVE[:4], rounds=3, pause=3600)
    await ask(host, "start", code=code)
    await all_play(players, games=1)
    for player in players:
        if player.state["game"] != players[0].state["game"]:
            await ask(player, "withdraw", code=code)
    pass_days(door.hub.config.database, 1)
    await players[0].next("tournament_over")
    assert (await standings(door, code))["reason"] == "no_pairing"
    assert "any further round would repeat a game" in (await door.run(f"standings {code}"))[1]


async def test_an_arena_scores_streaks_closes_before_its_end_and_counts_the_last_game(door, database):
    host, code, (ada, bruno) = await gather(door, FIVE[:2], format="arena", minutes=30, clock=[10800, 0])
    await ask(host, "start", code=code)
    await all_play([ada, bruno], games=3)
    first, second = await seated(ada, bruno)
    await both_move(first, second)
    assert points(await standings(door, code)) == {"ada": 8, "bruno": 0}
    pass_days(database, 29.5 * MINUTE)
    bruno.request("resign")
    await ada.next("over")
    await eventually(lambda: door.hub.heartbeat.uptime() > 29.5 * 60_000)
    assert not (await standings(door, code))["finished"]
    pass_days(database, MINUTE)
    await ada.next("tournament_over")
    shown = await standings(door, code)
    assert points(shown) == {"ada": 12, "bruno": 0} and len(shown["games"]) == 4


@sqlite_only
async def test_an_arena_waits_a_little_for_a_new_opponent_and_plays_out_its_games(door, database):
    host, code, players = await gather(door, FIVE[:4], format="arena", minutes=10, clock=[10800, 0])
    await ask(host, "start", code=code)
    await seated(*players)
    ours, theirs = (
        sorted(
            (each for each in players if (each.state["game"] == players[0].state["game"]) is same),
            key=lambda each: each.state["seat"],
        )
        for same in (True, False)
    )
    for pair in (ours, theirs):
        await both_move(*pair)
    ours[0].request("resign")
    await asyncio.gather(*(each.next("over") for each in ours))
    assert len((await standings(door, code))["games"]) == 2
    pass_days(database, MINUTE)
    await both_move(*await seated(*ours))
    pass_days(database, 10 * MINUTE)
    for loser in (ours[0], theirs[0]):
        assert not (await standings(door, code))["finished"]
        loser.request("resign")
        await loser.next("over")
    assert sum(points(await standings_when(door, code, lambda shown: shown["finished"])).values()) == 6


@sqlite_only
@pytest.mark.parametrize(("format", "turn", "worth"), [("arena", 9, 0), ("arena", 10, 1), ("swiss", 3, 0.5)])
async def test_a_tie_agreed_before_turn_10_scores_nothing_in_an_arena_alone(door, format, turn, worth):
    host, code, players = await gather(door, FIVE[:2], format=format)
    await ask(host, "start", code=code)
    await reach_turn(*await seated(*players), turn)
    for name in FIVE[:2]:
        person = await door.lines(name)
        await person.sees("Turn ")
        await person.type("tie", "In an arena" if format == "arena" else "half a point")
        await person.type("yes", "tie")
    shown = await standings_when(door, code, lambda shown: shown["games"][0]["result"])
    assert points(shown) == {"ada": worth, "bruno": worth} and shown["games"][0]["winner"] is None


async def test_the_host_corrects_adds_a_round_removes_and_ends(door):
    host, code, players = await gather(door, FIVE[:4], rounds=1, rated=True, public=True)
    for kind in ("start", "add_round", "end"):
        assert await refusal(players[0], kind, code=code) == "not_host"
    await ask(host, "start", code=code)
    await all_play(players)
    game = next(game for game in (await standings(door, code))["games"] if "dino" in game["players"])
    before = await door.json("profile dino"), await door.json(f"record {game['id']}")
    await ask(host, "correct", code=code, game=game["id"], result=["first", "second"][game["players"].index("dino")])
    shown, profile = await standings(door, code), await door.json("profile dino")
    assert {**game, "winner": "dino", "corrected": True, "result": None} in [
        {**each, "result": None} for each in shown["games"]
    ]
    assert points(shown)["dino"] == 1 and profile["tournaments"][0]["rank"] == 1
    assert profile["ratings"] == before[0]["ratings"] and await door.json(f"record {game['id']}") == before[1]
    await ask(host, "remove", code=code, name="ADA")
    assert (await ask(host, "add_round", code=code))["rounds"] == 2
    assert await refusal(players[0], "enter", code=code) == "removed"
    running = (await standings_when(door, code, lambda shown: len(shown["games"]) == 3))["games"][-1]
    assert await refusal(host, "correct", code=code, game=running["id"], result="tie") == "unfinished"
    ended = await ask(host, "end", code=code)
    assert (ended["reason"], ended["players"][-1]["name"]) == ("ended_early", "ada")
    await all_play([each for each in players if each.hello["name"] in running["players"]], games=1)
    assert points(await standings(door, code)) == points(ended)
    assert await refusal(host, "add_round", code=code) == "no_more_rounds"


@sqlite_only
async def test_the_operator_can_do_what_a_host_can(door, operate):
    _, code, players = await gather(door, FIVE[:4], rounds=1)
    assert code in await operate("tournaments")
    await operate("start-tournament", code)
    await all_play(players)
    game = (await standings(door, code))["games"][0]["id"]
    await operate("correct", code, game, "Tie")
    assert "tied with" in await operate("standings", code)
    assert "first, second, tie, void" in await operate("correct", code, game, "ada", status=1)
    assert "Removed ada" in await operate("remove-player", code, "ada")
    assert "2 rounds" in await operate("add-round", code)
    await operate("end-tournament", code)
    assert "Ended early" in await operate("standings", code)


async def test_it_starts_at_its_set_time_once_two_are_in(door):
    soon = in_seconds(1)
    host, code, [ada] = await gather(door, ["ada"], starts=soon)
    assert await refusal(host, "start", code=code) == "too_few_players"
    await ask(await door.program("bruno"), "enter", code=code)
    await ada.next("state")
    assert datetime.now(UTC) >= datetime.fromisoformat(soon)


@sqlite_only
@pytest.mark.parametrize(
    ("plan", "cause"),
    [
        ({"rounds": 65}, "64"),
        ({"rounds": "3"}, "rounds"),
        ({"format": "knockout"}, "swiss"),
        ({"format": "arena", "minutes": 0}, "minutes"),
        ({"clock": None}, "live clock"),
        ({"pause": -1}, "pause"),
        ({"starts": "tonight"}, "must be a time"),
        ({"starts": "9999-01-01"}, "60 days"),
    ],
)
async def test_a_bad_plan_is_refused_with_its_cause(door, plan, cause):
    host = await door.program("host")
    host.request("host", **plan)
    error = await host.next("error")
    assert error["code"] == "bad_request" and cause in error["message"]


@sqlite_only
async def test_limits_on_hosts_and_entrants(serve):
    limits = {"tournament_players": 2, "own_tournaments": 2, "tournaments_a_day": 3, "entered_tournaments": 1}
    door = await serve(limits=limits | {"tournaments": 3})
    host, code, (ada, bruno) = await gather(door, FIVE[:2])
    assert await refusal(await door.program("guest"), "host") == "needs_key"
    assert await refusal(host, "enter", code=code) == "tournament_full"
    other = (await ask(host, "host", programs=False))["code"]
    assert await refusal(ada, "enter", code=other) == "no_programs"
    assert await refusal(host, "host") == "too_many_tournaments"
    await ask(host, "end", code=other)
    third = (await ask(host, "host"))["code"]
    assert await refusal(ada, "enter", code=third) == "too_many_tournaments"
    await ask(ada, "host")
    assert await refusal(bruno, "host") == "too_many_tournaments"
    await ask(host, "end", code=third)
    assert await refusal(host, "host") == "too_many_tournaments"
    assert [player["name"] for player in (await ask(bruno, "withdraw", code=code))["players"]] == ["ada"]


@sqlite_only
async def test_an_arena_stops_at_its_limit_on_games(serve):
    door = await serve(limits={"tournament_games": 3})
    host, code, players = await gather(door, FIVE[:2], format="arena")
    await ask(host, "start", code=code)
    await all_play(players)
    shown = await standings(door, code)
    assert (shown["reason"], len(shown["games"])) == ("game_limit", 3)


@sqlite_only
async def test_codes_never_collide_cannot_be_guessed_at_and_stay_out_of_profiles(door, monkeypatch):
    host, code, players = await gather(door, FIVE[:2])
    drawn, new_code = [code, "bbbbbbbb", "bbbbbbbb", "cccccccc"], codes.new_code
    monkeypatch.setattr(codes, "new_code", lambda length: drawn.pop(0) if length == 8 else new_code(length))
    host.request("challenge")
    assert ((await host.next("challenge"))["code"], (await ask(host, "host"))["code"]) == ("bbbbbbbb", "cccccccc")
    await ask(host, "start", code=code)
    await all_play(players)
    assert (await door.json("profile ada"))["tournaments"] == []
    assert (await door.json("profile ada", "bruno"))["tournaments"][0]["code"] == code
    nosy = await door.program("nosy")
    assert [await refusal(nosy, "enter", code="aaaaaaaa") for _ in range(11)][9:] == [
        "unknown_code",
        "too_many_guesses",
    ]
    for command in ("standings", "text watch", "text tournament"):
        assert await door.run(f"{command} {code}", "nosy") == (1, "Too many wrong codes. Wait a minute.\n")


@sqlite_only
async def test_a_name_in_the_csv_stays_text(door):
    _, code, _ = await gather(door, ["=1+1", "@SUM(A1)", "007", 'a,"b"', "x;-2+3", "true", "Zoë"])
    rows = list(csv.DictReader(io.StringIO((await door.run(f"standings {code} --csv"))[1])))
    assert [row["name"] for row in rows] == ["'=1+1", "'@SUM(A1)", "'007", 'a,"b"', "x;'-2+3", "'true", "Zoë"]
    assert {(row["rank"], row["points"]) for row in rows} == {("1", "0")}
    assert (await door.run(f"standings {code} --csv --json"))[0] == (await door.run("games --csv"))[0] == 2


async def test_renaming_and_deleting_an_account_reach_its_tournaments(door, operate):
    host, code, players = await gather(door, FIVE[:2])
    await ask(host, "start", code=code)
    await all_play(players)
    await operate("rename", "ada", "alba")
    for name in ("bruno", "host"):
        await delete_account(door, name)
    shown = await standings(door, code)
    assert (points(shown), shown["host"]) == ({"alba": 1, "": 0}, "")


async def test_one_that_is_never_started_is_deleted(serve, database):
    door = await serve()
    await gather(door, FIVE[:2])
    await door.stop()
    await serve(timing={"unstarted_tournament_kept": 0})
    await eventually(lambda: not sql(database, "SELECT code FROM tournaments UNION SELECT code FROM entrants"))


@sqlite_only
async def test_a_game_goes_to_the_program_that_entered_or_else_to_one_that_is_free(door):
    host, code, (ada, bruno) = await gather(door, FIVE[:2])
    idle_ada, spare_bruno, busy_bruno = [await door.program(name) for name in ("ada", "bruno", "bruno")]
    busy_bruno.request("play", bot="easy")
    against_bot = (await busy_bruno.next("state"))["game"]
    await ask(host, "start", code=code)
    await seated(ada, bruno)
    bruno.vanish()
    assert (await spare_bruno.next("state"))["game"] == ada.state["game"]
    assert idle_ada.state is None and busy_bruno.state["game"] == against_bot


async def test_someone_in_two_tournaments_that_start_together_sits_one_round_out(door):
    host, one, (ada, *_) = await gather(door, FIVE[:3], rounds=1, starts=(soon := in_seconds(2)))
    other = (await ask(host, "host", rounds=1, starts=soon))["code"]
    for program in (ada, await door.program("dino"), await door.program("elsa"), await door.program("fabio")):
        await ask(program, "enter", code=other)
    both = [await standings_when(door, code, lambda shown: shown["games"]) for code in (one, other)]
    assert all(game["id"] and not game["result"] for shown in both for game in shown["games"])


@sqlite_only
async def test_an_arena_gives_games_no_faster_than_asking_for_them_would(serve, database):
    door = await serve(limits={"games_at_once": 2, "games_per_second": 0.01})
    host, code, players = await gather(door, FIVE[:2], format="arena")
    await ask(host, "start", code=code)
    await all_play(players, games=2)
    assert len((await standings(door, code))["games"]) == 2
    pass_days(database, 2 * MINUTE)
    await seated(*players)


@sqlite_only
async def test_a_swiss_says_whom_it_waits_for_and_then_gives_up(door, database):
    host, code, players = await gather(door, FIVE[:3], pause=60)
    await ask(host, "start", code=code)
    [bye] = (await standings_when(door, code, lambda shown: shown["games"]))["byes"]
    await ask(players.pop(FIVE.index(bye["name"])), "pause", code=code)
    await all_play(players, games=1)
    pass_days(database, 2.5 * MINUTE)
    assert f"until {bye['name']} can play; it ends in 9 min" in (await door.run(f"standings {code}"))[1]
    pass_days(database, 9 * MINUTE)
    await host.next("tournament_over")


@postgres_only
async def test_a_program_hears_how_each_game_ended_even_if_notices_are_lost(serve, monkeypatch):
    door, other = await serve(), await serve()
    monkeypatch.setattr(door.hub.notices, "send", lambda topics: None)
    host, code, [bruno] = await gather(door, ["bruno"], format="arena")
    await ask(ada := await other.program("ada"), "enter", code=code)
    await ask(host, "start", code=code)
    await all_play([ada, bruno], games=4)
    ended = [[each["game"] for each in one.messages if each["type"] == "over"][:4] for one in (ada, bruno)]
    assert ended[0] == ended[1]


@sqlite_only
async def test_an_entry_lifts_no_limit_on_connections_and_a_cancellation_is_announced(serve):
    door = await serve(limits={"visitors": 3})
    host, code, (ada, bruno) = await gather(door, FIVE[:2], rounds=1)
    assert (await door.run("api", "ada"))[0] == 1
    await ask(host, "end", code=code)
    assert (await ada.next("tournament_over"))["code"] == code == (await bruno.next("tournament_over"))["code"]
