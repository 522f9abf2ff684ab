"""The PettingZoo environment, and the way from a trained policy to a bot."""

import json
import pickle
import random
import re
import runpy
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import numpy as np
import pettingzoo
import pytest
from packaging.version import Version
from pettingzoo.test import api_test, render_test, seed_test

from ratti_engine import Card, Deck, Game, View
from ratti_engine.bots.faults import CheckedBot
from ratti_engine.bots.loading import bot_option
from ratti_lab import rl
from support.games import position, random_game, robot, with_other_secrets

DOCS = Path(__file__).parents[2] / "docs"
NUMBERS = {str(action): number for number, action in enumerate(rl.ACTIONS)}
DECKS = {
    "standard": None,
    "smallest": Deck("smallest", (Card.C,) * 6 + (Card.W1,), ((),) * 4),
    "every card": Deck("every card", tuple(sorted(list(Card) * 3)), ((), (1,), (4, 2), (4, 3, 2, 1))),
    "largest": Deck("largest", (Card.W9,) * 500, ((4,),) * 4),
}


def env_at(start, **options):
    env = rl.env(**options)
    env.reset()
    env.unwrapped.game = Game.from_position(start)
    return env


def endings(env):
    """Lets the agents of a finished game go, and returns the reward, termination and truncation that each last saw."""
    seen = {}
    for agent in env.agent_iter():
        seen[agent] = env.last()[1:4]
        env.step(None)
    return seen


def plain(observation):
    return {name: numbers.tolist() for name, numbers in observation.items()}


def observed(start, seat=0):
    return plain(rl.observe(Game.from_position(start).view(seat)))


def random_steps(env, source):
    """Plays to the end, and yields each agent that must act with its observation."""
    for agent in env.agent_iter():
        observation, _, terminated, _, _ = env.last()
        if not terminated:
            yield agent, observation
        env.step(None if terminated else source.choice(np.flatnonzero(observation["action_mask"]).tolist()))


@pytest.mark.parametrize("deck", DECKS.values(), ids=DECKS)
def test_pettingzoo_accepts_it(deck, recwarn):
    api_test(rl.env(deck=deck))
    seed_test(lambda: rl.env(deck=deck))
    render_test(rl.env)
    warned = {str(each.message) for each in recwarn}
    if Version(pettingzoo.__version__) < Version("1.28"):
        # These say so of any dictionary with a mask, unless the game is on a list of PettingZoo's own.
        warned = {text for text in warned if not re.match("Observation (is not a NumPy|space for each agent)", text)}
    assert warned == set()


@pytest.mark.parametrize("deck", DECKS.values(), ids=DECKS)
def test_the_agent_to_act_gets_its_own_view_and_exactly_the_legal_actions(deck):
    env = rl.env(deck=deck)
    env.reset(seed=3)
    game = env.unwrapped.game
    assert deck is None or game.view(0).deck == deck.cards
    for agent, observation in random_steps(env, random.Random(3)):
        assert agent == f"player_{game.to_act}"
        assert {rl.ACTIONS[each] for each in np.flatnonzero(observation["action_mask"])} == set(game.legal_actions())
        assert not env.observe(f"player_{1 - game.to_act}")["action_mask"].any()
        assert observation["observation"][266:285].sum() == len(game.view(game.to_act).unseen())
    assert game.is_over


def test_a_view_from_a_server_gives_the_same_observation():
    env = rl.env()
    env.reset(seed=4)
    for _, observation in random_steps(env, random.Random(4)):
        game = env.unwrapped.game
        assert plain(rl.observe(View.from_json(as_sent(game.view(game.to_act))))) == plain(observation)


def as_sent(view):
    return json.loads(json.dumps(view.as_json()))


def test_cheese_falls_to_either_agent_and_to_one_twice():
    env = env_at(position(robot(s5="C", s4="C", s3="W1"), robot(s5="C")))
    acting = []
    for action in ("rotate", "cheese 1", "cheese 1", "cheese 0"):
        env.step(NUMBERS[action])
        acting.append((env.agent_selection, env.last()[0]["observation"][300:303].tolist()))
    assert acting == [("player_0", [1, 1, 0])] * 2 + [("player_1", [0, 1, 0]), ("player_1", [1, 0, 0])]


