"""The ladder, puzzles and the coach, on the screen."""

import json
import re

import pytest

from ratti_engine import Game
from ratti_engine.actions import parse_action
from ratti_engine.bots.thinker import ThreadThinker
from ratti_engine.deck_file import standard_deck
from ratti_engine.puzzles import shipped
from ratti_engine.puzzles.puzzle import Puzzle, Theme
from ratti_engine.record import Player, PlayerKind
from ratti_tui.flows.learning.coach import Coach
from ratti_tui.flows.learning.practice import PracticeTable
from ratti_tui.flows.learning.replay import ReplayTable
from ratti_tui.local.progress import ProgressFile
from ratti_tui.ports.dialogs import Command, Placement, leave
from ratti_values.progress import Attempt, RungScore
from support.games import eventually, finished_session, position, record_at, robot
from support.screens import at_home, at_table, running

AGAINST_MOLLA = Player("ada", "rufus"), Player("2", "molla", PlayerKind.BOT)
NEARLY_WON = position(robot(s4="W3"), robot(life=1, s0="S1"), "W1 W1 W1 W1")
TWO_WEAPONS = position(robot("W1 W3"), robot("W1", life=1), "S2 W1 W1 W1")


@pytest.fixture
def one_puzzle(monkeypatch):
    start = Game.from_position(TWO_WEAPONS).position()
    puzzle = Puzzle("only", start, 2, parse_action("play W3 5"), (Theme.DIRECT,), 900)
    monkeypatch.setattr(shipped, "shipped_puzzles", lambda: (puzzle,))


@pytest.mark.parametrize("help_keys", ["", "h", "du"])
async def test_a_win_is_ticked_on_the_ladder_unless_it_had_help(help_keys):
    async with at_table(None, record=record_at(NEARLY_WON, AGAINST_MOLLA)) as screen:
        await screen.sees('Molla: "Round and round')
        for key, effect in zip(help_keys, ("Hint: |Turn 3.*your move", "takes a move back"), strict=False):
            await screen.press("z", key)
            await screen.sees(effect)
        await screen.press("z", "r")
        await screen.sees("Turn 3.*your move")
        await screen.press("z", "r")
        await screen.sees("earns no tick" if help_keys else "Rung 2 is yours")
    async with at_home() as screen:
        await screen.sees("Play a bot")
        await screen.press("b")
        await screen.sees(r"2    Molla .* 1-0" if help_keys else r"(?s)✓ Molla .* 1-0.*► Rufus")


async def test_the_menu_starts_the_next_rung_and_lends_a_rat():
    async with at_home(rat="briciola") as screen:
        await screen.sees("Play a bot")
        await screen.press("b", "enter")
        await screen.sees("Briciola is taken, so you play as")


async def test_a_wrong_move_is_refuted_and_only_the_first_try_counts(one_puzzle):
    async with at_home() as screen:
        await screen.sees("Puzzles")
        await screen.press("z", "enter")
        await screen.sees("Win within 2")
        await screen.press("1", "5")
        await screen.sees(r"Not that: their answer can be to play Pot lid \(S2\) in slot 0")
        await screen.press("z", "r")
        await screen.sees("Your turns are up")
        await screen.press("z", "enter")
        await screen.sees("Win within 2")
        await screen.press("2", "5")
        await screen.sees("Right! Now finish")
        await screen.press("z", "r")
        await screen.sees("Solved! Your streak is 1 day")
        await screen.press("q")
        await screen.sees(r"(?s)rating 820.*0 of 1.*streak: 1.*\(solved\)")


async def test_a_solution_that_is_shown_keeps_no_streak(one_puzzle):
    async with at_home() as screen:
        await screen.sees("Puzzles")
        await screen.press("z", "enter")
        await screen.sees("v solution")
        await screen.press("v")
        for instruction in ("Press 2 for the card, then 5", "Press r"):
            await screen.sees(instruction)
            await screen.press("z", *re.findall(r"\b[r\d]\b", instruction))
        await screen.sees("That is the solution")
    progress = await ProgressFile().read()
    assert (progress.tried, progress.streak) == ({"only": False}, 0)
    _, after = await ProgressFile().record(Attempt("only", 900, True, shipped.utc_today()))
    assert after.streak == 0


