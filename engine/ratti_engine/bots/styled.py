"""A bot with a style: it rates moves as `hard` does, but on what it notices, and to its own taste."""

import math
from dataclasses import replace

from ..actions import Action, Draw, Play, Rotate
from ..cards import SLOTS, Kind, plus, totals
from ..view import View
from .ladder import Style
from .network import shipped_network
from .search import rated_actions

HOARD = 7  # cards, at which even a hoarder has enough
CERTAIN = 1e-4  # a chance nearer than this to 0 or 1 has no useful log-odds


class StyledBot:
    def __init__(self, style: Style) -> None:
        self._style = style
        shipped_network()  # loading the weights is no part of a move's time

    def choose(self, view: View) -> Action:
        legal = view.legal_actions()
        rated = [(chance, action) for chance, action in rated_actions(self._noticed(view)) if action in legal]
        return max(rated, key=lambda pair: _log_odds(pair[0]) + self._liking(view, pair[1]))[1]

    def _noticed(self, view: View) -> View:
        """Returns the view as this bot sees it: the cards that it overlooks are as good as discarded."""
        robots, discard = [], view.discard
        for seat, robot in enumerate(view.robots):
            sight = self._style.sees_mine if seat == view.seat else self._style.sees_theirs
            overlooked = [slot for slot in range(SLOTS) if robot.spin.arriving(slot) >= sight]
            discard = plus(discard, *(card for slot in overlooked for card in robot.slots[slot]))
            slots = tuple(() if slot in overlooked else cards for slot, cards in enumerate(robot.slots))
            robots.append(replace(robot, slots=slots))
        return replace(view, robots=(robots[0], robots[1]), discard=discard)

    def _liking(self, view: View, action: Action) -> float:
        assert view.seat is not None
        style, mine, theirs = self._style, view.robots[view.seat], view.robots[1 - view.seat]
        if isinstance(action, Draw):
            return style.drawing if len(view.hand) < HOARD else 0
        if isinstance(action, Rotate):
            is_armed = any(totals(cards).attack for cards in mine.slots)
            return (style.rotating if is_armed else 0) + (style.firing if totals(mine.arriving()).attack else 0)
        if not isinstance(action, Play):
            return 0
        if action.card.kind is not Kind.WEAPON:
            return style.shields if action.card.kind is Kind.SHIELD else style.cheese
        is_stacked = totals(mine.slots[action.slot]).attack > 0
        is_far = mine.spin.arriving(action.slot) > 1
        lies_in_wait = action.slot == mine.spin.arriving(1) and totals(theirs.arriving()).attack > 0
        likings = (style.stacking, is_stacked), (style.ambush, lies_in_wait), (style.winding, is_far)
        return sum(liking for liking, applies in likings if applies)


def _log_odds(chance: float) -> float:
    chance = min(max(chance, CERTAIN), 1 - CERTAIN)
    return math.log(chance / (1 - chance))
