"""Which flow an SSH command opens."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import ExitStack, suppress
from functools import partial

from ratti_tui.flows.learning.puzzles import puzzles_in
from ratti_tui.flows.online.challenges import join, look_up
from ratti_tui.flows.online.lobby import visit
from ratti_tui.flows.online.tournament import come_in
from ratti_tui.flows.online.wall import show_tournament_wall, show_wall
from ratti_tui.flows.table import play
from ratti_tui.flows.text_mode import Flow
from ratti_tui.ports.frontend import Frontend, ToTextMode

from ..club import codes
from ..ssh.requests import Request
from .lobby import ServedLobby

CROWD = 50
PAIRING_SECONDS = 1.5


async def flow_for(request: Request, lobby: ServedLobby, resources: ExitStack) -> Flow:
    """A wrong code or game is refused here, in a plain line, and not inside a screen."""
    command, argument = request.command, request.argument
    if command == "watch":
        return await _watching(argument, lobby, resources)
    if command == "game" and not lobby.table:
        await lobby.open_game(argument)
    challenge = await look_up(lobby, argument) if command == "join" and not lobby.table else None
    is_tournament = command == "tournament" or (command == "join" and not (challenge or lobby.table))
    tournament = await lobby.tournaments.read(argument) if is_tournament else None

    async def flow(frontend: Frontend) -> None:
        first: Callable[[], Awaitable[object]] | None = None
        if challenge:
            first = partial(join, frontend, lobby, challenge)
        elif tournament and not lobby.table:
            first = partial(come_in, frontend, lobby, tournament)
        elif command in ("play", "bot") and not lobby.table:
            first = partial(_seek, lobby) if command == "play" else partial(lobby.play_bot, argument)
        elif command == "puzzle" and not lobby.table:
            first = puzzles_in(frontend, lobby).daily
        await visit(frontend, lobby, first, tournament.code if tournament else lobby.arrival.tournament)

    return flow


def going_on(wish: ToTextMode, lobby: ServedLobby) -> Flow:
    """Returns the flow that takes a player's visit up where the screens left it."""

    async def flow(frontend: Frontend) -> None:
        watched = wish.table if wish.table is not lobby.table else None
        await visit(frontend, lobby, partial(play, frontend, watched) if watched else None, wish.tournament)

    return flow


async def _watching(argument: str, lobby: ServedLobby, resources: ExitStack) -> Flow:
    if not argument:
        return lambda frontend: show_wall(frontend, lobby)
    if codes.is_tournaments(argument):
        tournament = await lobby.tournaments.read(argument)
        return lambda frontend: show_tournament_wall(frontend, lobby, tournament.code)
    table = await lobby.watch(argument)
    resources.callback(table.close)
    return lambda frontend: play(frontend, table)


async def _seek(lobby: ServedLobby) -> None:
    """In a crowd an opponent is moments away, and opening the lobby for those would cost more than the table does."""
    await lobby.seek()
    if lobby.overview.people_count > CROWD:
        with suppress(TimeoutError):
            async with asyncio.timeout(PAIRING_SECONDS):
                await lobby.changed.until(lambda: lobby.table)
