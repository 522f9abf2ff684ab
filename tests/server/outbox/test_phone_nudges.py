"""What reaches a player's phone, and when."""

import asyncio
import logging
import time
from datetime import UTC, datetime, timedelta

import pytest

from support.clients import delete_account, slow_game
from support.games import eventually
from support.hubs import pass_days
from support.marks import postgres_only, sqlite_only
from support.postgres import sql
from support.qr import URL, WEB
from support.tournaments import ask, gather


async def hang_up(program, database):
    program.channel.close()
    await eventually(lambda: not sql(database, f"SELECT id FROM visitors WHERE name = '{program.hello['name']}'"))


async def challenge(door, host, name="ada"):
    return (await door.json(f"challenge {name} --days 3", host))["code"]


def waiting(database):
    return sorted(occasion for (occasion,) in sql(database, "SELECT occasion FROM outbox"))


async def game_with_one_away(door, database, switch="nudges on", **terms):
    """Returns the player who is to move first, and the name of the other, who has nudges on and has gone."""
    first, second = await slow_game(await door.program("ada"), await door.program("bruno"), **terms)
    await door.json(switch, second.hello["name"])
    await hang_up(second, database)
    return first, second.hello["name"]


async def test_a_move_and_then_its_deadline_reach_the_phone_in_its_language(nudging, push, database):
    door = await nudging()
    first, away = await game_with_one_away(door, database, "nudges on --lang it")
    await first.move("draw")
    name = first.hello["name"]
    assert await push.message(1) == f"Tocca a te contro {name}: ancora 2 giorni 23 h"
    assert push.url + push.accepted[0].path == (await door.json("nudges", away))["url"]
    await eventually(lambda: waiting(database) == ["deadline"])
    pass_days(database, 2.5)
    assert (await push.message(2)).startswith(f"Il tempo stringe contro {name}: ancora 11 h")
    await eventually(lambda: not waiting(database))
    assert len(push.tried) == 2


async def test_a_connected_player_hears_nothing_until_they_leave_without_having_looked(nudging, push, database):
    door = await nudging()
    first, away = await game_with_one_away(door, database)
    back = await door.lines(away)
    await back.sees("lobby")
    await first.move("draw")
    await challenge(door, "dino", away)
    await door.json("nudges on", "carla")
    await challenge(door, "dino", "carla")
    assert (await push.message(1)).startswith("dino challenges you")  # carla's, though it was the last
    assert len(push.tried) == 1
    back.vanish()
    body = await push.message(2)
    assert body.startswith("Your move against") and "dino" not in body


@sqlite_only
async def test_a_move_that_was_seen_at_the_table_is_not_told(nudging, push, database):
    door = await nudging()
    first, away = await game_with_one_away(door, database)
    seated = await door.lines(away, f"text game {first.state['game']}")
    await eventually(lambda: sql(database, f"SELECT seat FROM seats WHERE name = '{away}' AND holder_id > ''"))
    await first.move("draw")
    await seated.sees("Your (move|turn)|your (move|turn)")
    assert waiting(database) == ["deadline", "move"]
    seated.vanish()
    await eventually(lambda: waiting(database) == ["deadline"])
    first.request("resign", game=first.state["game"])
    await first.next("over")
    assert not push.tried and not waiting(database)


@sqlite_only
async def test_several_come_as_one_with_todays_names_and_no_code(nudging, push, database):
    door = await nudging(outbox_gathers=3600)
    await door.json("nudges on", "ada")
    codes = [await challenge(door, host) for host in ("@everyone", "bruno", "carla")]
    await delete_account(door, "carla")
    await (await door.lines("bruno")).type("account\nChange my name\nBruna\naccount", "Bruna")
    pass_days(database, 0.5)
    body = await push.message(1)
    assert [line.partition(" (")[0] for line in body.splitlines()] == [
        "·everyone challenges you",
        "Bruna challenges you",
    ]
    assert not any(code in body for code in codes)
    await eventually(lambda: not waiting(database))
    assert len(push.tried) == 1


@sqlite_only
async def test_what_comes_soon_after_a_nudge_waits_and_comes_as_one(nudging, push, database):
    door = await nudging(outbox_rests=3600)
    await door.json("nudges on", "ada")
    await challenge(door, "bruno")
    await push.message(1)
    for _ in range(12):
        await challenge(door, "carla")
    pass_days(database, 0.5)
    assert (await push.message(2)).splitlines()[10] == "And 2 more."


async def test_a_tournament_calls_its_entrants_before_its_time_and_as_it_starts(nudging, push, database):
    door = await nudging()
    host, ada = await door.program("host"), await door.program("ada")
    soon, later = ((datetime.now(UTC) + timedelta(minutes=each)).isoformat(timespec="seconds") for each in (10, 60))
    await door.json("nudges on", "ada")
    code = (await ask(host, "host", name="Cup", starts=soon, public=False))["code"]
    await ask(ada, "enter", code=(await ask(host, "host", name="Later", starts=later, public=False))["code"])
    for entrant in (host, ada):
        await ask(entrant, "enter", code=code)
    await hang_up(ada, database)
    assert (await push.message(1)).splitlines() == ["Your tournament starts in 9 min: Cup"]
    await ask(host, "start", code=code)
    assert (await push.message(2)).splitlines() == ["Your tournament has started: Cup"]
    assert not any(code in post.body for post in push.tried)


