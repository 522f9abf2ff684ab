"""A games night, as people see it."""

import asyncio
from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import pytest

from ratti_engine.errors import Refusal
from ratti_server.tournaments import state
from ratti_tui.flows.online.start_times import read_start
from support.games import eventually
from support.marks import sqlite_only
from support.tournaments import all_play, ask, gather, play_through, standings

NOW = datetime(2027, 1, 31, 18, 0, tzinfo=UTC)


@sqlite_only
async def test_a_host_sets_one_up_plays_and_reaches_the_podium(door):
    ada = await door.screen("ada")
    await ada.answer("Play a person", "h")
    await ada.answer("Host a tournament", "h")
    await ada.answer("Name: Swiss tournament", "2")
    await ada.answer("Enter OK", "[b]Cup", "enter")
    await ada.answer(r"Name: \[b\]Cup", "8")
    await ada.answer("Programs may enter", "1")
    code = (await ada.sees(r"(?s)\[b\]Cup.*To enter: ssh -t .* tournament (\w{8}).*For the wall: .* watch"))[1]
    wall, bruno = await door.screen("room", f"watch {code}"), await door.program("bruno")
    await ask(bruno, "enter", code=code)
    await ada.press("e")
    await wall.sees(f"(?s)Play now: ssh -t .* tournament {code}.*Players: 2.*bruno.*ada.*program")
    await ada.answer("You are in", "s")
    playing = asyncio.ensure_future(play_through(bruno))
    await ada.sees("Turn [12].*your move")
    assert b"\a" in ada.raw or b"Your move" in ada.raw
    await wall.sees("(?s)Round 1 of 1.*Closest games.*♥ ♥ ♥ ♥ ♥.*Pairings")
    await ada.play_to_the_end()
    await playing
    assert "rematch" not in (await ada.sees("(?s).*q to the standings"))[0]
    await ada.press("q")
    await ada.sees(r"(?s)Finished. ada wins!.*You rank 1 of 2, with 1 point.*1st · 1 point.*► 1 ada")
    await wall.sees("(?s)Finished.*1st · 1 point.*Standings")
    await ada.press("h")
    await ada.answer("Correct a result", "c")
    await ada.answer("Round 1: ada beat bruno", "1")
    await ada.answer("marked as corrected", "3")
    await ada.answer("(?s)Correct it to this.*tied with", "y")
    await ada.sees(r"(?s)First place is shared.*tied with \w+ \(corrected\)")


@sqlite_only
async def test_a_wide_wall_shows_a_board_beside_the_standings_and_a_narrow_one_does_not(door):
    host, code, players = await gather(door, ["ada", "bruno"], name="Cup")
    wall = await door.screen("room", f"watch {code}", size=(120, 40))
    await wall.sees("Players: 2")
    await ask(host, "start", code=code)
    await wall.sees(r"(?s)Cup.*Standings.*Pairings.*watching")
    wall.resize(80, 24)
    await wall.sees("Closest games")
    wall.resize(120, 40)
    await wall.sees("watching")
    await all_play(players)
    await wall.sees("(?s)Cup.*Finished.*1 point")
    assert "room" not in (await door.run("text", typed="news\n"))[1]


@sqlite_only
async def test_between_games_a_player_watches_and_is_then_taken_to_their_table(door):
    host, code, players = await gather(door, ["ada", "bruno"], rounds=2)
    await ask(host, "start", code=code)
    await players[0].next("state")
    carla = await door.screen("carla", f"join {code}")
    await carla.answer(r"(?s)You sit this round out.*♥5 v", "w")
    await carla.answer("Round 1: ", "1")
    await carla.sees("watching")
    players[0].request("resign")
    await carla.sees("(?s)Turn 1.*carla.*first move is due|Turn 1.*bruno is to move|Turn 1.*bruno's move")


@sqlite_only
async def test_a_guest_plays_in_italian_text_mode_and_returns_between_rounds(door):
    host, code, _ = await gather(door, ["ada"], rounds=1)
    guest = await door.lines("guest", f"text tournament {code} --lang it")
    way_back = (await guest.sees(r"(?s)(text resume \w{16} --lang it).*Sei in gara"))[1]
    guest.channel.write_eof()
    await guest.sees("Per tornare al torneo")
    await eventually(lambda: len(door.hub.feed.overview.people) == 2)
    retyped = await door.screen("guest", f"tournament {code}")
    await retyped.answer("(?s)guest#... has already entered.*resume line", "n")
    guest = await door.lines("guest", way_back)
    await guest.sees("(?s)Torneo svizzero: svizzero, 1 round.*Sei in gara")
    await ask(host, "start", code=code)
    await guest.sees("contro .*Torneo svizzero")  # at the table, and not among the pairings
    await guest.type("abbandona", "la perdi a tavolino")
    await guest.type("sì", "(?s)hai perso a tavolino.*Torneo . Concluso. Vince ada")
    await guest.type("esci", "(?s)Concluso.*Vince ada")
    await guest.type("classifica", "1. ada .*: 1 punto, Buchholz 1")
    assert "ada ha battuto guest#" in (await door.run(f"standings {code} --lang it"))[1]


