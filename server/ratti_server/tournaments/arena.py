"""Pairs the players of an arena who are free."""

import random
from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from .matching import Pair, cheapest_pairs, ordered
from .scoring import Tally, starter_first

_REPEAT, _LATECOMER, _RANK_GAP, _CHANCE = 10**18, 10**13, 10**5, 10**2  # each outweighs all after it


class Free(NamedTuple):
    tally: Tally
    rank: int
    may_repeat: bool  # nobody else is likely to be free soon


def pair_free(free: Sequence[Free], seed: int) -> list[Pair]:
    """Pairs the free players, given longest wait first. An odd one out is a latecomer; each pair's starter is first."""
    source, costs = random.Random(seed), {}
    for (one_place, one), (other_place, other) in combinations(enumerate(free), 2):
        is_repeat = one.tally.opponents[-1:] == [other.tally.number] or other.tally.opponents[-1:] == [one.tally.number]
        if not is_repeat or (one.may_repeat and other.may_repeat):
            costs[ordered(one.tally.number, other.tally.number)] = (
                is_repeat * _REPEAT
                + (one_place + other_place) * _LATECOMER
                + (one.rank - other.rank) ** 2 * _RANK_GAP
                + int(source.random() * _CHANCE)
            )
    tallies = {each.tally.number: each.tally for each in free}
    return [starter_first(*source.sample([tallies[one], tallies[other]], 2)) for one, other in cheapest_pairs(costs)]
