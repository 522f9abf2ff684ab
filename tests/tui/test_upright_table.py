"""The table in a narrow, tall window, with one robot above the other."""

import random
import re

import pytest

from ratti_engine import Card, Game
from ratti_engine import events as ev
from ratti_engine.bots.thinker import ThreadThinker
from ratti_engine.cards import SLOTS
from ratti_engine.deck_file import standard_deck
from ratti_engine.record import Player
from ratti_tui.art.canvas import Canvas, spans_of
from ratti_tui.art.look import Look
from ratti_tui.flows.learning.lessons import LESSONS
from ratti_tui.flows.study.opening import study_record
from ratti_tui.i18n import translator
from ratti_tui.widgets.table import scene
from ratti_tui.widgets.table.hand import Hand, HandWidget
from ratti_tui.widgets.table.playback import frames
from support.games import eventually, finished_session, position, record_at, robot, with_other_secrets
from support.screens import at_home, at_table, running

SMALLEST, PHONE = (40, 32), (43, 39)
BEFORE_A_CHAIN = position(
    robot("W1 W1 W3 S2 C", life=3, flips=(3, 1), s0="S1", s1="C", s2="S3 W1 C", s4="W3", s5="W2 S2"),
    robot("W1 S3 W2", life=2, spin="ccw", flips=(4, 2), s0="S1", s1="W2", s3="C", s4="S3"),
    pile="W1 W2 S1 S2 C",
    turn_number=21,
)
EVERY_KIND = position(robot("W1 W1 W2 W3 S1 S2 S3 C C", s5="W1 S1 C", s4="W2"), robot(s0="S1"))
LONG_NAMES = Player("Massimiliano", "rufus"), Player("Mariantonietta", "zola")


async def says_everything(screen):
    """Checks that each sentence which the table has to say is on the screen, whole."""
    text, table = await screen.settled(), screen.app.screen
    prose, told = " ".join(re.sub("[║╎│]", " ", text).split()), table.commentary.model
    sentences = [*told.pinned, *(sentence for sentence, _ink in told.advice or ()), table.heading.model.left[-1][0]]
    if table.has_class("-ended"):
        ending = table.query_one("EndingWidget").model
        sentences += [ending.headline, *ending.lines]
    else:
        hand = table.hand.model
        sentences.append(hand.aside if hand.choices else hand.note)
    assert [each for each in sentences if " ".join(each.split()) not in prose] == [], text
    assert len(re.findall("[♥·↔]( [♥·↔]){4}", text)) == 2 and "None" not in text, text
    return text


@pytest.mark.parametrize(("size", "language"), [(SMALLEST, "it"), (PHONE, "en")])
async def test_screens(size, language, snapshot):
    async with at_table(BEFORE_A_CHAIN, size, language=language) as screen:
        shots = [await screen.settled()]
        await screen.press("z", "r")
        await screen.sees("wins!|Vince")
        shots.append(await screen.settled())
    async with at_table({**EVERY_KIND, "cheese": 0}, size, language=language) as screen:
        shots.append(await screen.settled())
    snapshot(f"upright-table-{size[0]}x{size[1]}-{language}", shots)


@pytest.mark.parametrize("language", ["en", "it"])
@pytest.mark.parametrize(
    "size",
    [SMALLEST, *(pytest.param(size, marks=pytest.mark.thorough) for size in ((43, 33), PHONE, (50, 45), (59, 60)))],
)
async def test_no_sentence_of_a_game_is_cut(size, language):
    async with at_table(None, size, record=record_at(BEFORE_A_CHAIN, LONG_NAMES), language=language) as screen:
        await says_everything(screen)
        for key, sign in (("1", "0-5"), ("escape", "1-4"), ("a", "AHEAD|SIMUL"), ("escape", "d (draw|pesca)")):
            await screen.press(key)
            await screen.sees(sign)
            await says_everything(screen)
        await screen.press("i")
        await screen.sees("Preview .* Details|Anteprima .* Dettagli")
        await screen.press("escape")
        await screen.loses("Preview|Anteprima")
        await screen.press("z", "r")
        await screen.sees("wins!|Vince")
        await says_everything(screen)
    async with at_table({**EVERY_KIND, "cheese": 0}, size, language=language) as screen:
        assert re.search("│ *(stay|resta) *││ *1 (step|passo) *│.*3 (steps|passi)", await says_everything(screen))


@pytest.mark.parametrize("language", [pytest.param("en", marks=pytest.mark.thorough), "it"])
async def test_no_sentence_of_a_lesson_is_cut(language):
    async with at_home(SMALLEST, language=language) as screen:
        await screen.sees("q (quit|esci)")
        await screen.press("t")
        for number, lesson in enumerate(LESSONS, 1):
            await screen.sees(f"(lesson|lezione) {number}/")
            for task in lesson.tasks:
                await screen.sees(r"\s+".join(map(re.escape, translator(language)(task.goal).split())))
                if task.hint:
                    await screen.press("z", "3" if task.move.startswith("cheese") else "d")
                await says_everything(screen)
                word, *_, last = [task.move[0], *task.move.split()]
                await screen.press("z", *{"p": ["1", last], "c": [last]}.get(word, [word]))
            await eventually(lambda: screen.app.screen.table.pause)
            await says_everything(screen)
            await screen.press("enter")


