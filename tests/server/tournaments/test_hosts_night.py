"""Holding a round, and the host's line to everyone."""

from ratti_server.tournaments import steps
from support.marks import sqlite_only
from support.tournaments import all_play, ask, gather, standings, standings_when

NAMES = ["ada", "bruno", "carla", "dino"]


async def refused(program, kind, **more):
    program.request(kind, **more)
    return (await program.next("error"))["code"]


async def test_a_held_round_waits_for_the_host(door):
    host, code, players = await gather(door, NAMES, rounds=2)
    assert await refused(host, "hold", code=code) == "no_next_round"
    await ask(host, "start", code=code)
    await standings_when(door, code, lambda shown: len(shown["games"]) == 2)
    assert await refused(await door.program("elsa"), "hold", code=code) == "not_host"
    assert (await ask(host, "hold", code=code))["held"]
    assert "Round 1 of 2; the next is held." in (await door.run(f"standings {code}"))[1]
    await all_play(players, games=1)
    assert await door.hub.database.read(steps.next_step, code, door.hub.config) is None
    assert "Round 2 of 2 is held by the host." in (await door.run(f"standings {code}"))[1]
    assert not (await ask(host, "start_round", code=code))["held"]
    await standings_when(door, code, lambda shown: shown["round"] == 2)
    assert await refused(host, "hold", code=code) == "no_next_round"


@sqlite_only
async def test_starting_a_round_cuts_the_pause_short(door):
    host, code, players = await gather(door, NAMES, rounds=2, pause=3600)
    await ask(host, "start", code=code)
    await all_play(players, games=1)
    await ask(host, "start_round", code=code)
    await all_play(players)
    assert len((await standings(door, code))["games"]) == 4


@sqlite_only
async def test_a_line_reaches_programs_as_text_within_its_limits(door):
    host, code, (ada,) = await gather(door, ["ada"])
    assert await refused(ada, "announce", code=code, text="Mine now") == "not_host"
    assert await refused(host, "announce", code=code, text="x" * 121) == "bad_request"
    await ask(host, "announce", code=code, text="[b]Pizza\x1b\n{now}")
    assert (await ada.next("announcement"))["text"] == "[b]Pizza {now}"
    assert (await ask(host, "announce", code=code, text=""))["announcement"] is None
    for _ in range(5):
        host.request("announce", code=code, text="Again")
    assert (await host.next("error"))["code"] == "talk_rate"
