"""Everything that a game is at one moment, and its JSON form, the position."""

import random
from dataclasses import dataclass
from typing import Any

from . import fields
from .cards import FULL_LIFE, Cards, Spin
from .deck import MOST_CARDS, LifeCards, possible_life_cards, read_flips, read_group, read_life_cards, read_slots
from .deck_file import standard_deck
from .errors import InvalidData
from .events import Reason
from .robot import Robot
from .view import MOST_TURNS, View

QUIET_TURN_LIMIT = 12
HITLESS_TURN_LIMIT = 200


@dataclass(slots=True)
class State:
    robots: tuple[Robot, Robot]
    pile: Cards  # top first
    discard: Cards
    deck: Cards
    life_cards: LifeCards
    stall_rule: bool = False
    turn: int = 0
    cheese: int | None = None
    winner: int | None = None
    reason: Reason | None = None
    turn_number: int = 1
    quiet_turns: int = 0
    hitless_turns: int = 0
    hit_this_turn: bool = False  # a cheese choice can fall between a hit and the end of its turn

    def copy(self) -> "State":
        # Spelled out because search copies states all day, and `replace` is five times slower.
        return State(
            (self.robots[0].copy(), self.robots[1].copy()),
            self.pile,
            self.discard,
            self.deck,
            self.life_cards,
            self.stall_rule,
            self.turn,
            self.cheese,
            self.winner,
            self.reason,
            self.turn_number,
            self.quiet_turns,
            self.hitless_turns,
            self.hit_this_turn,
        )


def guess_state(view: View, source: random.Random) -> State:
    """Makes a state that agrees with `view`, with everything hidden dealt at random."""
    unseen = list(view.unseen())
    source.shuffle(unseen)
    first, second = (
        Robot(
            robot.life,
            robot.spin,
            robot.flips
            if view.is_over
            else source.choice(possible_life_cards(view.life_cards, robot.life, robot.flips)),
            tuple(sorted(unseen.pop() for _ in range(robot.hand_size))) if robot.hand is None else robot.hand,
            robot.slots,
        )
        for robot in view.robots
    )
    return State(
        (first, second),
        tuple(unseen),
        view.discard,
        view.deck,
        view.life_cards,
        view.stall_rule,
        view.turn,
        view.cheese,
        view.winner,
        view.reason,
        view.turn_number,
        view.quiet_turns,
        view.hitless_turns,
        view.hit_this_turn,
    )


def write_position(state: State) -> dict[str, Any]:
    def notation(cards: Cards) -> list[str]:
        return [card.value for card in cards]

    return {
        "turn": state.turn,
        "cheese": state.cheese,
        "winner": state.winner,
        "pile": notation(state.pile),
        "discard": notation(state.discard),
        "robots": [
            {
                "life": robot.life,
                "spin": robot.spin.value,
                "flips": list(robot.flips),
                "hand": notation(robot.hand),
                "slots": [notation(slot) for slot in robot.slots],
            }
            for robot in state.robots
        ],
        "reason": state.reason and state.reason.value,
        "stall_rule": state.stall_rule,
        "turn_number": state.turn_number,
        "quiet_turns": state.quiet_turns,
        "hitless_turns": state.hitless_turns,
        "hit_this_turn": state.hit_this_turn,
        "life_cards": [list(flips) for flips in state.life_cards],
    }


def read_position(position: object) -> State:
    data = fields.mapping(position, "position", required=("turn", "cheese", "winner", "pile", "discard", "robots"))
    listed = fields.sequence(data["robots"], "robots", 2, 2)
    robots = _read_robot(listed[0], "robots[0]"), _read_robot(listed[1], "robots[1]")
    pile = fields.cards(data["pile"], "pile", MOST_CARDS)
    discard = read_group(data["discard"], "discard")
    held = [card for robot in robots for group in (robot.hand, *robot.slots) for card in group]
    deck = tuple(sorted([*pile, *discard, *held]))
    fields.sequence(deck, "position", 0, MOST_CARDS)
    life_cards, reason = data.get("life_cards"), data.get("reason")
    state = State(
        robots,
        pile,
        discard,
        deck,
        standard_deck().life_cards if life_cards is None else read_life_cards(life_cards, "life_cards"),
        stall_rule=fields.flag(data.get("stall_rule", False), "stall_rule"),
        turn=fields.integer(data["turn"], "turn", 0, 1),
        cheese=fields.seat(data["cheese"], "cheese"),
        winner=fields.seat(data["winner"], "winner"),
        reason=None if reason is None else fields.choice(reason, "reason", Reason),
        turn_number=fields.integer(data.get("turn_number", 1), "turn_number", 1, MOST_TURNS),
        quiet_turns=fields.integer(data.get("quiet_turns", 0), "quiet_turns", 0, MOST_TURNS),
        hitless_turns=fields.integer(data.get("hitless_turns", 0), "hitless_turns", 0, MOST_TURNS),
        hit_this_turn=fields.flag(data.get("hit_this_turn", False), "hit_this_turn"),
    )
    if state.winner is not None and state.reason is None:
        state.reason = Reason.DESTROYED
    _check_ending(state)
    return state


def _check_ending(state: State) -> None:
    destroyed = [seat for seat, robot in enumerate(state.robots) if robot.life == 0]
    destroying = state.reason is Reason.DESTROYED
    expected = [1 - state.winner] if destroying and state.winner is not None else []
    if destroyed != expected or (destroying and state.winner is None):
        raise InvalidData("The winner does not agree with the life totals.")
    if state.reason is not None and state.cheese is not None:
        raise InvalidData("A finished game cannot owe a cheese choice.")


def _read_robot(value: object, place: str) -> Robot:
    data = fields.mapping(value, place, required=("life", "spin", "flips", "hand", "slots"))
    return Robot(
        fields.integer(data["life"], f"{place}.life", 0, FULL_LIFE),
        fields.choice(data["spin"], f"{place}.spin", Spin),
        read_flips(data["flips"], f"{place}.flips"),
        read_group(data["hand"], f"{place}.hand"),
        read_slots(data["slots"], f"{place}.slots"),
    )
