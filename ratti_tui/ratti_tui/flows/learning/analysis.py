"""The analysis board: one player moves for both sides, and is told the best moves."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from ratti_engine import Action, Deck, Event, Game, View
from ratti_engine.bots.thinker import Thinker
from ratti_engine.coach.chances import RatedMove, rated_moves
from ratti_engine.errors import Refusal
from ratti_engine.record import Player

from ...i18n import N_, Message, later
from ...ports.dialogs import Command, Option, Placement
from ...ports.table import TableFrontend
from ...settings import Preferences
from ...words import review as words
from ..sketch import SketchTable, idle_seat

MOST_TRIED = 500  # moves, beyond those of the game
MOVES_IN_VIEW = 3


class Moment(NamedTuple):
    game: Game
    events: tuple[Event, ...] = ()  # that led to it


def _movers_view(game: Game) -> View:
    return game.view(game.state.turn if game.to_act is None else game.to_act)


class AnalysisTable(SketchTable):
    plays_both_sides = True
    label = later("analysis")

    def __init__(
        self,
        played: Sequence[Moment],
        players: tuple[Player, Player],
        deck: Deck,
        home: int,
        thinker: Thinker,
        preferences: Preferences,
    ) -> None:
        super().__init__(idle_seat(players, deck, played[0].game.position(), home), _movers_view(played[0].game))
        self.thinker, self._preferences = thinker, preferences
        self._played, self._line = played, [played[0]]
        self._rated: tuple[View, list[RatedMove]] | None = None
        self._rating: asyncio.Task[None] | None = None

    @property
    def may_move(self) -> bool:
        return not self.step().view.is_over

    @property
    def next_played(self) -> Moment | None:
        """What came next in the game, while the board is still on it."""
        is_on_it = self.length + 1 < len(self._played) and self._line[-1] is self._played[self.length]
        return self._played[self.length + 1] if is_on_it else None

    def notices(self) -> list[Message]:
        if not self._rated or self._rated[0] != self.step().view:
            return []
        best = words.best_moves(self._preferences.words, self._rated[1][:MOVES_IN_VIEW])
        return [later("Best: {moves}", moves=best)]

    def commands(self, frontend: TableFrontend) -> list[Command]:
        _, commands = frontend.preferences.words, []
        if self.may_move:
            commands.append(Command(N_("best"), "b", _("best moves"), partial(self._pick, frontend), Placement.HINTS))
        if self.next_played:
            commands.append(Command(N_("onward"), "f", _("as played"), self.forward, Placement.HINTS))
        return commands

    async def _pick(self, frontend: TableFrontend) -> None:
        _ = frontend.preferences.words
        options = [Option(words.rated_label(_, self.deck, move), move.action) for move in await self.moves()]
        if action := await frontend.menu(_("Moves, by the chance to win"), options=options):
            await self.move(action, self.step().seq)

    async def moves(self) -> list[RatedMove]:
        view = self.step().view
        if not self._rated or self._rated[0] != view:
            self._rated = view, await self.thinker.run(rated_moves, view)
        return self._rated[1]

    async def move(self, action: Action, seq: int) -> None:
        if self.length >= len(self._played) + MOST_TRIED:
            raise Refusal("The board holds {count} moves of your own. Go back first.", count=MOST_TRIED)
        game = self._line[-1].game.fork()
        self._reach(Moment(game, tuple(game.apply(action))))
        self._look_again()

    async def forward(self, count: int = 1) -> None:
        for _ in range(count):
            if moment := self.next_played:
                self._reach(moment)
        self._look_again()

    async def take_back(self) -> None:
        if self.length:
            del self._line[-1], self._steps[-1]
            self._look_again()

    def close(self) -> None:
        if self._rating:
            self._rating.cancel()
        super().close()

    def _reach(self, moment: Moment) -> None:
        self._line.append(moment)
        self._add_step(_movers_view(moment.game), moment.events)

    def _look_again(self) -> None:
        """Rates the moves in the background, so that the board never waits for a busy server."""
        if self._rating:
            self._rating.cancel()
        self._rating = asyncio.create_task(self._rate()) if self.may_move else None
        self.changed.fire()

    async def _rate(self) -> None:
        with suppress(Refusal):  # asking for the list says why
            await self.moves()
            self.changed.fire()
