"""A visitor's tournaments. Each change answers with the tournament as it then is."""

from collections.abc import AsyncIterator, Callable
from contextlib import AbstractContextManager, asynccontextmanager, nullcontext
from typing import Concatenate

from ratti_tui.ports.table import Table
from ratti_values.tournaments import Listed, Outcome, Plan, Stage, Tournament

from ..club import codes
from ..live.hub import Hub
from ..live.tournament_feed import OpenTournament
from ..live.visitor import Visitor
from ..store.database import Arguments
from ..store.tournaments import tournaments
from ..store.transaction import Transaction
from ..tournaments import entering, hosting
from . import guards
from .watching import Watching

MOST_PAST = 30


class _Page:
    """One player's. It moves on only in its turn, so that a whole field is never repainted at once."""

    def __init__(self, followed: OpenTournament) -> None:
        self.followed, self.tournament = followed, followed.tournament

    def catch_up(self) -> None:
        """Not while a round is dealt: repainting the pages of those about to be seated would only delay them."""
        if all(bout.game_id or bout.outcome for bout in self.followed.tournament.bouts):
            self.tournament = self.followed.tournament


class OwnTournaments:
    def __init__(self, hub: Hub, visitor: Visitor, watching: Watching, tell_in_turn: Callable[[], None]) -> None:
        self._hub, self._visitor, self._watching = hub, visitor, watching
        self._tell = visitor.changed.fire if visitor.caller.wall else tell_in_turn  # a room is looking at a wall
        self._pages: list[_Page] = []

    @property
    def mine(self) -> list[Listed]:
        return self._visitor.affairs.tournaments

    async def past(self) -> list[Listed]:
        return await self._hub.database.read(tournaments.past, self._visitor.row.player_id, MOST_PAST)

    async def read(self, code: str) -> Tournament:
        with self._guarded(code):
            return (await self._hub.tournaments.read(code)).tournament

    async def is_over(self, code: str) -> bool:
        row = await self._hub.database.read(tournaments.by_code, code)
        return row is None or row.stage is Stage.FINISHED

    def _guarded(self, code: str) -> AbstractContextManager[None]:
        """A player's own is no guess, so a neighbour's wrong codes never keep them from it."""
        is_mine = any(listed.code == codes.as_typed(code) for listed in self.mine)
        return nullcontext() if is_mine else guards.guessing(self._hub, self._visitor.caller)

    @asynccontextmanager
    async def following(self, code: str) -> AsyncIterator[OpenTournament | _Page]:
        """Only for a code that `read` has taken, or that the server gave."""
        feed = self._hub.tournaments
        with feed.follow(await feed.latest(code), self._tell) as followed:
            self._pages.append(page := _Page(followed))
            try:
                yield followed if self._visitor.caller.wall else page
            finally:
                self._pages.remove(page)

    def catch_up(self) -> None:
        for page in self._pages:
            page.catch_up()

    async def featured(self, code: str, leaving: Table | None, step: int) -> Table | None:
        return await self._watching.featured_in(self._hub.tournaments.followed[code], leaving, step)

    async def host(self, plan: Plan) -> Tournament:
        code = await self._visitor.write(hosting.host, self._hub.config, plan)
        return (await self._hub.tournaments.read(code)).tournament

    async def enter(self, code: str) -> Tournament:
        return await self._change(entering.enter, code, self._hub.config.limits)

    async def pause(self, code: str) -> Tournament:
        return await self._change(entering.pause, code)

    async def withdraw(self, code: str) -> Tournament:
        return await self._change(entering.withdraw, code)

    async def start(self, code: str) -> Tournament:
        return await self._change(hosting.start, code)

    async def add_round(self, code: str) -> Tournament:
        return await self._change(hosting.add_round, code, self._hub.config)

    async def remove(self, code: str, name: str) -> Tournament:
        return await self._change(hosting.remove, code, name)

    async def remove_absent(self, code: str) -> Tournament:
        return await self._change(hosting.remove_absent, code)

    async def correct(self, code: str, game_id: str, result: Outcome) -> Tournament:
        return await self._change(hosting.correct, code, game_id, result)

    async def end(self, code: str) -> Tournament:
        return await self._change(hosting.end, code)

    async def _change(
        self,
        work: Callable[Concatenate[Transaction, str, str, Arguments], object],
        code: str,
        *args: Arguments.args,
        **kwargs: Arguments.kwargs,
    ) -> Tournament:
        with self._guarded(code):
            await self._visitor.write(work, code, *args, **kwargs)
        latest = await self._hub.tournaments.read(code)
        if followed := self._hub.tournaments.followed.get(latest.tournament.code):
            followed.update(latest)
            self.catch_up()
            self._visitor.changed.fire()
        return latest.tournament
