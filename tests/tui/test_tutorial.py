"""The tutorial: its lessons, its hints, and the game that it ends in."""

import re

import pytest

from ratti_engine import Cheese, Game, Play
from ratti_engine.actions import parse_action
from ratti_engine.record import Player
from ratti_engine.record_file import read_record
from ratti_tui.flows.learning.lessons import LESSONS
from ratti_tui.flows.learning.tutorial import LessonTable
from ratti_tui.flows.table import play
from ratti_tui.i18n import translator
from ratti_tui.local.storage import GameFolders
from support.games import position
from support.screens import at_home, running
from support.text_mode import run

MOVES = "".join(f"{task.move}\n" for lesson in LESSONS for task in lesson.tasks)


def keys_for(move):
    """No lesson has more than one card in the hand."""
    word, *_, last = [move[0], *move.split()]
    return {"p": ["1", last], "c": [last]}.get(word, [word])


async def test_the_tutorial_leads_through_every_lesson_into_a_real_game():
    async with at_home(name="") as screen:
        await screen.sees("q quit")
        await screen.press("t")
        for number, lesson in enumerate(LESSONS, 1):
            await screen.sees(f"lesson {number}/")
            for task in lesson.tasks:
                await screen.sees(re.escape(task.goal[:40]))
                assert ("Press " in screen.text) == (number <= 3)
                await screen.press("z", *keys_for(task.move))
            await screen.sees(re.escape(lesson.moral[:40]))
            await screen.press("enter")
        await screen.sees("(?s)That is the whole game.*Play Briciola")
        assert not screen.app.preferences.settings.newcomer
        await screen.press("enter", *"Ugo", "enter")
        await screen.sees("d draw")
        assert screen.app.screen.table.rung == "1" and screen.app.screen.table.players[0].name == "Ugo"


@pytest.mark.parametrize("keys", [("1", "5"), ("h",)], ids=["wrong move", "asked for"])
async def test_help_comes_in_two_steps(keys):
    table = LessonTable(4, Player("ada", "rufus"))
    async with running(lambda frontend: play(frontend, table)) as screen:
        await screen.sees("Block it")
        assert "Hint:" not in screen.text
        await screen.press("z", *keys)
        await screen.sees("(?s)Hint: A shield defends.*Block it")
        assert "Press 1" not in screen.text
        await screen.press("z", *keys)
        await screen.sees(r"Press 1 for the card,\s+then\s+0")
        assert table.length == 0


async def test_every_goal_and_hint_fits_the_smallest_window_in_italian():
    _ = translator("it")

    def whole(text):
        return r"\s+".join(map(re.escape, _(text).split()))

    async with at_home((60, 20), language="it") as screen:
        await screen.sees("q esci")
        await screen.press("t")
        for lesson in LESSONS:
            for task in lesson.tasks:
                await screen.sees(whole(task.goal))
                if task.hint:
                    await screen.press("z", "3" if task.move.startswith("cheese") else "d")
                    await screen.sees(whole(task.hint))
                await screen.press("z", *keys_for(task.move))
            await screen.sees(whole(lesson.moral))
            await screen.press("enter")


def lives_after(lesson, moves):
    game = Game.from_position(position(lesson.mine, lesson.theirs, "W2 S1 C"))
    for number, move in enumerate(moves):
        for action in filter(None, (move, lesson.replies.get(number))):
            if parse_action(action) in game.legal_actions():
                game.apply(parse_action(action))
    return tuple(robot.life for robot in game.state.robots)


@pytest.mark.parametrize("lesson", LESSONS[3:], ids=range(4, len(LESSONS) + 1))
def test_no_slot_or_step_that_a_lesson_refuses_does_as_well_as_its_answer(lesson):
    moves = [task.move for task in lesson.tasks]
    mine, theirs = lives_after(lesson, moves)
    for number, answer in enumerate(map(parse_action, moves)):
        rivals = [Cheese(steps) for steps in range(4)] if isinstance(answer, Cheese) else []
        rivals += [Play(answer.card, slot) for slot in range(6)] if isinstance(answer, Play) else []
        for rival in set(rivals) - {answer}:
            my_life, their_life = lives_after(lesson, [*moves[:number], str(rival), *moves[number + 1 :]])
            assert my_life - their_life < mine - theirs, rival


@pytest.mark.parametrize(("moral", "lives"), [("cost you 2 life", (3, 5)), ("two lives in one turn", (5, 1))])
def test_a_chain_ends_as_its_moral_says(moral, lives):
    [lesson] = (lesson for lesson in LESSONS if moral in lesson.moral)
    assert lives_after(lesson, [task.move for task in lesson.tasks]) == lives


def test_the_tutorial_runs_in_sentences_and_leaves_a_scripts_next_command_to_the_menu():
    output = run(f"tutorial\n{MOVES}\n\nsettings\n")
    assert all(lesson.moral in output for lesson in LESSONS) and re.search("(?s)the whole game.*Previews: on", output)
    assert re.search("(?s)lesson 4/.*Ladle.*Cork.*A weapon fires as", output)  # the position, before the goal
    assert "Learn in 4 minutes" not in run("")


@pytest.mark.parametrize("answer", ["yes\n", ""])
def test_a_script_gets_hints_and_may_play_on(answer):
    moves = MOVES.replace("play S2 0", "play S2 1\nrotate\nplay S2 0")
    output = run(f"tutorial\n{moves}\n{answer}draw\n")
    assert re.search(r"(?s)try again.\nHint: A shield defends.*try again.*Type: play \S+ (lid )?0", output)
    assert read_record(GameFolders().everything()[0]).setup.players[1].name == "1"


async def test_the_preview_waits_for_the_hint_unless_the_lesson_is_about_it():
    async with running(lambda frontend: play(frontend, LessonTable(3, Player("ada", "rufus")))) as screen:
        await screen.sees("Hit them!")
        assert "Rotate:" not in screen.text
        await screen.press("z", "h")
        await screen.sees("Rotate: you hit")
    async with running(lambda frontend: play(frontend, LessonTable(7, Player("ada", "rufus")))) as screen:
        await screen.sees("(?s)Every attack turns.*Rotate:")


@pytest.mark.parametrize("typed", ["tutorial\n", "puzzle\ndaily\n"])
def test_a_player_who_has_given_no_name_is_not_called_by_the_login(typed):
    assert "Rookie, your move" in run(typed)
