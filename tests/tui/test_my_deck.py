"""The editor of the player's own deck."""

import re

import pytest

from ratti_engine import load_deck
from ratti_engine.deck_file import parse_deck, standard_deck, standard_deck_text
from ratti_engine.simulation.figures import deck_figures
from ratti_engine.simulation.games import play_levels
from ratti_tui.flows.deck import simulation
from support.screens import at_home
from support.text_mode import run, typing_at_home

BROOMS = 'name = "attic"\ncards = [{kind = "weapon", icons = 4, copies = 20, name = "Broom"}]'


@pytest.fixture
def path(tmp_path):
    (tmp_path / "xdg_config_home" / "ratti").mkdir(parents=True)
    return tmp_path / "xdg_config_home" / "ratti" / "deck.toml"


async def test_cards_are_entered_on_the_smallest_screen_and_dealt_in_the_next_game(path):
    async with at_home((60, 20)) as screen:
        await screen.sees("q quit")
        await screen.press("d", "c", "a", "s", "down", "7", "enter", *"4oo", "enter", *"[b]Wok", "enter")
        await screen.sees(r"(?s)\[b\]Wok.*Copies must be a whole number from 1 to 500")
        assert not path.exists()
        await screen.press("up", *"400", "enter", "enter")
        await screen.sees(r"400 x \[b\]Wok: shield, 7 icons")
        await screen.press("1", "0", "enter", "enter")
        await screen.sees("Weapons: 15")
        await screen.press("escape", "l", "a", "right", "enter", "3", "enter")
        await screen.sees("3 x Life card: flips at 4 ")
        await screen.press("escape", "escape", "b", "1")
        await screen.sees("d draw")
        deck = screen.app.screen.table.deck
    assert deck == load_deck(path) and deck.card_names == (("S7", "[b]Wok"),)
    assert (deck.cards.count("S7"), deck.cards.count("W1"), deck.life_cards.count((4,))) == (400, 0, 3)


def test_the_choice_of_deck_is_remembered_and_an_option_overrides_it(path):
    run("deck\ncards\n2\nname Mop\nsave\nadd\nicons 2\nname Wet rag\nsave\nback\nname\n1 attic\nsave\n")
    assert (load_deck(path).card_names, load_deck(path).other_names) == ((("W2", "Mop"),), (("W2", "Wet rag"),))
    assert "deck: attic" in run("", "--bot", "easy") and "attic" not in run("", "--bot", "easy", "--deck", "standard")
    assert "New games use: the standard deck" in run("deck\nuse\n")
    assert "attic" not in run("", "--bot", "easy")


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("cards\n1\ncopies 3", "needs 7 to 500 item cards, and this one has 3"),
        ("cards\n1\ncopies 5000", "from 0 to 500, not 5000"),
        ("cards\n1\ncopies -2", "not '-2'"),
        ("cards\n1\nkind cheese", "no weapon"),
        ("cards\n1\nicons 12", "'12' does not pick one"),
        ("life\n1\ncopies 100", "needs 4 to 100 Life cards"),
        ("name\nname -", "needs a name"),
    ],
)
async def test_a_change_that_cannot_be_made_names_its_cause_and_keeps_the_deck(path, typed, cause):
    path.write_text(BROOMS)
    assert cause in await typing_at_home(f"deck\n{typed}\nsave\n")
    assert load_deck(path) == parse_deck(BROOMS)


async def test_a_disk_that_refuses_the_deck_leaves_the_form_open(path):
    path.parent.rmdir()
    path.parent.touch()
    output = await typing_at_home("deck\ncards\n1\nname Spork\nsave\nhelp\n")
    assert re.search("(?s)The deck cannot be saved: .*4: Name: Spork", output)


def test_a_file_with_a_mistake_is_left_alone_and_the_standard_deck_is_dealt(path):
    run("deck\nuse\n")
    path.write_text(broken := BROOMS.replace("copies", "copis"))
    output = run("bot\n1\n")
    assert (
        re.search("(?s)deck.toml is left as it is.*'copis'.*main menu.*Turn 1", output) and "deck: attic" not in output
    )
    assert "Correct it with a text editor" in run("deck\nuse\n")
    assert "left as it is" not in run("") and path.read_text() == broken


async def test_starting_again_asks_before_it_replaces_a_deck(path, tmp_path):
    (tmp_path / "old.toml").write_text(BROOMS)
    output = await typing_at_home(
        f"deck\nrestart\nfile\n1 nowhere\nopen\n1 '{tmp_path}/old.toml'\nopen\nrestart\n1\nno\n"
    )
    assert "The file cannot be read" in output and load_deck(path) == parse_deck(BROOMS)
    await typing_at_home("deck\nrestart\nstandard\nyes\n")
    assert load_deck(path).cards == standard_deck().cards


async def test_a_simulation_gives_the_labs_figures_for_both_decks(path, monkeypatch):
    monkeypatch.setattr(simulation, "MOST_GAMES", 3)
    path.write_text(BROOMS)
    mine, usual = (
        deck_figures([play_levels(simulation.BOTS, deck, simulation.SEED, number) for number in range(3)])[
            "median_turns"
        ].value
        for deck in (parse_deck(BROOMS), standard_deck())
    )
    output = await typing_at_home("deck\nsimulate\n")
    assert re.search(rf"typical game: {mine:.0f} \(.*standard deck: {usual:.0f}\.", output)
    assert "Attacks blocked: 0% " in output  # it has no shield


async def test_the_screen_answers_during_a_simulation_and_a_slow_one_ends_early(path, monkeypatch):
    path.write_text(standard_deck_text())
    async with at_home() as screen:
        await screen.sees("q quit")
        await screen.press("d", "s")
        await screen.sees(r"Playing game ([2-9]|\d\d) of")
        await screen.press("escape")
        await screen.sees("Simulate some games")
        monkeypatch.setattr(simulation, "MOST_SECONDS", 0)
        await screen.press("s")
        await screen.sees(r"(?s)with each deck: 1\..*stops after 0 seconds")


def test_a_row_without_a_name_keeps_the_standard_one_beside_a_named_row(path):
    output = run("deck\ncards\nadd\nname Spoon\nsave\n")
    assert "1 x Spoon" in output and "12 x Spoon" not in output
    assert (load_deck(path).card_names, load_deck(path).other_names) == ((), (("W1", "Spoon"),))
