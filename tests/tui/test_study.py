"""The study screen, and the same study in text mode."""

import asyncio
import random
import re

import pytest

from ratti_engine.actions import DRAW, ROTATE, parse_action
from ratti_engine.bots.thinker import ThreadThinker
from ratti_engine.record import EntryKind, Player, PlayerKind
from ratti_engine.session import Seat, Session
from ratti_tui.flows.study.opening import study_record
from ratti_tui.ports.dialogs import Command, Placement, leave
from ratti_tui.ports.table import Table
from support.games import blundered_game, eventually, finished_session, position, record_at, robot
from support.screens import running
from support.text_mode import run

WITH_BOT = Player("ada", "rufus"), Player("1", "briciola", PlayerKind.BOT)
REASON = r"Rotating\s+brought\s+your\s+empty\s+slot\s+in\s+front\s+of\s+their\s+Hammer"


def studying(record, size=(80, 24), thinker=None, **settings):
    return running(lambda frontend: study_record(frontend, thinker or ThreadThinker(), record), size, **settings)


async def test_a_game_is_stepped_through_and_plays_by_itself():
    record = (await finished_session()).record()
    async with studying(record) as screen:
        for key, shown in (("right", 1), ("right", 2), ("left", 1), ("end", len(record.entries)), ("home", 0)):
            await screen.sees("replay")
            await screen.press(key)
            await screen.sees(f"replay {shown}/")
        await screen.click(r"3 ada +\w")
        await screen.sees("replay 2/")
        await screen.press("p")
        await screen.sees("replay 4/")


class HeldThinker(ThreadThinker):
    def __init__(self):
        self.may_think = asyncio.Event()

    async def run(self, *work):
        await self.may_think.wait()
        return await super().run(*work)


async def test_the_wait_for_the_whole_review_can_be_given_up():
    thinker, record = HeldThinker(), (await finished_session(78, ("easy", "normal"))).record()  # not reviewed yet
    async with studying(record, thinker=thinker) as screen:
        await screen.sees("The coach is reading the game")
        await screen.press("l")
        await screen.sees("Review")
        await screen.press("escape")
        await screen.loses("Review")
        await screen.press("right")
        await screen.sees("replay 1/")
        await screen.press("l")
        await screen.sees("Review")
        thinker.may_think.set()
        await screen.sees("Mistake 1 of")


async def test_the_screen_opens_before_the_coach_has_thought():
    thinker = HeldThinker()
    record = (await finished_session(77)).record()  # one that no other test has had reviewed
    async with studying(record, thinker=thinker) as screen:
        await screen.sees(r"(?s)1 ada .*The coach is reading the game")
        thinker.may_think.set()
        await screen.sees(r"(?s)100%.*bruno: .*\d+ mistakes? \(\?\)")


@pytest.mark.parametrize("size", [(60, 20), (80, 24), (120, 30), (200, 55)])
async def test_a_mistake_has_its_reason_and_both_lines_are_played_out(size):
    async with studying(blundered_game(), size) as screen:
        await screen.sees("Press l to")
        await screen.press("n")
        await screen.sees(REASON + r"\.\s+Skillet\s+in\s+slot\s+0\s+would\s+have\s+blocked\s+it")
        table = screen.app.screen.table
        await screen.press("w")
        await eventually(lambda: table.step().view.winner == 1)
        await screen.press("b")
        await eventually(lambda: [str(each.action) for each in table.line.tried] == ["play S3 0", "rotate"])
        assert table.step().view.robots[0].life == 1
        await screen.loses("drops? to 0")
        await screen.press("escape")
        await screen.sees("replay 0/")


async def test_a_move_starts_a_variation_and_escape_returns_to_the_game():
    async with studying((await finished_session()).record()) as screen:
        await screen.sees("replay 0/")
        await screen.press("right")
        await screen.sees("replay 1/")
        for key, shown in (("r", r"(?s)Turn 3.*variation.*Best for ada: .*\(\d+%\)"), ("r", "Turn 4"), ("u", "Turn 3")):
            await screen.press("z", key)
            await screen.sees(shown)
        await screen.press("escape")
        await screen.sees("Turn 2.*replay 1/")


