"""Plays one game between bots, and counts what happened in it."""

import random
import time
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from ..actions import Action
from ..bots import create_bot
from ..bots.faults import BotFault, BotMaker, CheckedBot
from ..deck import Deck
from ..events import Attacked, Drew, Event, Reason, Reshuffled
from ..game import Game
from ..record import Entry, EntryKind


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


@dataclass(frozen=True, slots=True)
class Forfeit:
    """The fault that lost a bot its game."""

    bot: int  # 0 for the first bot, whichever seat it had
    bot_seed: int | None
    fault: BotFault


@dataclass(frozen=True, slots=True)
class PlayedGame:
    number: int
    tally: GameTally
    forfeit: Forfeit | None
    deal: dict[str, Any] | None  # this and the log are kept only when asked for
    log: tuple[Entry, ...]


def play_levels(levels: tuple[str, str], deck: Deck, seed: int, number: int) -> GameTally:
    """Plays a game between two of our bots. A fault of theirs is a bug and no result, so it is raised."""
    played = play_game((partial(create_bot, levels[0]), partial(create_bot, levels[1])), deck, seed, number)
    if played.forfeit:
        raise played.forfeit.fault
    return played.tally


def play_game(
    makers: tuple[BotMaker, BotMaker],
    deck: Deck,
    seed: int,
    number: int,
    *,
    both_seats: bool = False,
    keep_log: bool = False,
) -> PlayedGame:
    """Plays game `number` of a run. The bots swap seats from game to game, and one that makes a fault loses.

    With `both_seats`, games 0 and 1 have the same deal, and so do 2 and 3, and so on.
    """
    source = random.Random(f"{seed}:{number // 2 if both_seats else number}")
    spins = source.choice(("cw", "ccw")), source.choice(("cw", "ccw"))
    game = Game.new(source.getrandbits(64), deck=deck, spins=spins, stall_rule=True)
    bots = [CheckedBot(maker, source.getrandbits(64)) for maker in makers]
    deal = game.position() if keep_log else None
    log: list[Entry] = []
    forfeit = None
    attacks: list[Attacked] = []
    slowest = [0.0, 0.0]
    chain = longest_chain = 0
    while (seat := game.to_act) is not None:
        if game.state.cheese is None:
            chain = 0
        mover, view = (seat + number) % 2, game.view(seat)
        try:
            bots[mover].prepare(view)
            started = time.process_time()
            action = bots[mover].choose(view)
        except BotFault as fault:
            forfeit = Forfeit(mover, bots[mover].seed, fault)
            game.end(1 - seat, Reason.RESIGNED)
            if keep_log:
                log.append(Entry(EntryKind.RESIGN, seat, 0))
            break
        slowest[mover] = max(slowest[mover], time.process_time() - started)
        events = game.apply(action)
        if keep_log:
            log.append(_entry(game, seat, action, events))
        fired = [event for event in events if isinstance(event, Attacked)]
        attacks += fired
        chain += len(fired)
        longest_chain = max(longest_chain, chain)
    tally = GameTally(
        game.winner,
        game.winner == number % 2,
        game.state.turn_number,
        len(attacks),
        sum(attack.attack <= attack.defence for attack in attacks),
        longest_chain,
        game.reason not in (Reason.DESTROYED, Reason.RESIGNED),
        (slowest[0], slowest[1]),
    )
    return PlayedGame(number, tally, forfeit, deal, tuple(log))


def _entry(game: Game, seat: int, action: Action, events: list[Event]) -> Entry:
    """Writes down a move that was just made, with the new pile if it needed one."""
    match events:
        case [Reshuffled(), Drew(card=card), *_] if card:
            return Entry(EntryKind.MOVE, seat, 0, action, (card, *game.state.pile))
    return Entry(EntryKind.MOVE, seat, 0, action)
