"""Opponents. Each decides from a view, so none can cheat."""

import os
import random
from typing import Protocol

from ..actions import Action
from ..errors import IllegalAction, quoted
from ..view import View
from .ladder import RUNGS
from .simple import EasyBot, NormalBot

NAMED_LEVELS = ("easy", "normal", "hard", "expert")
LEVELS = (*NAMED_LEVELS, *RUNGS)
NETWORK_LEVELS = ("hard", "expert", *RUNGS)


class Bot(Protocol):
    def choose(self, view: View) -> Action:
        """Returns the action to take. `view` must be that of the seat to act."""


def create_bot(level: str, seed: int | None = None) -> Bot:
    """Makes a bot of one of `LEVELS`. With a seed, it repeats its choices."""
    return _Guarded(_build(level, seed, 1.0))


def choose_move(level: str, view: View, seed: int | None, effort: float = 1.0) -> Action:
    """Chooses one move. It is a plain function, so that another process can run it. `effort` scales the search."""
    return _build(level, seed, effort).choose(view)


def use_one_core() -> None:
    """Keeps NumPy to one thread, which is faster for matrices this small. Call it before NumPy loads."""
    for variable in ("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"):
        os.environ[variable] = "1"


def _build(level: str, seed: int | None, effort: float) -> Bot:
    if level == "easy":
        return EasyBot(random.Random(seed))
    if level == "normal":
        return NormalBot()
    if level in NETWORK_LEVELS:
        from .search import ChampionBot, ExpertBot, HardBot  # NumPy loads only for those who need it
        from .styled import StyledBot

        if level in RUNGS:
            style = RUNGS[level]
            return StyledBot(style) if style else ChampionBot(random.Random(seed), effort)
        return HardBot() if level == "hard" else ExpertBot(random.Random(seed), effort)
    raise ValueError(f"There is no bot level {quoted(level)}. The levels are {', '.join(LEVELS)}.")


class _Guarded:
    def __init__(self, bot: Bot) -> None:
        self._bot = bot

    def choose(self, view: View) -> Action:
        if not view.legal_actions():
            raise IllegalAction("A bot needs the view of the seat that must act.")
        return self._bot.choose(view)
