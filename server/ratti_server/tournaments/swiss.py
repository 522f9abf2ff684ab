"""Pairs one round of a Swiss.

The rules rank: no repeat; no second bye, and none after a win by forfeit; no seat that a player objects to, outside
the last round; the bye for a low score; like scores together; even starts. The first three are FIDE's C.04.1.

The best round can leave no way to pair a later one, once the rounds number more than half the field. A round is then
taken only with a *reserve*: some way to pair all the later ones. If none is found, the last reserve gives the round.
"""

import heapq
import random
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from .matching import Pair, cheapest_pairs, ordered
from .scoring import Tally, starter_first

BYE = 0  # meets whoever sits out; entrants are numbered from 1
Schedule = list[list[Pair]]
CANDIDATES, SETBACKS = 12, 60  # how hard to look for a reserve
# Each outweighs all that the ones after it can add up to.
_SECOND_BYE, _BYE_AFTER_FORFEIT, _WRONG_SEAT = 10**28, 10**27, 10**24
_BYE_SCORE, _SCORE_GAP, _STARTS, _CHANCE = 10**20, 10**12, 10**5, 10**2


class Round(NamedTuple):
    pairs: list[Pair]  # the leaders first, and in each the starter first
    bye: int | None
    reserve: Schedule


def round_robin_length(players: int) -> int:
    return players if players % 2 else players - 1


def pair_round(field: Sequence[Tally], later_rounds: int, reserve: Schedule, seed: int) -> Round | None:
    """Pairs the next round. Returns None if every way to do so would repeat a game."""
    source, size = random.Random(seed), len(field) + len(field) % 2
    costs = _costs(field, source, is_last=not later_rounds)
    chosen = cheapest_pairs(costs)
    if 2 * len(chosen) < size:
        return None
    fair = {pair: cost for pair, cost in costs.items() if cost < _SECOND_BYE}
    fewest_left = min(Counter(player for pair in fair for player in pair).values())
    # By Dirac's theorem, a round can be paired while everyone has half the field left to meet.
    if later_rounds and fewest_left - later_rounds < size // 2 and all(pair in fair for pair in chosen):
        chosen, reserve = _with_a_way_on(chosen, fair, min(later_rounds, fewest_left - 1), reserve, source)
    else:
        reserve = []
    by_number = {each.number: each for each in field}
    games = [source.sample([by_number[one], by_number[other]], 2) for one, other in chosen if one != BYE]
    games.sort(key=lambda both: -sum(each.points for each in both))
    bye = next((other for one, other in chosen if one == BYE), None)
    return Round([starter_first(*both) for both in games], bye, reserve)


def _costs(field: Sequence[Tally], source: random.Random, *, is_last: bool) -> dict[Pair, int]:
    """Works out the cost of each pair that has not met, and of each bye."""
    costs, met = {}, {each.number: set(each.opponents) for each in field}
    starts = {each.number: each.starts for each in field}
    objections = {each.number: (each.objects_to(0), each.objects_to(1)) for each in field}
    for one, other in combinations(field, 2):
        if other.number not in met[one.number]:
            ones, others = objections[one.number], objections[other.number]
            wrong_seats = 0 if is_last else min(ones[0] + others[1], ones[1] + others[0])
            gap = int(2 * (one.points - other.points))
            fewer, more = sorted((starts[one.number], starts[other.number]))
            unevenness = (fewer + 1) ** 2 + (more - 1) ** 2
            costs[ordered(one.number, other.number)] = (
                wrong_seats * _WRONG_SEAT + gap**2 * _SCORE_GAP + unevenness * _STARTS + int(source.random() * _CHANCE)
            )
    fewest_byes = min(each.byes for each in field)
    for each in field if len(field) % 2 else ():
        costs[BYE, each.number] = (
            (each.byes - fewest_byes) * _SECOND_BYE
            + bool(each.forfeit_wins) * _BYE_AFTER_FORFEIT
            + int(2 * each.points) * _BYE_SCORE
            + each.starts**2 * _STARTS
        )
    return costs


def _with_a_way_on(
    best: list[Pair], costs: dict[Pair, int], later_rounds: int, reserve: Schedule, source: random.Random
) -> tuple[list[Pair], Schedule]:
    for candidate in _cheapest_first(best, costs):
        if (found := _find_schedule(costs.keys() - candidate, len(best), later_rounds, source)) is not None:
            return candidate, found
    players = sorted({player for pair in costs for player in pair})
    for schedule in (reserve, _round_robin(players)):
        usable = [each for each in schedule if len(each) == len(best) and all(pair in costs for pair in each)]
        if len(usable) > later_rounds:
            usable.sort(key=lambda each: sum(costs[pair] for pair in each))
            return usable[0], usable[1:]
    return best, []  # the field has changed


def _cheapest_first(best: list[Pair], costs: dict[Pair, int]) -> Iterator[list[Pair]]:
    """Yields `best`, and then the next cheapest rounds, each of which does without a pair of an earlier one."""
    queue: list[tuple[int, list[Pair], list[Pair]]] = [(0, best, [])]
    seen = [best]
    for _ in range(CANDIDATES):
        if not queue:
            return
        _cost, candidate, barred = heapq.heappop(queue)
        yield candidate
        for pair in candidate:
            other = cheapest_pairs({each: cost for each, cost in costs.items() if each != pair and each not in barred})
            if len(other) == len(best) and other not in seen:
                seen.append(other)
                heapq.heappush(queue, (sum(costs[each] for each in other), other, [*barred, pair]))


def _find_schedule(unmet: set[Pair], tables: int, rounds: int, source: random.Random) -> Schedule | None:
    """Pairs each round at random, and at a dead end takes back the last few."""
    schedule: Schedule = []
    setbacks = 0
    while len(schedule) < rounds:
        left = sorted(unmet.difference(*schedule))
        pairs = cheapest_pairs({pair: source.randrange(_CHANCE) for pair in left})
        if len(pairs) == tables:
            schedule.append(pairs)
        elif not schedule or (setbacks := setbacks + 1) > SETBACKS:
            return None
        else:
            del schedule[-source.randint(1, 4) :]
    return schedule


def _round_robin(players: list[int]) -> Schedule:
    """Schedules everyone against everyone, by the circle method."""
    fixed, *ring = players
    schedule = []
    for turn in range(len(ring)):
        seats = [fixed, *ring[turn:], *ring[:turn]]
        schedule.append([ordered(seats[index], seats[-1 - index]) for index in range(len(seats) // 2)])
    return schedule
