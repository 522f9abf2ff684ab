"""Sums up how a deck plays."""

from collections.abc import Sequence

from .games import GameTally
from .statistics import Estimate, median, ratio, share


def deck_figures(games: Sequence[GameTally]) -> dict[str, Estimate]:
    count = len(games)
    return {
        "median_turns": median([game.turns for game in games]),
        "first_player_wins": share(sum(game.winner == 0 for game in games), count),
        "blocked_attacks": ratio([game.blocked for game in games], [game.attacks for game in games]),
        "games_with_chain": share(sum(game.longest_chain > 1 for game in games), count),
        "median_longest_chain": median([game.longest_chain for game in games]),
        "stalls": share(sum(game.stalled for game in games), count),
    }
