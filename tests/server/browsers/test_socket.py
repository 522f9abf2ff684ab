"""A page's socket, as a terminal."""

from support.marks import sqlite_only

pytestmark = sqlite_only


async def test_a_tab_gets_the_lobby_and_its_keys_reach_it(serve):
    door = await serve(web=True)
    tab = await door.web.screen("ada")
    await tab.sees("Play")
    tab.tell("ping")
    await tab.told("pong")
    await tab.press("q")
    await tab.exits()
