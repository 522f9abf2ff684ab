"""The box that says who won."""

import re

import pytest

from ratti_engine.actions import DRAW, ROTATE
from ratti_engine.record import Player, PlayerKind
from ratti_tui.art.canvas import Canvas
from ratti_tui.art.look import Look
from ratti_tui.i18n import translator
from ratti_tui.settings import Abilities
from ratti_tui.widgets.table.ending import EndingWidget, Finale, Fortune
from support.games import position, record_at, robot
from support.screens import at_table

SIZES = [(60, 20), (68, 24), (80, 24), (85, 28), (120, 30), (104, 34), (120, 40), (200, 55)]


@pytest.mark.parametrize(
    ("loser", "expected"), [(1, "╔═+ ▲ ▲ ▲ Victory! ada wins!"), (0, "╭╌+ × Defeat. easy bot wins!")]
)
async def test_winning_and_losing_look_different_without_colour(loser, expected):
    players = Player("ada", "rufus"), Player("easy", "molla", PlayerKind.BOT)
    start = position(robot(life=1 + loser, s5="W1"), robot(life=2 - loser, flips=(), s5="W2", s1="W2"))
    async with at_table(None, abilities=Abilities(colours="none"), record=record_at(start, players)) as screen:
        await screen.press("r")
        await screen.sees(expected)
        assert f"Longest chain: {2 - loser}. Biggest attack: {2 - loser}. Blocks: you 0," in screen.text


@pytest.mark.parametrize("language", ["en", "it"])
async def test_the_box_fits_every_window_with_nothing_cut_and_no_path(language):
    _, players = translator(language), (Player("W" * 16, "rufus"), Player("5", "zola", PlayerKind.BOT))
    start = position(robot(s5="W3"), robot(life=1))
    last_word = _("Who taught you that? Take a slice for the road.").split()[-1]
    async with at_table(None, record=record_at(start, players), language=language) as screen:
        await screen.press("r")
        for width, height in SIZES:
            await screen.pilot.resize_terminal(width, height)
            await screen.sees(rf"(?s)╔═+ ▲ ▲ ▲ {_('Victory!')} .*W{{16}}.* ▲ ▲ ▲ ═+╗.*{last_word}.*╚═+╝.*\n.* q ")
            box = re.search("(?s)▲ ═+╗(.*)╚═+╝", await screen.settled())[1]
            assert not re.search(r"…|\(i: |/|json", box), box


@pytest.mark.parametrize(("height", "shown"), [(6, "why short a b c"), (4, "why short"), (3, "why")])
def test_a_figure_is_shown_whole_or_not_at_all(height, shown):
    canvas = Canvas(14, height, Look())
    EndingWidget.draw(canvas, Finale(Fortune.NOBODY_WON, "", ("why",), ("short", "a b" + " " * 9 + "c" * 10)))
    text = " ".join(canvas.row(y)[0] for y in range(1, height - 1))
    assert " ".join(re.findall("[a-z]+", text)).replace("c" * 10, "c") == shown


@pytest.mark.parametrize("size", [(80, 24), (120, 30)])
async def test_the_log_keeps_the_winning_move_rather_than_an_earlier_chain(size):
    mine = robot(s5="W1 S3", s4="W1", s3="W3")
    async with at_table(position(mine, robot(life=3, flips=(4, 3), s5="W1"), "C C C C"), size) as screen:
        for move in (ROTATE, DRAW, ROTATE):
            await screen.table.move(move, screen.table.step().seq)
        await screen.sees("(?s)Attack[^:]* 3 against 0.*rubbish heap")
        assert "hits back" not in screen.text and screen.text.count("wins!") == 1
