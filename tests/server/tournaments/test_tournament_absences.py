"""Absence wins nothing in a tournament, and keeps nobody out of one."""

import asyncio

import pytest

from ratti_server.club import codes
from support import clients
from support.clients import both_move, delete_account, refusal, seated
from support.games import eventually
from support.hubs import MINUTE, pass_days
from support.marks import sqlite_only
from support.postgres import sql
from support.tournaments import all_play, ask, gather, points, standings, standings_when


async def hang_up(door, *programs):
    staying = len(door.hub.roster.visitors) - len(programs)
    for program in programs:
        program.vanish()
    await eventually(lambda: len(sql(door.hub.config.database, "SELECT id FROM visitors")) == staying)


def statuses(shown):
    return {player["name"]: player["status"] for player in shown["players"]}


@pytest.mark.parametrize("moves", [0, 2], ids=["before moving", "in mid-game"])
async def test_two_absentees_get_a_void_game_and_both_are_paused(door, database, moves):
    host, code, players = await gather(door, ["ada", "bruno"], clock=[10800, 0])
    if moves:
        await ask(host, "start", code=code)
        await both_move(*await seated(*players))
    await hang_up(door, *players)
    await ask(host, "start", code=code)
    await standings_when(door, code, lambda shown: shown["games"])
    await ask(await door.program("carla"), "enter", code=code)  # so that it goes on
    pass_days(database, (6 if moves else 1.5) * MINUTE)
    shown = await standings_when(door, code, lambda shown: shown["games"][0]["result"])
    game = shown["games"][0]
    assert game["result"] == "void"
    assert {(points(shown)[name], statuses(shown)[name]) for name in ("ada", "bruno")} == {(0, "paused")}


@sqlite_only
@pytest.mark.parametrize("comes_back", [None, "ada", "bruno"])
async def test_the_later_of_two_to_leave_wins_only_by_coming_back(door, database, comes_back):
    host, code, players = await gather(door, ["ada", "bruno"], rounds=1, clock=[10800, 0])
    await ask(host, "start", code=code)
    await both_move(*await seated(*players))
    for player in players:
        await hang_up(door, player)
        pass_days(database, 3 * MINUTE)
    await eventually(lambda: door.hub.heartbeat.latest.uptime > 6 * 60_000 + 500)
    if comes_back:
        await door.program(comes_back)
    pass_days(database, 3 * MINUTE)
    shown = await standings_when(door, code, lambda shown: shown["finished"])
    assert shown["games"][0]["winner"] == ("bruno" if comes_back == "bruno" else None)


@sqlite_only
@pytest.mark.parametrize("comes_back", [None, 0, 1])
async def test_a_clock_that_runs_out_on_two_absentees_wins_only_for_one_who_comes_back(door, database, comes_back):
    host, code, players = await gather(door, ["ada", "bruno"], rounds=1, clock=[120, 2])
    await ask(host, "start", code=code)
    both = await seated(*players)
    await both_move(*both)
    await hang_up(door, *players)
    pass_days(database, 3 * MINUTE)
    await eventually(lambda: door.hub.heartbeat.latest.uptime > 3 * 60_000 + 500)
    if comes_back is not None:
        await door.program(both[comes_back].hello["name"])
    pass_days(database, 3 * MINUTE)
    shown = await standings_when(door, code, lambda shown: shown["finished"])
    assert shown["games"][0]["result"] == ("second" if comes_back == 1 else "void")


@sqlite_only
async def test_whoever_has_moved_wins_by_forfeit_even_if_cut_off_since(door, database):
    host, code, players = await gather(door, ["ada", "bruno"], rounds=1)
    await ask(host, "start", code=code)
    first, second = await seated(*players)
    await first.move("draw")
    await hang_up(door, first, second)
    pass_days(database, 1.5 * MINUTE)
    shown = await standings_when(door, code, lambda shown: shown["finished"])
    assert shown["games"][0]["result"] == "first_by_forfeit"


@pytest.mark.parametrize("cause", ["withdraws", "plays elsewhere", "withdraws from an absentee"])
async def test_a_forfeit_between_pairing_and_dealing_is_a_game_that_the_host_can_correct(door, monkeypatch, cause):
    host, code, (ada, bruno) = await gather(door, ["ada", "bruno"], rounds=1)
    paired, may_deal = asyncio.Event(), asyncio.Event()
    monkeypatch.setattr(door.hub.director, "_wait_to_start", lambda: paired.set() or may_deal.wait())
    await ask(host, "start", code=code)
    await paired.wait()
    if cause == "plays elsewhere":
        elsewhere = await clients.paired(bruno, await door.program("carla"))
    else:
        await ask(bruno, "withdraw", code=code)
    if cause == "withdraws from an absentee":
        await hang_up(door, ada)
    may_deal.set()
    [game] = (await standings_when(door, code, lambda shown: shown["finished"]))["games"]
    if cause == "withdraws from an absentee":
        assert game["winner"] is None
        assert ("ada", "paused") in sql(door.hub.config.database, "SELECT name, attendance FROM entrants")
    else:
        assert game["winner"] == "ada"
        assert "You won your tournament game against bruno by forfeit" in (await door.run("text", "ada"))[1]
    assert points(await ask(host, "correct", code=code, game=game["id"], result="tie")) == {"ada": 0.5, "bruno": 0.5}
    assert (await door.run(f"record {game['id']}"))[0] == 0
    if cause == "plays elsewhere":
        await both_move(*elsewhere)