async def test_learning_from_mistakes_judges_each_try_and_keeps_the_answer_back():
    async with studying(blundered_game()) as screen:
        await screen.sees("l learn from your mistakes")
        await screen.press("l")
        await screen.sees("Mistake 1 of 1")
        await screen.press("z", "d")
        await screen.sees("That is a blunder")
        assert "Skillet in" not in screen.text
        await screen.press("escape")
        await screen.sees("Mistake 1 of 1")
        await screen.press("z", "1", "0")
        await screen.sees("A good move!")
        await screen.press("n")
        await screen.sees("Those were your worst mistakes")


async def test_the_questions_are_the_three_worst_mistakes():
    async with studying((await finished_session(3, ("easy", "normal"))).record()) as screen:
        await screen.sees("Press l to")
        await screen.press("l")
        await screen.sees("Mistake 1 of 3")
        coach = screen.app.screen.table.coach
        asked = [coach.review.moves[number].cost for number in coach.questions]
        assert sorted(asked) == sorted(move.cost for move in coach.review.moves if move.grade)[-3:]


async def test_moves_that_were_taken_back_are_not_replayed():
    session = Session(record_at(position(robot(s5="W1"), robot(life=1)), WITH_BOT), source=random.Random(1))
    await Seat(session, 0).move(DRAW, 0)
    await Seat(session, 0).take_back()
    await Seat(session, 0).move(ROTATE, 2)
    async with studying(session.record()) as screen:
        await screen.sees("(?s)replay 0/1.*ada rotates")
        assert "draws" not in screen.text


async def test_a_running_game_shows_no_hand_and_takes_no_move():
    session = Session(record_at(position(robot("W3"), robot("S3"), "S2 S2")))
    await session.submit(EntryKind.MOVE, 0, parse_action("draw"))
    async with studying(session.record()) as screen:
        await screen.sees("replay 0/1")
        await screen.press("z", "r", "right")
        await screen.sees("replay 1/1")
        assert not re.search("Hammer|Skillet|Pot lid|variation", screen.text)


async def test_the_hints_follow_a_command_that_changes_only_its_place():
    place = Placement.MENU

    async def flow(frontend):
        table = Table(Seat(Session(record_at(position())), None))
        await frontend.sit(table, lambda: [Command("retry", "y", "try again", leave, place)])

    async with running(flow) as screen:
        await screen.sees("m menu")
        assert "try again" not in screen.text
        place = Placement.HINTS
        screen.app.screen.invalidate()
        await screen.sees("y try again")


async def test_text_mode_reads_the_reasons_out_and_asks_the_questions(tmp_path):
    (tmp_path / "game.json").write_text(blundered_game().dumps())
    output = run(
        "mistake\nwhy\nbetter\nreturn\nlearn\ndraw\nreturn\nplay skillet 0\n", "replay", tmp_path / "game.json"
    )
    told = [REASON, "wins!", "plays Skillet", "Mistake 1 of 1", "That is a blunder", "A good move!"]
    assert re.search(".*".join(told), output, re.DOTALL), output


async def test_a_script_may_still_retry_and_analyse_and_leave_each(tmp_path):
    (tmp_path / "game.json").write_text((await finished_session()).record().dumps())
    output = run(
        "retry\ndraw\nleave\nanalyse\nonward\nundo\nbest\n1\nleave\nforward\n", "replay", tmp_path / "game.json"
    )
    assert output.count("You are back in the replay") == 2 and "not a command" not in output
    assert re.search(r"ada draws.*bruno plays.*back in the replay.*back in the replay", output, re.DOTALL), output


@pytest.mark.parametrize(
    "aside", ["analyse undo undo", "analyse onward onward", "retry draw undo undo", "retry ahead theirs leave"]
)
async def test_a_script_that_leaves_an_aside_is_where_it_was_in_the_replay(tmp_path, aside):
    (tmp_path / "game.json").write_text((await finished_session()).record().dumps())
    output = run("\n".join(f"forward forward {aside} leave forward\n".split(" ")), "replay", tmp_path / "game.json")
    assert output.count("You are back in the replay") == 1 and "'theirs' is not" not in output
    assert "bruno eats cheese" in output.partition("You are back in the replay")[2], output  # the third move


async def test_undoing_past_the_start_of_playing_on_gives_the_student_both_sides_again(tmp_path):
    (tmp_path / "game.json").write_text((await finished_session()).record().dumps())
    output = run("draw\nretry\nundo\nbest\n", "replay", tmp_path / "game.json")
    assert "Moves, by the chance to win" in output, output
