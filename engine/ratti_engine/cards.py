"""Item cards, and the way a Core spins."""

from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

SLOTS = 6
FULL_LIFE = 5
STARTING_HAND = 3


class Kind(StrEnum):
    WEAPON = "weapon"
    SHIELD = "shield"
    CHEESE = "cheese"


class Card(StrEnum):
    """An item card. It equals its notation, so `Card("W2") == "W2"`."""

    C = "C"
    S1, S2, S3, S4, S5, S6, S7, S8, S9 = "S1", "S2", "S3", "S4", "S5", "S6", "S7", "S8", "S9"
    W1, W2, W3, W4, W5, W6, W7, W8, W9 = "W1", "W2", "W3", "W4", "W5", "W6", "W7", "W8", "W9"

    def __init__(self, notation: str) -> None:
        self.kind = {"W": Kind.WEAPON, "S": Kind.SHIELD, "C": Kind.CHEESE}[notation[0]]
        self.icons = int(notation[1:] or 0)

    @classmethod
    def of(cls, kind: Kind, icons: int) -> "Card":
        return cls.C if kind is Kind.CHEESE else cls(f"{kind[0].upper()}{icons}")


Cards = tuple[Card, ...]
Slots = tuple[Cards, ...]


class Spin(StrEnum):
    CW = "cw"
    CCW = "ccw"

    @property
    def flipped(self) -> "Spin":
        return Spin.CCW if self is Spin.CW else Spin.CW

    def arriving(self, steps: int) -> int:
        """Returns the slot that `steps` rotations bring to the crosshair. It also maps a slot to its distance."""
        return (-steps if self == "cw" else steps) % SLOTS


class Totals(NamedTuple):
    attack: int
    defence: int
    cheese: int


@lru_cache(maxsize=4096)
def totals(cards: Cards) -> Totals:
    return Totals(
        sum(card.icons for card in cards if card.kind is Kind.WEAPON),
        sum(card.icons for card in cards if card.kind is Kind.SHIELD),
        cards.count(Card.C),
    )


def of_kind(cards: Cards, kind: Kind) -> Cards:
    return tuple(card for card in cards if card.kind is kind)


def plus(cards: Cards, *added: Card) -> Cards:
    """Adds cards to a group. Groups stay sorted, so that their order can never give a secret away."""
    return tuple(sorted(cards + added))


def minus(cards: Cards, *removed: Card) -> Cards:
    left = list(cards)
    for card in removed:
        left.remove(card)
    return tuple(left)


def with_slot(slots: Slots, slot: int, cards: Cards) -> Slots:
    return (*slots[:slot], cards, *slots[slot + 1 :])


def turned(slots: Slots, spin: Spin, steps: int) -> Slots:
    first = spin.arriving(steps)
    return slots[first:] + slots[:first]


def shields_spent(shields: Cards, attack: int) -> Cards:
    """Chooses the shields an attack uses up: the least total that is enough (or all), then fewest, then biggest."""

    def preference(cards: Cards) -> tuple[int, list[int]]:
        return len(cards), [-card.icons for card in cards]

    best_for_total: dict[int, Cards] = {0: ()}
    for shield in sorted(shields, reverse=True):
        for total, chosen in list(best_for_total.items()):
            if total < attack:
                rival = best_for_total.get(total + shield.icons)
                if rival is None or preference((*chosen, shield)) < preference(rival):
                    best_for_total[total + shield.icons] = (*chosen, shield)
    enough = [total for total in best_for_total if total >= attack]
    return tuple(sorted(best_for_total[min(enough)])) if enough else shields
