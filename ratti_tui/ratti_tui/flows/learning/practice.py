"""Another go at a position, against a bot. It is not kept, and counts for nothing."""

import asyncio
from collections.abc import Callable

from ratti_engine import Deck, View
from ratti_engine.analysis.forecast import imagine
from ratti_engine.bots.thinker import Thinker, play_seat
from ratti_engine.game import random_source
from ratti_engine.rats import BOT_RATS
from ratti_engine.record import Player, PlayerKind, Record, Setup, with_different_rats
from ratti_engine.session import Seat, Session

from ...i18n import Message, later
from ...ports.dialogs import Command
from ...ports.table import Table, TableFrontend
from ..hints import hinting
from ..look_ahead import looking_ahead

BOT_PAUSE = 0.6  # seconds, at the normal pace: a reply that comes at once is easy to miss
STAND_IN = "hard"  # for an opponent who was a person


class PracticeTable(Table):
    label = later("trying again")

    def __init__(
        self, view: View, players: tuple[Player, Player], deck: Deck, thinker: Thinker, pause: Callable[[], float]
    ) -> None:
        """Deals the game from the view, so what the player has learned since is of no use."""
        assert view.seat is not None
        me, bot = players[view.seat], players[1 - view.seat]
        if bot.kind is not PlayerKind.BOT or bot.name not in BOT_RATS:
            me, bot = with_different_rats(me, Player(STAND_IN, BOT_RATS[STAND_IN], PlayerKind.BOT))
        position = imagine(view, random_source(None)).position()
        if not view.stall_rule:  # it comes into force only now
            position |= {"stall_rule": True, "quiet_turns": 0, "hitless_turns": 0}
        session = Session(Record(Setup((bot, me) if view.seat else (me, bot), deck, position)))
        super().__init__(Seat(session, view.seat))
        self.thinker = thinker
        self._bot = asyncio.create_task(play_seat(Seat(session, 1 - view.seat), thinker.for_moves, pause))

    def notices(self) -> list[Message]:
        return [] if self.length else [later("Find a better move, and play on. The hidden cards are dealt afresh.")]

    def commands(self, frontend: TableFrontend) -> list[Command]:
        return [*hinting(frontend, self), *looking_ahead(frontend, self)]

    def close(self) -> None:
        self._bot.cancel()
        super().close()
