"""What a newcomer meets: the tutorial's entry, and the question of a name."""

from ratti_engine.record_file import read_record
from ratti_tui.local.storage import GameFolders
from ratti_values.settings import Settings
from support.games import position, record_at
from support.screens import at_home
from support.text_mode import run


async def test_a_first_launch_starts_on_the_tutorial():
    async with at_home(name="") as screen:
        await screen.sees("q quit")
        await screen.press("enter")
        await screen.sees("lesson 1/")


def test_the_tutorial_heads_the_menu_only_until_a_game_has_been_played():
    assert run("").splitlines()[1].startswith("tutorial:")
    GameFolders().new().save(record_at(position()), finished=True)
    assert run("").splitlines()[1].startswith("hotseat:")


async def test_the_name_is_asked_once_and_can_be_changed_in_the_settings():
    async with at_home(name="") as screen:
        await screen.sees("q quit")
        await screen.press("b", "1")
        await screen.sees("call you")
        await screen.press("escape")
        await screen.loses("call you")
        await screen.press("b", "1", *"[b]Zoë", "enter")
        await screen.sees("d draw")
        await screen.press("z", "d")
        await screen.sees("Turn 3")
        assert read_record(GameFolders().everything()[0]).setup.players[0].name == "[b]Zoë"
        await screen.press("q")
        await screen.sees("Leave this game")
        await screen.press("y")
        await screen.sees("Play a bot")
        await screen.press("o")
        await screen.sees(r"My name: \[b\]Zoë")
        await screen.press("n", *"Ugo", "enter")
        await screen.sees("My name: Ugo")
        await screen.press("escape", "b", "1")
        await screen.sees("Turn 1")


def test_a_script_is_not_asked_for_a_name_but_may_set_one():
    assert "Turn 3" in run("bot\n1\ndraw\n")
    run("settings\nname\nUgo\nback\n")
    run("draw\n", "--bot", "easy")
    assert read_record(GameFolders().everything()[0]).setup.players[0].name == "Ugo"


def test_a_name_in_the_settings_file_is_made_safe():
    assert Settings.from_json({"version": 1, "name": " \x1bada\n"}).name == "ada"
