"""Where a player's own deck is kept."""

from pathlib import Path
from typing import Protocol

from ratti_engine import Deck
from ratti_engine.deck_file import DeckSheet


class DeckKeeper(Protocol):
    path: Path

    @property
    def in_use(self) -> Deck:
        """The deck that new games are dealt from."""

    def read(self) -> DeckSheet | None:
        """Returns the player's deck, if they have one. Raises `InvalidData` if its file has a mistake."""

    def save(self, sheet: DeckSheet) -> None:
        """Stores the deck. Raises a `RattiError`, and changes nothing, if it cannot be played or written."""

    def use(self, *, own: bool) -> None:
        """Has new games use the player's deck or else the standard one, now and after a restart."""
