"""Plays bot games in bulk. Each game has a seed of its own, so the number of cores changes nothing."""

from collections.abc import Callable
from concurrent.futures import Executor
from functools import partial

from ratti_engine import Deck
from ratti_engine.bots.ladder import CHAMPION
from ratti_engine.simulation.games import GameTally, play_game


def play_games(
    pool: Executor, levels: tuple[str, str], deck: Deck, seed: int, count: int, progress: Callable[[int], None]
) -> list[GameTally]:
    played: list[GameTally] = []
    chunk = 1 if {"expert", CHAMPION} & set(levels) else 10
    for game in pool.map(partial(play_game, levels, deck, seed), range(count), chunksize=chunk):
        played.append(game)
        progress(len(played))
    return played
