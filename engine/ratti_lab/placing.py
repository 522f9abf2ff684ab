"""Works out a bot's place on the ladder from its results, and which rungs it should play next.

Each bot has a strength, and the log-odds of a win are the difference of two strengths. A *place* is a strength on the
scale of the rungs, so 3.5 is halfway from rung 3 to rung 4.
"""

import math
from bisect import bisect
from collections import Counter
from functools import cache
from itertools import accumulate

from ratti_engine.simulation.statistics import Estimate, Z

# How often each of rungs 2 to 8 beats the one below it, as measured in docs/bots.md.
WINS_OVER_THE_RUNG_BELOW = (0.732, 0.739, 0.776, 0.726, 0.667, 0.718, 0.750)
STRENGTHS = tuple(accumulate((math.log(wins / (1 - wins)) for wins in WINS_OVER_THE_RUNG_BELOW), initial=0.0))
TOP = len(STRENGTHS)
# Those figures have errors of their own, and one style of play suits one opponent more than another. More games
# cure neither, so the interval always allows for this standard error, in rungs.
LADDER_ERROR = 0.25
NARROW_ENOUGH = 1.5  # rungs
_MARGIN = 0.4  # rungs
_STEP = STRENGTHS[-1] / (TOP - 1)
_SCALE = (-_STEP, *STRENGTHS, STRENGTHS[-1] + _STEP)  # the strengths of places 0 to 9
_PLACES = [step / 50 for step in range(-2 * 50, (TOP + 3) * 50 + 1)]


def chance_to_win(place: float, rung: int) -> float:
    below = min(max(math.floor(place), 0), TOP)
    strength = _SCALE[below] + (place - below) * (_SCALE[below + 1] - _SCALE[below])
    return 1 / (1 + math.exp(_SCALE[rung] - strength))


class Placing:
    """What the results so far say of a bot's place. Before any, all places are held equally likely."""

    def __init__(self) -> None:
        self.wins: Counter[int] = Counter()  # all three by rung
        self.ties: Counter[int] = Counter()
        self.games: Counter[int] = Counter()

    def note(self, rung: int, *, won: bool, tied: bool = False) -> None:
        self.games[rung] += 1
        self.wins[rung] += won
        self.ties[rung] += tied

    def place(self) -> Estimate:
        """Estimates the place. 0 stands for anything a rung or more below the ladder, and 9 likewise above it."""
        return Estimate(*(round(min(max(place, 0.0), TOP + 1.0), 2) for place in self._estimate()))

    def is_settled(self) -> bool:
        _, low, high = self._estimate()  # cut off at 0 and 9, an interval would seem narrow too soon
        if low > TOP and TOP not in self.games:
            return False  # nobody is put above a bot that they have never met
        # Without the margin, each round would give a bot at the ladder's end another chance to be put beyond it.
        return high < 1 - _MARGIN or low > TOP + _MARGIN or high - low <= NARROW_ENOUGH

    def next_rungs(self) -> list[int]:
        """Chooses four opponents among the likely places, since an even game tells the most."""
        # The top rung is very slow, and the one below it tells nearly as much of any bot that is not stronger still.
        lowest, *places = self._quantiles(0.025, 0.2, 0.4, 0.6, 0.8)
        needs_top = lowest > TOP - 0.25
        return [min(max(round(place), 1), TOP if needs_top else TOP - 1) for place in places]

    def _estimate(self) -> tuple[float, float, float]:
        low, middle, high = self._quantiles(0.025, 0.5, 0.975)
        allowed = Z * LADDER_ERROR
        return middle, middle - math.hypot(middle - low, allowed), middle + math.hypot(high - middle, allowed)

    def _quantiles(self, *shares: float) -> list[float]:
        logs = [0.0] * len(_PLACES)
        for rung, games in self.games.items():
            points = self.wins[rung] + self.ties[rung] / 2
            logs = [
                so_far + points * win + (games - points) * loss
                for so_far, (win, loss) in zip(logs, _log_chances(rung), strict=True)
            ]
        best = max(logs)
        totals = list(accumulate(math.exp(each - best) for each in logs))
        return [_PLACES[bisect(totals, share * totals[-1])] for share in shares]


@cache
def _log_chances(rung: int) -> list[tuple[float, float]]:
    """Lists the logarithms of the chances to win and to lose, for each of `_PLACES`."""
    return [(math.log(chance), math.log(1 - chance)) for chance in (chance_to_win(place, rung) for place in _PLACES)]
