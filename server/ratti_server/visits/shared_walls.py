"""Walls that would show the same thing share one app. A key or a resize gives a wall an app of its own."""

import asyncio
from typing import NamedTuple

from ratti_tui.flows.text_mode import Flow

from ..club import codes
from ..live.services import Services
from ..terminals.broadcast import Broadcast
from ..terminals.pacer import Pacer
from ..terminals.screen import full_screen, run_app
from ..terminals.terminal import Terminal
from .lobby import ServedLobby
from .routes import to_watch

LINGER_SECONDS = 1  # so that an exhibition lasts until the app that takes over has opened


class _Wall(NamedTuple):
    broadcast: Broadcast
    lobby: ServedLobby
    running: asyncio.Task[None]


class SharedWalls:
    def __init__(self, services: Services, pacer: Pacer) -> None:
        self._services, self._pacer = services, pacer
        self._walls: dict[object, _Wall] = {}

    async def serve(self, terminal: Terminal, lobby: ServedLobby, code: str, flow: Flow) -> None:
        """Shows the lobby's wall, or that of the tournament with this code. `flow` is for the terminal's own app."""
        preferences = lobby.preferences
        key = codes.as_typed(code), terminal.size, preferences.abilities, preferences.settings, preferences.language
        if key not in self._walls or self._walls[key].running.done():
            self._walls[key] = self._open(terminal, lobby, code)
        wall = self._walls[key]
        with full_screen(terminal, preferences):
            try:
                await wall.broadcast.show_until_touched(terminal, wall.running)
            finally:
                asyncio.get_running_loop().call_later(LINGER_SECONDS, self._close_if_unwatched, key)
            lobby.watcher.go_on_from(wall.lobby.watcher)
            await run_app(terminal, preferences, flow, self._services.load, self._pacer)

    def _open(self, terminal: Terminal, first: ServedLobby, code: str) -> _Wall:
        """Starts a shared app. It has a lobby of its own, since the first viewer may leave or break away."""
        services, abilities, language = self._services, first.preferences.abilities, first.preferences.language
        lobby = ServedLobby(services, first.visitor, first.arrival, first.own_notices, abilities, language)
        broadcast = Broadcast(terminal, self._pacer)

        async def run() -> None:
            with lobby.resources:
                await run_app(broadcast, lobby.preferences, await to_watch(lobby, code), services.load, self._pacer)

        return _Wall(broadcast, lobby, services.start(run(), broadcast.meter))

    def _close_if_unwatched(self, key: object) -> None:
        if key in self._walls and not self._walls[key].broadcast.viewers:
            self._walls.pop(key).running.cancel()
