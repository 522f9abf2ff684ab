import random
import subprocess
import sys

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from ratti_engine import Flipped, Game, IllegalAction, create_bot
from ratti_engine.actions import ROTATE
from ratti_engine.analysis.forecast import preview
from ratti_engine.bots import LEVELS, choose_move
from ratti_engine.bots.features import row
from ratti_engine.bots.lookahead import QUICK, action_values
from ratti_engine.bots.network import shipped_network
from ratti_engine.deck_file import parse_deck, standard_deck
from ratti_engine.events import visible_to
from ratti_engine.simulation.games import play_levels
from support.games import position, random_game, robot, with_other_secrets

ODD_DECK = parse_deck(
    """cards = [{kind="weapon", icons=9, copies=4}, {kind="weapon", icons=5, copies=8},
    {kind="shield", icons=7, copies=8}, {kind="cheese", copies=10}]
    life = [{flips=[], copies=2}, {flips=[1, 2, 3, 4], copies=2}]"""
)


def choice(level, start):
    game = Game.from_position(start)
    return str(create_bot(level, 1).choose(game.view(game.to_act)))


@pytest.mark.parametrize(
    ("start", "expected"),
    [
        (position(robot(s5="W2"), robot(s0="S1")), "rotate"),
        (position(robot("S1 S2 S3 W1"), robot(s5="W2")), "play S2 0"),
        (position(robot("W2 W3", s5="W1"), robot(s5="W1", s0="S1")), "play W2 4"),
        (position(robot("W1", s5="W1"), robot(s0="S3")), "draw"),
        (position(robot("W1 W2 W3", spin="ccw"), robot(s0="S1")), "play W2 1"),
        (position(robot("W1 W2"), robot(s0="S3")), "play W2 5"),
        (position(pile=""), "rotate"),
        (position(robot(s5="S3", s4="W1", s3="W2"), cheese=0), "cheese 2"),
    ],
)
def test_the_baseline_takes_the_first_rule_that_applies(start, expected):
    assert choice("normal", start) == expected


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("seed", range(4))
def test_hidden_cards_never_change_a_seeded_choice(level, seed):
    game = random_game(seed, 15 + 10 * seed)
    twin = with_other_secrets(game, game.to_act, random.Random(seed))
    assert twin.position() != game.position()
    assert create_bot(level, 7).choose(game.view(game.to_act)) == create_bot(level, 7).choose(twin.view(twin.to_act))


@given(st.integers(0, 10**6), st.integers(0, 120))
def test_the_look_ahead_reads_no_secret_even_from_a_real_game(seed, length):
    game = random_game(seed, length)
    twin = with_other_secrets(game, game.to_act, random.Random(seed))
    assert action_values(shipped_network(), [game], QUICK) == action_values(shipped_network(), [twin], QUICK)


@given(st.integers(0, 10**6), st.integers(0, 120))
def test_the_shortcut_for_plays_agrees_with_really_playing(seed, length):
    game = random_game(seed, length)
    [values] = action_values(shipped_network(), [game], QUICK)
    for action, value in zip(game.legal_actions(), values, strict=True):
        if str(action).startswith("play"):
            after = game.fork()
            after.apply(action)
            rows = np.array([row(after.state, game.to_act)], np.int16)
            assert value == pytest.approx(shipped_network().chances(rows)[0], abs=1e-4)


@pytest.mark.parametrize(("stronger", "weaker"), [("normal", "easy"), ("hard", "normal")])
def test_the_levels_are_in_order(stronger, weaker):
    assert sum(play_levels((stronger, weaker), standard_deck(), 1, number).first_bot_won for number in range(40)) >= 29


def test_expert_is_far_above_normal_and_does_not_just_follow_hard():
    """Telling it from hard by results takes hundreds of games, which the benchmark plays."""
    wins = departures = 0
    for seed in range(4):
        game = Game.new(seed, stall_rule=True)
        while not game.is_over:
            view = game.view(game.to_act)
            action = choose_move("expert" if view.seat == seed % 2 else "normal", view, seed, effort=0.25)
            departures += view.seat == seed % 2 and action != choose_move("hard", view, seed)
            game.apply(action)
        wins += game.winner == seed % 2
    assert wins >= 3 and departures


def test_hard_is_sensible_with_a_deck_that_it_never_saw():
    assert sum(play_levels(("hard", "easy"), ODD_DECK, 1, number).first_bot_won for number in range(20)) >= 15


@pytest.mark.parametrize("level", ["hard", "expert"])
def test_network_bots_know_how_games_end(level):
    assert choice(level, position(robot("S1", s4="W3"), robot(life=1), cheese=0)) == "cheese 2"
    stalling = {"stall_rule": True, "quiet_turns": 11}
    assert choice(level, position(robot("W1"), robot(life=4), **stalling)) == "rotate"
    assert choice(level, position(robot("W1", life=4), robot(), **stalling)) != "rotate"


def test_a_bot_says_what_is_wrong_with_a_request():
    with pytest.raises(IllegalAction):
        create_bot("easy").choose(Game.new(1).view(1))
    with pytest.raises(ValueError, match="easy, normal, hard, expert"):
        create_bot("godlike")


def test_the_engine_loads_without_numpy_or_a_user_interface():
    code = "import sys, ratti_engine; print({'numpy', 'textual', 'asyncssh'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"


@given(st.integers(0, 10**6), st.integers(0, 200))
def test_what_really_happens_is_one_of_the_previews(seed, length):
    game = random_game(seed, length)
    seat = game.to_act
    action = ROTATE if game.state.cheese is None else game.legal_actions()[seed % 4]
    branches = preview(game.view(seat), action)
    assert sum(branch.chance for branch in branches) == pytest.approx(1)
    assert visible_to(seat, game.apply(action)) in [branch.events for branch in branches]


def test_a_preview_branches_only_while_a_flip_is_possible():
    def chances(target):
        branches = preview(Game.from_position(position(robot(s5="W1"), target)).view(0), ROTATE)
        return [(branch.chance, any(isinstance(event, Flipped) for event in branch.events)) for branch in branches]

    assert chances(robot()) == [(0.5, False), (0.5, True)]
    assert chances(robot(life=3, flips=(4, 3))) == [(1, False)]
    assert chances(robot(life=3, flips=(2, 1))) == [(1, True)]
