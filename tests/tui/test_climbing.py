"""The ladder, on the screen and in text mode."""

import re
from dataclasses import replace
from pathlib import Path

import pytest

from ratti_engine import Card
from ratti_engine.deck_file import standard_deck
from ratti_engine.rats import LADDER_RATS
from ratti_engine.record import Player, PlayerKind
from ratti_tui.local.progress import ProgressFile
from ratti_tui.local.storage import read_record
from support.games import position, record_at, robot
from support.screens import at_home, at_table
from support.text_mode import run

AGAINST_MOLLA = Player("ada", "rufus"), Player("2", "molla", PlayerKind.BOT)
NEARLY_WON = position(robot(s4="W3"), robot(life=1, s0="S1"), "W1 W1 W1 W1")
ONE_BLOW = position(robot(s5="W3"), robot(life=1), "W1 W1 W1 W1")


@pytest.mark.parametrize("help_keys", ["", "h", "du"])
async def test_a_win_is_ticked_on_the_ladder_unless_it_had_help(help_keys):
    async with at_table(None, record=record_at(NEARLY_WON, AGAINST_MOLLA)) as screen:
        await screen.sees('Molla: "Round and round')
        for key, effect in zip(help_keys, ("Hint: |Turn 3.*your move", "You take a move back"), strict=False):
            await screen.press("z", key)
            await screen.sees(effect)
        await screen.press("z", "r")
        await screen.sees("Turn 3.*your move")
        await screen.press("z", "r")
        await screen.sees("earns no tick" if help_keys else "Rung 2 is yours")
    async with at_home() as screen:
        await screen.sees("Play a bot")
        await screen.press("b")
        await screen.sees(r"(?s)► 1.*Beaten: 0 of 8" if help_keys else r"(?s)► 3.*✓ 2.*Beaten: 1 of 8")
        await screen.press("right" if help_keys else "left")
        await screen.sees(r"(?s)1 won, 0 lost.*\[Molla\]")


async def test_the_menu_starts_the_next_rung_and_lends_a_rat():
    async with at_home(rat="briciola") as screen:
        await screen.sees("Play a bot")
        await screen.press("b", "enter")
        await screen.sees("Briciola runs in the other wheel")


@pytest.mark.parametrize("size", [(60, 20), (80, 24), (120, 30)])
async def test_the_stairs_show_every_rat_and_no_named_level(size):
    async with at_home(size=size) as screen:
        await screen.sees("Play a bot")
        await screen.press("b", "end")
        await screen.sees(r"(?s)The champion.*\[Russel\].*Length: one game")
        assert all(rat.capitalize() in screen.text for rat in LADDER_RATS.values()) and "expert" not in screen.text
        await screen.click("Zola")
        await screen.sees("Lives on cheese")
        await screen.press("l")
        await screen.sees("Length: best of 3")


def test_text_mode_lists_only_the_rats_and_takes_the_named_levels_as_before():
    output = run("bot\n99\nexpert\nleave\nyes\nbot 9\nleave\nyes\nbot\n13\nback\n")
    listing = output[output.index("The ladder") : output.index("from 1 to 8")]
    assert "8: Russel" in listing and not re.search("9:|easy|expert", listing)
    assert re.search("(?s)against expert bot.*against easy bot.*Length: best of 3", output)


async def win(screen):
    await screen.press("z", "r")
    await screen.sees("Victory")


@pytest.mark.parametrize(("key", "opponent"), [("n", "Rufus"), ("x", "Molla")])
async def test_the_next_rat_comes_first_after_a_win(key, opponent):
    async with at_table(None, record=record_at(ONE_BLOW, AGAINST_MOLLA)) as screen:
        await win(screen)
        await screen.sees(r"\n n next rat .*x rematch")
        await screen.press(key)
        await screen.sees(f'(?s)Turn [12] .*{opponent}: "')


async def test_no_rat_is_above_the_champion():
    players = AGAINST_MOLLA[0], Player("8", "russel", PlayerKind.BOT)
    async with at_table(None, record=record_at(ONE_BLOW, players)) as screen:
        await win(screen)
        await screen.sees("(?s)beaten the champion.*x rematch")


@pytest.mark.parametrize(
    ("change", "is_ticked"),
    [
        ({"name": "mine", "card_names": ((Card.W1, "Spoon"),)}, True),
        ({"cards": (*standard_deck().cards, Card.W9)}, False),
        ({"life_cards": ((),) * 12}, False),
    ],
    ids=["names", "cards", "Life cards"],
)
async def test_only_a_deck_that_plays_as_the_standard_one_earns_a_tick(change, is_ticked):
    record = record_at(ONE_BLOW, AGAINST_MOLLA)
    record = replace(record, setup=replace(record.setup, deck=replace(standard_deck(), **change)))
    async with at_table(None, record=record) as screen:
        assert ("home-made deck" in screen.text) != is_ticked
        await win(screen)
        await screen.sees("Rung 2 is yours" if is_ticked else "home-made, so this win earns no tick")
    assert (await ProgressFile().read()).score("2") == (1, 0, 0, is_ticked)


async def test_the_record_is_found_by_asking_and_not_in_the_victory_box():
    async with at_table(None, record=record_at(ONE_BLOW, AGAINST_MOLLA)) as screen:
        await win(screen)
        assert ".json" not in screen.text
        await screen.press("f")
        await screen.sees("Recorded in")
        path = re.search(r"Recordedin(.*\.json)", "".join("".join(re.findall("║([^║\n]*)║", screen.text)).split()))[1]
    assert read_record(Path(path).expanduser()).setup.players == AGAINST_MOLLA
