"""A move in the making: a card and then a slot, or a cheese choice."""

from ratti_engine import Action, Card, Cheese, Play, View
from ratti_engine.actions import CHEESE_CHOICES, ROTATE
from ratti_engine.cards import SLOTS, Kind

from ...words.names import grouped


def kinds_in_hand(view: View) -> list[Card]:
    """Lists the different cards in the hand, in the order in which it numbers them."""
    return [card for card, _count in grouped(view.hand)]


class Selection:
    def __init__(self) -> None:
        self.card: Card | None = None
        self.cursor: int | None = None  # among the cards, the slots or the cheese steps

    def clear(self) -> None:
        self.card = self.cursor = None

    def considered(self, view: View) -> Action:
        """Returns the action to preview."""
        if view.cheese is not None:
            return Cheese(self.cursor or 0)
        return ROTATE if self.card is None else Play(self.card, self.cursor or 0)

    def pick(self, card: Card, view: View) -> None:
        """Picks a card up, or puts it back if it is the one already picked."""
        assert view.seat is not None
        if card == self.card:
            self.clear()
        elif card in view.hand and view.cheese is None:
            self.card = card
            self.cursor = 0 if card.kind is Kind.SHIELD else view.robots[view.seat].spin.arriving(1)

    def move_cursor(self, by: int, view: View) -> None:
        if view.cheese is not None:
            self.cursor = ((self.cursor or 0) + by) % len(CHEESE_CHOICES)
        elif self.card:
            self.cursor = ((self.cursor or 0) + by) % SLOTS
        elif view.hand:
            self.cursor = 0 if self.cursor is None else (self.cursor + by) % len(kinds_in_hand(view))

    def confirm(self, view: View) -> Action | None:
        """Takes whatever the cursor is on. Returns the move, if that completes one."""
        if view.cheese is not None or self.card:
            return self.considered(view)
        if self.cursor is not None:
            self.pick(kinds_in_hand(view)[self.cursor], view)
        return None

    def at_slot(self, slot: int, view: View) -> Action | None:
        """Returns the move that puts the card in that slot, or that brings that slot to the crosshair."""
        if view.cheese is None:
            return Play(self.card, slot) if self.card else None
        steps = view.robots[view.cheese].spin.arriving(slot)
        return Cheese(steps) if steps < len(CHEESE_CHOICES) else None

    def point_at(self, action: Action | None, view: View) -> None:
        """Puts the cursor where it previews that move, which `confirm` then makes."""
        if isinstance(action, Play):
            self.cursor = action.slot
        elif isinstance(action, Cheese):
            self.cursor = action.steps

    def point_at_slot(self, slot: int, view: View) -> None:
        self.point_at(self.at_slot(slot, view), view)
