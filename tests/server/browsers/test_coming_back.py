"""Phones sleep, and tabs replace each other."""

import pytest

from support.marks import sqlite_only
from support.tournaments import ask, gather, points, standings

pytestmark = sqlite_only


def reconnect(door, browser, tab):
    return door.web.lines(browser, tab.latest("place")["command"], confirmed=False, name="")


async def at_a_game(door):
    """Returns ada's tab, in a live game against a program, and the game's id."""
    rival = await door.program("bruno")
    rival.request("play")
    tab = await door.web.lines("ada", "text play")
    game = (await rival.next("state"))["game"]
    await tab.told("place", command=f"text game {game}")
    return tab, game


async def test_a_newer_tab_takes_the_seat_and_the_older_is_told_to_stay_away(door):
    old, game = await at_a_game(door)
    await old.told("awake", on=True)
    new = await reconnect(door, "ada", old)
    await old.told("end", code="replaced", again=False)
    await new.told("place", command=f"text game {game}")
    await new.type("resign", "Type a number")
    new.send("1\n")
    await new.told("awake", on=False)


@pytest.mark.parametrize(("answer", "place"), [("1", "text waiting"), ("2", "text lobby")])
async def test_a_lingering_socket_leaves_the_queue_and_waiting_again_is_offered(door, answer, place):
    old = await door.web.lines("ada", "text play")
    await old.told("place", command="text waiting")
    new = await reconnect(door, "ada", old)
    await old.told("end", code="replaced")
    await new.sees("no longer waiting")
    new.send(f"{answer}\n")
    await new.told("place", command=place)


async def test_a_stopping_server_asks_the_page_to_return_to_its_game(door, serve):
    tab = await door.web.lines("ada", "text bot 1")
    await tab.told("awake", on=True)
    place = tab.latest("place")["command"]
    await door.stop()
    await tab.told("end", again=True)
    assert tab.latest("place")["command"] == place and place.startswith("text game ")
    await (await reconnect(await serve(web=True), "ada", tab)).told("place", command=place)


async def test_a_games_address_is_watched_by_others(door):
    tab, game = await at_a_game(door)
    stranger = await door.web.lines("tv", f"text game {game}", confirmed=False)
    await stranger.told("place", command=f"text watch {game}")
    await (await door.web.lines("carla")).sees("in the lobby")
    carla = await reconnect(door, "carla", tab)
    await carla.told("place", command=f"text game {game}")
    await carla.type("leave", "in the lobby")
    assert not tab.closed


async def test_a_waking_phone_leaves_a_live_game_with_the_terminal(door):
    ada = await door.lines("ada")
    code = (await ada.type("account 3", r"invite (\w+)"))[1]
    phone = await door.web.lines("phone", f"text invite {code}")
    await phone.told("place", command="text lobby")
    bruno = await door.program("bruno")
    bruno.request("play")
    await ada.type("play", "bruno")
    game = (await bruno.next("state"))["game"]
    await (await reconnect(door, "phone", phone)).sees("in the lobby")
    assert not ada.closed
    await (await door.web.lines("phone", confirmed=False)).told("place", command=f"text game {game}")
    await ada.sees("newer connection")


async def test_a_phone_that_wakes_at_a_game_asks_before_taking_it_back(door):
    phone = await door.web.lines("ada")
    await door.run("invite " + (await phone.type("account 3", r"invite/(\w+)"))[1], "laptop")
    phone, game = await at_a_game(door)
    laptop = await door.lines("laptop")
    await phone.told("end", code="replaced")
    await (await reconnect(door, "ada", phone)).told("doorstep", button="Play here instead", asks_name=False)
    await laptop.type("help", "resign")
    await (await door.web.lines("ada", f"text game {game}")).told("awake", on=True)
    await laptop.sees("newer connection")


async def test_a_guests_address_asks_only_while_another_device_has_the_game(door):
    on_ssh = await door.lines("guest")
    command = (await on_ssh.sees(r"(text resume \w+)\s"))[1].lower()
    await on_ssh.type("bot\n1", "Turn 1")
    await (await door.web.lines("phone", command, confirmed=False)).told("doorstep", asks_name=False)
    await on_ssh.type("help", "resign")
    phone = await door.web.lines("phone", command)
    await phone.told("place", command=command)
    await on_ssh.sees("newer connection")
    await (await reconnect(door, "phone", phone)).sees("Turn ")


async def test_a_puzzle_a_wall_and_a_tournaments_page_are_returned_to(door):
    _, code, _ = await gather(door, ["bruno", "carla"])
    tab = await door.web.lines("ada")
    for typed, place in (("puzzle 1", "puzzle"), ("watch 1", "wall"), (f"join {code}", f"page {code}")):
        await tab.told("place", command="text lobby")
        tab.send(f"{typed}\n")
        await tab.told("place", command=f"text {place}")
        tab = await reconnect(door, "ada", tab)
        await tab.told("place", command=f"text {place}")
        tab.send("leave\n")
    assert len(points(await standings(door, code))) == 2


@pytest.mark.parametrize("is_noticed", [True, False])
async def test_a_phone_that_sleeps_between_rounds_is_paired_and_has_longer(door, is_noticed):
    host, code, (bruno,) = await gather(door, ["bruno"], rounds=1)
    tab = await door.web.lines("ada", f"text tournament {code}")
    await tab.told("place", command=f"text tournament {code}")
    if is_noticed:
        await tab.type("quit\nquit", "")
        await tab.exits()
    await ask(host, "start", code=code)
    if (await bruno.next("state"))["legal"]:
        await bruno.move()
    back = await door.web.lines("ada", f"text tournament {code}", confirmed=False)
    await back.sees("A first move is due within 120 seconds")