@pytest.mark.parametrize(
    ("first", "second", "rewards"),
    [(robot(s5="W1"), robot(life=1), (1, -1)), (robot(s5="W1", life=1), robot(s5="W1"), (-1, 1))],
    ids=["a win", "a loss on one's own turn"],
)
def test_the_winner_is_rewarded(first, second, rewards):
    env = env_at(position(first, second))
    env.step(NUMBERS["rotate"])
    assert endings(env) == {"player_0": (rewards[0], True, False), "player_1": (rewards[1], True, False)}


@pytest.mark.parametrize(("life", "reward", "said"), [(5, 0, "a tie"), (4, -1, "player_1 won")])
def test_the_stall_rule_ends_a_game(life, reward, said):
    env = rl.env(render_mode="ansi")
    env.reset(seed=1)
    env.unwrapped.game.state.robots[0].life = life
    for _ in range(12):
        env.step(NUMBERS["rotate"])
    assert f"{said} (stall)" in env.render()
    assert endings(env) == {"player_0": (reward, True, False), "player_1": (-reward, True, False)}


def test_an_illegal_action_loses_and_a_number_that_is_no_action_raises():
    env = rl.env()
    env.reset(seed=1)
    env.step(NUMBERS["draw"])
    for number in (-1, len(rl.ACTIONS), None):
        with pytest.raises(AssertionError, match="not in action space"):
            env.step(number)
    env.step(NUMBERS["cheese 1"])
    assert endings(env) == {"player_0": (0, True, True), "player_1": (-1, True, True)}
    env.reset(seed=1)
    assert len(list(random_steps(env, random.Random(1)))) > 12


def test_a_seed_repeats_its_game_and_those_after_it():
    env = rl.env()

    def games(seed):
        played = []
        for each in (seed, None):
            env.reset(seed=each)
            played.append([plain(observation) for _, observation in random_steps(env, random.Random(0))])
        return played

    first, second = games(0)
    assert games(np.int64(0)) == [first, second]
    assert first != second and games(1)[0] != first


def test_every_pair_of_spins_is_dealt():
    env, spins = rl.env(), set()
    for seed in range(30):
        env.reset(seed=seed)
        spins.add(tuple(env.last()[0]["observation"][[286, 293]]))
    assert len(spins) == 4


@pytest.mark.parametrize("seat", [0, 1])
def test_secrets_change_neither_an_observation_nor_the_picture(seat):
    source = random.Random(seat)
    for seed in range(30):
        game = random_game(seed, 3 * seed)
        real, other = (
            env_at(each.position(), render_mode="ansi") for each in (game, with_other_secrets(game, seat, source))
        )
        assert real.unwrapped.game.position() != other.unwrapped.game.position()
        assert plain(real.observe(f"player_{seat}")) == plain(other.observe(f"player_{seat}"))
        assert real.render() == other.render()


def test_both_seats_see_the_same_from_their_own_side():
    own, other = robot("W1 C", life=3, flips=(4, 1), s2="S2"), robot("W3", spin="ccw", s0="W2 W2")
    assert observed(position(own, other), 0) == observed(position(other, own, turn=1), 1)


def test_whatever_matters_changes_the_observation():
    view = Game.from_position(position(robot("W1", life=3), robot("S1", life=3), stall_rule=True)).view(0)
    changes = [
        {"turn": 1},
        {"cheese": 0},
        {"cheese": 1},
        {"pile_size": 1},
        {"discard": (Card.W1,)},
        {"deck": (Card.C, *view.deck)},
        {"life_cards": ((1,), (1,), (2,), (2, 1))},
        {"quiet_turns": 1},
        {"hitless_turns": 1},
        {"hit_this_turn": True},
        {"robots": (replace(view.robots[0], hand=(Card.S1,)), view.robots[1])},
    ]
    of_a_robot = [
        {"life": 2},
        {"spin": view.robots[0].spin.flipped},
        {"flips": (4,)},
        {"flips": (3,)},
        {"hand_size": 2},
    ]
    for slot in range(6):
        for cards in (*((card,) for card in Card), (Card.W1, Card.W1)):
            of_a_robot.append({"slots": tuple(cards if each == slot else () for each in range(6))})
    for change in of_a_robot:
        changes.append({"robots": (replace(view.robots[0], **change), view.robots[1])})
        changes.append({"robots": (view.robots[0], replace(view.robots[1], **change))})
    seen = {rl.observe(replace(view, **change))["observation"].tobytes() for change in [{}, *changes]}
    assert len(seen) == len(changes) + 1


