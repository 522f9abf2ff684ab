"""Which game a wall should show."""

from enum import IntEnum
from typing import NamedTuple

from ratti_engine.record import PlayerKind

from ...config import Timing, milliseconds
from ...store.games import games
from ...store.games.games import GameRow
from ...store.transaction import Transaction

CONSIDERED = 30  # those with the latest moves
CLOSE_FINISH_LIFE = 2


class Pulse(IntEnum):
    DISCONNECTED = 0
    IDLE = 1
    LIVELY = 2


class Contender(NamedTuple):
    """How well a game would do on a wall; the greater is the better. A wall only switches for more `appeal`."""

    pulse: Pulse
    between_people: bool
    close_finish: bool
    less_life: int
    turn: int
    id: str

    @property
    def appeal(self) -> tuple[Pulse, bool, bool]:
        return self.pulse, self.between_people, self.close_finish


def contender(game: GameRow, idle_ms: int, timing: Timing) -> Contender:
    if any(seat.holder_id is None and seat.kind is not PlayerKind.BOT for seat in game.seats):
        pulse = Pulse.DISCONNECTED
    else:
        pulse = Pulse.IDLE if idle_ms >= milliseconds(timing.wall_patience) else Pulse.LIVELY
    lives = [seat.life for seat in game.seats]
    return Contender(pulse, not game.against_bot, max(lives) <= CLOSE_FINISH_LIFE, -sum(lives), game.turn, game.id)


def contenders(transaction: Transaction, timing: Timing) -> list[Contender]:
    """Lists the running games that a wall might show, the best first."""
    running = games.latest_watchable(transaction, CONSIDERED, against_bot=False)
    running += games.latest_watchable(transaction, CONSIDERED // 3, against_bot=True)
    return sorted((contender(game, transaction.now - game.touched_at, timing) for game in running), reverse=True)
