"""The ladder, on the screen and in text mode."""

import pytest

from ratti_engine.record import Player, PlayerKind
from support.games import position, record_at, robot
from support.screens import at_home, at_table

AGAINST_MOLLA = Player("ada", "rufus"), Player("2", "molla", PlayerKind.BOT)
NEARLY_WON = position(robot(s4="W3"), robot(life=1, s0="S1"), "W1 W1 W1 W1")


@pytest.mark.parametrize("help_keys", ["", "h", "du"])
async def test_a_win_is_ticked_on_the_ladder_unless_it_had_help(help_keys):
    async with at_table(None, record=record_at(NEARLY_WON, AGAINST_MOLLA)) as screen:
        await screen.sees('Molla: "Round and round')
        for key, effect in zip(help_keys, ("Hint: |Turn 3.*your move", "takes a move back"), strict=False):
            await screen.press("z", key)
            await screen.sees(effect)
        await screen.press("z", "r")
        await screen.sees("Turn 3.*your move")
        await screen.press("z", "r")
        await screen.sees("earns no tick" if help_keys else "Rung 2 is yours")
    async with at_home() as screen:
        await screen.sees("Play a bot")
        await screen.press("b")
        await screen.sees(r"2    Molla .* 1-0" if help_keys else r"(?s)✓ Molla .* 1-0.*► Rufus")


async def test_the_menu_starts_the_next_rung_and_lends_a_rat():
    async with at_home(rat="briciola") as screen:
        await screen.sees("Play a bot")
        await screen.press("b", "enter")
        await screen.sees("Briciola is taken, so you play as")


async def test_the_ladder_scrolls_to_its_end_in_the_smallest_window():
    async with at_home(size=(60, 20)) as screen:
        await screen.sees("Play a bot")
        await screen.press("b")
        await screen.sees("Briciola")
        await screen.press("end")
        await screen.sees("(?s)expert.*Length: one game")