async def test_two_windows_share_progress_and_a_bad_file_is_left_alone(tmp_path):
    path = tmp_path / "progress.json"
    one, other = ProgressFile(path), ProgressFile(path)
    await one.record(Attempt("a", 900, True))
    await other.record(Attempt("b", 900, True))
    assert list((await one.read()).tried) == ["a", "b"]
    path.write_text(json.dumps({"version": 1, "ladder": {"1": RungScore(1)._asdict()}}), encoding="utf-16")
    assert (await one.read()).score("1").wins == 1
    path.write_text('{"version": 2}')
    _, after = await one.record(Attempt("c", 900, True))
    assert "c" in after.tried and path.read_text() == '{"version": 2}' and "left as it is" in one.warning.template


def replaying(record):
    return running(lambda frontend: Coach(frontend, ThreadThinker(), record).replay())


async def test_a_replay_steps_jumps_and_plays_by_itself():
    record = (await finished_session()).record()
    async with replaying(record) as screen:
        for key, position_shown in (("right", 1), ("right", 2), ("left", 1), ("end", len(record.entries)), ("home", 0)):
            await screen.sees("replay")
            await screen.press(key)
            await screen.sees(f"replay {position_shown}/")
        await screen.press("p")
        await screen.sees("replay 2/")
        await screen.press("h")
        await screen.sees("drops to 4")
        await screen.sees("p autoplay")
        await screen.press("n")
        await screen.sees("Better:")


async def test_the_hints_follow_a_command_that_changes_only_its_place():
    place = Placement.MENU

    async def flow(frontend):
        table = ReplayTable((await finished_session()).record())
        await frontend.sit(table, lambda: [Command("retry", "y", "try again", leave, place)])

    async with running(flow) as screen:
        await screen.sees("m menu")
        assert "try again" not in screen.text
        place = Placement.HINTS
        screen.app.screen.invalidate()
        await screen.sees("y try again")


async def test_a_mistake_is_tried_again_with_only_what_was_known():
    async with replaying((await finished_session()).record()) as screen:
        await screen.sees("n next mistake")
        await screen.press("v")
        await screen.sees(r"(?s)turn 1─.*luck [+-].*, \d+% where the best move")
        await screen.press("1")
        await screen.sees("y try again")
        known = screen.app.screen.table.step().view
        await screen.press("y")
        await screen.sees("Find a better move")
        table = screen.app.screen.table
        assert table.step().view == known
        await table.move(known.legal_actions()[0], 0)
        await eventually(lambda: table.may_move or table.seat.is_over)
        await screen.press("z", "q")
        await screen.sees("Better:")


async def test_the_analysis_board_moves_for_both_sides_and_goes_back():
    async with replaying((await finished_session()).record()) as screen:
        await screen.sees("replay 0/")
        await screen.press("b")
        await screen.sees(r"Best: .*\(\d+%\), .*\(\d+%\)")
        for key, shown in (("r", "ada rotates"), ("r", "bruno rotates"), ("u", "Turn 2"), ("u", "f as played")):
            await screen.press("z", key)
            await screen.sees(shown)
        await screen.press("f")
        await screen.sees("Turn 2")
        await screen.press("b", "1")
        await screen.sees("Turn 3")


async def test_trying_again_counts_no_idle_turn_from_a_game_without_the_stall_rule():
    game = Game.from_position({**NEARLY_WON, "quiet_turns": 11, "hitless_turns": 199})
    table = PracticeTable(game.view(0), AGAINST_MOLLA, standard_deck(), ThreadThinker(), lambda: 60)
    await table.move(parse_action("rotate"), 0)
    table.close()
    assert table.step().view.stall_rule and not table.seat.is_over


async def test_the_ladder_scrolls_to_its_end_in_the_smallest_window():
    async with at_home(size=(60, 20)) as screen:
        await screen.sees("Play a bot")
        await screen.press("b")
        await screen.sees("Briciola")
        await screen.press("end")
        await screen.sees("(?s)expert.*Length: one game")
