"""A game as a row of positions, each with the move that led to it."""

from functools import partial
from typing import NamedTuple

from ..actions import Action
from ..clock import Clock
from ..events import Event
from ..game import Game
from ..session import Session, standing_steps


class Moment(NamedTuple):
    game: Game
    action: Action | None = None  # None for the deal, and for an ending such as a resignation
    events: tuple[Event, ...] = ()  # unfiltered
    seq: int = 0
    clock: Clock | None = None

    def after(self, action: Action) -> "Moment":
        """Returns the moment that a move would lead to, or raises `IllegalAction`."""
        game = self.game.fork()
        return Moment(game, action, tuple(game.apply(action)), self.seq + 1, self.clock)


def moments_of(session: Session) -> list[Moment]:
    """Lists a game's moments, without offers, hints, or moves that were taken back. Move n is made at moment n."""
    entries, steps = session.record().entries, standing_steps(partial(session.step, seat=None), session.length)
    if entries and session.match.game.is_over and entries[-1].action is None:
        steps.append(session.length)
    # A take-back deals the hidden cards afresh, so each position is taken from just before the step that follows it.
    positions = [*(step - 1 for step in steps), session.length]
    moments = []
    for step, position in zip([0, *steps], positions, strict=True):
        entry, shown = entries[step - 1] if step else None, session.step(position, None)
        events = session.step(step, entry.seat).events if entry else ()
        moments.append(
            Moment(session.game_at(position), entry.action if entry else None, events, shown.seq, shown.clock)
        )
    return moments
