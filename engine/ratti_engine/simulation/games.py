"""Plays one game between bots, and counts what happened in it."""

import random
import time
from dataclasses import dataclass, field

from ..bots import create_bot
from ..deck import Deck
from ..events import Attacked, Reason
from ..game import Game


@dataclass(frozen=True, slots=True)
class GameTally:
    winner: int | None  # a seat
    first_bot_won: bool
    turns: int
    attacks: int
    blocked: int
    longest_chain: int  # attacks in one turn
    stalled: bool
    slowest_moves: tuple[float, float] = field(compare=False)  # processor seconds, for each bot


def play_game(levels: tuple[str, str], deck: Deck, seed: int, number: int) -> GameTally:
    """Plays game `number` of a run. The bots swap seats from game to game."""
    source = random.Random(f"{seed}:{number}")
    spins = source.choice(("cw", "ccw")), source.choice(("cw", "ccw"))
    game = Game.new(source.getrandbits(64), deck=deck, spins=spins, stall_rule=True)
    bots = [create_bot(level, source.getrandbits(64)) for level in levels]
    attacks: list[Attacked] = []
    slowest = [0.0, 0.0]
    chain = longest_chain = 0
    while (seat := game.to_act) is not None:
        if game.state.cheese is None:
            chain = 0
        mover = (seat + number) % 2
        started = time.process_time()
        action = bots[mover].choose(game.view(seat))
        slowest[mover] = max(slowest[mover], time.process_time() - started)
        fired = [event for event in game.apply(action) if isinstance(event, Attacked)]
        attacks += fired
        chain += len(fired)
        longest_chain = max(longest_chain, chain)
    return GameTally(
        game.winner,
        game.winner == number % 2,
        game.state.turn_number,
        len(attacks),
        sum(attack.attack <= attack.defence for attack in attacks),
        longest_chain,
        game.reason is not Reason.DESTROYED,
        (slowest[0], slowest[1]),
    )