@sqlite_only
async def test_hosting_in_text_mode_and_the_lobby_lists_a_public_one(door):
    ada = await door.lines("ada")
    await ada.type("tournaments host", "Open the tournament")
    await ada.type("3", "Minutes: 60")
    await ada.type("4", "How many minutes")
    await ada.type("9999", "(?s)from 1 to 720.*Minutes: 60")
    await ada.type("6", "Rated")
    await ada.type("7", "Posted in the lobby")
    code = (await ada.type("1", r"tournament (\w{8})"))[1]
    bruno = await door.screen("bruno")
    await bruno.answer("Tournaments: 1", "h")
    await bruno.answer("Arena: not started", "1")
    await bruno.answer("Enter, and play", "enter")
    await ada.sees("1 player")
    carla = await door.screen("carla", f"tournament {code}")
    await carla.answer("Enter this rated tournament", "n")
    await carla.answer("You have not entered", "q")
    await carla.sees("Play a person")
    program = await door.program("bruno")
    await ada.type("enter", "You are in")
    await ada.type("start", "against")
    await bruno.sees("Turn 1")
    assert len((await standings(door, code))["games"]) == 1 and program.state is None
    assert (await door.program("bruno")).state is None and not bruno.closed


@pytest.mark.parametrize(
    ("typed", "moment"),
    [
        ("15", "01-31 18:15"),
        ("20:30", "01-31 20:30"),
        ("9.05 utc", "02-01 09:05"),
        ("20:30+01:00", "01-31 19:30"),
        ("2027-02-03 20:30", "02-03 20:30"),
    ],
)
def test_a_start_is_read_as_people_type_it(typed, moment):
    assert f"{read_start(typed, NOW).astimezone(UTC):%m-%d %H:%M}" == moment


@pytest.mark.parametrize("typed", ["tonight", "25:00", "2020-01-01 10:00", "9" * 30, "-5"])
def test_any_other_start_is_refused(typed):
    with pytest.raises(Refusal):
        read_start(typed, NOW)


@pytest.mark.parametrize(
    ("now", "typed", "moment"),
    [
        ("2027-01-31 18:00", "20:30", "01-31 19:30"),
        ("2027-01-31 18:00", "20:30 UTC", "01-31 20:30"),
        ("2027-01-31 23:30", "0:45", "01-31 23:45"),
        ("2027-03-27 20:00", "20:30", "03-28 18:30"),
        ("2027-03-28 00:30", "60", "03-28 01:30"),
        ("2027-10-30 20:00", "2:30+01:00", "10-31 01:30"),
        ("2027-10-30 20:00", "2027-10-31 02:30 CEST", "10-31 00:30"),
        ("2027-10-31 00:45", "2:30", "10-31 01:30"),
        ("2027-03-27 20:00", "2:30", "there is no 2027-03-28 02:30"),
        ("2027-10-30 20:00", "2:30", "Type 2027-10-31 02:30+02:00 or 2027-10-31 02:30+01:00"),
        ("2027-01-31 18:00", "20:30 EST", "is not in EST"),
    ],
)
def test_a_start_is_read_in_the_clubs_time_zone(now, typed, moment):
    in_rome = datetime.fromisoformat(f"{now}Z").astimezone(ZoneInfo("Europe/Rome"))
    try:
        answer = f"{read_start(typed, in_rome):%m-%d %H:%M}"
    except Refusal as refusal:
        answer = str(refusal)
    assert moment in answer


@sqlite_only
async def test_text_mode_asks_before_a_rated_entry_and_only_tells_piped_input(door):
    _, code, _ = await gather(door, [], rated=True)
    await (await door.screen("ada", f"text tournament {code}")).sees("Enter this rated tournament")
    await (await door.lines("bruno", f"text tournament {code}")).sees("(?s)You have entered a rated.*You are in")
    assert len((await standings(door, code))["players"]) == 1


@sqlite_only
async def test_text_mode_does_not_tell_of_a_wait_that_is_over(door):
    _, code, _ = await gather(door, ["ada"], rounds=1)
    bruno = await door.lines("bruno", f"text tournament {code}")
    await bruno.sees("You are in")
    await door.hub.database.write(
        lambda store: state.save(store, state.find(store, code)._replace(starts_utc=store.utc))
    )
    assert "once two players" not in (await bruno.sees("(?s).*Turn 1"))[0]
