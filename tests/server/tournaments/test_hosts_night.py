"""Holding a round, and the host's line to everyone."""

from datetime import UTC, datetime, timedelta

from ratti_server.store.lobby import club_settings
from ratti_server.tournaments import steps
from support.clients import refusal
from support.games import eventually
from support.hubs import MINUTE, pass_days
from support.marks import sqlite_only
from support.tournaments import all_play, ask, gather, standings, standings_when

NAMES = ["ada", "bruno", "carla", "dino"]


async def test_a_held_round_waits_for_the_host(door):
    host, code, players = await gather(door, NAMES, rounds=2)
    assert await refusal(host, "hold", code=code) == "no_next_round"
    await ask(host, "start", code=code)
    await standings_when(door, code, lambda shown: len(shown["games"]) == 2)
    assert await refusal(await door.program("elsa"), "hold", code=code) == "not_host"
    assert (await ask(host, "hold", code=code))["held"]
    assert "Round 1 of 2; the next is held." in (await door.run(f"standings {code}"))[1]
    await all_play(players, games=1)
    assert await door.hub.database.read(steps.next_step, code, door.hub.config) is None
    assert "Round 2 of 2 is held by the host." in (await door.run(f"standings {code}"))[1]
    assert not (await ask(host, "start_round", code=code))["held"]
    await standings_when(door, code, lambda shown: shown["round"] == 2)
    assert await refusal(host, "hold", code=code) == "no_next_round"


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
    assert await refusal(ada, "send_line", code=code, text="Mine now") == "not_host"
    assert await refusal(host, "send_line", code=code, text="x" * 121) == "bad_request"
    await ask(host, "send_line", code=code, text="[b]Pizza\x1b\n{now}")
    assert (await ada.next("host_line"))["text"] == "[b]Pizza {now}"
    assert (await ask(host, "send_line", code=code, text=""))["host_line"] is None
    for _ in range(5):
        host.request("send_line", code=code, text="Again")
    assert (await host.next("error"))["code"] == "talk_rate"


@sqlite_only
async def test_a_host_runs_the_night_from_their_own_game(door):
    host, code, _ = await gather(door, ["ada", "bruno"], rounds=2)
    screen, carla = (
        await door.screen("host", f"tournament {code}"),
        await door.lines("carla", f"text tournament {code}"),
    )
    await carla.sees("You are in")
    await screen.answer("Players: 4", "s")
    await screen.answer("Turn 1", "m")
    await screen.click("run my tournament")
    await screen.answer("Hold the next round", "o")
    await screen.answer("the next is held", "escape")
    await screen.loses("As its host")
    await standings_when(door, code, lambda shown: shown["held"])
    await screen.answer("Turn 1", "m")
    await screen.click("run my tournament")
    await screen.answer("Let the next round come", "l")
    await screen.answer("up to 120", "[b]Pizza", "enter")
    await screen.sees(r"(?s)Turn 1.*From the host: \[b\]Pizza")
    await carla.sees(r"From the host: \[b\]Pizza")
    assert await refusal(host, "send_line", code=code) == "bad_request"


@sqlite_only
async def test_a_start_is_typed_and_shown_in_the_clubs_time_zone_and_can_be_held(door):
    await door.hub.database.write(club_settings.put, "time_zone", "Asia/Tokyo")
    await door.hub.feed.refresh()
    day, ada = f"{datetime.now(UTC) + timedelta(3):%Y-%m-%d}", await door.lines("ada")
    await ada.type("tournaments host", "Open the tournament")
    await ada.type("9", "a time in Asia/Tokyo")
    await ada.type(f"{day} 20:30", f"Starts: {day} 20:30 JST")
    code = (await ada.type("1", rf"(?s)It starts at {day} 20:30 JST.*tournament (\w{{8}})"))[1]
    assert (await standings(door, code))["starts"] == f"{day}T11:30:00+00:00"
    await ada.type("host hold", "It starts when ada says")


@sqlite_only
async def test_a_line_rings_and_then_makes_way_for_a_last_call(door, database, operate):
    host, code, _ = await gather(door, [])
    screens = [await door.screen(name, f"tournament {code}", size=(60, 20)) for name in ("ada", "bruno")]
    await screens[0].sees("Players: 2")
    await screens[1].sees("You are in")
    await operate("send-line", code, "Pizza! " * 17)
    await eventually(lambda: all(b"\a" in screen.raw for screen in screens))
    await ask(host, "start", code=code)
    shown = await standings_when(door, code, lambda shown: shown["games"])
    starter = screens[shown["games"][0]["players"][0] == "bruno"]
    await starter.sees("(?s)Turn 1.*From the host")
    pass_days(database, 0.7 * MINUTE)
    await starter.sees("Move now!")


@sqlite_only
async def test_a_forgotten_hold_lapses(door, database, operate):
    host, code, players = await gather(door, NAMES, rounds=2)
    await ask(host, "start", code=code)
    await standings_when(door, code, lambda shown: len(shown["games"]) == 2)
    await operate("hold-round", code)
    await all_play(players, games=1)
    assert (await standings(door, code))["held"]
    pass_days(database, 0.51)
    await standings_when(door, code, lambda shown: shown["round"] == 2 and not shown["held"])
