"""What a player can do, and its notation."""

from dataclasses import dataclass
from functools import lru_cache

from .cards import SLOTS, Card, Cards
from .errors import MalformedAction, quoted

LONGEST_NOTATION = 100


@dataclass(frozen=True, slots=True)
class Draw:
    def __str__(self) -> str:
        return "draw"


@dataclass(frozen=True, slots=True)
class Rotate:
    def __str__(self) -> str:
        return "rotate"


@dataclass(frozen=True, slots=True)
class Play:
    card: Card
    slot: int

    def __post_init__(self) -> None:
        if not isinstance(self.card, Card):
            object.__setattr__(self, "card", _card(self.card))
        if type(self.slot) is not int or not 0 <= self.slot < SLOTS:
            raise MalformedAction("{slot} is not a slot: slots go from 0 to 5.", slot=quoted(self.slot))

    def __str__(self) -> str:
        return f"play {self.card} {self.slot}"


@dataclass(frozen=True, slots=True)
class Cheese:
    steps: int

    def __post_init__(self) -> None:
        if type(self.steps) is not int or not 0 <= self.steps <= 3:
            raise MalformedAction("Cheese gives 0 to 3 steps, not {steps}.", steps=quoted(self.steps))

    def __str__(self) -> str:
        return f"cheese {self.steps}"


Action = Draw | Rotate | Play | Cheese

DRAW = Draw()
ROTATE = Rotate()
CHEESE_CHOICES: tuple[Cheese, ...] = tuple(Cheese(steps) for steps in range(4))
_PLAYS = {card: tuple(Play(card, slot) for slot in range(SLOTS)) for card in Card}


def turn_actions(hand: Cards, can_draw: bool) -> tuple[Action, ...]:
    return _turn_actions(tuple(dict.fromkeys(hand)), can_draw)


@lru_cache(maxsize=1024)
def _turn_actions(kinds: Cards, can_draw: bool) -> tuple[Action, ...]:
    plays = [play for card in kinds for play in _PLAYS[card]]
    return (DRAW, ROTATE, *plays) if can_draw else (ROTATE, *plays)


def parse_action(notation: object) -> Action:
    """Reads `draw`, `rotate`, `play W2 5` or `cheese 1`, in any letter case and spacing."""
    readable = isinstance(notation, str) and len(notation) <= LONGEST_NOTATION
    match str(notation).lower().split() if readable else []:
        case ["draw"]:
            return DRAW
        case ["rotate"]:
            return ROTATE
        case ["play", card, slot]:
            return Play(_card(card.upper()), _number(slot))
        case ["cheese", steps]:
            return Cheese(_number(steps))
        case ["play", *_]:
            raise MalformedAction("To play, give a card and a slot, as in: play W2 5.")
        case ["cheese", *_]:
            raise MalformedAction("For cheese, give the steps, as in: cheese 2.")
    raise MalformedAction("{text} is not an action: use draw, rotate, play W2 5 or cheese 2.", text=quoted(notation))


def _card(text: object) -> Card:
    if isinstance(text, str) and text in Card.__members__:
        return Card(text)
    raise MalformedAction("{card} is not a card: cards are written W2, S1 or C.", card=quoted(text))


def _number(text: str) -> int:
    if text.isascii() and text.isdigit():
        return int(text)
    raise MalformedAction("{text} is not a number from 0 up.", text=quoted(text))
