import itertools
import json
import random
from collections import Counter
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ratti_engine import Attacked, Card, Ended, Game, IllegalAction, InvalidData, MalformedAction, Play, Reshuffled
from ratti_engine.actions import parse_action
from ratti_engine.cards import shields_spent
from ratti_engine.events import visible_to
from support.games import JSON, damaged, position, random_game, robot, with_other_secrets

CASES = json.loads((Path(__file__).parent / "cases/rules.json").read_text())
SEEDS, LENGTHS = st.integers(0, 10**6), st.integers(0, 200)


def essentials(written):
    robots = [
        {
            **side,
            "hand": sorted(side["hand"]),
            "flips": sorted(side["flips"]),
            "slots": list(map(sorted, side["slots"])),
        }
        for side in written["robots"]
    ]
    turn = written["turn"] if written["winner"] is None else None
    return turn, written["cheese"], written["winner"], written["pile"], sorted(written["discard"]), robots


def all_cards(game):
    written = game.position()
    held = [card for side in written["robots"] for group in (side["hand"], *side["slots"]) for card in group]
    return Counter(written["pile"] + written["discard"] + held)


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_case(case):
    game = Game.from_position(case["position"])
    *lead_up, last = case["actions"]
    for action in lead_up:
        game.apply(action)
    if case["result"] is None:
        before = game.position()
        with pytest.raises(IllegalAction):
            game.apply(last)
        assert game.position() == before
    else:
        game.apply(last)
        assert essentials(game.position()) == essentials(case["result"])


def test_the_deal():
    game = Game.new(seed=1, spins=("cw", "ccw"))
    assert all_cards(game) == {"W1": 12, "W2": 10, "W3": 5, "S1": 5, "S2": 7, "S3": 5, "C": 8}
    assert [
        (len(side["hand"]), side["life"], len(side["flips"]), side["spin"]) for side in game.position()["robots"]
    ] == [
        (3, 5, 2, "cw"),
        (3, 5, 2, "ccw"),
    ]
    assert game.to_act == 0
    assert game.position() == Game.new(seed=1, spins=("cw", "ccw")).position() != Game.new(seed=2).position()


@given(SEEDS)
def test_random_games_conserve_cards_and_end_every_chain(seed):
    game, source = Game.new(seed), random.Random(seed)
    deck = all_cards(game)
    for _ in range(150):
        if game.is_over:
            break
        legal = game.legal_actions()
        assert len(set(legal)) == len(legal) and legal == game.view(game.to_act).legal_actions()
        events = game.apply(str(source.choice(legal[:3] + legal)))
        assert sum(isinstance(event, Attacked) for event in events) <= 27
        assert all_cards(game) == deck
    assert Game.from_position(json.loads(json.dumps(game.position()))).position() == game.position()


@given(SEEDS, LENGTHS)
def test_exactly_the_legal_actions_are_accepted_and_the_rest_change_nothing(seed, length):
    game = random_game(seed, length)
    before, legal = game.position(), set(map(str, game.legal_actions()))
    plays = [f"play {card} {slot}" for card in ("W1", "W3", "S2", "C", "W9") for slot in (0, 5, 6)]
    for action in ["draw", "rotate", *plays, *(f"cheese {steps}" for steps in range(5))]:
        if action in legal:
            assert game.fork().apply(action)
        else:
            with pytest.raises(IllegalAction):
                game.apply(action)
        assert game.position() == before


@given(SEEDS, LENGTHS, st.sampled_from([0, 1, None]))
def test_hidden_cards_show_in_no_view_and_no_event(seed, length, seat):
    game = random_game(seed, length)
    twin = with_other_secrets(game, seat, random.Random(seed))
    assert game.view(seat) == twin.view(seat)
    if game.to_act != seat and "draw" in map(str, game.legal_actions()):
        assert visible_to(seat, game.apply("draw")) == visible_to(seat, twin.apply("draw"))
        assert game.view(seat).as_json() == twin.view(seat).as_json()


@given(SEEDS, LENGTHS)
def test_events_alone_carry_a_view_to_the_next_board(seed, length):
    game = random_game(seed, length)
    for action in game.legal_actions()[:4]:
        after, view = game.fork(), game.view(0)
        for event in visible_to(0, after.apply(action)):
            view = view.after(event)
        if not after.is_over:
            expected = after.view(0)
            assert (view.robots, view.discard, view.pile_size) == (
                expected.robots,
                expected.discard,
                expected.pile_size,
            )


