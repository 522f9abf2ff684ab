"""A Monte Carlo bot: it tries each move on several guesses at the hidden cards, and keeps the one that fares best.

Try it with: ratti-lab match monte_carlo_bot.py:MonteCarlo normal --games 20
"""

import random

from ratti_engine import Game, create_bot

GUESSES = 16
ACTIONS_AHEAD = 10


class MonteCarlo:
    def __init__(self, seed=None):
        self.random = random.Random(seed)
        self.stand_in = create_bot("normal")  # plays both seats after the move that is being tried

    def choose(self, view):
        # Every move meets the same guesses, so that luck cancels out.
        guesses = [Game.from_view(view, seed=self.random.getrandbits(64)) for _ in range(GUESSES)]

        def total(action):
            return sum(self.try_out(action, guess.copy(), view.seat) for guess in guesses)

        return max(view.legal_actions(), key=total)

    def try_out(self, action, game, seat):
        """Plays a little way on, and returns how well `seat` then stands."""
        game.apply(action)
        for _ in range(ACTIONS_AHEAD):
            if game.is_over:
                return {seat: 5, 1 - seat: -5, None: 0}[game.winner]
            game.apply(self.stand_in.choose(game.view(game.to_act)))
        robots = game.view(seat).robots
        return worth(robots[seat]) - worth(robots[1 - seat])


def worth(robot):
    cards = robot.hand_size + sum(len(slot) for slot in robot.slots)
    return robot.life + 0.1 * cards
