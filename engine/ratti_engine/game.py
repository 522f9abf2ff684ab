"""The rules. No input or output, no clock and no wording."""

import copy
import random
from functools import cache, lru_cache
from typing import Any

from .actions import CHEESE_CHOICES, Action, Cheese, Draw, Play, Rotate, parse_action, turn_actions
from .cards import (
    FULL_LIFE,
    SLOTS,
    STARTING_HAND,
    Card,
    Cards,
    Kind,
    Spin,
    minus,
    of_kind,
    plus,
    shields_spent,
    totals,
    turned,
    with_slot,
)
from .deck import Deck
from .deck_file import standard_deck
from .errors import IllegalAction, quoted
from .events import (
    Ate,
    Attacked,
    Drew,
    Ended,
    Event,
    Flipped,
    Hit,
    Played,
    Reason,
    Reshuffled,
    Rotated,
    RotationCause,
    Stayed,
)
from .robot import Robot
from .state import HITLESS_TURN_LIMIT, QUIET_TURN_LIMIT, State, guess_state, read_position, write_position
from .view import View

_SYSTEM_RANDOM = random.SystemRandom()


def random_source(seed: int | None) -> random.Random:
    """Returns a repeatable generator for a seed, and the system's randomness without one."""
    return _SYSTEM_RANDOM if seed is None else random.Random(seed)


# Events are immutable and slow to build, and a search meets the same few again and again.
_played, _rotated, _drew, _hit = cache(Played), cache(Rotated), cache(Drew), cache(Hit)


@lru_cache(maxsize=8192)
def clash(seat: int, attacking: Cards, defending: Cards) -> tuple[Attacked, Cards, Cards]:
    """Works out the attack between two crosshair slots, and what is left in each."""
    attack = totals(attacking).attack
    weapons = of_kind(attacking, Kind.WEAPON)
    shields = shields_spent(of_kind(defending, Kind.SHIELD), attack)
    attacked = Attacked(seat, attack, totals(defending).defence, weapons, shields)
    return attacked, minus(attacking, *weapons), minus(defending, *shields)


