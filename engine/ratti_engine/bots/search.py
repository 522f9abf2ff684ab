"""The bots that use the value network."""

import random

import numpy as np

from ..actions import Action
from ..analysis.solver import best_effort_win
from ..game import Game
from ..view import View
from .lookahead import CAREFUL, QUICK, Work, action_values, best_actions, position_values
from .network import Network, shipped_network

CANDIDATES = 5
MARGIN = 0.05  # a move that the network rates this far below its best is not worth a search
TURNS_AHEAD = 4
DEALS_A_ROUND = 10
FEWEST_DEALS = 20  # before any move drops out
BUDGET = 16_000  # evaluations for one move
TRUST = 12  # the network's own rating weighs as much as this many deals
POSITIONS_FOR_THREE = 1_500  # so that looking for a forced win adds little to a move
CONFIDENCE = 1.5  # standard errors behind the leader at which a move drops out


def rated_actions(view: View, network: Network | None = None) -> list[tuple[float, Action]]:
    """Lists each legal action with the mover's chance of winning after it, the best first."""
    # The look-ahead reads nothing hidden, so any deal that fits the view gives the same values.
    [values] = action_values(network or shipped_network(), [Game.from_view(view, seed=0)], CAREFUL)
    return sorted(zip(values, view.legal_actions(), strict=True), key=lambda rated: -rated[0])


class HardBot:
    """Takes the action whose outcomes the network likes best."""

    def __init__(self, network: Network | None = None) -> None:
        self._network = network or shipped_network()

    def choose(self, view: View) -> Action:
        return rated_actions(view, self._network)[0][1]


class ExpertBot:
    """Plays the network's few best moves some turns on, over many guesses at the hidden cards."""

    def __init__(self, source: random.Random, effort: float = 1.0, margin: float = MARGIN) -> None:
        self._random, self._margin = source, margin
        self._budget = int(BUDGET * effort)

    def choose(self, view: View) -> Action:
        rated = rated_actions(view)
        best = rated[0][0]
        priors = {action: value for value, action in rated[:CANDIDATES] if value > best - self._margin}
        results: dict[Action, list[float]] = {action: [] for action in priors}
        work, leader = Work(), rated[0][1]
        cost_each = DEALS_A_ROUND * TURNS_AHEAD * 5.0  # of one move for a round: a guess, until one has been played
        while best < 1 and len(results) > 1 and work.evaluations + cost_each * len(results) <= self._budget:
            before = work.evaluations
            self._play_on(view, results, work)
            cost_each = max(1, work.evaluations - before) / len(results)
            scores = {move: (sum(seen) + TRUST * priors[move]) / (len(seen) + TRUST) for move, seen in results.items()}
            leader = max(scores, key=scores.__getitem__)
            ahead = np.array(results[leader])
            results = {
                move: seen
                for move, seen in results.items()
                if len(seen) < FEWEST_DEALS
                or scores[leader] - scores[move] <= CONFIDENCE * np.std(ahead - seen) / len(seen) ** 0.5
            }
        return leader

    def _play_on(self, view: View, results: dict[Action, list[float]], work: Work) -> None:
        """Plays each candidate move on through one round of deals. All meet the same deals, so luck cancels out."""
        assert view.seat is not None
        network = shipped_network()
        games: list[Game] = []
        for _ in range(DEALS_A_ROUND):
            deal = Game.from_view(view, seed=self._random)
            for action in results:
                games.append(deal.fork())
                games[-1].apply(action)
        horizon = view.turn_number + TURNS_AHEAD
        while running := [game for game in games if not game.is_over and game.state.turn_number <= horizon]:
            for game, action in zip(running, best_actions(network, running, QUICK, work), strict=True):
                game.apply(action)
        values = position_values(network, games, view.seat).tolist()
        for offset, seen in enumerate(results.values()):
            seen += values[offset :: len(results)]


class ChampionBot(ExpertBot):
    """Takes a forced win wherever it can prove one in time."""

    def choose(self, view: View) -> Action:
        if win := best_effort_win(view, POSITIONS_FOR_THREE):
            return next(action for _chance, action in rated_actions(view) if action in win.actions)
        return super().choose(view)
