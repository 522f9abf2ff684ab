"""Which cards a game is played with."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from . import fields
from .cards import FULL_LIFE, SLOTS, STARTING_HAND, Card, Cards, Kind, Slots
from .errors import InvalidData
from .text import clean

LifeCards = tuple[tuple[int, ...], ...]
CardNames = tuple[tuple[Card, str], ...]

FEWEST_CARDS = 2 * STARTING_HAND + 1
MOST_CARDS = 500
FEWEST_LIFE_CARDS = 4  # two for each player
MOST_LIFE_CARDS = 100
LONGEST_NAME = 24
MOST_ROWS = 100  # in each list of a deck file


@dataclass(frozen=True, slots=True)
class Deck:
    name: str
    cards: Cards  # sorted, with every copy
    life_cards: LifeCards  # for each, the remaining life at which its icons show
    card_names: CardNames = ()  # the one that is shown for each card
    other_names: CardNames = ()  # of equal cards, which the rules cannot tell apart

    def __post_init__(self) -> None:
        if not FEWEST_CARDS <= len(self.cards) <= MOST_CARDS:
            raise InvalidData(
                "A deck needs {low} to {high} item cards, and this one has {count}.",
                low=FEWEST_CARDS,
                high=MOST_CARDS,
                count=len(self.cards),
            )
        if not any(card.kind is Kind.WEAPON for card in self.cards):
            raise InvalidData("The deck has no weapon, so nobody could ever win.")
        if not FEWEST_LIFE_CARDS <= len(self.life_cards) <= MOST_LIFE_CARDS:
            raise InvalidData(
                "A deck needs {low} to {high} Life cards, and this one has {count}.",
                low=FEWEST_LIFE_CARDS,
                high=MOST_LIFE_CARDS,
                count=len(self.life_cards),
            )

    def as_json(self) -> dict[str, Any]:
        data: dict[str, Any] = {
            "name": self.name,
            "cards": {card.value: self.cards.count(card) for card in sorted(set(self.cards))},
            "names": {card.value: name for card, name in self.card_names},
            "life_cards": [list(flips) for flips in self.life_cards],
        }
        for card, name in self.other_names:
            data.setdefault("other_names", {}).setdefault(card.value, []).append(name)
        return data

    @classmethod
    def from_json(cls, value: object) -> "Deck":
        data = fields.mapping(value, "deck", required=("name", "cards", "names", "life_cards"))
        copies, names = fields.mapping(data["cards"], "deck.cards"), fields.mapping(data["names"], "deck.names")
        cards: list[Card] = []
        for card, count in zip(fields.cards(list(copies), "deck.cards", len(Card)), copies.values(), strict=True):
            cards += [card] * fields.integer(count, f"deck.cards.{card}", 0, MOST_CARDS)
        named = zip(fields.cards(list(names), "deck.names", len(Card)), names.values(), strict=True)
        return cls(
            read_name(data["name"], "deck.name"),
            tuple(sorted(cards)),
            read_life_cards(data["life_cards"], "deck.life_cards"),
            tuple(sorted((card, read_name(name, f"deck.names.{card}")) for card, name in named)),
            _read_other_names(data.get("other_names", {}), "deck.other_names"),
        )


@lru_cache(maxsize=1024)
def possible_life_cards(life_cards: LifeCards, life: int, uncovered: tuple[int, ...]) -> LifeCards:
    """Lists the Life cards that agree with what a robot has shown so far."""
    matching = tuple(card for card in life_cards if tuple(flip for flip in card if flip >= life) == uncovered)
    # A hand-made position can hold a card that is not in the deck, and then anything may be hidden.
    return matching or (uncovered, (*uncovered, *range(life - 1, 0, -1)))


def _read_other_names(value: object, place: str) -> CardNames:
    listed = fields.mapping(value, place)
    names = [
        (card, read_name(name, f"{place}.{card}"))
        for card, names in zip(fields.cards(list(listed), place, len(Card)), listed.values(), strict=True)
        for name in fields.sequence(names, f"{place}.{card}", 0, MOST_ROWS)
    ]
    return tuple(sorted(names))


def read_name(value: object, place: str) -> str:
    return clean(fields.text(value, place, LONGEST_NAME), LONGEST_NAME)


def read_group(value: object, place: str) -> Cards:
    return tuple(sorted(fields.cards(value, place, MOST_CARDS)))


def read_slots(value: object, place: str) -> Slots:
    slots = fields.sequence(value, place, SLOTS, SLOTS)
    return tuple(read_group(slot, f"{place}[{index}]") for index, slot in enumerate(slots))


def read_flips(value: object, place: str) -> tuple[int, ...]:
    listed = fields.sequence(value, place, 0, FULL_LIFE - 1)
    flips = {fields.integer(life, place, 1, FULL_LIFE - 1) for life in listed}
    if len(flips) < len(listed):
        raise InvalidData("{place} lists a position twice.", place=place)
    return tuple(sorted(flips, reverse=True))


def read_life_cards(value: object, place: str) -> LifeCards:
    listed = fields.sequence(value, place, 1, MOST_LIFE_CARDS)
    return tuple(sorted(read_flips(flips, f"{place}[{index}]") for index, flips in enumerate(listed)))
