"""Puzzles, on the screen and in text mode."""

import json
import re
from contextlib import asynccontextmanager

import pytest

from ratti_engine import Game
from ratti_engine.actions import DRAW, parse_action
from ratti_engine.bots.thinker import ThreadThinker
from ratti_engine.deck_file import standard_deck
from ratti_engine.puzzles import shipped
from ratti_engine.puzzles.puzzle import Puzzle, Theme
from ratti_engine.record import Player
from ratti_tui.flows.learning.puzzle_stakes import Stakes
from ratti_tui.flows.learning.puzzle_table import PuzzleTable
from ratti_tui.i18n import translator
from ratti_tui.local.progress import ProgressFile
from ratti_tui.settings import Abilities, Preferences
from ratti_tui.widgets.host import Detail
from ratti_tui.widgets.table.playback import MOST_BEHIND, Playback
from ratti_values.progress import Attempt, Progress, RungScore
from ratti_values.settings import Settings
from support.games import position, robot
from support.screens import at_home
from support.text_mode import run

TWO_WEAPONS = position(robot("W1 W3"), robot("W1", life=1), "S2 W1 W1 W1")


@pytest.fixture
def one_puzzle(monkeypatch):
    start = Game.from_position(TWO_WEAPONS).position()
    puzzle = Puzzle("only", start, 2, parse_action("play W3 5"), (Theme.DIRECT,), 900)
    monkeypatch.setattr(shipped, "shipped_puzzles", lambda: (puzzle,))


@asynccontextmanager
async def at_the_daily(**settings):
    async with at_home(**settings) as screen:
        await screen.sees("Puzzles")
        await screen.press("z", "1")
        await screen.sees("Win within 2")
        yield screen


async def solve(screen):
    await screen.press("2", "5")
    await screen.sees("Right! Now finish")
    await screen.press("z", "r")
    await screen.sees("Solved!")


def prose(screen):
    return " ".join(re.sub("[║│]", " ", screen.text).split())


async def test_a_wrong_move_is_played_out_and_only_the_first_try_counts(one_puzzle):
    async with at_the_daily() as screen:
        await screen.press("1", "5")
        await screen.sees("Played out to the end")
        assert re.search(
            "their answer can be to play Pot lid.* Your attack is then blocked, 1 against 2", prose(screen)
        )
        await screen.press("z", "enter")
        await screen.sees("Win within 2")
        await solve(screen)
        assert "Your streak is 1 day." in screen.text
        assert (
            "The key is Hammer in slot 5. Your rotation fires Hammer: 3 against 2 wins, even with the Pot lid"
            in prose(screen)
        )
        await screen.press("q")
        await screen.sees(r"(?s)rating 820.*0 of 1.*streak: 1.*\(solved\)")
        await screen.press("c")
        await screen.sees("win in 2, solved, streak 1")


async def test_the_solution_says_first_what_it_costs_and_keeps_no_streak(one_puzzle):
    async with at_the_daily() as screen:
        await screen.press("g")
        await screen.sees("(?s)cost you rating: from 900 to 820.*nothing to your streak")
        await confirm(screen, "n")
        assert await ProgressFile().read() == Progress()
        await screen.press("g")
        await confirm(screen, "y")
        for instruction in ("Press 2 for the card, then 5", "Press r"):
            await screen.sees(instruction)
            await screen.press("z", *re.findall(r"\b[r\d]\b", instruction))
        await screen.sees("That is the solution")
        assert not re.search("share|Victory|rubbish heap", screen.text)
    progress = await ProgressFile().read()
    assert (progress.tried, progress.streak, progress.puzzle_rating) == ({"only": False}, 0, 820)
    _, after = await ProgressFile().record(Attempt("only", 900, True, shipped.utc_today()))
    assert after.streak == 0


async def confirm(screen, key):
    await screen.sees("Show the solution")
    await screen.press(key)
    await screen.loses("Show the solution")


@pytest.mark.parametrize("leaves", [False, True])
async def test_a_hint_gives_the_idea_and_then_the_card_and_wins_no_rating(one_puzzle, leaves):
    async with at_the_daily() as screen:
        await screen.press("h")
        await screen.sees("Hint: Get an attack ready")
        await screen.press("z", "h")
        await screen.sees("The card to play is Hammer")
        if leaves:
            await screen.press("q")
            await screen.sees("0 of 1")
            await screen.press("1")
            await screen.sees("Win within 2")
        await solve(screen)
    progress = await ProgressFile().read()
    assert (progress.tried, progress.streak, progress.puzzle_rating) == ({"only": False}, 1, 900)