@sqlite_only
async def test_a_removed_winner_who_deletes_their_account_stays_last(door):
    host, code, players = await gather(door, ["ada", "bruno"])
    await ask(host, "start", code=code)
    await all_play(players)
    await ask(host, "remove", code=code, name="ada")
    await delete_account(door, "ada")
    shown = await standings(door, code)
    assert [(each["rank"], each["name"], each["points"]) for each in shown["players"]] == [(1, "bruno", 0), (2, "", 1)]


async def test_a_tournament_that_had_no_game_is_in_no_list_of_past_ones(door):
    host, code, players = await gather(door, ["ada", "bruno"], name="Played", public=True)
    await ask(host, "start", code=code)
    await all_play(players)
    empty = (await ask(host, "host", name="Empty", public=True))["code"]
    await ask(players[0], "enter", code=empty)
    await ask(host, "end", code=empty)
    listed = await (await door.lines("carla")).type("tournaments past", "(?s)Past tournaments.\n1: .*Type")
    assert "Played" in listed[0] and "Empty" not in listed[0]
    assert [each["name"] for each in (await door.json("profile ada"))["tournaments"]] == ["Played"]


async def test_a_new_guest_never_gets_the_name_of_one_who_is_away(door, monkeypatch):
    new_code = codes.new_code
    monkeypatch.setattr(codes, "new_code", lambda length: "a" * length if length < 7 else new_code(length))
    _, code, [entrant] = await gather(door, ["guest"])
    player = await door.program("guest")
    player.request("play", bot="easy")
    await player.next("state")
    await hang_up(door, entrant, player)
    newcomer = await door.program("guest")
    await ask(newcomer, "enter", code=code)
    assert [each.hello["name"] for each in (entrant, player, newcomer)] == ["guest#aaa", "guest#aaaa", "guest#aaaaa"]


def names(shown):
    return sorted(player["name"] for player in shown["players"])


@pytest.mark.parametrize("limits", [{"per_address": 4, "connections_per_second": 1000}, {"tournament_players": 4}])
async def test_at_a_limit_the_absent_give_way_guests_first_and_an_account_is_told(serve, limits):
    door = await serve(limits=limits)
    host, code, players = await gather(door, ["ada", "guest", "bruno"])
    await ask(host, "enter", code=code)
    await hang_up(door, *players)
    carla, dino = await door.program("carla"), await door.program("dino")
    assert names(await ask(carla, "enter", code=code)) == ["ada", "bruno", "carla", "host"]
    assert names(await ask(dino, "enter", code=code)) == ["ada", "carla", "dino", "host"]
    assert f"lost your place in tournament {code}" in (await door.run("text", "bruno"))[1]


@sqlite_only
async def test_an_absentee_who_has_played_gives_way_and_keeps_their_points(serve):
    door = await serve(limits={"tournament_players": 2})
    host, code, (ada, bruno) = await gather(door, ["ada", "bruno"], format="arena", pause=3600)
    await ask(host, "start", code=code)
    first, second = await seated(ada, bruno)
    await ask(ada, "pause", code=code)
    await both_move(first, second)
    await hang_up(door, ada)
    assert await refusal(host, "enter", code=code) == "tournament_full"  # she may yet return to her game
    bruno.request("resign")
    await bruno.next("over")
    shown = await ask(host, "enter", code=code)
    assert (points(shown)["ada"], statuses(shown)["ada"]) == (2, "withdrawn")
    assert await refusal(await door.program("ada"), "enter", code=code) == "tournament_full"


@sqlite_only
@pytest.mark.parametrize("by", ["program", "person", "operator"])
async def test_all_the_absent_are_removed_at_once_and_may_enter_again(door, operate, by):
    host, code, (ada, *others) = await gather(door, ["ada", "bruno", "guest"])
    await hang_up(door, *others)
    assert await refusal(ada, "remove_absent", code=code) == "not_host"
    if by == "program":
        await ask(host, "remove_absent", code=code)
    elif by == "operator":
        assert await operate("remove-absent", code) == "Absent entrants removed: 2\n"
    else:
        person = await door.lines("host")
        await person.type("tournaments 1", "As its host")
        await person.type("host away", "bruno, guest#")
        person.send("yes\n")
    await standings_when(door, code, lambda shown: names(shown) == ["ada"])
    assert names(await ask(await door.program("bruno"), "enter", code=code)) == ["ada", "bruno"]


@sqlite_only
async def test_deleting_an_account_ends_the_tournaments_that_it_has_not_started(door):
    host, running, _ = await gather(door, ["ada", "bruno"])
    await ask(host, "start", code=running)
    unstarted, carla = (await ask(host, "host"))["code"], await door.program("carla")
    await ask(carla, "enter", code=unstarted)
    await delete_account(door, "host")
    assert (await carla.next("tournament_over"))["code"] == unstarted
    assert not (await standings(door, running))["finished"]
    assert "Called off before it began" in (await door.run(f"standings {unstarted}"))[1]
