"""Proves forced wins from a view.

A win is forced if it comes whatever the opponent holds, draws or chooses, whatever the solver draws, and whichever
covered Life positions flip. So the hidden cards of the games here are only a pool: any of them may turn up anywhere.
"""

from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from ..actions import CHEESE_CHOICES, DRAW, ROTATE, Action, Draw, Play, turn_actions
from ..cards import Card, Kind, minus, of_kind, totals
from ..events import Event
from ..game import Game
from ..state import HITLESS_TURN_LIMIT, QUIET_TURN_LIMIT, State
from ..view import View
from .forecast import outcomes

MOST_POSITIONS = 200_000  # each cheese in a chain can multiply the work by four
POSITIONS_FOR_TWO = 20_000  # a win in two seldom needs 500


class TooHard(Exception):
    """Raised when a proof needs more positions than the solver was allowed."""


class ForcedWin(NamedTuple):
    turns: int  # the solver's own, counting one that is under way
    actions: tuple[Action, ...]  # every one that wins as fast


def forced_win(view: View, most_turns: int, most_positions: int = MOST_POSITIONS) -> ForcedWin | None:
    """Finds the fastest forced win for the seat that must act. Raises `TooHard` past `most_positions`."""
    assert view.seat is not None
    solver, game = Solver(view.seat, most_positions), Game.from_view(view, seed=0)
    for turns in range(1, most_turns + 1):
        if actions := solver.winning_actions(game, turns):
            return ForcedWin(turns, actions)
    return None


def best_effort_win(view: View, positions_for_three: int) -> ForcedWin | None:
    """Looks for a forced win while someone waits, and so passes over one that takes too long to prove."""
    with suppress(TooHard):
        return forced_win(view, 2, POSITIONS_FOR_TWO) or forced_win(view, 3, positions_for_three)
    return None


