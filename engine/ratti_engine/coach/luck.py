"""The luck of a draw or a flip: seat 0's chance after it, less the mean over all that could have happened."""

from collections import Counter

from ..actions import DRAW, Action, Draw, Play
from ..analysis.forecast import outcomes
from ..cards import Card, minus
from ..game import Game
from .chances import chance_in


def luck_of(before: Game, action: Action, after: Game) -> float:
    if isinstance(action, Play):
        return 0.0
    if isinstance(action, Draw):
        cards = before.state.pile or before.state.discard
        ways = [(copies / len(cards), _after_drawing(before, card)) for card, copies in Counter(cards).items()]
    else:
        ways = [(chance, result) for chance, result, _events in outcomes(before, action)]
    if len(ways) == 1:
        return 0.0
    return chance_in(after) - sum(chance * chance_in(result) for chance, result in ways)


def _after_drawing(game: Game, card: Card) -> Game:
    result = game.fork()
    if game.state.pile:
        result.state.pile = (card, *minus(game.state.pile, card))
    result.replay(DRAW, None if game.state.pile else (card, *minus(game.state.discard, card)))
    return result
