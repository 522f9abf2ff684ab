"""The buttons and fields of a touch screen."""

import re

import pytest

from ratti_engine import Card, Cheese, Play
from ratti_engine.actions import DRAW, ROTATE
from ratti_engine.bots.thinker import ThreadThinker
from ratti_tui.flows.learning.lessons import LESSONS
from ratti_tui.flows.study.opening import study_record
from ratti_tui.ports.dialogs import Option
from ratti_tui.ports.forms import Field, Form
from ratti_tui.settings import Abilities
from ratti_tui.terminal import key_guard
from ratti_tui.terminal.keyboard import Token
from ratti_tui.terminal.parser import EventParser
from ratti_tui.terminal.slips import SlipGuard
from support.games import eventually, finished_session, position, robot
from support.screens import at_home, at_table, running

PHONE = (43, 33), Abilities(in_browser=True, touch=True)
START = position(robot("W1 S2"), robot("C"), pile="S1 W1 S1 W1")


def moves(phone):
    return [entry.action for entry in phone.table.seat._session.record().entries]


def asking(question):
    """Returns a list, and a flow that puts the answers to a question in it."""
    answers = []

    async def flow(frontend):
        while True:
            answers.append(await question(frontend))

    return answers, flow


async def is_chosen(phone, label):
    await eventually(
        lambda: [each["label"] for each in phone.controls["bar"][0] if each["style"] == "chosen"] == [label]
    )


async def test_a_card_and_a_slot_only_preview_and_confirm_plays_what_was_previewed():
    async with at_table(START, *PHONE) as phone:
        await phone.control("Rotate")
        assert phone.bar[0] == ["Draw", "Rotate"] and "q leave" not in phone.text
        await phone.click("■2")
        outdated = await phone.control("Confirm")
        await phone.click("(?s)next(?!.*next)")
        await is_chosen(phone, "5")
        await phone.tap("3")
        await is_chosen(phone, "3")
        await phone.touch(outdated)
        assert not moves(phone)
        await phone.tap("Confirm")
        await eventually(lambda: moves(phone) == [Play(Card.S2, 3)])


async def test_a_card_tapped_onto_the_other_robot_points_at_ones_own_slot():
    async with at_table(START, *PHONE) as phone:
        await phone.control("Rotate")
        await phone.click("■2")
        await phone.control("Confirm")
        await phone.click("aim")
        await is_chosen(phone, "0")
        assert not moves(phone)


async def test_a_move_for_an_earlier_position_does_nothing_and_a_command_keeps_its_serial():
    async with at_table(START, *PHONE) as phone:
        draw, menu = await phone.control("Draw"), await phone.control("Menu")
        await phone.touch(draw)
        await phone.touch(draw)
        await eventually(lambda: moves(phone))
        await phone.touch(draw)
        await phone.tap("Rotate")
        await eventually(lambda: moves(phone) == [DRAW, ROTATE])
        assert await phone.control("Menu") == menu


async def test_cheese_is_previewed_and_confirmed_and_a_swipe_makes_no_move():
    async with at_table(position(robot(s5="C")), *PHONE) as phone:
        await phone.tap("Rotate", "2 steps")
        await is_chosen(phone, "2 steps")
        phone.app.post_message(*EventParser().parse(Token("\x1b[<65;10;10M")))
        await is_chosen(phone, "3 steps")
        await phone.click("(?s)1 step(?!.*1 step)")
        await is_chosen(phone, "1 step")
        assert moves(phone) == [ROTATE]
        await phone.tap("Confirm")
        await eventually(lambda: moves(phone) == [ROTATE, Cheese(1)])


async def test_the_menu_reaches_the_tabs_and_the_rules_and_resigning_is_guarded(monkeypatch):
    async with at_table(START, *PHONE) as phone:
        await phone.tap("Menu")
        await phone.control("Resign")  # until the menu is open, Info is the bar's
        await phone.tap("Info", "Log")
        await phone.sees("Nothing has happened")
        await phone.tap("Back", "Menu", "Help")
        await phone.sees("weapon")
        await phone.tap("▼")
        await phone.loses("† weapon")
        monkeypatch.setattr(SlipGuard, "SECONDS", 3600)
        await phone.tap("OK", "Menu", "Resign", "Yes.*")
        assert not phone.table.seat.is_over
        monkeypatch.setattr(SlipGuard, "SECONDS", 0)
        await phone.tap("Yes.*")
        await phone.control("Rematch")
        await phone.control("Leave")


async def test_looking_ahead_has_its_own_buttons_and_plays_nothing():
    async with at_table(START, *PHONE) as phone:
        real = await phone.control("Rotate")
        await phone.tap("Look ahead", "Rotate theirs")
        await phone.touch(real)
        await phone.tap("Return")
        await phone.control("Draw")
        assert not moves(phone)


