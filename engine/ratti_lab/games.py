"""Plays bot games in bulk. Each game has a seed of its own, so the number of cores changes nothing."""

import random
from collections.abc import Iterator
from concurrent.futures import Executor
from dataclasses import dataclass

from ratti_engine import Deck
from ratti_engine.bots.ladder import CHAMPION
from ratti_engine.bots.loading import NamedBot
from ratti_engine.simulation.games import PlayedGame, play_game


@dataclass(frozen=True, slots=True)
class Run:
    """All that decides a row of games between two bots."""

    bots: tuple[NamedBot, NamedBot]
    deck: Deck
    seed: int
    both_seats: bool = False
    keep_log: bool = False

    def play(self, number: int) -> PlayedGame:
        """Plays one game, in a worker."""
        random.seed(f"shared:{self.seed}:{number}")  # so that a bot which calls `random.choice` repeats too
        return play_game(self.bots, self.deck, self.seed, number, both_seats=self.both_seats, keep_log=self.keep_log)

    def games(self, pool: Executor, count: int) -> Iterator[PlayedGame]:
        """Yields the first `count` games, in order."""
        are_quick = all(bot.is_level and bot.name not in ("expert", CHAMPION) for bot in self.bots)
        return pool.map(self.play, range(count), chunksize=10 if are_quick else 1)