def test_the_layout_is_the_documented_one():
    own, other = robot("W2 W2", life=4, flips=(4, 1), s1="S3"), robot("C", spin="ccw", s5="W9")
    start = position(own, other, "S1", discard=["W1"], stall_rule=True, quiet_turns=3, hitless_turns=100)
    observation = observed(start)
    cards = {index: count for index, count in enumerate(observation["observation"][:285]) if count}
    assert cards == {19 + 3: 1, 114 + 19 * 5 + 18: 1, 228 + 11: 2, 247 + 10: 1, 266: 1, 266 + 1: 1}
    figures = [4, 1, 2, 1, 1 / 3, 1 / 3, 1 / 3, 5, 0, 1, 0.5, 0.5, 0.5, 0.5, 1, 1, 0, 0, 0, 0.25, 0.5]
    assert observation["observation"][285:] == pytest.approx(figures)
    assert np.flatnonzero(observation["action_mask"]).tolist() == [0, 1, *range(6 + 6 * 11, 6 + 6 * 12)]
    assert [NUMBERS[each] for each in ("draw", "cheese 0", "cheese 3", "play C 1", "play W9 5")] == [0, 2, 5, 7, 119]
    assert observed({**start, "stall_rule": False})["observation"][304:] == [0, 0]


def test_changing_an_observation_changes_no_later_one():
    view = Game.new(1).view(0)
    before = plain(rl.observe(view))
    for numbers in rl.observe(view).values():
        numbers.fill(7)
    assert plain(rl.observe(view)) == before


def test_the_picture_shows_the_table():
    env = env_at(position(robot("W3", life=4, flips=(4, 1), s5="C W1"), robot("S2", spin="ccw")), render_mode="ansi")
    env.step(NUMBERS["rotate"])
    assert env.render().splitlines() == [
        "Turn 1: player_0 to answer the cheese",
        "player_0: life 4, spin cw, flips at 4, 1 in hand",
        "  0: W1  1: -  2: -  3: -  4: -  5: -",
        "player_1: life 5, spin ccw, flips at -, 1 in hand",
        "  0: -  1: -  2: -  3: -  4: -  5: -",
        "Pile: 2. Discards: C",
    ]


def test_a_pickled_environment_goes_on_with_its_game():
    env = rl.env(deck=DECKS["every card"])
    env.reset()
    env.step(NUMBERS["draw"])
    first, second = (
        [plain(observation) for _, observation in random_steps(each, random.Random(0))]
        for each in (pickle.loads(pickle.dumps(env)), env)
    )
    assert first == second


def test_mistakes_are_named():
    with pytest.raises(TypeError, match="load_deck"):
        rl.env(deck="mine.toml")
    with pytest.raises(ValueError, match="'ansi'"):
        rl.env(render_mode="rgb_array")
    with pytest.raises(ValueError, match="spectator"):
        rl.observe(Game.new(1).view(None))


@pytest.mark.thorough
def test_without_the_extra_the_lab_loads_and_the_environment_says_what_to_install():
    code = "import sys; sys.modules.update(pettingzoo=None, gymnasium=None); import ratti_lab.cli, ratti_lab.rl"
    result = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert "Install ratti[rl]" in result.stderr.splitlines()[-1]


def test_the_example_plays_in_the_environment_and_as_a_bot(tmp_path, capsys, monkeypatch):
    monkeypatch.setattr(sys, "path", list(sys.path))  # loading a bot adds its folder
    section = (DOCS / "bots.md").read_text(encoding="utf-8").partition("## Reinforcement learning")[2]
    file = tmp_path / "policy.py"
    file.write_text(re.search("```python\n(.*?)```", section, re.DOTALL)[1], encoding="utf-8")
    runpy.run_path(str(file), run_name="__main__")
    rewards = dict(line.split() for line in capsys.readouterr().out.splitlines())
    assert rewards.keys() == {"player_0", "player_1"} and sum(map(int, rewards.values())) == 0
    bot, game = CheckedBot(bot_option(f"{file}:PolicyBot"), 1), Game.new(1, stall_rule=True)
    while not game.is_over:
        game.apply(bot.choose(game.view(game.to_act)))


def test_the_python_page_has_its_names():
    page = (DOCS / "python.md").read_text(encoding="utf-8")
    assert [name for name in rl.__all__ if f"| `{name}" not in page] == []