@pytest.mark.parametrize("language", [pytest.param("en", marks=pytest.mark.thorough), "it"])
async def test_no_sentence_of_the_coach_is_cut(language):
    record = (await finished_session()).record()
    async with running(
        lambda front: study_record(front, ThreadThinker(), record), SMALLEST, language=language
    ) as screen:
        await screen.sees(r"Press\s+l|Premi\s+l")
        assert "100%" in await says_everything(screen)
        for _mistake in range(3):
            await screen.press("z", "n")
            await says_everything(screen)


@pytest.mark.parametrize("slot", [0, 2, 5])
async def test_a_click_on_a_card_and_then_on_the_lower_robot_plays_it_there(slot):
    slots = {f"s{each}": f"S{each % 3 + 1} W{each // 3 + 1}" for each in range(SLOTS)}
    async with at_table(position(robot("W3 C", **slots), robot()), SMALLEST) as screen:
        await screen.click("Cheese +│")
        await screen.sees("0-5")
        await screen.settled()
        await screen.click(f"†{slot // 3 + 1} ■{slot % 3 + 1}")
        await eventually(lambda: screen.table.length)
        assert screen.table.step().events == (ev.Played(0, Card.C, slot),)


@pytest.mark.parametrize("kinds", [1, 4, 7, 9, len(Card)])
def test_every_card_of_any_hand_is_shown_where_a_finger_picks_it(kinds):
    look, cards = Look(), tuple(Card)[:kinds] * 2
    hand = Hand(scene.hand_choices(look.words, standard_deck(), cards), upright=True)
    canvas = Canvas(40, hand.rows_needed(40, 3), look)
    HandWidget.draw(canvas, hand)
    rows = ["".join(text for text, _ink in spans_of(canvas.row(y), look)) for y in range(canvas.height)]
    for choice in hand.choices:
        cells = [cell for y, row in enumerate(rows) for x, cell in enumerate(row) if canvas.target_at(x, y) == choice]
        assert len(cells) >= 4 * 3 and choice.icons[0][0] in "".join(cells) and "×2" in "".join(cells), "\n".join(rows)


def test_a_hand_of_four_kinds_keeps_its_names_in_italian():
    look = Look(language="it")
    hand = Hand(scene.hand_choices(look.words, standard_deck(), (Card.W1, Card.W2, Card.S2, Card.C)), upright=True)
    canvas = Canvas(40, 3, look)
    HandWidget.draw(canvas, hand)
    assert re.search("Forchet.*Mestolo.*Coperch.*Formagg", "".join(text for text, _ in spans_of(canvas.row(1), look)))


@pytest.mark.parametrize(("seat", "shot"), [(0, "↑††↑"), (1, "↓††↓")])
async def test_a_shot_flies_from_the_attacker_to_the_other_robot(seat, shot):
    start = position(robot(s0="W2"), robot(s0="W2"))
    async with at_table(start, PHONE) as screen:
        table, rows = screen.app.screen, []
        await screen.settled()
        table.retire()
        step, attack = screen.table.step(), ev.Attacked(seat, 2, 0, (Card.W2,), ())
        for frame in frames(step.view, (attack,)):
            table.playback.frame = frame
            table.board.show(step)
            rows += [y for y, row in enumerate((await screen.settled()).splitlines()) if shot in row]
        assert len(rows) > 2 and rows == sorted(set(rows), reverse=seat == 0)


async def test_two_at_one_screen_each_find_their_robot_next_to_their_hand():
    async with at_table(position(robot("W1"), robot("S3")), PHONE) as screen:
        await screen.sees("(?s)\n bruno .*\n►ada .*Fork")
        await screen.press("z", "r")
        await screen.sees("(?s)\n ada .*\n►bruno .*Skillet")


async def test_the_screen_is_the_same_whatever_is_hidden():
    game, texts = Game.from_position(BEFORE_A_CHAIN), []
    other = with_other_secrets(game, 0, random.Random(1)).position()
    assert other["robots"][1]["hand"] != game.position()["robots"][1]["hand"]
    for start in (game.position(), other):
        async with at_table(start, PHONE) as screen:
            texts.append(await screen.settled())
    assert texts[0] == texts[1]


async def test_a_window_that_is_turned_and_turned_back_looks_as_it_did():
    async with at_table(BEFORE_A_CHAIN) as screen:
        before = await screen.settled()
        await screen.pilot.resize_terminal(*PHONE)
        await screen.sees("(?s)\n bruno .*\n►ada ")
        await says_everything(screen)
        await screen.pilot.resize_terminal(80, 24)
        await eventually(lambda: screen.text == before, describe=lambda: screen.text)
