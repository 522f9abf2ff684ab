"""Winning chances, by the value network and the solver. NumPy loads only where the work is done."""

from typing import NamedTuple

from ..actions import Action
from ..analysis.solver import best_effort_win
from ..game import Game
from ..view import View

POSITIONS_FOR_THREE = 5_000


class RatedMove(NamedTuple):
    action: Action
    chance: float  # the mover's
    wins_in: int | None = None  # turns, by force


def rated_moves(view: View) -> list[RatedMove]:
    """Rates the legal moves by what the mover may know, the best first."""
    from ..bots.search import rated_actions

    win = best_effort_win(view, POSITIONS_FOR_THREE)
    moves = [
        RatedMove(action, 1.0, win.turns) if win and action in win.actions else RatedMove(action, chance)
        for chance, action in rated_actions(view)
    ]
    return sorted(moves, key=lambda move: move.wins_in is None)


def best_move(view: View) -> RatedMove:
    """Returns the move that the network likes best, without looking for a forced win."""
    from ..bots.search import rated_actions

    chance, action = rated_actions(view)[0]
    return RatedMove(action, chance)


def winning_chance(first: View, second: View) -> float:
    """Returns seat 0's chance between turns: the mean of how it looks from each seat."""
    from ..bots.lookahead import position_values
    from ..bots.network import shipped_network

    mine, theirs = (
        float(position_values(shipped_network(), [Game.from_view(view, seed=0)], seat)[0])
        for seat, view in enumerate((first, second))
    )
    return (mine + 1 - theirs) / 2


def chance_in(game: Game) -> float:
    """Returns seat 0's chance of winning at any moment, even during a cheese choice or after the end."""
    chooser = game.state.cheese
    if game.is_over:
        return {0: 1.0, 1: 0.0, None: 0.5}[game.winner]
    if chooser is None:
        return winning_chance(game.view(0), game.view(1))
    chance = best_move(game.view(chooser)).chance
    return 1 - chance if chooser else chance
