"""Watching a game through the protocol."""

import asyncio
import json

import pytest

from support.clients import both_move, live_game, refusal
from support.games import eventually
from support.marks import sqlite_only

MOVES = 64


def watched(program):
    return [message for message in program.messages if message["type"] == "watched_state"]


async def start_watching(program, game):
    program.request("watch", game=game)
    return await program.next("watched_state")


def watchers(door, game):
    return door.hub.sessions.open[game].watchers


@sqlite_only
async def test_a_spectator_gets_every_state_and_no_secret_even_of_its_own_game(door):
    first, second = await door.pair()
    carla = await door.program("carla")
    for program in (carla, first):
        await start_watching(program, first.state["game"])
    ending, _ = await asyncio.gather(first.play_on(), second.play_on())
    for program in (carla, first):
        assert await program.next("watched_over") == ending | {"type": "watched_over"}
        *running, last = watched(program)
        assert [state["seq"] for state in running] == list(range(last["seq"]))
        for state in running:
            view = state["view"]
            assert (state["seat"], state["legal"]) == (None, []) and "pile" not in view
            assert [robot["hand"] for robot in view["robots"]] == [None, None]
            assert all(flip >= side["life"] for side in view["robots"] for flip in side["flips"])
        draws = [event for state in running for event in state["events"] if event["type"] == "drew"]
        assert draws and not any(event["card"] for event in draws)
    assert {message["type"] for message in carla.messages} == {"hello", "watched_state", "watched_over"}


async def test_a_spectator_is_counted_until_it_stops_or_leaves(door):
    first, second = await door.pair()
    game, carla = first.state["game"], await door.program("carla")
    await start_watching(carla, game)
    await eventually(lambda: watchers(door, game) == 1)
    assert await refusal(carla, "watch", game=game) == "already_watching"
    assert await refusal(carla, "resign", game=game) == "no_game"
    for _ in range(10):
        carla.request("unwatch")
        carla.request("watch", game=game)
    for _ in range(2):
        carla.request("unwatch")
    assert [(await carla.next("unwatched"))["game"] for _ in range(12)] == [game] * 11 + [None]
    await eventually(lambda: watchers(door, game) == 0)
    await both_move(first, second)
    assert (await start_watching(carla, game))["seq"] == 2
    assert [state["seq"] for state in watched(carla)] == [0] * 11 + [2]
    await eventually(lambda: watchers(door, game) == 1)
    carla.vanish()
    await eventually(lambda: watchers(door, game) == 0)


@sqlite_only
async def test_a_private_game_is_refused_and_a_finished_one_ends_at_once(door):
    first, second = await live_game(await door.program("ada"), await door.program("bruno"), watchable=False)
    carla = await door.program("carla")
    for program in (carla, first):
        assert await refusal(program, "watch", game=first.state["game"]) == "private"
    assert await refusal(carla, "watch", game="nothing") == "unknown_game"
    assert await refusal(carla, "watch") == "bad_request"
    first, second = await door.pair("dario", "elena")
    await both_move(first, second)
    second.request("resign")
    await second.next("over")
    for _ in range(2):
        carla.request("watch", game=first.state["game"])
        assert (await carla.next("watched_over"))["winner"] == 0


@sqlite_only
@pytest.mark.thorough
async def test_on_a_server_for_members_only_a_member_alone_may_watch(serve):
    before = await serve()
    for name in ("ada", "bruno", "carla"):
        await before.program(name)
    await before.stop()
    club = await serve(members_only=True)
    game = (await club.pair())[0].state["game"]
    for name in ("eve", "guest"):
        status, said = await club.run("api", name, typed=json.dumps({"type": "watch", "game": game}) + "\n")
        assert status == 1 and [json.loads(line)["code"] for line in said.splitlines()] == ["members_only"]
    assert (await start_watching(await club.program("carla"), game))["game"] == game


@sqlite_only
@pytest.mark.thorough
async def test_states_wait_for_a_spectator_that_does_not_read(serve):
    door = await serve(limits={"skip_frames_bytes": 1000, "output_bytes": 4000})
    first, second = await door.pair()
    carla = await door.program("carla")
    await start_watching(carla, first.state["game"])
    carla.channel.pause_reading()
    for _ in range(MOVES):
        mover, waiter = (first, second) if first.state["legal"] else (second, first)
        await mover.move(harmless(mover.state))
        await waiter.next("state")
    carla.channel.resume_reading()
    while (await carla.next("watched_state"))["seq"] < MOVES:
        pass
    assert [state["seq"] for state in watched(carla)] == list(range(MOVES + 1))
    assert len(json.dumps(watched(carla), separators=(",", ":"))) > 50_000  # past the client's window, and the limit


def harmless(state):
    """Chooses a move that fires nothing, while there is one."""
    return next((action for action in state["legal"] if action.startswith(("draw", "play"))), state["legal"][0])
