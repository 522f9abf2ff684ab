"""From a view to JSON and back, and from a view to a game."""

import json
from collections import Counter
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ratti_engine import Game, InvalidData, View, create_bot
from support.games import damaged, position, random_game, robot

VIEWS = st.builds(
    lambda seed, actions, seat: random_game(seed, actions).view(seat),
    st.integers(0, 10**6),
    st.integers(0, 150),
    st.sampled_from([0, 1, None]),
)


def sent(view):
    return json.loads(json.dumps(view.as_json()))


def last_view(seed):
    game, bot = Game.new(seed, stall_rule=True), create_bot("normal")
    while not game.is_over:
        game.apply(bot.choose(game.view(game.to_act)))
    return game.view(0)


@given(VIEWS | st.builds(last_view, st.integers(0, 100)), st.integers())
def test_a_view_comes_back_from_json_and_from_a_game_that_was_dealt_for_it(view, seed):
    assert View.from_json(sent(view)) == View.from_json(view.as_json()) == view
    guess = Game.from_view(view, seed=seed)
    assert guess.view(view.seat) == view
    assert Game.from_position(guess.position()).state.deck == view.deck
    assert Game.from_view(view, seed=seed).position() == guess.position()


def test_each_unseen_card_and_life_card_is_dealt_as_often_as_it_should_be():
    start = position(robot("C"), robot("W1", life=3, flips=(4, 1)), pile="S1 S1 S1")
    view = Game.from_position({**start, "life_cards": [[4, 1], [4, 2], [4, 2], [3, 1]]}).view(0)
    theirs = [Game.from_view(view, seed=seed).position()["robots"][1] for seed in range(1200)]
    assert Counter(each["hand"][0] for each in theirs) == pytest.approx({"W1": 300, "S1": 900}, abs=45)
    assert Counter(tuple(each["flips"]) for each in theirs) == pytest.approx({(4, 1): 400, (4, 2): 800}, abs=45)


def test_a_field_from_a_later_release_is_ignored():
    view = Game.new(1).view(0)
    assert View.from_json({**sent(view), "weather": "fine"}) == view


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"pile_size": 3}, "do not add up"),
        ({"discard": ["W9"]}, "its deck lacks"),
        ({"turn": None}, "turn must be a whole number"),
        ({"robots": [{}, {}]}, r"robots\[0\] lacks 'life'"),
    ],
)
def test_a_wrong_view_is_refused_with_its_cause(change, cause):
    with pytest.raises(InvalidData, match=cause):
        View.from_json({**sent(Game.new(1).view(0)), **change})


@given(damaged(sent(random_game(3, 40).view(0))))
def test_a_damaged_view_is_refused_or_can_be_played_from(document):
    with suppress(InvalidData):
        guess = Game.from_view(View.from_json(document), seed=1)
        for action in guess.legal_actions():
            guess.copy().apply(action)


def test_a_copy_shuffles_as_its_original_will_and_leaves_it_alone():
    start = position(pile="", discard=["W1", "W2", "W3", "S1", "S2", "S3", "C"])
    game, twin = (Game.from_position(start, seed=5) for _ in range(2))
    before, copy = game.position(), game.copy()
    copy.apply("draw")
    assert game.position() == before
    game.apply("draw")
    twin.apply("draw")
    assert game.position() == twin.position() == copy.position()


def test_an_unseeded_game_can_be_copied():
    game = Game.new()
    assert game.copy().position() == game.position()