async def test_a_menu_is_covered_by_buttons_and_a_tap_for_the_dialog_before_does_nothing():
    answers, flow = asking(lambda frontend: frontend.menu("Pick", (), [Option("one", 1), Option("[b]two", 2)]))
    async with running(flow, *PHONE) as phone:
        first = await phone.control("one")
        await phone.settled()
        assert phone.controls["lists"][0]["area"].height == 6 and phone.bar == [["Back"]]
        await phone.touch(first)
        await eventually(lambda: answers)
        await phone.touch(first)
        await phone.tap(r"\[b\]two")
        await eventually(lambda: answers == [1, 2])


async def test_a_long_menu_stays_in_the_window_with_all_its_entries():
    answers, flow = asking(lambda frontend: frontend.menu("Pick", ["Lead"], [Option(f"n{n}", n) for n in range(40)]))
    async with running(flow, *PHONE) as phone:
        await phone.control("n39")
        await phone.settled()
        assert phone.controls["lists"][0]["area"].bottom < 33 and phone.bar == [["Back"]]
        await phone.tap("n39")
        await eventually(lambda: answers == [39])


async def test_a_menu_under_a_long_text_can_be_reached_and_so_can_the_text():
    lines = [f"line {number}." for number in range(40)]
    answers, flow = asking(lambda frontend: frontend.menu("Pick", lines, [Option("one", 1), Option("two", 2)]))
    async with running(flow, *PHONE) as phone:
        await phone.tap("▲")
        await phone.sees(r"line 0\.")
        await phone.tap("▼", "two")
        await eventually(lambda: answers == [2])


async def test_every_field_of_a_long_form_can_be_filled_and_takes_only_what_fits():
    fields = [Field("name", "Name", longest=5)]
    fields += [Field(f"f{n}", f"Field {n}", {"a": "A", "b": "B"}) for n in range(12)]
    start = {field.key: "a" for field in fields}
    answers, flow = asking(lambda frontend: frontend.fill(Form("Form", "Save", dict(start), lambda _: fields, dict)))
    async with running(flow, *PHONE) as phone:
        await phone.tap("▲")
        await phone.touch(await phone.control("Name"), "\x1bbruno the rat")
        await phone.touch(await phone.control("Field 0"), "not a choice")
        await phone.tap("▼")
        await phone.touch(await phone.control("Field 11"), "b")
        await phone.tap("Save")
        await eventually(lambda: answers)
        assert answers == [{**start, "name": "bruno", "f11": "b"}]


async def test_a_study_steps_by_buttons():
    record = (await finished_session()).record()
    async with running(lambda frontend: study_record(frontend, ThreadThinker(), record), *PHONE) as phone:
        await phone.tap("Menu")
        await phone.control("To the start")
        assert phone.controls["lists"][0]["buttons"][0]["label"] == "To the start"
        await phone.tap("To the start")
        await phone.sees("Turn 1 ")
        await phone.tap("►")
        await phone.sees("Turn 2 ")
        await phone.tap("◄")
        await phone.sees("Turn 1 ")


@pytest.mark.parametrize("size", [(43, 33), (30, 12)])
async def test_the_title_screen_has_a_way_out_at_any_size(size):
    async with at_home(size, PHONE[1]) as phone:
        await phone.control("Quit")
        assert ("Text mode" in phone.bar[0]) == (size == (30, 12)) and "press" not in phone.text


async def test_the_whole_tutorial_goes_by_touch_and_names_no_key(monkeypatch):
    monkeypatch.setattr(key_guard, "REPEAT_GAP", 0)  # tests tap faster than a finger bounces
    async with at_home(*PHONE) as phone:
        await phone.tap(".*(Tutorial|Learn).*")
        for number, lesson in enumerate(LESSONS, 1):
            for task in lesson.tasks:
                await phone.sees(r"\s+".join(map(re.escape, task.goal.split()[:6])))
                assert ("Tap " in phone.text) == (number <= 3) and not re.search("Press|Enter", phone.text)
                match task.move.split():
                    case ["play", _, slot]:
                        await phone.click(r"(?s)[†■▲](?!.*[†■▲])")
                        await phone.tap(slot)
                        await is_chosen(phone, slot)
                        await phone.tap("Confirm")
                    case ["cheese", steps]:
                        await phone.tap(label := (await phone.control(f"{steps} steps?"))["label"])
                        await is_chosen(phone, label)
                        await phone.tap("Confirm")
                    case [word]:
                        await phone.tap(word.title())
            await phone.sees(r"\s+".join(map(re.escape, lesson.moral.split()[:6])))
            await phone.touch(phone.controls["bar"][0][0])
        await phone.sees("That is the whole game")
