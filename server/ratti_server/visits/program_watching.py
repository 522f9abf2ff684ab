"""The protocol's `watch`: sends a program one game as a spectator sees it."""

import asyncio
from collections.abc import Awaitable, Callable

from ratti_engine.errors import Refusal

from ..live.services import Services
from ..protocol import as_json
from .lobby import ServedLobby
from .program_tournaments import Send
from .watching import SpectatorTable


class ProgramWatching:
    """Sends each state only once the reader has room, so a watched game never crowds out the program's own."""

    def __init__(
        self, services: Services, lobby: ServedLobby, send: Send, drain: Callable[[], Awaitable[None]]
    ) -> None:
        self._services, self._lobby, self._send, self._drain = services, lobby, send, drain
        self._watched: tuple[SpectatorTable, asyncio.Task[None]] | None = None
        lobby.resources.callback(self.stop)

    async def watch(self, game_id: str) -> None:
        if self._watched:
            raise Refusal("You can watch one game at a time. First send: unwatch", code="already_watching")
        table = await self._lobby.watch(game_id)
        sending = self._services.start(self._keep_sending(table, table.length), self._lobby.visitor.meter)
        self._watched = table, sending
        self._send_step(table, table.length)

    def stop(self) -> str | None:
        """Stops watching, and returns the id of the game that was being watched, if one was."""
        if self._watched is None:
            return None
        (table, sending), self._watched = self._watched, None
        sending.cancel()
        table.close()
        return table.id

    async def _keep_sending(self, table: SpectatorTable, sent: int) -> None:
        def is_behind() -> bool:
            return sent < table.length

        while True:
            await table.changed.until(is_behind)
            await table.rest()
            await self._drain()
            sent += 1
            if as_json.is_new_state(table.step(sent), table.step(sent - 1)):
                self._send_step(table, sent)

    def _send_step(self, table: SpectatorTable, index: int) -> None:
        step = table.step(index)
        series = as_json.series(table.series, step)
        self._send("watched_state", as_json.state(table.id, table.players, step, table.seat.now()) | series)
        if step.view.is_over:
            self._send("watched_over", as_json.over(table.id, step) | series)
            self.stop()
