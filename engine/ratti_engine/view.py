"""What one seat, or a spectator, may know of a game."""

from dataclasses import asdict, dataclass, replace
from typing import Any

from .actions import CHEESE_CHOICES, Action, turn_actions
from .cards import Card, Cards, Slots, Spin, minus, plus, turned, with_slot
from .deck import LifeCards
from .events import Ate, Attacked, Drew, Event, Flipped, Hit, Played, Reason, Reshuffled, Rotated


@dataclass(frozen=True, slots=True)
class RobotView:
    life: int
    spin: Spin
    flips: tuple[int, ...]  # the uncovered positions that carry the icon
    hand: Cards | None  # None when hidden
    hand_size: int
    slots: Slots

    def arriving(self, steps: int = 1) -> Cards:
        """Returns the cards that `steps` rotations bring to the crosshair."""
        return self.slots[self.spin.arriving(steps)]


@dataclass(frozen=True, slots=True)
class View:
    seat: int | None
    robots: tuple[RobotView, RobotView]
    turn: int
    cheese: int | None
    winner: int | None
    reason: Reason | None
    pile_size: int
    discard: Cards
    deck: Cards
    life_cards: LifeCards
    turn_number: int
    stall_rule: bool
    quiet_turns: int
    hitless_turns: int
    hit_this_turn: bool

    @property
    def is_over(self) -> bool:
        return self.reason is not None

    @property
    def to_act(self) -> int | None:
        if self.reason is not None:
            return None
        return self.turn if self.cheese is None else self.cheese

    @property
    def hand(self) -> Cards:
        """The viewer's own hand."""
        return () if self.seat is None else self.robots[self.seat].hand or ()

    def legal_actions(self) -> list[Action]:
        """Lists what the viewer may do, which is nothing unless they must act."""
        if self.seat is None or self.seat != self.to_act:
            return []
        if self.cheese is not None:
            return list(CHEESE_CHOICES)
        return list(turn_actions(self.hand, bool(self.pile_size or self.discard)))

    def unseen(self) -> Cards:
        """Returns the cards in the pile and in hidden hands, sorted."""
        shown = [card for robot in self.robots for group in (*robot.slots, robot.hand or ()) for card in group]
        return minus(self.deck, *self.discard, *shown)

    def as_json(self) -> dict[str, Any]:
        return {**asdict(self), "to_act": self.to_act}

    def after(self, event: Event) -> "View":
        """Returns the view with one event's change to cards and life, for showing a chain link by link."""
        match event:
            case Reshuffled(cards):
                return replace(self, pile_size=cards, discard=())
            case Drew(seat, card):
                robot = self.robots[seat]
                hand = None if robot.hand is None or card is None else plus(robot.hand, card)
                drawn = self._with(seat, hand=hand, hand_size=robot.hand_size + 1)
                return replace(drawn, pile_size=self.pile_size - 1)
            case Played(seat, card, slot):
                robot = self.robots[seat]
                return self._with(
                    seat,
                    hand=None if robot.hand is None else minus(robot.hand, card),
                    hand_size=robot.hand_size - 1,
                    slots=with_slot(robot.slots, slot, plus(robot.slots[slot], card)),
                )
            case Rotated(seat, steps, spin):
                return self._with(seat, slots=turned(self.robots[seat].slots, spin, steps))
            case Ate(seat):
                return self._discarding(seat, (Card.C,))
            case Attacked(seat, weapons=weapons, shields=shields):
                return self._discarding(seat, weapons)._discarding(1 - seat, shields)
            case Hit(seat, life):
                return self._with(seat, life=life)
            case Flipped(seat, spin):
                robot = self.robots[seat]
                return self._with(seat, spin=spin, flips=(*robot.flips, robot.life))
        return self

    def _with(self, seat: int, **changes: Any) -> "View":
        robot = replace(self.robots[seat], **changes)
        return replace(self, robots=(robot, self.robots[1]) if seat == 0 else (self.robots[0], robot))

    def _discarding(self, seat: int, cards: Cards) -> "View":
        slots = self.robots[seat].slots
        emptied = self._with(seat, slots=with_slot(slots, 0, minus(slots[0], *cards)))
        return replace(emptied, discard=plus(self.discard, *cards))
