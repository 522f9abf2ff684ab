import json
from datetime import date, timedelta

import pytest
from hypothesis import given

from ratti_engine import Game, IllegalAction, InvalidData, create_bot
from ratti_engine.actions import DRAW, ROTATE, parse_action
from ratti_engine.analysis.solver import forced_win
from ratti_engine.deck_file import standard_deck
from ratti_engine.puzzles.defence import answer, solution_line
from ratti_engine.puzzles.puzzle import PuzzleFile
from ratti_engine.puzzles.shipped import daily_puzzle, puzzle_for, shipped_puzzles
from support.games import damaged, position, robot

TODAY = date(2027, 1, 31)


def test_the_shipped_set_is_as_promised():
    puzzles = shipped_puzzles()
    views = [puzzle.view() for puzzle in puzzles]
    assert len({puzzle.id for puzzle in puzzles}) == len(puzzles) >= 500
    assert sum(puzzle.turns == 3 for puzzle in puzzles) >= 100
    assert all(view.pile_size >= 4 and view.cheese is None and view.deck == standard_deck().cards for view in views)
    missed = sum(create_bot("normal").choose(view) != each.solution for view, each in zip(views, puzzles, strict=True))
    assert missed >= len(puzzles) / 2 and all(puzzle.themes for puzzle in puzzles)


@pytest.mark.parametrize("part", range(4))
def test_each_has_one_winning_action_and_no_faster_win(part):
    for puzzle in shipped_puzzles()[part::4]:
        assert forced_win(puzzle.view(), 3) == (puzzle.turns, (puzzle.solution,))


def test_a_solution_wins_against_the_toughest_defence_and_shows_no_secret():
    for puzzle in shipped_puzzles()[:25]:
        start, line = puzzle.view(), solution_line(puzzle.view(), puzzle.turns)
        assert line[0].action == puzzle.solution and line[-1].view.winner == start.seat
        assert line[-1].view.turn_number >= start.turn_number + 2 * puzzle.turns - 3  # it held out to the last
        assert all(ply.view.robots[1 - start.seat].hand is None for ply in line)


def test_every_wrong_first_move_is_refuted():
    for puzzle in [puzzle for puzzle in shipped_puzzles() if puzzle.turns == 2][:10]:
        view = puzzle.view()
        assert [each for each in view.legal_actions() if answer(view, each, 2).still_wins] == [puzzle.solution]


def test_the_defence_finds_the_card_that_it_might_hold():
    view = Game.from_position(position(robot("W1 W3"), robot("W1", life=1), "S2 W1 W1 W1")).view(0)
    wrong, right = (answer(view, parse_action(f"play {card} 5"), 2) for card in ("W1", "W3"))
    assert (str(wrong.reply), wrong.still_wins, wrong.turns_left) == ("play S2 0", False, 1)
    assert right.still_wins and answer(right.plies[-1].view, ROTATE, 1).plies[-1].view.winner == 0
    assert answer(view, DRAW, 2).reply == DRAW
    with pytest.raises(IllegalAction):
        answer(view, parse_action("play S2 0"), 2)


def test_the_daily_puzzle_does_not_repeat_within_a_year_and_others_come_by_level():
    assert len({daily_puzzle(TODAY + timedelta(days)).id for days in range(366)}) == 366
    for rating in (800, 1300, 2000):
        first = puzzle_for(rating, (), TODAY)
        assert abs(first.difficulty - rating) < 50 and puzzle_for(rating, {first.id}, TODAY) != first
    others = {puzzle.id for puzzle in shipped_puzzles()} - {daily_puzzle(TODAY).id}
    assert puzzle_for(1000, others, TODAY) is None


@given(damaged(json.loads(PuzzleFile(standard_deck(), 1, 9, shipped_puzzles()[:1]).dumps())))
def test_a_fuzzed_file_is_refused_or_round_trips(document):
    try:
        found = PuzzleFile.loads(json.dumps(document))
    except InvalidData as error:
        assert str(error).isprintable()
    else:
        assert PuzzleFile.loads(found.dumps()).dumps() == found.dumps()
