"""The page in a real Chromium finds its way back: after a reload, a lost network and a killed server."""

import pytest
from playwright.async_api import expect

from support.games import eventually
from support.marks import sqlite_only

pytestmark = [sqlite_only, pytest.mark.thorough]


async def at_a_table(door, chromium, url):
    """Returns a phone that came by a challenge's link and is to move, and the program that it plays."""
    bruno = await door.program("bruno")
    bruno.request("challenge")
    ada = await chromium.open(f"{url}/join/{(await bruno.next('challenge'))['code']}")
    await ada.enter("ada")
    if (await bruno.next("state"))["legal"]:
        await bruno.move("draw")
    await ada.offers("Draw")
    return ada, bruno


async def is_back_and_moves(ada, bruno, sockets_before):
    await eventually(lambda: ada.sockets > sockets_before)
    await expect(ada.page.locator("#screen")).not_to_have_attribute("inert", "")
    await ada.tap_move("draw")
    while not (await bruno.next("state"))["legal"]:
        pass
    await bruno.move("draw")
    await ada.offers("Draw")


async def test_a_reload_a_dropped_socket_and_a_sleep_each_return_to_the_game(club, chromium):
    ada, bruno = await at_a_table(club, chromium, club.url)
    assert ada.page.url == f"{club.url}/game/{bruno.state['game']}"

    async def sleep_and_wake():
        club.relay.forget()
        await ada.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")

    async def drop():
        club.relay.drop()

    for trouble in (ada.page.reload, drop, sleep_and_wake):
        sockets, said = ada.sockets, len(ada.said)
        await trouble()
        await is_back_and_moves(ada, bruno, sockets)
        [hello] = [message for message in ada.said[said:] if message["type"] == "hello"]
        assert hello["command"] == f"game {bruno.state['game']}" and "confirmed" not in hello


async def test_the_page_says_that_it_is_reconnecting_until_a_killed_server_is_back(spawn, chromium):
    server = await spawn("--web-port", 0)
    ada, _ = await at_a_table(server.door, chromium, server.door.web.url)
    await server.kill()
    await expect(ada.page.get_by_text("Reconnecting…")).to_be_visible()
    sockets = ada.sockets
    await server.restart_by_fork()
    await is_back_and_moves(ada, await server.door.program("bruno"), sockets)
    await expect(ada.page.get_by_text("Reconnecting…")).to_be_hidden()


async def test_a_replaced_tab_stays_away_until_it_is_asked_back(club, chromium):
    old, bruno = await at_a_table(club, chromium, club.url)
    await old.page.clock.install()
    new = await chromium.tab(old.page.context, old.page.url)
    await expect(old.page.locator("#last-words")).to_contain_text("another tab")
    await new.offers("Draw")
    sockets = old.sockets
    await old.page.evaluate("dispatchEvent(new Event('online'))")
    await old.page.clock.run_for(5000)
    await new.tap("Menu")
    await new.offers("esign")
    assert old.sockets == sockets
    await old.page.get_by_role("button", name="Come back").tap()
    await is_back_and_moves(old, bruno, sockets)


async def test_the_screen_is_kept_awake_during_a_game_and_no_longer(serve, chromium):
    door = await serve(web=True)  # browsers allow it behind TLS, and on loopback
    ada, bruno = await at_a_table(door, chromium, door.web.url)
    await ada.page.context.grant_permissions(["screen-wake-lock"])
    await ada.page.add_init_script(
        """const request = navigator.wakeLock.request.bind(navigator.wakeLock);
        navigator.wakeLock.request = async (kind) => (window.lock = await request(kind));"""
    )
    await ada.page.reload()
    await ada.page.wait_for_function("() => window.lock && !window.lock.released")
    bruno.request("resign")
    await ada.page.wait_for_function("() => window.lock.released")
