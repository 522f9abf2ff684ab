"""How the log tells a game: to one of its players, and to anyone else."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ratti_engine import Game
from ratti_engine.actions import ROTATE
from ratti_engine.deck_file import standard_deck
from ratti_engine.record import Player, PlayerKind
from ratti_tui.i18n import translator
from ratti_tui.words.names import listed_names, short_names
from ratti_tui.words.story import narrate
from ratti_values.settings import LANGUAGES
from support.games import position, random_game, record_at, robot
from support.screens import at_table

EXCHANGE = position(robot(flips=(), s5="W2"), robot(flips=(), s5="W3"), "W1 " * 9)
ADA_AND_RUFUS = Player("ada", "zola"), Player("3", "rufus", PlayerKind.BOT)


def told(you, language="en"):
    events = Game.from_position(EXCHANGE).apply(ROTATE)
    return narrate(translator(language), ("ada", "bruno"), standard_deck(), 1, events, you)


@pytest.mark.parametrize(
    ("you", "language", "counter"),
    [
        (0, "en", "The blow turns bruno's robot. bruno strikes back with 3 against 0: a hit! You drop to 4 life."),
        (1, "en", "The blow turns your robot. You strike back with 3 against 0: a hit! ada drops to 4 life."),
        (None, "en", "The blow turns bruno's robot. bruno strikes back with 3 against 0: a hit! ada drops to 4 life."),
        (0, "it", "L'urto fa ruotare bruno. bruno contrattacca con 3 contro 0: a segno! Scendi a 4 Punti Vita."),
    ],
)
def test_a_counter_attack_names_its_attacker(you, language, counter):
    assert told(you, language)[1].text == counter


@pytest.mark.parametrize(("you", "inks"), [(0, ["good", "danger"]), (1, ["danger", "good"]), (None, ["accent"] * 2)])
def test_a_hit_is_good_or_bad_by_whose_side_the_reader_is_on(you, inks):
    assert [line.ink for line in told(you)[:2]] == inks


@given(st.integers(0, 10**6), st.integers(0, 150), st.sampled_from(list(LANGUAGES)))
def test_a_player_is_named_to_themselves_only_as_the_winner(seed, length, language):
    game = random_game(seed, length)
    for action in game.view(game.to_act).legal_actions():
        for line in narrate(translator(language), ("ada", "bruno"), standard_deck(), 1, game.fork().apply(action), 0):
            assert "ada" not in f"{line.text} {line.brief}".replace("ada wins!", "").replace("Vince ada!", "").split()


async def test_the_table_says_you_against_a_bot_and_names_both_in_hot_seat():
    for players, said in ((ADA_AND_RUFUS, "You draw Fork"), ((ADA_AND_RUFUS[0], Player("bo", "rufus")), "ada draws")):
        async with at_table(None, record=record_at(EXCHANGE, players)) as screen:
            await screen.press("d")
            await screen.sees(said)


def test_a_rat_of_the_ladder_is_called_a_bot_only_in_lists():
    assert short_names(translator("it"), ADA_AND_RUFUS) == ("ada", "Rufus")
    assert listed_names(translator("it"), ADA_AND_RUFUS) == ("ada", "Rufus (bot)")
