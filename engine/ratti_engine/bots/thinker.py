"""Keeps bots' thinking off the event loop, and plays their seats."""

import asyncio
import logging
import random
from collections.abc import Callable
from typing import Protocol, TypeVar

from ..actions import Action
from ..errors import Refusal
from ..session import Seat
from ..view import View
from . import NETWORK_LEVELS, choose_move

_log = logging.getLogger(__name__)
Result = TypeVar("Result")
RETRY_SECONDS = 1.0


class Thinker(Protocol):
    @property
    def effort(self) -> float:
        """The share of its full search that a bot may use now."""

    @property
    def for_moves(self) -> "Thinker":
        """The thinker to use for a bot's move, which somebody is waiting for."""

    async def run(self, function: Callable[..., Result], *arguments: object) -> Result:
        """Calls a picklable function away from the event loop."""


class ThreadThinker:
    effort = 1.0

    @property
    def for_moves(self) -> Thinker:
        return self

    async def run(self, function: Callable[..., Result], *arguments: object) -> Result:
        return await asyncio.to_thread(function, *arguments)


async def think(thinker: Thinker, level: str, view: View, seed: int | None = None) -> Action:
    if level not in NETWORK_LEVELS:
        return choose_move(level, view, seed)  # microseconds: less than the hand-over would cost
    try:
        return await thinker.run(choose_move, level, view, seed, thinker.effort)
    except Refusal:
        raise
    except Exception:
        _log.exception("The %s bot failed, so the normal one moves for it", level)
        return choose_move("normal", view, seed)


async def play_seat(seat: Seat, thinker: Thinker, pause: Callable[[], float], seed: int | None = None) -> None:
    """Plays a bot's seat until the game ends. Each move takes at least `pause()` seconds."""
    assert seat.index is not None
    level = seat.players[seat.index].name
    while True:
        await seat.changed.until(lambda: seat.must_act or seat.is_over)
        if seat.is_over:
            return
        step = seat.step()
        move_seed = None if seed is None else random.Random(f"{seed}:{step.seq}").getrandbits(64)
        try:
            action, _ = await asyncio.gather(think(thinker, level, step.view, move_seed), asyncio.sleep(pause()))
            await seat.move(action, step.seq)
        except Refusal:
            if seat.step().seq == step.seq:  # or else the move was taken back, or another process made it
                await asyncio.sleep(RETRY_SECONDS)  # the store is down
