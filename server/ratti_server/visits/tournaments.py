"""A visitor's tournaments. Each change answers with the tournament as it then is."""

from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import AbstractContextManager, asynccontextmanager, nullcontext
from functools import partial
from typing import Any, TypeVarTuple

from ratti_tui.ports.table import Table
from ratti_values.tournaments import Deed, Listed, Outcome, Plan, Tournament

from ..club import codes
from ..live.services import OpenTournament, Services, Visitor
from ..tournaments import entering, hosting, reading
from .watching import Watching

Arguments = TypeVarTuple("Arguments")


class _Page:
    """One player's view of a tournament. It moves on in its turn, so that a field is never repainted at once."""

    def __init__(self, followed: OpenTournament) -> None:
        self.followed, self.tournament = followed, followed.tournament

    def catch_up(self) -> None:
        """Moves on, except while a round is dealt: repainting for those about to be seated would delay them."""
        if all(bout.game_id or bout.outcome for bout in self.followed.tournament.bouts):
            self.tournament = self.followed.tournament


class OwnTournaments:
    def __init__(
        self, services: Services, visitor: Visitor, watching: Watching, tell_in_turn: Callable[[], None]
    ) -> None:
        self._services, self._visitor, self._watching = services, visitor, watching
        self._tell = visitor.changed.fire if visitor.caller.wall else tell_in_turn  # a room is looking at a wall
        self._pages: list[_Page] = []

    @property
    def mine(self) -> list[Listed]:
        return self._visitor.affairs.tournaments

    async def past(self) -> list[Listed]:
        return await self._services.read(reading.past, self._visitor.row.player_id)

    async def read(self, code: str) -> Tournament:
        with self._guarded(code):
            return await self._services.read_tournament(code)

    async def is_over(self, code: str) -> bool:
        return await self._services.read(reading.is_over, code)

    def _guarded(self, code: str) -> AbstractContextManager[None]:
        """Counts wrong codes. A player's own is no guess, so a neighbour's mistakes never keep them from it."""
        is_mine = any(listed.code == codes.as_typed(code) for listed in self.mine)
        return nullcontext() if is_mine else self._services.guards.guessing(self._visitor.caller)

    @asynccontextmanager
    async def following(self, code: str) -> AsyncIterator[OpenTournament | _Page]:
        """Follows a tournament. Use it only with a code that `read` has taken, or that the server gave."""
        with self._services.follow_tournament(await self._services.load_tournament(code), self._tell) as followed:
            self._pages.append(page := _Page(followed))
            try:
                yield followed if self._visitor.caller.wall else page
            finally:
                self._pages.remove(page)

    def catch_up(self) -> None:
        for page in self._pages:
            page.catch_up()

    async def featured(self, code: str, leaving: Table | None, step: int, beside: Sequence[Table]) -> Table | None:
        return await self._watching.featured_in(await self._services.load_tournament(code), leaving, step, beside)

    async def host(self, plan: Plan) -> Tournament:
        code = await self._visitor.write(hosting.host, self._services.config, plan)
        return await self._services.read_tournament(code)

    async def do(self, deed: Deed, code: str) -> Tournament:
        config = self._services.config
        works: dict[Deed, Callable[[Any, str, str], object]] = {
            Deed.ENTER: partial(entering.enter, config=config),
            Deed.PAUSE: entering.pause,
            Deed.WITHDRAW: entering.withdraw,
            Deed.START: hosting.start,
            Deed.HOLD: hosting.hold,
            Deed.START_ROUND: hosting.start_round,
            Deed.ADD_ROUND: partial(hosting.add_round, config=config),
            Deed.REMOVE_ABSENT: hosting.remove_absent,
            Deed.END: hosting.end,
        }
        return await self._change(works[deed], code)

    async def send_line(self, code: str, text: str) -> Tournament:
        self._services.guards.count_remark(self._visitor.caller)
        return await self._change(hosting.send_line, code, text)

    async def remove(self, code: str, name: str) -> Tournament:
        return await self._change(hosting.remove, code, name)

    async def correct(self, code: str, game_id: str, result: Outcome) -> Tournament:
        return await self._change(hosting.correct, code, game_id, result)

    async def _change(
        self, work: Callable[[Any, str, str, *Arguments], object], code: str, *args: *Arguments
    ) -> Tournament:
        with self._guarded(code):
            await self._visitor.write(work, code, *args)
        latest = await self._services.read_tournament(code)
        if self._pages:
            self.catch_up()
            self._visitor.changed.fire()
        return latest
