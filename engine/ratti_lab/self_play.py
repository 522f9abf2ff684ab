"""Plays the network against itself, and turns the games into training targets by TD(lambda)."""

import random

import numpy as np

from ratti_engine.bots.features import Floats, Rows, row
from ratti_engine.bots.lookahead import QUICK, action_values, best_actions, result_for
from ratti_engine.bots.network import Network
from ratti_engine.bots.simple import NormalBot
from ratti_engine.game import Game

TRACE_DECAY = 0.7
EXPLORATION = 0.03  # share of moves made at random, so that the network also knows odd positions
LONGEST_GAME = 300  # turns; an untrained network can dither for thousands


def play(network: Network, seed: int, count: int) -> tuple[Rows, Floats]:
    """Plays `count` games, and returns every position as each seat saw it, with the value it should have had."""
    source = random.Random(seed)
    games = [Game.new(source.getrandbits(64), stall_rule=True) for _ in range(count)]
    seen: list[list[tuple[int, ...]]] = [[] for _ in games]  # seat 0's row, then seat 1's, turn by turn
    explored: list[set[int]] = [set() for _ in games]
    running = list(range(count))
    while running:
        for index, values in zip(running, action_values(network, [games[i] for i in running], QUICK), strict=True):
            game = games[index]
            if game.state.cheese is None:
                seen[index] += (row(game.state, 0), row(game.state, 1))
            choice = values.index(max(values))
            if source.random() < EXPLORATION:
                choice = source.randrange(len(values))
                explored[index].add(len(seen[index]) // 2 - 1)
            game.apply(game.legal_actions()[choice])
        running = [i for i in running if not games[i].is_over and games[i].state.turn_number < LONGEST_GAME]
    rows = np.array([position for positions in seen for position in positions], np.int16)
    chances = network.chances(rows).tolist()
    targets: list[float] = []
    for game, positions, random_turns in zip(games, seen, explored, strict=True):
        targets += _targets(game, chances[len(targets) : len(targets) + len(positions)], random_turns)
    return rows, np.array(targets, np.float32)


def _targets(game: Game, chances: list[float], random_turns: set[int]) -> list[float]:
    targets = list(chances)
    for seat in (0, 1):
        ahead = result_for(game.state, seat)
        for index in range(len(chances) - 2 + seat, -1, -2):
            if index // 2 in random_turns:
                ahead = chances[index]  # what followed a random move says nothing about this position
            targets[index] = ahead
            ahead = TRACE_DECAY * ahead + (1 - TRACE_DECAY) * chances[index]
    return targets


def wins_against_normal(network: Network, seed: int, count: int) -> int:
    """Counts the network's wins against the `normal` bot, to report progress. They never feed training."""
    games = {index: Game.new(seed + index, stall_rule=True) for index in range(count)}
    baseline, wins = NormalBot(), 0
    while games:
        for index, game in list(games.items()):
            while game.to_act == 1 - index % 2:
                game.apply(baseline.choose(game.view(game.to_act)))
            if game.is_over:
                wins += games.pop(index).winner == index % 2
        for game, action in zip(games.values(), best_actions(network, list(games.values()), QUICK), strict=True):
            game.apply(action)
    return wins
