"""Turns keys and clicks into an action: a card and then a slot, or a cheese choice."""

from ratti_engine import Action, Card, Cheese, Play, View
from ratti_engine.actions import DRAW, ROTATE
from ratti_engine.cards import SLOTS, Kind

from ...words.names import grouped

_ARROWS = {"left": -1, "up": -1, "right": 1, "down": 1, "tab": 1}
_DIGITS = tuple("0123456789")


class Selection:
    def __init__(self) -> None:
        self.card: Card | None = None
        self.cursor: int | None = None  # among the cards, the slots or the cheese steps

    def clear(self) -> None:
        self.card = self.cursor = None

    def considered(self, view: View) -> Action:
        """The action to preview."""
        if view.cheese is not None:
            return Cheese(self.cursor or 0)
        return ROTATE if self.card is None else Play(self.card, self.cursor or 0)

    def press(self, key: str, view: View) -> Action | None:
        assert view.seat is not None
        if view.cheese is not None:
            return self._cheese(key, view)
        if key in ("d", "r"):
            return DRAW if key == "d" else ROTATE
        kinds = [card for card, _ in grouped(view.hand)]
        if key in ("escape", "backspace") or key == f"card:{self.card}":
            self.clear()
        elif key.startswith("card:") and key[5:] in kinds:
            self._pick(Card(key[5:]), view)
        elif self.card is not None:
            return self._slot(key, self.card)
        elif key in _DIGITS[1 : len(kinds) + 1]:
            self._pick(kinds[int(key) - 1], view)
        elif key in _ARROWS and kinds:
            self.cursor = 0 if self.cursor is None else (self.cursor + _ARROWS[key]) % len(kinds)
        elif key == "enter" and self.cursor is not None:
            self._pick(kinds[self.cursor], view)
        return None

    def _pick(self, card: Card, view: View) -> None:
        assert view.seat is not None
        self.card = card
        self.cursor = 0 if card.kind is Kind.SHIELD else view.robots[view.seat].spin.arriving(1)

    def _slot(self, key: str, card: Card) -> Action | None:
        if (number := key.removeprefix("slot:")) in _DIGITS[:SLOTS]:
            return Play(card, int(number))
        self.cursor = ((self.cursor or 0) + _ARROWS.get(key, 0)) % SLOTS
        return Play(card, self.cursor) if key == "enter" else None

    def _cheese(self, key: str, view: View) -> Action | None:
        assert view.seat is not None
        if key.startswith("slot:"):
            key = str(view.robots[view.seat].spin.arriving(int(key[5:])))
        if key in _DIGITS[:4]:
            return Cheese(int(key))
        self.cursor = ((self.cursor or 0) + _ARROWS.get(key, 0)) % 4
        return Cheese(self.cursor) if key == "enter" else None