class Game:
    """A game with all its secrets. Give players a `view`, never this."""

    __slots__ = ("_random", "state")

    def __init__(self, state: State, source: random.Random = _SYSTEM_RANDOM) -> None:
        self.state = state
        self._random = source

    @classmethod
    def new(
        cls,
        seed: int | None = None,
        *,
        deck: Deck | None = None,
        spins: tuple[str, str] = ("cw", "cw"),
        stall_rule: bool = False,
    ) -> "Game":
        """Deals a game. Seat 0 starts."""
        deck = deck or standard_deck()
        source = random_source(seed)
        pile = source.sample(deck.cards, len(deck.cards))
        life_cards = source.sample(deck.life_cards, 2)
        first, second = (
            Robot(FULL_LIFE, Spin(spin), flips, tuple(sorted(pile.pop() for _ in range(STARTING_HAND))), ((),) * SLOTS)
            for spin, flips in zip(spins, life_cards, strict=True)
        )
        return cls(State((first, second), tuple(pile), (), deck.cards, deck.life_cards, stall_rule), source)

    @classmethod
    def from_position(cls, position: object, *, seed: int | None = None) -> "Game":
        """Makes a game from a position, or raises `InvalidData`. The seed decides later reshuffles."""
        return cls(read_position(position), random_source(seed))

    @classmethod
    def from_view(cls, view: View, *, seed: int | random.Random | None = None) -> "Game":
        """Makes a game that agrees with `view`, with the hidden cards and Life icons dealt at random."""
        source = seed if isinstance(seed, random.Random) else random_source(seed)
        return cls(guess_state(view, source), source)

    def position(self) -> dict[str, Any]:
        return write_position(self.state)

    def copy(self) -> "Game":
        """Copies the game. Given the same moves both go the same way, if seeded, and neither disturbs the other."""
        source = self._random if isinstance(self._random, random.SystemRandom) else copy.copy(self._random)
        return Game(self.state.copy(), source)

    def fork(self) -> "Game":
        """Copies the game for our own searches. It is much quicker than `copy`, since both shuffle from one source."""
        return Game(self.state.copy(), self._random)

    @property
    def to_act(self) -> int | None:
        """The seat that must act, or None once the game is over."""
        state = self.state
        if state.reason is not None:
            return None
        return state.turn if state.cheese is None else state.cheese

    @property
    def winner(self) -> int | None:
        return self.state.winner

    @property
    def reason(self) -> Reason | None:
        return self.state.reason

    @property
    def is_over(self) -> bool:
        return self.state.reason is not None

    def legal_actions(self) -> list[Action]:
        state = self.state
        if state.reason is not None:
            return []
        if state.cheese is not None:
            return list(CHEESE_CHOICES)
        return list(turn_actions(state.robots[state.turn].hand, bool(state.pile or state.discard)))

    def view(self, seat: int | None) -> View:
        """Returns what `seat` may know. None is a spectator."""
        if seat not in (0, 1, None):
            raise ValueError(f"A seat is 0, 1 or None, not {quoted(seat)}.")
        state = self.state
        first, second = state.robots
        return View(
            seat,
            (first.view(owner=seat == 0, game_over=self.is_over), second.view(owner=seat == 1, game_over=self.is_over)),
            state.turn,
            state.cheese,
            state.winner,
            state.reason,
            len(state.pile),
            state.discard,
            state.deck,
            state.life_cards,
            state.turn_number,
            state.stall_rule,
            state.quiet_turns,
            state.hitless_turns,
            state.hit_this_turn,
        )

    def apply(self, action: Action | str) -> list[Event]:
        """Takes an action, and returns its events unfiltered. `IllegalAction` leaves the game unchanged."""
        return self.replay(action, None)

    def replay(self, action: Action | str, new_pile: Cards | None) -> list[Event]:
        """Takes an action as `apply` does. If it needs a reshuffle, `new_pile` can give the recorded outcome."""
        if not isinstance(action, (Play, Draw, Rotate, Cheese)):
            action = parse_action(action)
        self._check(action)
        state = self.state
        events: list[Event] = []
        if isinstance(action, Play):
            self._play(action, events)
        elif isinstance(action, Draw):
            self._draw(new_pile, events)
        elif isinstance(action, Rotate):
            self._rotate(state.turn, 1, "action", events)
            self._resolve(state.turn, events)
        else:
            self._answer_cheese(action.steps, events)
        if state.cheese is None and state.reason is None:
            self._end_turn(isinstance(action, Rotate) and len(events) == 1, events)
        return events

    def end(self, winner: int | None, reason: Reason) -> Ended:
        self.state.winner, self.state.reason, self.state.cheese = winner, reason, None
        return Ended(winner, reason)

    def _check(self, action: Action) -> None:
        state = self.state
        if state.reason is not None:
            raise IllegalAction("The game is over.")
        if isinstance(action, Cheese):
            if state.cheese is None:
                raise IllegalAction("There is no cheese to answer.")
        elif state.cheese is not None:
            raise IllegalAction("The cheese comes first: choose 0 to 3 steps.")
        elif isinstance(action, Play):
            if action.card not in state.robots[state.turn].hand:
                raise IllegalAction("There is no {card} in your hand.", card=action.card)
        elif isinstance(action, Draw) and not (state.pile or state.discard):
            raise IllegalAction("There is nothing to draw: the pile and the discards are empty.")

    def _play(self, play: Play, events: list[Event]) -> None:
        robot = self.state.robots[self.state.turn]
        robot.hand = minus(robot.hand, play.card)
        robot.slots = with_slot(robot.slots, play.slot, plus(robot.slots[play.slot], play.card))
        events.append(_played(self.state.turn, play.card, play.slot))

    def _draw(self, new_pile: Cards | None, events: list[Event]) -> None:
        state = self.state
        if not state.pile:
            if new_pile is None:
                new_pile = tuple(self._random.sample(state.discard, len(state.discard)))
            elif tuple(sorted(new_pile)) != state.discard:
                raise IllegalAction("The new pile is not a shuffle of the discards.")
            state.pile, state.discard = new_pile, ()
            events.append(Reshuffled(len(new_pile)))
        card, state.pile = state.pile[0], state.pile[1:]
        robot = state.robots[state.turn]
        robot.hand = plus(robot.hand, card)
        events.append(_drew(state.turn, card))

    def _answer_cheese(self, steps: int, events: list[Event]) -> None:
        seat, self.state.cheese = self.state.cheese, None
        assert seat is not None
        if steps:
            self._rotate(seat, steps, "cheese", events)
        else:
            events.append(Stayed(seat))
        self._resolve(seat, events, eat=steps > 0)

    def _rotate(self, seat: int, steps: int, cause: RotationCause, events: list[Event]) -> None:
        robot = self.state.robots[seat]
        robot.slots = turned(robot.slots, robot.spin, steps)
        events.append(_rotated(seat, steps, robot.spin, cause))

    def _resolve(self, seat: int, events: list[Event], *, eat: bool = True) -> None:
        """Follows a chain until it stops or waits on cheese. Each link discards a card, so it ends."""
        while True:
            arrived = totals(self.state.robots[seat].slots[0])
            if arrived.cheese and eat:
                robot = self.state.robots[seat]
                robot.slots = (minus(robot.slots[0], Card.C), *robot.slots[1:])
                self.state.discard = plus(self.state.discard, Card.C)
                self.state.cheese = seat
                events.append(Ate(seat))
                return
            if not arrived.attack:
                return
            self._attack(seat, events)
            if self.state.reason is not None:
                return
            seat, eat = 1 - seat, True
            self._rotate(seat, 1, "attack", events)

    def _attack(self, seat: int, events: list[Event]) -> None:
        attacker, target = self.state.robots[seat], self.state.robots[1 - seat]
        attacked, attacker_keeps, target_keeps = clash(seat, attacker.slots[0], target.slots[0])
        attacker.slots = (attacker_keeps, *attacker.slots[1:])
        target.slots = (target_keeps, *target.slots[1:])
        self.state.discard = plus(self.state.discard, *attacked.weapons, *attacked.shields)
        events.append(attacked)
        if not attacked.hits:
            return
        target.life -= 1
        self.state.hit_this_turn = True
        events.append(_hit(1 - seat, target.life))
        if target.life == 0:
            events.append(self.end(seat, Reason.DESTROYED))
        elif target.life in target.flips:
            target.spin = target.spin.flipped
            events.append(Flipped(1 - seat, target.spin))

    def _end_turn(self, quiet: bool, events: list[Event]) -> None:
        state = self.state
        state.quiet_turns = state.quiet_turns + 1 if quiet else 0
        state.hitless_turns = 0 if state.hit_this_turn else state.hitless_turns + 1
        state.hit_this_turn = False
        state.turn = 1 - state.turn
        if state.stall_rule and (state.quiet_turns >= QUIET_TURN_LIMIT or state.hitless_turns >= HITLESS_TURN_LIMIT):
            lead = state.robots[0].life - state.robots[1].life
            reason = Reason.STALL if state.quiet_turns >= QUIET_TURN_LIMIT else Reason.NO_HITS
            events.append(self.end(None if lead == 0 else int(lead < 0), reason))
        else:
            state.turn_number += 1
