"""A wall's QR code leads a phone to what the wall shows."""

import pytest

from support.clients import both_move
from support.games import eventually
from support.marks import sqlite_only
from support.qr import URL, WEB, scanned
from support.tournaments import ask, gather

pytestmark = sqlite_only


async def leads_to(wall, url):
    await eventually(lambda: scanned(wall) == [url], describe=lambda: wall.text)


async def loses_its_code(wall):
    """New words can be painted a frame before the layout that takes the code away."""
    await eventually(lambda: not scanned(wall), describe=lambda: wall.text)


@pytest.mark.parametrize("size", [(80, 24), (43, 39)])
async def test_an_empty_wall_leads_to_the_lobby(serve, size):
    wall = await (await serve(**WEB)).screen("tv", "watch", size=size)
    await leads_to(wall, URL)
    await wall.sees(f"(?s)ssh -p.*{URL}.*Games: 0")


async def test_a_game_takes_the_codes_place_only_on_a_small_wall(serve):
    door = await serve(**WEB)
    small, large = [await door.screen("tv", "watch", size=size) for size in ((80, 24), (120, 39))]
    await leads_to(small, URL)
    await both_move(*await door.pair())
    for wall in (small, large):
        await wall.sees(f"(?s){URL}.*Turn .*watching")
    await leads_to(large, URL)
    await loses_its_code(small)


async def test_a_tournaments_wall_leads_to_it_and_a_large_one_also_during_play(serve):
    door = await serve(**WEB)
    host, code, _players = await gather(door, ["ada", "bruno"])
    small, large = [await door.screen("tv", f"watch {code}", size=size) for size in ((80, 24), (120, 39))]
    await leads_to(small, f"{URL}/tournament/{code}")
    await small.sees("bruno")
    await ask(host, "start", code=code)
    await small.sees("Pairings")
    await loses_its_code(small)
    await large.sees("♥")
    await leads_to(large, f"{URL}/tournament/{code}")


async def test_there_is_no_code_of_localhost(serve):
    door = await serve(**WEB | {"web_url": "http://localhost:8080"}, exhibition=False)
    wall = await door.screen("tv", "watch", size=(120, 39))
    await wall.sees("(?s)http://localhost:8080.*Nobody is here")
    assert not scanned(wall)
