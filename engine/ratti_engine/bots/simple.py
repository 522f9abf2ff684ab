"""The bots that follow a few rules of thumb."""

import random

from ..actions import CHEESE_CHOICES, DRAW, ROTATE, Action, Cheese, Play
from ..cards import Kind, Slots, Spin, of_kind, totals
from ..view import RobotView, View


def _sides(view: View) -> tuple[RobotView, RobotView]:
    assert view.seat is not None
    return view.robots[view.seat], view.robots[1 - view.seat]


def obvious_cheese(slots: Slots, spin: Spin, their_defence: int) -> Action:
    """Chooses cheese steps by rule of thumb: a hit if there is one, then the most shields, then the fewest steps."""
    arrivals = [totals(slots[spin.arriving(steps)]) for steps in range(4)]
    worth = [100 * (arriving.attack > their_defence) + arriving.defence for arriving in arrivals]
    return CHEESE_CHOICES[worth.index(max(worth))]


class NormalBot:
    """The baseline: it looks one rotation ahead, and takes the first rule that applies."""

    def choose(self, view: View) -> Action:
        mine, theirs = _sides(view)
        their_defence = totals(theirs.slots[0]).defence
        if view.cheese is not None:
            return obvious_cheese(mine.slots, mine.spin, their_defence)
        attack, threat = totals(mine.arriving()).attack, totals(theirs.arriving()).attack
        defence = totals(mine.slots[0]).defence
        weapons = of_kind(view.hand, Kind.WEAPON)
        can_draw = bool(view.pile_size or view.discard)
        if attack > their_defence:
            return ROTATE
        if threat > defence:
            for shield in of_kind(view.hand, Kind.SHIELD):
                if defence + shield.icons >= threat:
                    return Play(shield, 0)
        if attack and threat and weapons and not totals(mine.arriving(2)).attack:
            return Play(weapons[0], mine.spin.arriving(2))
        if attack and attack + totals(weapons).attack <= their_defence and can_draw:
            return DRAW
        if weapons:
            enough = (weapon for weapon in weapons if attack + weapon.icons > their_defence)
            return Play(next(enough, weapons[-1]), mine.spin.arriving(1))
        return DRAW if can_draw else ROTATE


class EasyBot:
    """Loads its wheel and fires it, but never looks at the other robot."""

    def __init__(self, source: random.Random) -> None:
        self._random = source

    def choose(self, view: View) -> Action:
        mine, _ = _sides(view)
        armed = [steps for steps in (1, 2, 3) if totals(mine.arriving(steps)).attack]
        if view.cheese is not None:
            return Cheese(0 if totals(mine.slots[0]).attack or not armed else armed[0])
        if armed and self._random.random() < (0.8 if armed[0] == 1 else 0.5):
            return ROTATE
        if view.hand:
            card = self._random.choice(view.hand)
            distances = (0, 0, 1) if card.kind is Kind.SHIELD else (1, 1, 2, 3)
            return Play(card, mine.spin.arriving(self._random.choice(distances)))
        return DRAW if view.pile_size or view.discard else ROTATE
