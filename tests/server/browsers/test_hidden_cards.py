"""Nothing that goes through a page's socket names a card that its reader may not see."""

import json
import re

import pytest

from ratti_engine.deck_file import parse_deck
from support.games import eventually
from support.hubs import seekers
from support.marks import sqlite_only

pytestmark = sqlite_only
KINDS = {"W": "weapon", "S": "shield"}
CODES = [f"{letter}{icons}" for letter in KINDS for icons in range(3, 10)]  # text mode's examples use lower ones
DECK = "".join(
    f'[[cards]]\nkind = "{KINDS[code[0]]}"\nicons = {code[1]}\ncopies = 1\nname = "Zq{code}"\n' for code in CODES
)


def cards_sent_to(tab):
    """Returns the cards whose code, icon or name has come, in any frame. No two cards of the deck are alike."""
    drawn = re.sub(r"\x1b\[[\d;?]*[a-zA-Z]", " ", tab.raw.decode(errors="replace"))
    sent = (drawn + json.dumps(tab.messages, ensure_ascii=False)).replace("†", "W").replace("■", "S")
    return set(re.findall(r"\b(?:Zq)?([WS][3-9])\b", sent))


@pytest.mark.parametrize("kind", ["screen", "phone", "lines"])
async def test_a_player_is_sent_their_own_cards_and_a_watcher_none(serve, kind):
    door = await serve(web=True, deck=parse_deck(DECK))
    opening, prefix, draw = getattr(door.web, kind), *(("text ", "draw\r") if kind == "lines" else ("", "d"))
    (rival := await door.program("bruno")).request("play")
    await eventually(lambda: seekers(door))
    player = await opening("ada", f"{prefix}play")
    seat = (await rival.next("state"))["seat"]
    watcher = await opening("carla", f"{prefix}watch {rival.state['game']}")
    for tab in (player, watcher):
        await tab.sees("Turn 1")
    for turn in (2, 3):
        if rival.state["legal"]:
            await rival.move("draw")
        else:
            await player.press(draw)
            await rival.next("state")
        for tab in (player, watcher):
            await tab.sees(f"Turn {turn}")
    to_player, to_watcher = cards_sent_to(player), cards_sent_to(watcher)
    rival.request("resign")
    hand = (await rival.next("state"))["view"]["robots"][1 - seat]["hand"]  # a finished game hides nothing
    assert len(hand) == 4 and (to_player, to_watcher) == (set(hand), set())
