"""Pairs everyone with everyone."""

from collections.abc import Sequence
from itertools import combinations

from .matching import Pair


def schedule(players: Sequence[int]) -> list[tuple[int, Pair]]:
    """Lists each pair once, with its round and with its starter first, in the order of the rounds.

    Nobody plays twice in a round, and everyone starts half of their games, as nearly as their number allows.
    """
    rounds = len(players) - 1 + len(players) % 2
    games = []
    for low, high in combinations(range(len(players)), 2):
        # In an even field, the last player meets whoever the others leave out.
        number = (2 * low if high == rounds else low + high) % rounds + 1
        first, second = (low, high) if (low + high) % 2 else (high, low)
        games.append((number, (players[first], players[second])))
    return sorted(games)
