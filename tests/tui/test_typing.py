"""The words that are typed at a table in text mode."""

import re

import pytest

from ratti_engine.cards import Spin
from ratti_engine.record import Player, PlayerKind
from ratti_tui.i18n import translator
from ratti_tui.local.storage import GameFolders, read_record
from ratti_tui.text.commands import read_move
from ratti_tui.words.rules import typing_lines
from support.games import position, record_at, robot
from support.text_mode import run

ADA_AND_A_BOT = Player("ada", "rufus"), Player("easy", "molla", PlayerKind.BOT)
# What the last release took at a table, and the moves that it made of those lines.
RELEASED = {
    "en": "help;?;hand;h;board;b;discards;log;details;preview;preview play W2 5;rules;hint;ahead;ahead;theirs;undo;"
    "leave;play W2 5;p s1 0;play hammer 2;play Fork (W1) in slot 1;play cheese crosshair;d;draw;"
    "resign;yes;rematch;quit;yes",
    "it": "aiuto;a;mano;m;tavolo;t;scarti;cronaca;dettagli;anteprima;anteprima gioca W2 5;regole;consiglio;simula;"
    "simula;sua;ritira;esci;gioca W2 5;g s1 0;gioca martello 2;gioca Forchetta (W1) nel posto 1;gioca f mirino;"
    "p;pesca;abbandona;sì;rivincita;esci;sì",
}
THEIR_MOVES = ["play W2 5", "play S1 0", "play W3 2", "play W1 1", "play C 0", "draw", "draw"]


def typed_at(start, lines, language="en", **record):
    save = GameFolders().new()
    save.save(record_at(start, **record), finished=False)
    save.close()
    return run(f"continue 1\n{lines}\n", "--lang", language, "--seed", 1)


@pytest.mark.parametrize("language", ["en", "it"])
def test_the_words_of_earlier_releases_still_work(language):
    start = position(robot("W1 W2 W3 S1 C"), robot(), "S1 " * 30)
    output = typed_at(start, RELEASED[language].replace(";", "\n"), language, players=ADA_AND_A_BOT)
    assert not re.search("is not a|non è un|Type a number from|Scrivi un numero da", output)
    [finished] = GameFolders().finished()
    moves = [str(entry.action) for entry in read_record(finished).entries if entry.action and entry.seat == 0]
    assert moves == THEIR_MOVES and len(GameFolders().unfinished()) == 1


@pytest.mark.parametrize(("spin", "slot"), [(Spin.CW, 5), (Spin.CCW, 1)])
@pytest.mark.parametrize(
    "line",
    [
        "play ladle next",
        "p W2 Next.",
        "play ladle in the next slot",
        "gioca mestolo prossimo",
        "gioca a2 dopo",
        "gioca Mestolo (A2) nel prossimo posto",
    ],
)
def test_next_is_the_slot_that_reaches_the_crosshair_next(line, spin, slot):
    assert str(read_move(translator("en"), line, spin=spin)) == f"play W2 {slot}"


def test_next_follows_the_wheel_of_whoever_moves_as_it_turns_after_a_flip():
    start = position(robot("W1", s5="W3"), robot("W2", flips=(4, 1)))
    output = typed_at(start, "rotate\nplay ladle next\nplay fork next")
    assert "bruno plays Ladle (W2) in slot 1" in output and "ada plays Fork (W1) in slot 5" in output


@pytest.mark.parametrize(
    ("language", "word", "said"),
    [
        ("en", "life", "You have 1 life. easy bot has 3 life."),
        ("it", "vita", "Hai 1 Punto Vita. Bot facile ha 3 Punti"),
    ],
)
def test_life_is_told_on_request(language, word, said):
    assert said in typed_at(position(robot(life=1), robot(life=3)), word, language, players=ADA_AND_A_BOT)


@pytest.mark.parametrize(("language", "word"), [("en", "repeat"), ("it", "ripeti")])
def test_repeat_tells_the_last_two_turns_and_the_question_again(language, word):
    _, start = translator(language), position(robot("S1", s5="C"), robot(), "S2 " * 9)
    output = typed_at(start, f"{word}\nplay S1 2\nrotate\ncheese 1\n{word}", language, players=ADA_AND_A_BOT)
    before, rotating, after = output.rpartition(_("You rotate."))
    assert output.count(_("Turn {turn}: {whose}.", turn=1, whose=_("{name}, your move", name="ada"))) == 2
    assert output.count(rotating) == 2 and output.count(_("Turn {turn}", turn=5)) == 2
    assert _("Cork") not in after and all(line in before for line in after.splitlines())


def test_repeat_reads_a_menu_again():
    output = run("repeat\nsettings\nrepeat\n")
    assert output.count("Play a bot") == 2 and output.count("Previews: ") == 2


def test_the_italian_help_and_hand_use_italian_initials_and_they_work():
    help_text = " ".join(typing_lines(translator("it")))
    assert "gioca A2 5" in help_text and "p, r, g, f" in help_text and not re.search(r"\b(W\d?|C)\b", help_text)
    output = typed_at(position(robot("W2 C")), "g A3 1\ng A2 5", "it")
    assert (
        "Mestolo (A2), Formaggio (F)" in output
        and "Non hai Martello (A3)" in output
        and "Mestolo (A2) nel posto 5" in output
    )
