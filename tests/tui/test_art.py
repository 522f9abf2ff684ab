import pytest

from ratti_engine import Card
from ratti_engine.rats import RATS
from ratti_tui.art import letters, pixels
from ratti_tui.art.canvas import Canvas
from ratti_tui.art.look import Look
from ratti_tui.settings import Abilities
from ratti_tui.widgets.wall.scoreboard import Scoreboard, Scoreline, Scorer
from support.games import position, robot
from support.screens import at_table


def size(picture):
    [width] = {len(row) for row in picture}
    return width, len(picture)


@pytest.mark.parametrize(("kind", "expected"), [("large", (9, 10)), ("small", (5, 5))])
def test_every_card_has_its_own_picture(kind, expected):
    pictures = {pixels.card_pixels(card, kind) for card in Card}
    assert len(pictures) == len(Card) and set(map(size, pictures)) == {expected}


def test_every_rat_looks_different_in_every_mood():
    moods = pixels.sprite_file("moods")
    pictures = {pixels.rat_pixels(rat, mood) for rat in RATS for mood in moods}
    assert len(pictures) == len(RATS) * 8 and set(map(size, pictures)) == {(13, 12)}


def test_steel_stays_grey_in_256_colours():
    steel = Look(colours="256").style(pixels.sprite_file("palette")["s"]).color
    assert steel.number and len(set(steel.get_truecolor())) == 1


def test_large_letters_mark_a_final_accent_are_cut_to_fit_and_give_way_to_other_scripts():
    assert letters.large("Niccolò", 1, 80) == letters.large("NICCOLO'", 1, 80)
    assert letters.large("Hélène", 1, 80) == letters.large("HELENE", 1, 80)
    assert {len(row) for row in letters.large("massimiliano", 1, 24)} <= set(range(18, 25))
    assert letters.large("日本", 1, 80) is None


@pytest.mark.parametrize(
    ("size", "abilities", "setting", "expected"),
    [
        ((120, 30), Abilities(), True, True),
        ((120, 40), Abilities(colours="256"), True, True),
        ((120, 40), Abilities(), False, False),
        ((120, 40), Abilities(colours="16"), True, False),
        ((120, 40), Abilities(ascii_only=True), True, False),
        ((80, 24), Abilities(), True, False),
    ],
)
async def test_pixel_rats_and_cards_need_room_colours_and_the_setting(size, abilities, setting, expected):
    async with at_table(position(robot("W1", s2="W3 C")), size, abilities, pixel_art=setting) as screen:
        await screen.settled()
        assert ("\\" not in screen.text) == expected  # a rat in characters has one in its chin


@pytest.mark.parametrize(("size", "scale"), [((80, 6), 0), ((156, 11), 1), ((200, 11), 2)])
def test_both_names_on_a_wall_are_whole_and_of_one_size(size, scale):
    canvas, names = Canvas(*size, Look()), ("normal bot", "hard bot")
    Scoreboard.draw(canvas, Scoreline(tuple(Scorer(name, 5, "", False) for name in names)))
    text = "\n".join(canvas.row(y)[0] for y in range(canvas.height))
    assert all(row in text for name in names for row in (letters.large(name, scale, 200) if scale else [name]))
