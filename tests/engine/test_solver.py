import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ratti_engine import Game, create_bot
from ratti_engine.actions import parse_action
from ratti_engine.analysis.solver import Solver, TooHard, best_effort_win, forced_win
from ratti_engine.coach.hints import choose_hint
from support.games import position, random_game, robot

CASES = json.loads((Path(__file__).parent / "cases" / "forced-wins.json").read_text())


def view_of(start):
    game = Game.from_position(start)
    return game.view(game.to_act)


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_the_cases(case):
    win = forced_win(view_of(case["position"]), case["turns"])
    assert (set(map(str, win.actions)) if win else set()) == set(case["winning_actions"])
    assert win is None or win.turns == case["turns"]


@pytest.mark.parametrize("case", [case for case in CASES if case["turns"] == 2 and case["winning_actions"]])
def test_the_champion_and_hints_take_every_win_in_two(case):
    view = view_of(case["position"])
    action, turns = choose_hint(view, 1, effort=0.01)
    assert turns == 2 and {str(action), str(create_bot("8", 1).choose(view))} <= set(case["winning_actions"])


class Plain(Solver):
    """With every shortcut taken out."""

    def _hopeful(self, game, turns):
        return game.legal_actions()

    def _has_the_weapons(self, state, turns):
        return True

    def _key(self, state, turns):
        return object()


@given(st.integers(0, 10**6), st.integers(10, 150), st.integers(1, 2), st.integers(0, 11))
def test_the_shortcuts_change_no_answer(seed, length, life, quiet_turns):
    game = random_game(seed, length)
    seat = game.to_act
    game.state.robots[1 - seat].life, game.state.stall_rule, game.state.quiet_turns = life, True, quiet_turns
    game = Game.from_view(game.view(seat), seed=0)
    assert Solver(seat).winning_actions(game, 2) == Plain(seat).winning_actions(game, 2)


def test_the_opponent_may_hold_any_unseen_card_but_only_with_a_card_in_hand():
    def wins(their_hand, pile):
        win = forced_win(view_of(position(robot("W2"), robot(their_hand, life=1), pile)), 2)
        return bool(win) and parse_action("play W2 5") in win.actions

    assert wins("S1", "W1 S1 S1 W1") and wins("", "W1 S2 S1 W1") and not wins("S1", "W1 S2 S1 W1")


def test_a_maze_of_cheese_is_given_up():
    maze = {f"s{slot}": "C " * 20 + "W1" for slot in range(6)}
    view = view_of(position(robot("W1", **maze), robot(s0="S9 S9", s1="S9", s5="S9")))
    with pytest.raises(TooHard):
        forced_win(view, 2, 1000)
    assert best_effort_win(view, 100) is None
