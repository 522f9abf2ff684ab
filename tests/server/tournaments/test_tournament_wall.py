"""A tournament's wall: the crosstable, the host's word and the podium."""

import random
import re
import time
from dataclasses import replace
from types import SimpleNamespace

import pytest

from ratti_engine.record import PlayerKind
from ratti_server.store.lobby import club_settings
from ratti_server.tournaments.scoring import tally
from ratti_tui.art.canvas import Canvas
from ratti_tui.art.look import Look
from ratti_tui.art.pictures import portrait
from ratti_tui.i18n import translator
from ratti_tui.widgets.wall.tournament import Sheet, TournamentSheet
from ratti_tui.words import tournaments as words
from ratti_tui.words.crosstable import crosstable
from ratti_values.tournaments import Attendance, Bout, Ending, Format, Outcome, Place, Plan, Stage, Tournament
from support.marks import sqlite_only
from support.tournaments import all_play, ask, gather

RATS = ("zola", "molla", "crosta")


def tournament_of(kind, players, rounds, results, ending=None):
    """`results` has a round, the entrants and an outcome for each bout. Entrant 0 is a program."""
    bouts = tuple(Bout(0, at, ("",) * len(who), "game", how, False, None, who) for at, who, how in results)
    scored = [SimpleNamespace(round=at, players=who, result=how) for at, who, how in results]
    tallies = sorted(tally(kind, range(players), scored).values(), key=lambda each: -each.points)
    places = tuple(
        Place(
            *(rank, f"rat{each.number}x", PlayerKind.PERSON if each.number else PlayerKind.PROGRAM, Attendance.IN),
            *(each.points, each.games, 0, 0, False, each.number, RATS[each.number % 3], tuple(each.scores)),
        )
        for rank, each in enumerate(tallies, 1)
    )
    stage = Stage.FINISHED if ending else Stage.RUNNING
    return Tournament(
        "code", Plan(format=kind), "host", stage, ending, results[-1][0], rounds, None, (), False, False, places, bouts
    )


def cells(tournament):
    return [
        " ".join("/".join(filter(None, (cell.text, cell.opponent))) for cell in line.cells)
        for line in crosstable(tournament).lines
    ]


def drawn(tournament, size, page=0):
    canvas = Canvas(*size, Look())
    TournamentSheet.draw(canvas, Sheet(tournament, page, is_alone=True))
    return "\n".join(canvas.row(y)[0] for y in range(canvas.height))


def test_a_swiss_has_a_column_for_each_round_with_the_opponents_row():
    first = [(1, (0, 4), Outcome.SECOND), (1, (1, 2), Outcome.TIE), (1, (3,), Outcome.BYE)]
    swiss = tournament_of(Format.SWISS, 5, 3, [*first, (2, (4, 3), Outcome.FIRST), (2, (0, 1), None)])
    assert cells(swiss) == ["1/5 1/2 ·", "1 0/1 ·", ".5/4 ♥/5 ·", ".5/3 · ·", "0/1 ♥/3 ·"]


def test_where_all_play_all_it_has_a_column_for_each_opponent():
    results = [(1, (0, 2), Outcome.SECOND), (2, (1, 2), Outcome.TIE), (3, (0, 1), Outcome.VOID)]
    assert cells(tournament_of(Format.SLOW, 3, 3, results)) == ["× .5 1", ".5 × -", "0 - ×"]


def test_an_arena_lists_each_players_games_with_their_doubled_points():
    results = [(1, (0, 1), Outcome.FIRST)] * 3 + [(1, (1, 2), Outcome.TIE)]
    assert cells(tournament_of(Format.ARENA, 3, 1, results)) == ["2 2 4", "0 0 0 1", "1"]


