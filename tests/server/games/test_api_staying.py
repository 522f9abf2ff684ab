"""What a program needs to stay connected for long, and to come back."""

import asyncio

import pytest

from ratti_engine.errors import Refusal
from ratti_server.club.games import seats
from support.clients import both_move, refusal, slow_game
from support.games import eventually
from support.marks import sqlite_only
from support.tournaments import ask, gather, standings_when


async def until_pong(program):
    """Returns what the program is sent up to the answer to a ping."""
    start = len(program.messages)
    program.request("ping")
    await program.next("pong")
    return program.messages[start:-1]


@sqlite_only
async def test_a_ping_is_answered_in_its_turn(door):
    ada = await door.program("ada")
    ada.request("play", bot="easy")
    ada.request("ping", id=7)
    assert await ada.next("pong") == {"type": "pong", "id": 7} and ada.state
    assert await refusal(ada, "ping", id="seven") == "bad_request"


@sqlite_only
@pytest.mark.thorough
async def test_pings_keep_a_program_that_would_be_idle(serve):
    door = await serve(limits={"idle_seconds": 1})
    pinging = await door.program("ada")

    async def ping():
        while True:
            await until_pong(pinging)
            await asyncio.sleep(0.05)

    pings = asyncio.ensure_future(ping())
    silent = await door.program("bruno")
    assert (await silent.next("error"))["code"] == "idle"
    assert pings.cancel() and not pinging.closed


async def test_hello_names_the_game_that_resumes_and_open_gives_a_missed_result(door):
    first, second = await door.pair()
    game, name = first.state["game"], first.hello["name"]
    assert first.hello["game"] is None
    await both_move(first, second)
    back = await door.program(name)
    assert back.hello["game"] == game == (await back.next("state"))["game"]
    back.channel.write_eof()
    await back.exits()
    second.request("resign")
    ending = await second.next("over")
    late = await door.program(name)
    assert late.hello["game"] is None
    late.request("open", game=game)
    assert await late.next("over") == ending and late.state["view"]["winner"] == 0


async def test_follow_sends_the_games_that_wait_now_and_later_each_once(door):
    ada, bruno = await door.program("ada"), await door.program("bruno")
    await slow_game(ada, bruno)
    earlier = ada.state["game"]
    follower = await door.program("ada")
    follower.request("follow")
    assert (await follower.next("following"))["games"] == [earlier] and follower.state["game"] == earlier
    follower.request("challenge", days=1, to="bruno")
    bruno.request("accept", code=(await follower.next("challenge"))["code"])
    later = (await follower.next("state"))["game"]
    assert later == (await bruno.next("state"))["game"] != earlier
    follower.names_games = True
    await both_move(*sorted((follower, bruno), key=lambda program: program.state["seat"]))
    bruno.request("resign", game=later)
    assert (await follower.next("over"))["game"] == later
    follower.request("follow")
    assert (await follower.next("following"))["games"] == [earlier]
    states = [(each["game"], each["seq"]) for each in follower.messages if each["type"] == "state"]
    assert states == [(earlier, 0), (later, 0), (later, 1), (later, 2), (later, 2)]
    assert not [each for each in await until_pong(ada) if each.get("game") == later]


@sqlite_only
@pytest.mark.thorough
async def test_follow_outlasts_a_failing_store(door, monkeypatch):
    ada, bruno = await door.program("ada"), await door.program("bruno")
    ada.request("follow")
    await ada.next("following")
    ada.request("challenge", days=1, to="bruno")
    code, tries = (await ada.next("challenge"))["code"], []

    def fail(transaction, visitor_id, game_id):
        tries.append(visitor_id)
        raise Refusal("The store is failing.", code="store_unavailable")

    with monkeypatch.context() as outage:
        outage.setattr(seats, "open_game", fail)
        bruno.request("accept", code=code)
        await eventually(lambda: len(tries) > len(set(tries)))  # it has tried again
        assert await refusal(ada, "follow") == "store_unavailable" and not ada.state
    assert (await ada.next("state"))["waits"]


@sqlite_only
async def test_a_program_leaves_the_queue(door):
    ada = await door.program("ada")
    ada.request("play")
    ada.request("leave_queue")
    assert (await ada.next("left_queue"))["game"] is None
    first, _ = await door.pair("bruno", "carla")
    assert {player["name"] for player in first.state["players"]} == {"bruno", "carla"}
    first.request("leave_queue")
    assert (await first.next("left_queue"))["game"] == first.state["game"]


@sqlite_only
async def test_a_program_hears_that_a_challenge_to_it_was_withdrawn(door):
    ada, bruno = await door.program("ada"), await door.program("bruno")
    ada.request("challenge", to="bruno")
    code = (await bruno.next("challenge"))["code"]
    ada.request("withdraw", code=code)
    assert (await bruno.next("challenge_closed"))["code"] == code


@sqlite_only
async def test_standings_tell_a_program_that_its_tournament_ended_while_it_was_away(door):
    host, code, (ada, bruno) = await gather(door, ["ada", "bruno"], rounds=1)
    await ask(host, "start", code=code)
    await asyncio.gather(ada.play_on(), bruno.play_on())
    await host.next("tournament_over")
    back = await door.program("ada")
    shown = await ask(back, "standings", code=code)
    assert shown["finished"] and {player["name"] for player in shown["players"]} == {"ada", "bruno"}
    assert await refusal(back, "standings", code="nothing") == "unknown_code"


@sqlite_only
@pytest.mark.thorough
async def test_follow_leaves_out_a_tournament_for_people_only(door):
    host, bruno = await door.program("host"), await door.program("bruno")
    code = (await ask(host, "host", format="slow", programs=False))["code"]
    for name in ("ada", "carla"):
        (await door.lines(name, f"text tournament {code}")).send("enter\n")
    await standings_when(door, code, lambda shown: len(shown["players"]) == 2)
    await ask(host, "start", code=code)
    ada = await door.program("ada")
    await slow_game(ada, bruno)
    ada.request("follow")
    assert (await ada.next("following"))["games"] == [ada.state["game"]]
    ada.request("mine")
    assert len((await ada.next("mine"))["games"]) == 2
