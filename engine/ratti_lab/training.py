"""Trains the value network. One seed gives the same weights on any number of cores."""

from collections.abc import Callable
from concurrent.futures import Executor
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from zipfile import BadZipFile

import numpy as np

from ratti_engine.bots.features import Floats, Rows
from ratti_engine.bots.network import Network
from ratti_engine.errors import InvalidData
from ratti_engine.files import replacing

from . import self_play

BATCH_GAMES = 64
ROUND_BATCHES = 4
ROUND_GAMES = BATCH_GAMES * ROUND_BATCHES
MINIBATCH = 256
FIRST_RATE, LAST_RATE = 1e-3, 3e-5
CHECKPOINT_ROUNDS = 40
REPORT_GAMES = 400


@dataclass
class Learner:
    """The network, and Adam's running moments."""

    network: Network
    means: list[Floats]
    squares: list[Floats]
    rounds: int = 0

    @classmethod
    def fresh(cls, seed: int) -> "Learner":
        network = Network.untrained(np.random.default_rng(seed))
        means = [np.zeros_like(parameter) for parameter in network.parameters]
        return cls(network, means, [mean + np.float32(1e-6) for mean in means])

    def learn(self, rows: Rows, targets: Floats, rate: float, generator: np.random.Generator) -> None:
        order = generator.permutation(len(rows))
        for start in range(0, len(order) - MINIBATCH + 1, MINIBATCH):
            batch = order[start : start + MINIBATCH]
            gradients = self._gradients(rows[batch], targets[batch])
            for parameter, gradient, mean, square in zip(
                self.network.parameters, gradients, self.means, self.squares, strict=True
            ):
                # The tiny terms keep unused weights' moments from decaying into slow subnormal numbers.
                mean += 0.1 * (gradient - mean) + 1e-20
                square += 0.001 * (gradient * gradient - square) + 1e-20
                parameter -= rate * mean / (np.sqrt(square) + 1e-7)
        self.rounds += 1

    def _gradients(self, rows: Rows, targets: Floats) -> list[Floats]:
        """Returns the gradients of the cross-entropy between the network's chances and the targets."""
        *layers, chances = self.network.activations(rows)
        error = (chances - targets[:, None]) / np.float32(len(rows))
        gradients: list[Floats] = []
        for depth in reversed(range(len(layers))):
            gradients[:0] = [layers[depth].T @ error, error.sum(axis=0)]
            if depth:
                error = (error @ self.network.parameters[2 * depth].T) * (layers[depth] > 0)
        return gradients


def train(pool: Executor, seed: int, games: int, output: Path, report: Callable[[int, float | None], None]) -> None:
    """Trains a network and writes its weights to `output`, going on from its checkpoint if there is one.

    `report` gets the games played and, at each checkpoint, the share of wins against `normal`.
    """
    rounds = -(-games // ROUND_GAMES)
    checkpoint = output.with_suffix(".checkpoint.npz")
    learner = _restore(checkpoint, seed, games) if checkpoint.exists() else Learner.fresh(seed)
    while learner.rounds < rounds:
        generator = np.random.default_rng([seed, learner.rounds])
        seeds = generator.integers(2**62, size=ROUND_BATCHES).tolist()
        jobs = [pool.submit(self_play.play, learner.network, each, BATCH_GAMES) for each in seeds]
        rows, targets = zip(*(job.result() for job in jobs), strict=True)
        rate = FIRST_RATE * (LAST_RATE / FIRST_RATE) ** ((learner.rounds / rounds) ** 1.5)
        learner.learn(np.concatenate(rows), np.concatenate(targets), rate, generator)
        wins = None
        if learner.rounds % CHECKPOINT_ROUNDS == 0:
            arrays = [*learner.network.parameters, *learner.means, *learner.squares]
            _save(checkpoint, arrays, run=np.array([seed, games, learner.rounds]))
            wins = self_play.wins_against_normal(learner.network, 0, REPORT_GAMES) / REPORT_GAMES
        report(min(games, learner.rounds * ROUND_GAMES), wins)
    _save(output, learner.network.parameters)
    checkpoint.unlink(missing_ok=True)


def _save(path: Path, arrays: list[Floats], **named: Any) -> None:
    with replacing(path) as file:
        np.savez(file, *arrays, **named)


def _restore(path: Path, seed: int, games: int) -> Learner:
    try:
        with np.load(path, allow_pickle=False) as stored:
            *run, rounds = stored["run"].tolist()
            arrays = [stored[f"arr_{index}"] for index in range(len(stored.files) - 1)]
    except (ValueError, KeyError, EOFError, BadZipFile) as error:
        raise InvalidData("{path} is damaged. Delete it to start afresh.", path=path) from error
    if run != [seed, games]:
        raise InvalidData("{path} is from --seed {seed} --games {games}.", path=path, seed=run[0], games=run[1])
    third = len(arrays) // 3
    return Learner(Network(arrays[:third]), arrays[third : 2 * third], arrays[2 * third :], rounds)
