"""The tables that are only watched: one chosen game, and those of a wall."""

import asyncio
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager

from ratti_engine.errors import Refusal
from ratti_tui.flows.study.opening import coaching
from ratti_tui.flows.talk import talking
from ratti_tui.i18n import Message, later
from ratti_tui.ports.dialogs import Command
from ratti_tui.ports.table import Table, TableFrontend

from ..club import codes
from ..club.lobby import featuring
from ..club.lobby.featuring import Contender, Pulse
from ..club.people import activity
from ..live.services import OpenGame, OpenTournament, Services, Visitor
from .tables import HostedTable, StoredTable


class Watching:
    """Opens those tables for one visitor, and has the store say what they watch."""

    def __init__(self, services: Services, visitor: Visitor) -> None:
        self._services, self._visitor = services, visitor
        self._watched: list[str | None] = [None] if visitor.caller.only_watching else []
        self._wall: Sequence[Table] = ()
        self._first_choices: list[str] = []
        self._storing = asyncio.Lock()
        self._is_store_due = False

    @property
    def is_watching(self) -> bool:
        return bool(self._watched)

    @contextmanager
    def counted(self, game_id: str | None = None) -> Iterator[None]:
        self._watched.append(game_id)
        self._store()
        try:
            yield
        finally:
            self._watched.remove(game_id)
            self._store()

    def _store(self) -> None:
        visitor = self._visitor
        if not (visitor.has_left or visitor.caller.wall or self._is_store_due):
            self._is_store_due = True
            self._services.start(self._store_latest(), visitor.meter)

    async def _store_latest(self) -> None:
        """Writes one at a time, or a start could be stored after its stop, and the watcher be counted for good."""
        async with self._storing:
            self._is_store_due = False
            game_id = self._watched[-1] if self._watched else None
            await self._visitor.write_only(activity.set_watching, self.is_watching, game_id)

    async def watch(self, game_id: str) -> "SpectatorTable":
        game = await self._services.load_game(codes.as_typed(game_id))
        if not game.row.watchable:
            raise Refusal("That table is private.", code="private")
        return SpectatorTable(self._services, self._visitor, game, self)

    async def featured(self, leaving: Table | None = None, step: int = 0, beside: Sequence[Table] = ()) -> Table | None:
        if contenders := await self._services.read_contenders():
            return await self._feature(contenders, leaving, step, beside, None)
        is_idle = self._services.config.exhibition and all(table.closed for table in beside)
        return ExhibitionTable(self._services, self._visitor) if is_idle else None

    async def featured_in(
        self, followed: OpenTournament, leaving: Table | None, step: int, beside: Sequence[Table]
    ) -> Table | None:
        return await self._feature(followed.contenders, leaving, step, beside, followed)

    async def _feature(
        self,
        contenders: list[Contender],
        leaving: Table | None,
        step: int,
        beside: Sequence[Table],
        tournament: OpenTournament | None,
    ) -> Table | None:
        shown = {table.id for table in _featured_among(beside)}
        if not (ids := [contender.id for contender in contenders if contender.id not in shown]):
            return None
        game = await self._services.load_game(self._choose(ids, leaving, step))
        by_choice = bool(step) and len(ids) > 1
        table = FeaturedTable(
            self._services, self._visitor, game, self, beside, by_choice=by_choice, tournament=tournament
        )
        self._wall = beside
        return table

    def go_on_from(self, other: "Watching") -> None:
        """Makes the next featured games those that another wall is showing."""
        self._first_choices = [table.id for table in _featured_among(other._wall)]

    def _choose(self, ids: list[str], leaving: Table | None, step: int) -> str:
        first_choice = self._first_choices.pop(0) if self._first_choices else None
        if not (step and isinstance(leaving, FeaturedTable)):
            return first_choice if first_choice in ids else ids[0]
        in_a_ring = sorted({*ids, leaving.id})  # not by rank, which changes
        return in_a_ring[(in_a_ring.index(leaving.id) + step) % len(in_a_ring)]


class Glancing(Watching):
    """Opens the table that a large lobby shows. Its visitor is still in the lobby, and not one of the watchers."""

    def _store(self) -> None:
        pass


