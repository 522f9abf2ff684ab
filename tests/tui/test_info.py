"""The panel with tabs, and the keys at the foot of a table."""

import pytest

from ratti_engine.record import Player, PlayerKind
from ratti_tui.art.canvas import Canvas
from ratti_tui.art.look import Look
from ratti_tui.i18n import translator
from ratti_tui.settings import Abilities
from ratti_tui.widgets.key_hints import KeyHint, KeyHints
from support.games import position, record_at, robot
from support.screens import at_table

CHAIN = position(robot("W1 S2", s5="W2", s4="W1"), robot("C", s0="S1", s5="W3", flips=(4, 1)))
TABS = ("║ Rotate: you hit", "║ Slot 5, 1 rotation away", "not seen yet", "Nothing has happened", "nothing to tell")


async def test_the_arrows_go_round_the_tabs_and_the_panel_opens_where_it_was_left():
    async with at_table(CHAIN, (60, 20)) as screen:
        await screen.press("i")
        for page in (*TABS, TABS[0]):
            await screen.sees(rf"(?s)Preview +Robots +Cards +Log +Details.*{page}.*═╝.*←→ tab")
            await screen.press("right")
        await screen.click("Cards")
        await screen.sees("not seen yet")
        await screen.press("i")
        await screen.loses("About this game")
        await screen.press("i")
        await screen.sees("not seen yet")


async def test_a_click_opens_the_tab_about_what_was_clicked():
    async with at_table(position(robot("W1", s5="W2"), robot("S1", life=1))) as screen:
        await screen.press("1", "3")
        await screen.sees("bruno, your move")
        for clicked, page in (
            ("Rotate: ", "║ Rotate: nothing fires"),
            ("†2", "║ Slot 5, 1 rotation away"),
            ("discards", "not seen yet"),
            ("ada plays", "║ +1 ada plays"),
        ):
            await screen.click(clicked)
            await screen.sees(page)
            await screen.press("escape")
            await screen.loses("About this game")
        await screen.press("d")
        await screen.sees("ada, your move")
        await screen.press("r")
        await screen.click("▲ ▲ ▲")
        await screen.sees("(?s)About this game.*Longest chain")


async def test_the_panel_is_ascii_in_the_ascii_look():
    async with at_table(CHAIN, abilities=Abilities("it", "none", True)) as screen:
        await screen.press("i", "right")
        await screen.sees("(?s)Anteprima.*Posto 5")
        assert screen.text.isascii() and "?" not in screen.text


@pytest.mark.parametrize("language", ["en", "it"])
async def test_looking_ahead_stays_in_the_footer_beside_a_hint_and_taking_back(language):
    _, players = translator(language), (Player("ada", "rufus"), Player("easy", "molla", PlayerKind.BOT))
    start = position(robot("W1 S1 C"), pile="S1 " * 9)
    async with at_table(None, record=record_at(start, players), language=language) as screen:
        await screen.press("d")
        await screen.sees(f"h {_('hint')} +u {_('take back')} +a {_('look ahead')} .* q ")
        for key, effect in (("h", _("play the hint")), ("1", "0-5")):
            await screen.press(key)
            await screen.sees(f"{effect}.* a {_('look ahead')} .* q ")


@pytest.mark.parametrize("language", ["en", "it"])
@pytest.mark.parametrize("width", [60, 80])
def test_looking_ahead_outlasts_every_other_offer_in_the_footer(language, width):
    canvas = Canvas(width, 1, Look(language=language))
    labels = ("draw", "rotate", "card", "hint", "take back", "look ahead", "talk", "info", "menu", "help", "leave")
    keys = ("d", "r", "1-7", *"huasim?q")
    _ = canvas.look.words
    KeyHints.draw(canvas, tuple(KeyHint(key, _(label)) for key, label in zip(keys, labels, strict=True)))
    assert all(f"{key} {_(label)}" in canvas.row(0)[0] for key, label in (("a", "look ahead"), ("q", "leave")))
    assert width < 80 or "i info" in canvas.row(0)[0]