async def test_the_line_to_share_is_copied_and_spoils_nothing(one_puzzle):
    async with at_the_daily() as screen:
        await solve(screen)
        await screen.press("c")
        line = f"Ratti e Robot Rotanti {shipped.utc_today()}: win in 2, first try, streak 1"
        await screen.sees(line)
        assert screen.app.clipboard == line


def test_a_later_slip_does_not_take_the_first_try_away():
    day = shipped.utc_today()
    solved = Progress().after_attempt(Attempt("a", 900, True, day))
    assert solved.after_attempt(Attempt("a", 900, False, day, shown=True)) == solved


def test_a_newcomer_gets_easy_puzzles_until_some_are_solved():
    progress, served = Progress(), []
    for _ in range(12):
        served.append(shipped.puzzle_for(progress.next_difficulty, progress.tried, shipped.utc_today()))
        progress = progress.after_attempt(Attempt(served[-1].id, served[-1].difficulty, True))
    assert all(puzzle.is_easy and puzzle.turns == 2 for puzzle in served[:5]) and served[-1].difficulty > 1100


async def test_a_theme_serves_its_own_puzzles_and_then_those_that_were_missed(monkeypatch):
    start = Game.from_position(TWO_WEAPONS).position()
    kinds = {"missed": Theme.CHAIN, "new": Theme.CHAIN, "other": Theme.DIRECT, "daily": Theme.CHAIN}
    puzzles = [
        Puzzle(name, start, 2, parse_action("play W3 5"), (theme,), 700 + index)
        for index, (name, theme) in enumerate(kinds.items())
    ]
    monkeypatch.setattr(shipped, "shipped_puzzles", lambda: puzzles)
    monkeypatch.setattr(shipped, "daily_puzzle", lambda day: puzzles[-1])
    await ProgressFile().record(Attempt("missed", 700, False))
    async with at_home() as screen:
        await screen.sees("Puzzles")
        await screen.press("z", "3")
        await screen.sees(r"2  Chain: .*\(0/2\)")
        await screen.press("2")
        for difficulty in (701, 700):
            await screen.sees("Win within 2")
            await solve(screen)
            await screen.sees(f"Difficulty {difficulty}: chain")
            await screen.press("n")
        await screen.sees("tried them all")


def test_text_mode_reads_the_position_out_and_tells_a_script_what_the_solution_costs():
    puzzle = shipped.daily_puzzle(shipped.utc_today())
    output = run(f"hint\nhint\nhint\nsolution\n{puzzle.solution}\n", "puzzle")
    opening = output[: output.index("Hint:")]
    assert opening.count("life ") >= 2 and "rotation" in opening and "may cost rating" in opening
    assert re.search("(?s)Hint:.*Hint:.*no more hints.*(cost you rating|you missed).*Type: .*Right!", output)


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


async def test_a_long_refutation_is_shown_step_by_step():
    puzzle = next(each for each in shipped.shipped_puzzles() if each.turns == 3)
    preferences = Preferences(Settings(), Abilities())
    table = PuzzleTable(puzzle, standard_deck(), Player("ada", "rufus"), ThreadThinker(), preferences, Stakes())
    playback, shown = Playback(table), set()
    await table.move(DRAW, 0)
    for now in range(1000):
        playback.advance(now, 1, Detail.FULL)
        shown |= {playback.position} if playback.frame else set()
    assert table.length > MOST_BEHIND and shown >= set(range(2, table.length + 1))


async def test_a_hint_counts_though_the_player_hangs_up():
    run("hint\n", "puzzle")
    assert list((await ProgressFile().read()).tried.values()) == [False]


@pytest.mark.parametrize("language", ["en", "it"])
async def test_the_smallest_footer_offers_both_hints_and_the_solution(one_puzzle, language):
    _ = translator(language)
    async with at_home((60, 20), language=language) as screen:
        await screen.sees(f"q {_('quit')}")
        for keys, label in (("z1", "hint"), ("h", "another hint")):
            await screen.press(*keys)
            await screen.sees(f"r {_('rotate')} .*h {_(label)} +g {_('solution')} .*q ")