@given(st.lists(st.integers(1, 9), max_size=8), st.integers(1, 30))
def test_shields_are_spent_as_a_search_of_every_subset_would(icons, attack):
    subsets = [chosen for size in range(9) for chosen in itertools.combinations(sorted(icons, reverse=True), size)]
    enough = [chosen for chosen in subsets if sum(chosen) >= attack]
    best = min(enough, key=lambda chosen: (sum(chosen), len(chosen), [-each for each in chosen]), default=icons)
    spent = shields_spent(tuple(sorted(Card(f"S{each}") for each in icons)), attack)
    assert [card.icons for card in spent] == sorted(best)


def test_a_finished_game_hides_nothing():
    game = Game.from_position(position(robot(s5="W1", flips=(3, 1)), robot("S1", life=1)))
    assert game.view(0).robots[1].hand is None and game.view(0).robots[0].flips == ()
    game.apply("rotate")
    assert game.view(None).robots[1].hand == ("S1",) and game.view(None).robots[0].flips == (3, 1)


def test_a_reshuffle_is_announced():
    assert Game.from_position(position(pile="", discard=["C", "W1"])).apply("draw")[0] == Reshuffled(2)


@pytest.mark.parametrize(("life", "winner"), [(5, None), (4, 0)])
def test_twelve_idle_rotations_stall(life, winner):
    game = Game.from_position(position(robot(), robot(life=life), stall_rule=True))
    for action in ["rotate"] * 11 + ["draw"] + ["rotate"] * 11:
        game.apply(action)
    assert game.apply("rotate")[-1] == Ended(winner, "stall")


def test_the_stall_rule_is_off_by_default():
    game = Game.new(1)
    for _ in range(250):
        game.apply("rotate")
    assert not game.is_over


def test_only_a_hit_resets_the_two_hundred_even_across_a_cheese_choice():
    late = {"stall_rule": True, "hitless_turns": 199}
    blocked = Game.from_position(position(robot(s5="W1"), robot(s0="S1", life=2), **late))
    assert blocked.apply("rotate")[-1] == Ended(0, "no_hits")
    hit = Game.from_position(position(robot(s5="W1"), robot(s5="C"), **late))
    hit.apply("rotate")
    hit = Game.from_position(hit.position())
    hit.apply("cheese 0")
    assert not hit.is_over and hit.position()["hitless_turns"] == 0


@pytest.mark.parametrize(
    "text", ["", "fly", "play", "play W2", "play X1 2", "play W1 6", "play W1 -1", "cheese ²", 7, None]
)
def test_malformed_actions_are_told_from_illegal_ones(text):
    with pytest.raises(MalformedAction):
        Game.new(1).apply(text)


def test_notation_forgives_case_and_spaces():
    assert parse_action("  PLAY  w2\t5\r\n") == Play(Card.W2, 5) == Play("W2", 5)


@pytest.mark.parametrize(
    ("written", "cause"),
    [
        ([], "position must hold"),
        (position(turn=True), "turn must be a whole number"),
        (position(pile="W0"), "pile holds 'W0'"),
        (position(robot(life=6)), r"robots\[0\].life"),
        (position(robot(life=0)), "winner does not agree"),
        (position(winner=1), "winner does not agree"),
        (position(robot(flips=(2, 2))), "twice"),
        (position(pile="W1 " * 501), "0-500 items"),
    ],
)
def test_a_malformed_position_names_its_cause(written, cause):
    with pytest.raises(InvalidData, match=cause):
        Game.from_position(written)


@given(st.text() | JSON | st.from_regex(r"(play|cheese) \w{1,2} ?\d", fullmatch=True))
def test_fuzzed_notation_round_trips_or_is_malformed(text):
    try:
        action = parse_action(text)
    except MalformedAction as error:
        assert str(error).isprintable()
    else:
        assert parse_action(str(action)) == action


@given(damaged(random_game(3, 40).position()))
def test_a_fuzzed_position_is_refused_or_playable(written):
    try:
        game = Game.from_position(written)
    except InvalidData as error:
        assert str(error).isprintable()
    else:
        assert all(game.fork().apply(action) for action in game.legal_actions())
