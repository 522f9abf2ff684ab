"""The player's own deck on this computer: a deck file beside the settings."""

import os

import platformdirs

from ratti_engine import Deck, InvalidData
from ratti_engine.deck_file import DeckSheet, load_sheet, parse_deck, standard_deck
from ratti_engine.errors import Refusal
from ratti_engine.files import write_atomically

from ..i18n import Message, later
from .storage import folder_of
from .tables import Dealer


class OwnDeck:
    """The file of the player's deck, and whether a dealer uses it. One that cannot be read is left alone."""

    def __init__(self, dealer: Dealer) -> None:
        self.path = folder_of(platformdirs.user_config_path) / "deck.toml"
        self._dealer = dealer

    @property
    def in_use(self) -> Deck:
        return self._dealer.deck

    @property
    def warning(self) -> Message | None:
        """The reason that the player's deck cannot be used, if they have chosen it."""
        try:
            self._chosen()
        except InvalidData as error:
            return later("{path} is left as it is, and not used. {cause}", path=self.path, cause=error)
        return None

    def read(self) -> DeckSheet | None:
        if not os.path.exists(self.path):
            return None
        sheet = load_sheet(self.path)
        sheet.deck()  # raises if it cannot be played
        return sheet

    def save(self, sheet: DeckSheet) -> None:
        is_the_first, text = self.read() is None, sheet.as_toml()
        sheet.deck()
        parse_deck(text)  # a file has limits of its own, and what is saved must open again
        try:
            write_atomically(self.path, text)
        except OSError as error:
            raise Refusal("The deck cannot be saved: {cause}.", cause=error.strerror or error) from error
        if is_the_first or self._dealer.preferences.settings.own_deck:
            self.use(own=True)

    def use(self, *, own: bool) -> None:
        self._dealer.preferences.update(own_deck=own)
        self.hand_to_dealer()

    def hand_to_dealer(self) -> None:
        """Gives the dealer the deck that the player last chose, or the standard one if that cannot be read."""
        try:
            self._dealer.deck = self._chosen()
        except InvalidData:
            self._dealer.deck = standard_deck()

    def _chosen(self) -> Deck:
        sheet = self.read() if self._dealer.preferences.settings.own_deck else None
        return sheet.deck() if sheet else standard_deck()