def _featured_among(tables: Sequence[Table]) -> list["FeaturedTable"]:
    return [table for table in tables if isinstance(table, FeaturedTable) and not table.closed]


class _WatchedTable(StoredTable):
    def __init__(self, services: Services, visitor: Visitor, game: OpenGame, watching: Watching) -> None:
        super().__init__(services, visitor, game, None)
        self.label = later("watching {id}", id=self.id)
        self._resources.enter_context(watching.counted(self.id))


class SpectatorTable(_WatchedTable):
    def __init__(self, services: Services, visitor: Visitor, game: OpenGame, watching: Watching) -> None:
        super().__init__(services, visitor, game, watching)
        if not visitor.caller.program:
            self._open_chat(f"{self.id} spectators", self.id)

    def commands(self, frontend: TableFrontend) -> list[Command]:
        return [*coaching(frontend, self), *talking(frontend, self.chat)]


class _AutoClose:
    """Closes a wall's table a little while after its game ends, and never while it shows a chain."""

    def __init__(self, table: Table, seconds: float) -> None:
        self._table, self._seconds = table, seconds
        self._ended: float | None = None

    def check(self, *, outshone: bool) -> None:
        if self._table.shown_steps not in (None, self._table.length):
            return
        if self._table.seat.is_over:
            self._ended = self._ended or time.monotonic()
            outshone = time.monotonic() - self._ended >= self._seconds
        if outshone:
            self._table.close()


class FeaturedTable(_WatchedTable):
    def __init__(
        self,
        services: Services,
        visitor: Visitor,
        game: OpenGame,
        watching: Watching,
        beside: Sequence[Table],
        *,
        by_choice: bool,
        tournament: OpenTournament | None = None,
    ) -> None:
        super().__init__(services, visitor, game, watching)
        self._followed, self._beside = tournament, beside
        self._auto_close = _AutoClose(self, services.config.timing.wall_lingers)
        self._stays_until = time.monotonic() + (services.config.timing.wall_stays if by_choice else 0)

    def _on_beat(self) -> None:
        super()._on_beat()
        if self._followed:
            contenders = self._followed.contenders
            self._auto_close.check(outshone=not contenders or self._is_outshone(contenders))
        else:
            self._auto_close.check(outshone=self._is_outshone(self._services.contenders()))

    def _is_outshone(self, contenders: list[Contender]) -> bool:
        """Says whether a game that is not on the wall deserves this place. Only the wall's weakest gives way."""
        if not self.game.row.is_running:
            return True
        shown = self._standing(contenders)
        if not self._may_give_way(shown):
            return False
        others = {table: table._standing(contenders) for table in _featured_among(self._beside) if table is not self}
        if any(other < shown and table._may_give_way(other) for table, other in others.items()):
            return False
        on_the_wall = {self.id, *(table.id for table in others)}
        unseen = [other for other in contenders if other.id not in on_the_wall]
        leaving = sum(table.closed for table in self._beside)  # the best of the unseen are about to take their places
        return any(other.appeal > shown.appeal for other in unseen[leaving : leaving + 1])

    def _standing(self, contenders: list[Contender]) -> Contender:
        last = self.game.session.match.entry
        idle_ms = self.seat.now() - (last.at if last else 0)
        own = featuring.contender(self.game.row, idle_ms, self._services.config.timing)
        return max([own, *(each for each in contenders if each.id == self.id)])  # the row may be some moves old

    def _may_give_way(self, standing: Contender) -> bool:
        if standing.pulse is not Pulse.DISCONNECTED and time.monotonic() < self._stays_until:
            return False
        return standing.pulse is not Pulse.LIVELY or self.step().view.cheese is None  # or the chain goes on


class ExhibitionTable(HostedTable):
    label = later("exhibition")

    def __init__(self, services: Services, visitor: Visitor) -> None:
        resources = ExitStack()
        super().__init__(services, visitor, resources.enter_context(services.watch_exhibition()), resources)
        self._auto_close = _AutoClose(self, services.config.timing.wall_lingers)

    def notices(self) -> list[Message]:
        return [later("An exhibition between two bots, while no people are playing.")]

    def _on_beat(self) -> None:
        self._auto_close.check(outshone=bool(self._services.contenders()) and self.step().view.cheese is None)
