"""The move that the coach suggests."""

import random

from ..actions import Action
from ..view import View
from .chances import rated_moves
from .judging import Grade


def choose_hint(view: View, seed: int | None, effort: float = 1.0) -> tuple[Action, int | None]:
    """Returns a good move, and in how many turns it wins by force, if it does.

    It searches only among the moves that a review would not mark. With no effort it gives the review's own best.
    """
    from ..bots.search import ExpertBot

    best = rated_moves(view)[0]
    if best.wins_in:
        return best.action, best.wins_in
    return ExpertBot(random.Random(seed), effort, margin=Grade.DOUBTFUL / 100).choose(view), None
