"""The two robots, at every size and in every look."""

import re

import pytest
from textual.geometry import Size

from ratti_engine import Card
from ratti_engine.cards import SLOTS, Spin
from ratti_tui.art import letters
from ratti_tui.art.canvas import Canvas, spans_of
from ratti_tui.art.look import Look
from ratti_tui.art.shape import Facing
from ratti_tui.settings import Abilities
from ratti_tui.widgets.table.ending import EndingWidget, Finale, Fortune
from ratti_tui.widgets.table.life import LifeStrip, strip_rows
from ratti_tui.widgets.table.robot import RobotWidget, Wheel
from support.games import position, robot
from support.screens import at_table

SIZES = [(60, 20), (80, 24), (120, 30), (120, 40), (200, 55)]
ROOMS = [
    (columns, rows) for columns in (26, 31, 36, 41, 46, 55, 62, 72, 79) for rows in (9, 12, 15, 18, 19, 24, 30, 36, 41)
]
UPRIGHT_ROOMS = [(columns, rows) for columns in (40, 43, 50, 59) for rows in (7, 8, 9, 10, 12, 14, 16, 18, 21, 30)]
LOOKS = [Look(pixel_art=True), Look(colours="none", ascii_only=True)]
WHEEL = Wheel(((),) * SLOTS, Spin.CW, "rufus", "calm", Facing.RIGHT, tuple((card, "Ninechars") for card in Card))


def drawn(model, room, look):
    canvas = Canvas(*room, look)
    RobotWidget.draw(canvas, model)
    return canvas, ["".join(text for text, _ink in spans_of(canvas.row(y), look)) for y in range(canvas.height)]


@pytest.mark.parametrize("look", LOOKS, ids=["pixels", "ascii"])
@pytest.mark.parametrize("facing", Facing)
def test_in_any_room_each_slot_shows_its_number_and_totals_where_a_click_picks_it(look, facing):
    slots = tuple((Card.C, Card.S9, Card(f"W{slot + 1}")) for slot in range(SLOTS))
    for room in ROOMS if facing in (Facing.RIGHT, Facing.LEFT) else UPRIGHT_ROOMS:
        canvas, rows = drawn(WHEEL._replace(slots=slots, facing=facing), room, look)
        for slot in range(SLOTS):
            for pattern in (rf"[†!]{slot + 1} ?[■#]9 ?[▲^]1", rf"(?<![†!▲^]){slot}"):
                found = [(each, y) for y, row in enumerate(rows) for each in re.finditer(pattern, row)]
                assert [canvas.target_at(each.start(), y) for each, y in found] == [slot], "\n".join(rows)


@pytest.mark.parametrize("look", LOOKS, ids=["pixels", "ascii"])
def test_cards_go_round_the_way_that_the_arrows_point(look):
    def column(spin, turning):
        model = WHEEL._replace(slots=((), (), (), (), (Card.W3,), ()), spin=spin, turning=turning)
        return next(found.start() for row in drawn(model, (55, 19), look)[1] if (found := re.search("[†!]3", row)))

    places = [column(Spin.CCW, 0.67), column(Spin.CCW, 0.33), *(column(Spin.CW, share) for share in (0, 0.33, 0.67))]
    assert places == sorted(set(places))


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("abilities", [Abilities(), Abilities(colours="none")])
async def test_the_board_has_one_notation_and_one_name_for_a_player(size, abilities):
    start = position(robot("W2", s2="W1 W3 S1 S2 C", s5="W3"), robot(spin="ccw", s0="S1", s2="S3 S3 C C"))
    async with at_table(start, size, abilities) as screen:
        await screen.settled()
        board = "\n".join(screen.text.splitlines()[: screen.app.screen.board.region.bottom])
        assert re.search("†4 ?■3 ?▲1", board) and "■6 ▲2" in board and "†3 ► ■1" in board
        assert sorted(re.findall(r"\d (?:aim|next)", board)) == ["0 aim", "0 aim", "1 next", "5 next"]
        assert not re.search(r"in \d|Rufus|Zola", board) and "†2" in screen.text


async def test_during_a_cheese_choice_the_only_digits_on_that_wheel_are_steps():
    async with at_table(position(robot(), robot(spin="ccw"), cheese=0)) as screen:
        wheel = "\n".join(row[:36] for row in screen.text.splitlines()[2:14])
        assert sorted(re.findall(r"stay|\d\w*(?: \w+)?", wheel)) == ["1 step", "2 steps", "3 steps", "stay"]
        await screen.click("2 steps")
        await screen.loses("0-3 steps")
        assert screen.table.length == 1


async def test_a_large_window_says_in_large_letters_whose_move_it_is():
    def shows(name):
        return all(row in screen.text for row in letters.signpost(name, 99, 8, points_right=name == "bruno"))

    async with at_table(position(), (200, 55)) as screen:
        await screen.settled()
        assert shows("ada") and not shows("bruno")
        await screen.press("d")
        await screen.sees("Turn 2")
        assert shows("bruno") and not shows("ada")


async def test_a_wide_low_window_has_a_banner_that_points_at_whoever_must_move():
    async with at_table(position(), (120, 30)) as screen:
        await screen.sees("◄◄◄ ada")
        await screen.press("d")
        await screen.sees("bruno ►►►")


def test_a_low_board_keeps_its_rows_for_the_robots():
    assert [strip_rows(Size(*size)) for size in ((80, 10), (120, 20), (90, 26), (156, 41))] == [1, 1, 4, 5]


@pytest.mark.parametrize(("size", "lines"), [((60, 20), 5), ((80, 24), 9), ((120, 30), 9), ((200, 55), 9)])
async def test_a_long_ending_fits_under_the_robots(size, lines):
    async with at_table(position(robot(s5="W1"), robot(life=1)), size) as screen:
        await screen.press("r")
        await screen.sees("wins!")
        assert "q leave" in await screen.settled()
        screen.app.screen.retire()
        told = tuple(f"line {number}" for number in range(lines))
        screen.app.screen.query_one(EndingWidget).show(Finale(Fortune.WON, "ada wins!", told))
        text = await screen.settled()
        assert all(line in text for line in (*told, "q leave")) and text.count("0 aim") == 2


async def test_a_picture_that_has_no_size_yet_is_blank():
    async with at_table(position()) as screen:
        lives = screen.app.screen.board.lives
        with screen.app._context():
            assert LifeStrip(lives.model._replace(banner="ada")).picture.height == 0
