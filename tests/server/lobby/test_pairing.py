"""Public pairing, and those who are paired and do not play."""

import re
from types import SimpleNamespace

import pytest

from ratti_server.club.lobby.queue import choose_pairs
from support.clients import both_move, paired
from support.games import eventually
from support.hubs import seekers
from support.marks import sqlite_only
from support.postgres import sql


def seeker(name, rating=1500):
    """Capitals are paired last."""
    return SimpleNamespace(player_id=name, rating=rating, waiting_at=0, queue_rank=int(name.isupper()))


def test_pairing_prefers_near_ratings_and_widens():
    def pairs(ratings, now):
        waiting = [seeker(str(rating), rating) for rating in ratings]
        return [tuple(sorted((one.rating, other.rating))) for one, other in choose_pairs(waiting, now)]

    assert pairs([1000, 2000], 0) == [(1000, 2000)]
    assert pairs([1000, 2000, 1500, 1950], 0) == [(1950, 2000), (1000, 1500)]
    assert pairs([1000, 1500, 2100], 0) == []
    assert pairs([1000, 1500, 2100], 2000) == [(1000, 1500)]


@pytest.mark.parametrize(
    ("waiting", "void", "now", "expected"),
    [
        ("abc", "ab", 0, "ac"),
        ("abcd", "ab", 0, "ac bd"),
        ("cdab", "ab", 0, "ac bd"),
        ("ab", "ab", 0, "ab"),
        ("abc", "ab ac bc", 0, "ab"),
        ("Gab", "", 9000, "ab"),
        ("Ga", "", 0, ""),
        ("Ga", "", 5000, "aG"),
        ("GHa", "", 0, "GH"),
    ],
)
def test_void_pairs_are_avoided_and_some_are_paired_last_but_nobody_is_stuck(waiting, void, now, expected):
    void_pairs = {pair for one, other in void.split() for pair in ((one, other), (other, one))}
    pairs = choose_pairs([seeker(name) for name in waiting], now, void_pairs, 5000)
    assert [one.player_id + other.player_id for one, other in pairs] == expected.split()


@pytest.mark.parametrize("late_seat", [0, 1])
async def test_a_first_move_that_never_comes_is_warned_of_and_voids_the_game(serve, database, late_seat):
    both = await (await serve(timing={"first_move": 2})).pair()
    if late_seat:
        await both[0].move("draw")
    assert (await both[late_seat].next("warning"))["code"] == "first_move_due"
    assert (await both[1 - late_seat].next("over"))["reason"] == "void"
    assert sql(database, "SELECT seat FROM pairings WHERE at_fault") == [(late_seat,)]


@sqlite_only
async def test_text_mode_has_twice_the_time_and_private_tables_have_no_such_limit(door, database):
    both = [await door.lines("ada", "text play"), await door.screen("bruno", "play")]
    await eventually(lambda: re.search("due within 120 s", both[0].text) or re.search("due within 60 s", both[1].text))
    code = await (await door.lines("carla")).open_table()
    await (await door.lines("dino", f"text join {code}")).sees("against")
    limits = sql(database, "SELECT name, first_move_ms FROM seats ORDER BY name")
    assert limits == [("ada", 120_000), ("bruno", 60_000), ("carla", None), ("dino", None)]


async def abort(quitter, victim):
    await paired(quitter, victim)
    quitter.request("resign")
    for program in (quitter, victim):
        await program.next("over")


async def test_repeated_aborts_earn_a_growing_wait_and_their_victim_none(serve):
    door = await serve(timing={"no_show_wait": 1, "paired_last": 0})
    pest, ada = await door.program("pest"), await door.program("ada")
    for _ in range(4):
        await abort(pest, ada)
        await door.hub.heartbeat.beat()  # an uptime from before the abort would round the wait up a second
    waits = [message["message"] for message in pest.messages if message["type"] == "warning"]
    assert [re.search(r"put off by (\d) s", wait)[1] for wait in waits] == ["1", "2"]
    assert not [message for message in pest.messages + ada.messages if message["type"] == "error"]
    assert not [message for message in ada.messages if message["type"] == "warning"]
    await (await door.screen("pest", "play")).sees("You left games unplayed")


@sqlite_only
async def test_giving_up_on_an_absent_opponent_is_their_fault_and_a_played_game_nobodys(door, database):
    first, second = await door.pair()
    first.vanish()
    await eventually(lambda: len(door.hub.feed.overview.people) == 1)
    second.request("resign")
    await second.next("over")
    await both_move(*(played := await door.pair("carla", "dino")))
    played[0].request("resign")
    await played[1].next("over")
    assert sql(database, "SELECT seat, at_fault FROM pairings ORDER BY seat") == [(0, True), (1, False)]


@sqlite_only
async def test_guests_at_a_no_shows_address_are_paired_last_and_never_blocked(serve):
    door = await serve(timing={"paired_last": 600})
    ada, bruno = await door.program("ada"), await door.program("bruno")
    for name in ("guest", "fresh"):
        await abort(await door.program(name), ada)
    guest = await door.program("guest")
    guest.request("play")
    await eventually(lambda: seekers(door))
    await paired(ada, bruno)
    assert ada.state["game"] == bruno.state["game"]
    (classmate := await door.program("guest")).request("play")
    assert (await guest.next("state"))["game"] == (await classmate.next("state"))["game"]


@sqlite_only
async def test_new_accounts_at_a_no_shows_address_are_paired_after_players_from_elsewhere(serve):
    door = await serve(timing={"paired_last": 600})
    ada, bruno = [await door.program(name, local_addr=("127.0.0.2", 0)) for name in ("ada", "bruno")]
    for number in range(2):
        await abort(await door.program(f"pest{number}"), ada)
    (await door.program("pest2")).request("play")
    await eventually(lambda: seekers(door))
    await paired(ada, bruno)
    assert ada.state["game"] == bruno.state["game"]


@sqlite_only
async def test_giving_up_on_an_opponent_who_still_has_time_blames_nobody(door, database):
    _, second = await door.pair()
    sql(database, "UPDATE games SET started_at = started_at - 31000")
    second.request("resign")
    await second.next("over")
    assert sql(database, "SELECT * FROM pairings WHERE at_fault") == []


async def test_a_game_that_was_never_played_is_discarded_and_no_other(serve, database):
    door = await serve(timing={"unplayed_game_kept": 0})
    ada, bruno = await door.program("ada"), await door.program("bruno")
    await both_move(*await paired(ada, bruno))
    ada.request("resign")
    played = (await ada.next("over"))["game"]
    await bruno.next("over")
    await abort(ada, bruno)
    await eventually(lambda: sql(database, "SELECT id FROM games") == [(played,)])
    assert sql(database, "SELECT DISTINCT game_id FROM entries") == [(played,)]
