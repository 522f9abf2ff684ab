"""What the value network is told about a position: only what one seat may know.

A position is first a short row of counts, cheap to build and to edit. Each count then becomes a run of
"at least n" inputs. Slots go by their distance from the crosshair, so both spins look alike.
"""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from ..analysis.forecast import flip_chance
from ..cards import SLOTS, Card, Cards, Kind, Slots, Spin, totals
from ..state import HITLESS_TURN_LIMIT, State

Rows = NDArray[np.int16]
Floats = NDArray[np.float32]

# Cards of three icons or more share a group, so that the network can play any deck.
GROUPS = 7
GROUP = {
    card: 6 if card is Card.C else (0 if card.kind is Kind.WEAPON else 3) + min(card.icons, 3) - 1 for card in Card
}

# Columns. A wheel is (attack, defence, cheese) for each distance.
MY_WHEEL = 0
THEIR_WHEEL = MY_WHEEL + 3 * SLOTS
MY_HAND = THEIR_WHEEL + 3 * SLOTS
UNSEEN = MY_HAND + GROUPS
MY_LIFE, THEIR_LIFE, MY_FLIP, THEIR_FLIP, THEIR_CARDS, MY_TURN, PILE, QUIET, HITLESS = range(
    UNSEEN + GROUPS, UNSEEN + GROUPS + 9
)
COLUMNS = HITLESS + 1


@lru_cache(maxsize=8192)
def _wheel(slots: Slots, spin: Spin) -> tuple[int, ...]:
    return tuple(count for distance in range(SLOTS) for count in totals(slots[spin.arriving(distance)]))


@lru_cache(maxsize=8192)
def _grouped(cards: Cards) -> tuple[int, ...]:
    counts = [0] * GROUPS
    for card in cards:
        counts[GROUP[card]] += 1
    return tuple(counts)


@lru_cache(maxsize=8192)
def _unseen(pile: Cards, their_hand: Cards) -> tuple[int, ...]:
    return _grouped(tuple(sorted(pile + their_hand)))


def row(state: State, seat: int) -> tuple[int, ...]:
    mine, theirs = state.robots[seat], state.robots[1 - seat]
    return (
        *_wheel(mine.slots, mine.spin),
        *_wheel(theirs.slots, theirs.spin),
        *_grouped(mine.hand),
        *_unseen(state.pile, theirs.hand),
        mine.life,
        theirs.life,
        round(6 * flip_chance(state.life_cards, mine.life, mine.flips)),
        round(6 * flip_chance(state.life_cards, theirs.life, theirs.flips)),
        len(theirs.hand),
        state.turn == seat,
        len(state.pile),
        state.quiet_turns * state.stall_rule,
        state.hitless_turns * state.stall_rule,
    )


def _input_plan() -> tuple[Floats, Floats]:
    """Builds the network's inputs as a matrix and thresholds: each asks whether a signed sum of columns reaches one."""
    sums: list[dict[int, int]] = []
    thresholds: list[int] = []

    def ask(columns: dict[int, int], *levels: int) -> None:
        sums.extend([columns] * len(levels))
        thresholds.extend(levels)

    for wheel, other in ((MY_WHEEL, THEIR_WHEEL), (THEIR_WHEEL, MY_WHEEL)):
        for distance in range(SLOTS):
            ask({wheel + 3 * distance: 1}, 1, 2, 3, 4, 6)
            ask({wheel + 3 * distance + 1: 1}, 1, 2, 3, 4, 6)
            ask({wheel + 3 * distance + 2: 1}, 1, 2)
        ask({wheel + 3: 1, other + 1: -1}, -3, -2, -1, 0, 1, 2, 3, 4)
        # The other pairs that can meet in a chain, by distance. 5 is where a flip sends a wheel.
        for weapon, shield in ((2, 0), (3, 0), (4, 0), (5, 0), (1, 1), (2, 1), (5, 1), (2, 2), (2, 5)):
            ask({wheel + 3 * weapon: 1, other + 3 * shield + 1: -1}, 1)
    for group in range(GROUPS):
        ask({MY_HAND + group: 1}, 1, 2, 3)
        ask({UNSEEN + group: 1}, 1, 3, 6)
    ask(dict.fromkeys(range(MY_HAND, UNSEEN), 1), 1, 2, 3, 4, 6, 8, 11)
    ask({MY_HAND: 1, MY_HAND + 1: 2, MY_HAND + 2: 3}, 1, 2, 3, 5, 8, 12)
    for life, flip in ((MY_LIFE, MY_FLIP), (THEIR_LIFE, THEIR_FLIP)):
        ask({life: 1}, 2, 3, 4, 5)
        ask({flip: 1}, 1, 3, 4, 6)
    ask({MY_LIFE: 1, THEIR_LIFE: -1}, 0, 1)
    ask({THEIR_CARDS: 1}, 1, 2, 3, 4, 5, 7, 10)
    ask({MY_TURN: 1}, 1)
    ask({PILE: 1}, 1, 4, 10, 20, 32)
    ask({QUIET: 1}, 4, 8, 10, 11)
    ask({HITLESS: 1}, HITLESS_TURN_LIMIT - 100, HITLESS_TURN_LIMIT - 30)
    weights = np.zeros((COLUMNS, len(sums)), np.float32)
    for index, columns in enumerate(sums):
        weights[list(columns), index] = list(columns.values())
    return weights, np.array(thresholds, np.float32)


_SUMS, _THRESHOLDS = _input_plan()
INPUTS = len(_THRESHOLDS)


def inputs(rows: Rows) -> Floats:
    sums = rows.astype(np.float32) @ _SUMS
    np.greater_equal(sums, _THRESHOLDS, out=sums, casting="unsafe")
    return sums
