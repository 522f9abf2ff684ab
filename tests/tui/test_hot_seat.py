"""Starting a game for two: the form, on the screens and in sentences, and the questions that a script answers."""

from ratti_engine.record import Player
from ratti_engine.record_file import read_record
from ratti_tui.local.storage import GameFolders
from support.screens import at_home
from support.text_mode import run, typing_at_home


def latest():
    setup = read_record(GameFolders().everything()[0]).setup
    return setup.players, setup.spins, setup.best_of


async def test_one_form_takes_everything_by_keys_and_clicks_in_the_smallest_window():
    async with at_home((60, 20), hand_over=False) as screen:
        await screen.sees("q quit")
        await screen.press("h")
        await screen.sees("(?s)Player 1 +ada.*Nonna Zola.*Length.*Play .*╝")
        await screen.press("down", "right")
        await screen.sees("Rat 1 +◄ Capitan Bullone")  # Nonna Zola is taken
        await screen.press("m", "enter", *"ada")
        await screen.click("ada, who is younger")
        await screen.sees("ada 2, who is younger")
        await screen.click("one game")
        await screen.click("clockwise")
        await screen.click(r"Play(?= +║)")
        await screen.sees("d draw")
        await screen.press("z", "d")
        await screen.sees("Turn 2")
    assert latest() == ((Player("ada 2", "zola"), Player("ada", "molla")), ("cw", "ccw"), 3)


async def test_the_form_works_in_sentences_and_a_wrong_answer_loses_nothing():
    lines = "hotseat\n1 Ada Rossi\nrat 1 scint\n2 nobody\n4\nBruno\nwheel 2 anti\n7 bruno\n8\n2\nplay\n\ndraw\n"
    output = await typing_at_home(lines)
    assert "5: Rat 2: Nonna Zola." in output and "'nobody' does not pick one of these: Dr Russel" in output
    assert latest() == ((Player("Bruno", "zola"), Player("Ada Rossi", "scintilla")), ("ccw", "cw"), 3)
    assert "1: Player 1: Bruno." in await typing_at_home("hotseat\nback\n")


def test_a_script_answers_one_question_after_another():
    run("hotseat\nada\n1\n1\nbruno\n1\n2\nlength\n2\ndraw\n")
    assert latest() == ((Player("bruno", "rufus"), Player("ada", "russel")), ("ccw", "cw"), 3)
    run("hotseat\n2\ndraw\n")
    assert latest() == ((Player("ada", "russel"), Player("bruno", "rufus")), ("cw", "ccw"), 1)
    run("hotseat\n3\n\n3\n1\ncarla\n1\n1\n1\ndraw\n")
    assert latest() == ((Player("ada", "zola"), Player("carla", "russel")), ("cw", "cw"), 1)


async def test_the_footer_says_what_enter_does_on_each_line_of_the_form():
    async with at_home((60, 20)) as screen:
        await screen.sees("q quit")
        for key, effect in (("h", "next field"), ("enter", "go to Play"), ("enter", "play")):
            await screen.press(key)
            await screen.sees(f"Enter {effect}")
