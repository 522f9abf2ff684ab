"""What one seat, or a spectator, may know of a game."""

from dataclasses import asdict, dataclass, replace
from typing import Any

from . import fields
from .actions import CHEESE_CHOICES, Action, turn_actions
from .cards import FULL_LIFE, Card, Cards, Slots, Spin, minus, plus, turned, with_slot
from .deck import MOST_CARDS, LifeCards, read_flips, read_group, read_life_cards, read_slots
from .errors import InvalidData
from .events import Ate, Attacked, Drew, Event, Flipped, Hit, Played, Reason, Reshuffled, Rotated

MOST_TURNS = 10**9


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

    @classmethod
    def from_json(cls, value: object) -> "View":
        """Reads what `as_json` or the protocol gives, or raises `InvalidData`. It ignores unknown fields."""
        data = fields.mapping(value, "view", required=cls.__match_args__)
        first, second = fields.sequence(data["robots"], "robots", 2, 2)
        view = cls(
            seat=fields.seat(data["seat"], "seat"),
            robots=(_read_robot(first, "robots[0]"), _read_robot(second, "robots[1]")),
            turn=fields.integer(data["turn"], "turn", 0, 1),
            cheese=fields.seat(data["cheese"], "cheese"),
            winner=fields.seat(data["winner"], "winner"),
            reason=None if data["reason"] is None else fields.choice(data["reason"], "reason", Reason),
            pile_size=fields.integer(data["pile_size"], "pile_size", 0, MOST_CARDS),
            discard=read_group(data["discard"], "discard"),
            deck=read_group(data["deck"], "deck"),
            life_cards=read_life_cards(data["life_cards"], "life_cards"),
            turn_number=fields.integer(data["turn_number"], "turn_number", 1, MOST_TURNS),
            stall_rule=fields.flag(data["stall_rule"], "stall_rule"),
            quiet_turns=fields.integer(data["quiet_turns"], "quiet_turns", 0, MOST_TURNS),
            hitless_turns=fields.integer(data["hitless_turns"], "hitless_turns", 0, MOST_TURNS),
            hit_this_turn=fields.flag(data["hit_this_turn"], "hit_this_turn"),
        )
        _check_cards(view)
        return view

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


def _read_robot(value: object, place: str) -> RobotView:
    data = fields.mapping(value, place, required=RobotView.__match_args__)
    robot = RobotView(
        life=fields.integer(data["life"], f"{place}.life", 0, FULL_LIFE),
        spin=fields.choice(data["spin"], f"{place}.spin", Spin),
        flips=read_flips(data["flips"], f"{place}.flips"),
        hand=None if data["hand"] is None else read_group(data["hand"], f"{place}.hand"),
        hand_size=fields.integer(data["hand_size"], f"{place}.hand_size", 0, MOST_CARDS),
        slots=read_slots(data["slots"], f"{place}.slots"),
    )
    if robot.hand is not None and len(robot.hand) != robot.hand_size:
        raise InvalidData("{place}.hand does not have hand_size cards.", place=place)
    return robot


def _check_cards(view: View) -> None:
    try:
        unseen = view.unseen()
    except ValueError:
        raise InvalidData("The view shows a card that its deck lacks.") from None
    if len(unseen) != view.pile_size + sum(robot.hand_size for robot in view.robots if robot.hand is None):
        raise InvalidData("The pile and the hidden hands do not add up to the cards that the view leaves unseen.")
