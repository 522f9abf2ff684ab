"""The protocol's `follow`: opens each game that waits, so that a program need not ask for news of them."""

import asyncio
from collections.abc import Awaitable, Callable, Container

from ratti_engine.errors import Refusal

from ..live.services import Services
from .lobby import ServedLobby

_LASTING_REFUSALS = ("no_programs", "damaged", "unknown_game")


class Following:
    def __init__(
        self,
        services: Services,
        lobby: ServedLobby,
        open_games: Container[str],
        open_game: Callable[[str], Awaitable[None]],
    ) -> None:
        self._services, self._lobby = services, lobby
        self._open_games, self._open_game = open_games, open_game
        self._passed_over: set[str] = set()
        self._has_begun = False

    async def begin(self) -> None:
        """Opens the games that there are, and from then on each new one."""
        await self._open_all()
        if not self._has_begun:
            self._has_begun = True
            opening = self._services.start(self._keep_opening(), self._lobby.visitor.meter)
            self._lobby.resources.callback(opening.cancel)

    def pass_over(self, game_id: str) -> None:
        """Keeps a game from being opened again. One that has ended stays on the player's list for a moment."""
        self._passed_over = self._passed_over.intersection(self._listed()) | {game_id}

    def _listed(self) -> list[str]:
        return [game.id for game in self._lobby.my_games if game.waits]

    def _unopened(self) -> list[str]:
        return [each for each in self._listed() if each not in self._open_games and each not in self._passed_over]

    async def _open_all(self) -> None:
        while unopened := self._unopened():
            try:
                await self._open_game(unopened[0])
            except Refusal as refusal:
                if refusal.code not in _LASTING_REFUSALS:
                    raise
                self.pass_over(unopened[0])

    async def _keep_opening(self) -> None:
        while True:
            await self._lobby.changed.until(self._unopened)
            try:
                await self._open_all()
            except Refusal:  # the store is down
                await asyncio.sleep(self._services.config.timing.beat)