@sqlite_only
async def test_switching_on_watches_a_deadline_that_is_already_running(nudging, push, database):
    door = await nudging()
    first, _ = await slow_game(await door.program("ada"), await door.program("bruno"), days=1)
    await hang_up(first, database)
    await door.json("nudges on", first.hello["name"])
    pass_days(database, 0.8)
    assert (await push.message(1)).startswith("Time is running out against")


@sqlite_only
async def test_a_refused_nudge_is_tried_again_ever_more_slowly_and_logged_once(nudging, push, database, caplog):
    caplog.set_level(logging.DEBUG)
    door, push.status = await nudging(), 429
    topic = (await door.json("nudges on", "ada"))["url"].rpartition("/")[2]
    await challenge(door, "bruno")
    await eventually(lambda: push.tried)
    started = time.monotonic()
    await eventually(lambda: len(push.tried) == 5)
    assert time.monotonic() - started > 0.6  # 0.05 + 0.1 + 0.2 + 0.4
    push.status = 200
    await push.message(1)
    await eventually(lambda: not waiting(database))
    assert len(push.accepted) == caplog.text.count("it answered 429") == 1
    assert topic not in caplog.text


async def test_a_start_tries_again_at_once_but_not_what_is_out_of_date(nudging, push, database):
    door, push.status = await nudging(first_retry=3600, longest_retry=3600), 500
    first, away = await game_with_one_away(door, database)
    await challenge(door, "carla", away)
    await eventually(lambda: sql(database, "SELECT id FROM outbox WHERE tries > 0"))
    await first.move("draw")
    await door.stop()
    pass_days(database, 3.1)  # the game is lost on time, and the challenge stands
    push.status = 200
    await nudging()
    assert (await push.message(1)).splitlines() == ["carla challenges you (3 days a move, unrated)"]
    await eventually(lambda: not waiting(database))


async def test_a_service_that_never_answers_delays_no_move(nudging, push, database):
    door, push.status = await nudging(sending=3600), None
    first, away = await game_with_one_away(door, database)
    await first.move("draw")
    await eventually(lambda: push.tried)
    back = await door.program(away)
    back.names_games = True
    back.request("open", game=first.state["game"])
    await back.next("state")
    await back.move("draw")
    assert len(push.tried) == 1 and not waiting(database)


@sqlite_only
async def test_a_service_that_never_answers_is_given_up_on_and_tried_again(nudging, push):
    door, push.status = await nudging(sending=0.2), None
    await door.json("nudges on", "ada")
    await challenge(door, "bruno")
    await eventually(lambda: push.tried)
    push.status = 200
    assert "bruno" in await push.message(1)


@postgres_only
async def test_of_several_workers_one_sends_each_and_another_takes_over(nudging, push, database):
    doors, push.status = [await nudging(sending=3600)], None
    names = [f"p{number}" for number in range(5)]
    await asyncio.gather(*(doors[0].json("nudges on", name) for name in names))
    await challenge(doors[0], "bruno", names[0])
    await eventually(lambda: push.tried)
    push.status = 200
    doors += [await nudging(), await nudging()]
    await asyncio.gather(*(challenge(doors[1], "bruno", name) for name in names[1:]))
    await push.message(4)
    await eventually(lambda: len(waiting(database)) == 1)
    assert len(push.accepted) == 4
    await doors[0].stop()
    await eventually(lambda: not waiting(database))
    assert len({post.path for post in push.accepted}) == len(push.accepted) == 5


@sqlite_only
async def test_switching_off_being_removed_or_deleting_the_account_leaves_nothing(nudging, database, operate):
    door = await nudging(outbox_gathers=3600)
    for name in ("ada", "carla", "dino"):
        await door.json("nudges on", name)
        await challenge(door, "bruno", name)
    assert waiting(database) == ["challenge"] * 3
    await door.json("nudges off", "ada")
    await operate("remove-member", "dino")
    await delete_account(door, "carla")
    assert not waiting(database) and not sql(database, "SELECT * FROM phones")


@sqlite_only
async def test_a_held_start_is_not_told_and_a_slow_tournaments_moves_are(nudging, push, database):
    door = await nudging()
    soon = (datetime.now(UTC) + timedelta(minutes=10)).isoformat()
    host, code, players = await gather(door, ["ada", "bruno", "carla"], format="slow", starts=soon)
    await ask(host, "hold", code=code)
    await hang_up(players[0], database)
    await door.json("nudges on", "ada")
    await eventually(lambda: not waiting(database))
    assert not push.tried
    await ask(host, "start", code=code)
    await eventually(lambda: waiting(database) == ["deadline"])
    told = "".join([await push.message(count + 1) for count in range(len(push.accepted))])
    assert "has started: Slow tournament" in told and "Your move against" in told


@pytest.mark.parametrize(
    ("base", "opened"),
    [(URL, URL), ("https://città.example", "https://xn--citt-3na.example"), ("http://localhost", None)],
)
@sqlite_only
async def test_a_tap_on_a_nudge_opens_its_game_or_else_the_lobby(nudging, push, database, base, opened):
    door = await nudging(WEB | {"web_url": base})
    first, away = await game_with_one_away(door, database)
    await first.move("draw")
    await push.message(1)
    await challenge(door, "dino", away)
    await push.message(2)
    [(game,)] = sql(database, "SELECT id FROM games")
    assert [post.headers.get("click") for post in push.accepted] == [opened and f"{opened}/game/{game}", opened]
