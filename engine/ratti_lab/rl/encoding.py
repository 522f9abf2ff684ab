"""Views and actions as numbers. Trained policies depend on this layout, so it is public and must not change."""

from array import array
from functools import lru_cache
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from ratti_engine.actions import CHEESE_CHOICES, DRAW, ROTATE, Action, Play
from ratti_engine.cards import FULL_LIFE, SLOTS, Card, Cards, Spin
from ratti_engine.deck import MOST_CARDS, LifeCards, possible_life_cards
from ratti_engine.state import HITLESS_TURN_LIMIT, QUIET_TURN_LIMIT
from ratti_engine.view import RobotView, View

Observation = dict[str, NDArray[Any]]

ACTIONS: tuple[Action, ...] = (
    DRAW,
    ROTATE,
    *CHEESE_CHOICES,
    *(Play(card, slot) for card in Card for slot in range(SLOTS)),
)

_ACTION_NUMBERS = {action: number for number, action in enumerate(ACTIONS)}
_CARD_NUMBERS = {card: number for number, card in enumerate(Card)}
_GROUPS = 2 * SLOTS + 3  # both robots' slots, the hand, the discards and the unseen cards
_DECK_LESS_SEEN = np.array([-1] * (_GROUPS - 1) + [1], np.float32)  # one product is quicker than a sum and a difference
_FLIP_POSITIONS = range(FULL_LIFE - 1, 0, -1)


def observation_space() -> spaces.Dict:
    """Makes the space of what `observe` returns. It is the same for every deck."""
    cards = [MOST_CARDS] * (_GROUPS * len(Card))
    robot = [FULL_LIFE, 1, MOST_CARDS, *[1] * len(_FLIP_POSITIONS)]
    table = [MOST_CARDS, 1, 1, 1, 1, 1, 1]
    highest = np.array(cards + robot + robot + table, np.float32)
    return spaces.Dict(
        observation=spaces.Box(np.zeros_like(highest), highest, dtype=np.float32),
        action_mask=spaces.Box(0, 1, (len(ACTIONS),), np.int8),
    )


def observe(view: View) -> Observation:
    """Returns a player's view as the environment gives it, in new arrays under `observation` and `action_mask`."""
    if view.seat is None:
        raise ValueError("An observation needs a player's view, and this one is a spectator's.")
    own, other = view.robots[view.seat], view.robots[1 - view.seat]
    groups = (*own.slots, *other.slots, view.hand, view.discard, view.deck)
    figures = (*_robot_figures(own, view.life_cards), *_robot_figures(other, view.life_cards), *_table_figures(view))
    # Joining bytes is quicker than joining many small arrays.
    numbers = np.frombuffer(bytearray().join([*map(_counts, groups), array("f", figures)]), np.float32)
    counts = numbers[: -len(figures)].reshape(_GROUPS, -1)
    counts[-1] = _DECK_LESS_SEEN.dot(counts)
    return {"observation": numbers, "action_mask": _action_mask(view)}


@lru_cache(maxsize=4096)
def _counts(cards: Cards) -> bytes:
    counts = array("f", [0]) * len(Card)
    for card in cards:
        counts[_CARD_NUMBERS[card]] += 1
    return counts.tobytes()


def _robot_figures(robot: RobotView, life_cards: LifeCards) -> tuple[float, ...]:
    return robot.life, robot.spin is Spin.CW, robot.hand_size, *_flip_chances(life_cards, robot.life, robot.flips)


@lru_cache(maxsize=1024)
def _flip_chances(life_cards: LifeCards, life: int, flips: tuple[int, ...]) -> tuple[float, ...]:
    # A finished game's view shows the covered icons too. They are left out, so that a number keeps one meaning.
    possible = possible_life_cards(life_cards, life, tuple(flip for flip in flips if flip >= life))
    return tuple(sum(position in card for card in possible) / len(possible) for position in _FLIP_POSITIONS)


def _table_figures(view: View) -> tuple[float, ...]:
    return (
        view.pile_size,
        view.turn == view.seat,
        view.cheese == view.seat,
        view.cheese not in (None, view.seat),
        view.hit_this_turn,
        min(view.quiet_turns / QUIET_TURN_LIMIT, 1) if view.stall_rule else 0,
        min(view.hitless_turns / HITLESS_TURN_LIMIT, 1) if view.stall_rule else 0,
    )


def _action_mask(view: View) -> NDArray[np.int8]:
    mask = bytearray(len(ACTIONS))
    for action in view.legal_actions():
        mask[_ACTION_NUMBERS[action]] = 1
    return np.frombuffer(mask, np.int8)
