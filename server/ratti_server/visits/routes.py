"""Which flow an SSH command opens."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import ExitStack, suppress
from functools import partial

from ratti_tui.app import Flow
from ratti_tui.flows.challenges import join
from ratti_tui.flows.lobby import puzzles_in, show_wall, visit
from ratti_tui.flows.table import play
from ratti_tui.ports.frontend import Frontend

from ..ssh.requests import Request
from .lobby import ServedLobby

CROWD = 50
PAIRING_SECONDS = 1.5


async def flow_for(request: Request, lobby: ServedLobby, resources: ExitStack) -> Flow:
    """A wrong code or game is refused here, in a plain line, and not inside a screen."""
    command, argument = request.command, request.argument
    if command == "watch" and argument:
        table = await lobby.watch(argument)
        resources.callback(table.close)
        return lambda frontend: play(frontend, table)
    if command == "watch":
        return lambda frontend: show_wall(frontend, lobby)
    if command == "game" and not lobby.table:
        await lobby.open_game(argument)
    challenge = await lobby.challenges.look_up(argument) if command == "join" and not lobby.table else None

    async def flow(frontend: Frontend) -> None:
        first: Callable[[], Awaitable[object]] | None = None
        if challenge:
            first = partial(join, frontend, lobby, challenge)
        elif command in ("play", "bot") and not lobby.table:
            first = partial(_seek, lobby) if command == "play" else partial(lobby.play_bot, argument)
        elif command == "puzzle" and not lobby.table:
            first = puzzles_in(frontend, lobby).daily
        await visit(frontend, lobby, first)

    return flow


async def _seek(lobby: ServedLobby) -> None:
    """In a crowd an opponent is moments away, and opening the lobby for those would cost more than the table does."""
    await lobby.seek()
    if lobby.overview.people_count > CROWD:
        with suppress(TimeoutError):
            async with asyncio.timeout(PAIRING_SECONDS):
                await lobby.changed.until(lambda: lobby.table)