@pytest.mark.parametrize("size", [(60, 14), (80, 18), (120, 32), (200, 44)])
@pytest.mark.parametrize("kind", [Format.SWISS, Format.ARENA])
def test_sixty_players_all_come_round_and_the_leader_stays(kind, size):
    orders = [random.Random(number).sample(range(60), 60) for number in range(7)]
    results = [
        (at, tuple(order[i : i + 2]), Outcome.FIRST) for at, order in enumerate(orders, 1) for i in range(0, 60, 2)
    ]
    tournament = tournament_of(kind, 60, 7, results)
    pages = [drawn(tournament, size, page) for page in range(8)]
    assert all(tournament.standings[0].name in page for page in pages)
    assert {f"rat{number}x" for number in range(1, 60)} <= set(re.findall(r"rat\d+x", "".join(pages)))
    assert "(prog" in "".join(pages)


def test_the_podium_has_the_winners_rats_and_marks_a_program():
    results = [(1, (0, 1), Outcome.FIRST), (2, (0, 2), Outcome.FIRST), (3, (1, 2), Outcome.FIRST)]
    podium = "\n".join(drawn(tournament_of(Format.SWISS, 3, 3, results, Ending.PLAYED), (80, 18)).split("\n")[:11])
    faces = portrait("zola", "happy", 5), portrait("molla", "keen", 5), portrait("crosta", "keen", 5)
    assert all(row in podium for face in faces for row in face) and "rat0x (program)" in podium


def test_the_podium_spells_out_places_and_repeats_no_rat():
    results = [(1, (0, 1), Outcome.FIRST), (2, (0, 2), Outcome.FIRST), (3, (1, 2), Outcome.FIRST)]
    ended = tournament_of(Format.SWISS, 3, 3, results, Ending.PLAYED)
    ended = replace(ended, standings=tuple(place._replace(rat="zola") for place in ended.standings))
    rats = [place.rat for place in words.podium(ended)]
    assert rats[0] == "zola" and len(set(rats)) == 3
    assert "2nd · 1 point" in drawn(ended, (80, 18))


def test_a_long_pairing_takes_a_second_row():
    slow = tournament_of(Format.SLOW, 2, 1, [(1, (0, 1), Outcome.FIRST_BY_FORFEIT)])
    assert "  (forfeit)" in drawn(slow, (120, 24))


def test_italian_has_its_own_gender_decimal_mark_and_start():
    _, played = translator("it", visual=True), tournament_of(Format.SWISS, 2, 1, [(1, (0, 1), Outcome.TIE)])
    played = replace(played, plan=Plan(rated=True), standings=(played.standings[0]._replace(buchholz=2.5),))
    assert "classificato" in words.terms(_, played)
    assert "0,5 punti, Buchholz 2,5" in words.standings_lines(_, played)[0]
    for starts, day in ((int(time.time() * 1000), ""), (0, "il 1970-01-01 ")):
        coming = replace(played, plan=Plan(starts_utc=starts), stage=Stage.OPEN, seconds_left=120)
        assert re.fullmatch(rf"Inizia tra 2 min, {day}alle \d\d:\d\d UTC", words.progress_line(_, coming))


@sqlite_only
async def test_the_wall_has_the_rounds_boards_the_hosts_line_and_a_held_round(door):
    host, code, players = await gather(door, ["ada", "bruno", "carla", "dino"], rounds=2)
    big, small = [await door.screen("tv", f"watch {code}", size=size) for size in ((120, 40), (80, 24))]
    await ask(host, "start", code=code)
    await ask(host, "hold", code=code)
    await big.sees("(?s)the next is held.*watching.*watching")
    await all_play(players, 1)
    await ask(host, "send_line", code=code, text="Pizza [b]now")
    for wall in (big, small):
        await wall.sees(r"(?s)Round 2 of 2 is held.*From the host: Pizza \[b\]now.*Standings")
    await small.sees(r"(?s)\(program\) +/[34].*\(program\) +/[12]")
    for setting, text in (("name", "Rat Hole"), ("notice", "Doors shut at ten")):
        await door.hub.database.write(club_settings.put, setting, text)
    await door.hub.feed.refresh()
    for wall in (big, small):
        await wall.sees("(?s)Swiss tournament · Rat Hole.*Pizza.*Doors shut at ten.*Standings")
