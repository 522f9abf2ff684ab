"""The lobby in a large window, and the names in its lists."""

import re

from support.clients import both_move, live_game, reach_turn
from support.games import eventually
from support.marks import sqlite_only
from support.tournaments import ask, gather

pytestmark = sqlite_only
LARGE = (120, 30)
CARD_NAMES = "Fork|Ladle|Hammer|Cork|Pot lid|Skillet|Cheese"


async def with_a_result(door):
    """Has two programs finish a rated game, and returns the names of the winner and the loser."""
    loser, winner = await door.pair()
    await reach_turn(loser, winner, 11)
    loser.request("resign")
    await loser.next("over")
    return winner.hello["name"], loser.hello["name"]


async def test_it_shows_the_bots_and_then_a_public_game_and_nobody_counts_as_watching(door):
    await both_move(*await live_game(await door.program("carla"), await door.program("dino"), watchable=False))
    fan = await door.screen("fan", size=LARGE)
    await fan.sees(r"(?s)exhibition between two bots.*normal bot.*hard bot")
    first, second = await door.pair()
    await fan.sees("Live: (ada v bruno|bruno v ada)")
    await both_move(first, second)
    await fan.sees(r"2 \w+ draws")
    assert not re.search(CARD_NAMES, fan.text) and not door.hub.exhibition.bots
    assert "fan 1500?, in the lobby" in (await door.run("text", "elsa", "news\n"))[1]
    assert not re.search(b"Live: (carla|dino)", fan.raw)
    await fan.click("Live: ")
    await fan.sees("Play now")


async def test_only_a_large_window_keeps_the_bots_playing(serve):
    door = await serve(timing={"exhibition_pause": 5})
    fan = await door.screen("fan")
    await fan.sees("Recent results")
    assert not door.hub.exhibition.bots and "Leaderboard" not in fan.text
    for _ in range(2):
        fan.resize(*LARGE)
        await fan.sees("(?s)Leaderboard.*normal bot.*Today's puzzle.*Win in")
        fan.resize(80, 24)
        await eventually(lambda: not door.hub.exhibition.bots)
        await fan.sees(r"(?s)Games: 0.*Here: 1.*Recent results")
    fan.resize(*LARGE)
    await fan.sees("normal bot")
    await fan.click("Win in")
    await fan.sees("Win within")
    await eventually(lambda: not door.hub.exhibition.bots)


async def test_the_next_tournament_is_a_public_one_and_is_followed(serve):
    door = await serve(exhibition=False)
    await gather(door, [], name="Secret")
    fan = await door.screen("fan", size=LARGE)
    await fan.sees("(?s)No game is running.*None is planned")
    _, code, _ = await gather(door, [], name="Cup", public=True)
    await fan.sees("(?s)│ Cup.*Players: 0")
    await ask(await door.program("ada"), "enter", code=code)
    await fan.sees(r"(?s)Players: 1.*│  ada \(program\)")
    await fan.click("Players: 1")
    await fan.sees("You have not entered")
    assert b"Secret" not in fan.raw


async def test_a_click_on_a_name_opens_that_profile(serve):
    door = await serve(exhibition=False)
    winner, loser = await with_a_result(door)
    fan = await door.screen("fan", size=LARGE)
    for pattern, name in (
        (f"(?<=beat ){loser}", loser),
        (f"{winner} beat", winner),
        (rf"1 {winner} \(program", winner),
    ):
        await fan.click(pattern)
        await fan.answer(f"c  Challenge {name}", "q")
        await fan.loses("Challenge")


async def test_the_arrows_reach_the_names_and_a_guest_can_be_challenged(door):
    winner, loser = await with_a_result(door)
    fan, right, down = await door.screen("fan"), "\x1b[C", "\x1b[B"
    await fan.answer(f"(?s){winner} beat.*→ names", right, right, "enter")
    await fan.answer("Whose profile", "1")
    await fan.answer(f"Challenge {loser}", "q")
    await fan.loses("Challenge")
    guest = await door.lines("aaron", key=None)
    name = (await guest.sees(r"aaron#\w+"))[0]
    await fan.sees("Here: 4")
    row = [person.name for person in door.hub.feed.overview.people].index(name)
    await fan.press("\x1b[D", *[down] * row, "enter")
    await fan.answer("A guest has no rating", "c")
    await fan.answer(f"Challenge {name}", "1")
    await guest.sees("fan challenges you")


async def test_hanging_up_in_the_middle_of_an_animation_stops_the_bots(door):
    fan = await door.screen("fan", size=LARGE)
    await fan.sees("bot rotates")
    fan.vanish()
    await eventually(lambda: not (door.hub.exhibition.bots or door.hub.roster.visitors))