class Solver:
    def __init__(self, seat: int, most_positions: int = MOST_POSITIONS) -> None:
        self.seat = seat
        self._positions_left = most_positions
        self._known: dict[object, bool] = {}

    def winning_actions(self, game: Game, turns: int) -> tuple[Action, ...]:
        return tuple(action for action in self._hopeful(game, turns) if self.action_wins(game, action, turns))

    def wins(self, game: Game, turns: int) -> bool:
        """Whether the solver wins by force within that many more of its own turns, whoever is to act now."""
        if game.is_over:
            return game.winner == self.seat
        if not turns or not self._has_the_weapons(game.state, turns):
            return False
        key = self._key(game.state, turns)
        if key not in self._known:
            if game.to_act == self.seat:
                self._known[key] = any(self.action_wins(game, each, turns) for each in self._hopeful(game, turns))
            else:
                self._known[key] = all(self.action_wins(game, each, turns) for each in self.replies(game))
        return self._known[key]

    def replies(self, game: Game) -> tuple[Action, ...]:
        """Lists all that the opponent might be able to do, with any of the cards that they might hold."""
        state = game.state
        if state.cheese is not None:
            return CHEESE_CHOICES
        hand = state.robots[state.turn].hand
        return _replies(frozenset(hand + state.pile if hand else ()), bool(state.pile or state.discard))

    def results(self, game: Game, action: Action) -> Iterator[tuple[Game, list[Event]]]:
        """Yields each way that the action can go."""
        state = game.state
        if isinstance(action, Draw) and state.turn == self.seat:
            for card in dict.fromkeys(self._pool(state) if state.pile else state.discard):
                result = self._with_on_top(game, card)
                yield result, result.replay(DRAW, None if state.pile else (card, *minus(state.discard, card)))
        elif isinstance(action, Draw | Play):
            result = self._with_in_hand(game, action.card) if isinstance(action, Play) else game.fork()
            yield result, result.apply(action)
        else:
            for _chance, result, events in outcomes(game, action):
                yield result, events

    def turns_after(self, before: Game, after: Game, turns: int) -> int:
        return turns - int(before.state.turn == self.seat and after.state.turn != self.seat)

    def action_wins(self, game: Game, action: Action, turns: int) -> bool:
        for result, _events in self.results(game, action):
            self._positions_left -= 1
            if self._positions_left < 0:
                raise TooHard
            if not self.wins(result, self.turns_after(game, result, turns)):
                return False
        return True

    def _hopeful(self, game: Game, turns: int) -> list[Action]:
        """Lists the solver's legal actions, less some that plainly cannot win in time."""
        state, actions = game.state, game.legal_actions()
        if state.cheese is not None or turns > 2 or _may_stall(state, turns):
            return actions
        robot = state.robots[self.seat]
        next_slot = robot.spin.arriving(1)
        attack, _defence, cheese = totals(robot.slots[next_slot])
        if turns == 1:
            return [ROTATE] if attack or cheese else []
        if attack or cheese or len(state.pile) + len(state.discard) < 2:
            return actions
        # The opponent can just draw, and the last rotation must then set something off.
        plays = [each for each in actions if isinstance(each, Play) and each.slot == next_slot]
        return [ROTATE, *(play for play in plays if play.card.kind is not Kind.SHIELD)]

    def _has_the_weapons(self, state: State, turns: int) -> bool:
        """Whether enough hits are possible in time. Each empties a slot, and a turn loads or draws one weapon."""
        robot = state.robots[self.seat]
        lacking = state.robots[1 - self.seat].life - sum(totals(cards).attack > 0 for cards in robot.slots)
        to_draw = max(0, lacking - len(of_kind(robot.hand, Kind.WEAPON))) if lacking > 0 else 0
        return lacking + to_draw < turns or _may_stall(state, turns)

    def _pool(self, state: State) -> tuple[Card, ...]:
        return state.pile + state.robots[1 - self.seat].hand

    def _with_on_top(self, game: Game, card: Card) -> Game:
        result = game.fork()
        if size := len(game.state.pile):
            pool = (card, *minus(self._pool(game.state), card))
            result.state.pile, result.state.robots[1 - self.seat].hand = pool[:size], pool[size:]
        return result

    def _with_in_hand(self, game: Game, card: Card) -> Game:
        result = game.fork()
        state, mover = result.state, result.state.robots[game.state.turn]
        if card not in mover.hand:
            state.pile, mover.hand = (*minus(state.pile, card), mover.hand[0]), (card, *mover.hand[1:])
        return result

    def _key(self, state: State, turns: int) -> object:
        """Makes a position's cache key. Unseen cards follow from the rest; in the last turn only the wheels matter."""
        mine, theirs = state.robots[self.seat], state.robots[1 - self.seat]
        robots = [(robot.life, robot.spin, robot.uncovered_flips, robot.slots) for robot in (mine, theirs)]
        if turns == 1 and state.turn == self.seat and not _may_stall(state, turns):
            return state.cheese, *robots
        stall = state.stall_rule and (state.quiet_turns, state.hitless_turns, state.hit_this_turn)
        return turns, state.turn, state.cheese, *robots, mine.hand, len(theirs.hand), state.discard, stall


@lru_cache(maxsize=1024)
def _replies(might_hold: frozenset[Card], can_draw: bool) -> tuple[Action, ...]:
    """Lists replies, the likeliest refutations first: drawing, rotating, then the biggest shield at the crosshair."""

    def rank(action: Action) -> int:
        if not isinstance(action, Play):
            return 0
        return 1 if action.slot == 0 and action.card.kind is Kind.SHIELD else 2

    return tuple(sorted(turn_actions(tuple(sorted(might_hold, reverse=True)), can_draw), key=rank))


def _may_stall(state: State, turns: int) -> bool:
    nearest = min(QUIET_TURN_LIMIT - state.quiet_turns, HITLESS_TURN_LIMIT - state.hitless_turns)
    return state.stall_rule and nearest <= 2 * turns
