"""The flow that each command opens. A wrong code is refused here, in a plain line, and not inside a screen."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial

from ratti_tui.flows.learning.puzzles import puzzles_in
from ratti_tui.flows.online.challenges import join, look_up
from ratti_tui.flows.online.lobby import offer_to_wait_again, visit
from ratti_tui.flows.online.tournament import come_in
from ratti_tui.flows.online.wall import show_tournament_wall, show_wall, watch_game
from ratti_tui.flows.table import play
from ratti_tui.flows.text_mode import Flow
from ratti_tui.ports.frontend import Frontend, ToTextMode
from ratti_values.tournaments import Deed

from ..club import codes
from .lobby import ServedLobby

CROWD = 50
PAIRING_SECONDS = 1.5


Route = Callable[[ServedLobby, str], Awaitable[Flow]]


def _in_lobby(lobby: ServedLobby, first: Callable[[Frontend], Awaitable[object]] | None, page: str = "") -> Flow:
    """Returns the lobby's flow, which begins with `first` unless the visitor has a game to return to."""

    async def flow(frontend: Frontend) -> None:
        begin = partial(first, frontend) if first and not lobby.table else None
        await visit(frontend, lobby, begin, page or lobby.arrival.tournament)

    return flow


async def to_lobby(lobby: ServedLobby, _argument: str) -> Flow:
    return _in_lobby(lobby, None)


async def to_play(lobby: ServedLobby, _argument: str) -> Flow:
    return _in_lobby(lobby, lambda frontend: _seek(lobby))


async def to_waiting_again(lobby: ServedLobby, _argument: str) -> Flow:
    return _in_lobby(lobby, lambda frontend: offer_to_wait_again(frontend, lobby))


async def to_bot(lobby: ServedLobby, level: str) -> Flow:
    return _in_lobby(lobby, lambda frontend: lobby.play_bot(level))


async def to_puzzle(lobby: ServedLobby, _argument: str) -> Flow:
    return _in_lobby(lobby, lambda frontend: puzzles_in(frontend, lobby).daily())


async def to_game(lobby: ServedLobby, game_id: str) -> Flow:
    if not lobby.table:
        await lobby.open_game(game_id)
    return _in_lobby(lobby, None)


async def to_join(lobby: ServedLobby, code: str) -> Flow:
    if lobby.table:
        return _in_lobby(lobby, None)
    if challenge := await look_up(lobby, code):
        return _in_lobby(lobby, lambda frontend: join(frontend, lobby, challenge))
    return await to_tournament(lobby, code)


async def to_tournament(lobby: ServedLobby, code: str) -> Flow:
    tournament = await lobby.tournaments.read(code)
    return _in_lobby(lobby, lambda frontend: come_in(frontend, lobby, tournament), tournament.code)


async def to_accepting(lobby: ServedLobby, code: str) -> Flow:
    """Takes up a challenge whose terms the doorstep has shown. Only whether to play it rated is left to ask."""
    challenge = None if lobby.table else await look_up(lobby, code)
    if challenge is None or challenge.terms.rated:
        return await to_join(lobby, code)
    return _in_lobby(lobby, lambda frontend: lobby.challenges.accept(code, rated=False))


async def to_entering(lobby: ServedLobby, code: str) -> Flow:
    """Enters a tournament whose terms the doorstep has shown."""
    tournament = await lobby.tournaments.read(code)
    return _in_lobby(lobby, lambda frontend: lobby.tournaments.do(Deed.ENTER, tournament.code), tournament.code)


async def to_page(lobby: ServedLobby, code: str) -> Flow:
    return _in_lobby(lobby, None, (await lobby.tournaments.read(code)).code)


async def to_wall_from_lobby(lobby: ServedLobby, code: str) -> Flow:
    if not code:
        return _in_lobby(lobby, lambda frontend: show_wall(frontend, lobby, from_lobby=True))
    code = (await lobby.tournaments.read(code)).code
    return _in_lobby(lobby, lambda frontend: show_tournament_wall(frontend, lobby, code, from_lobby=True), code)


async def to_watch_from_lobby(lobby: ServedLobby, game_id: str) -> Flow:
    return _in_lobby(lobby, lambda frontend: watch_game(frontend, lobby, game_id))


def going_on(wish: ToTextMode, lobby: ServedLobby) -> Flow:
    """Returns the flow that takes a player's visit up where the screens left it."""

    async def flow(frontend: Frontend) -> None:
        watched = wish.table if wish.table is not lobby.table else None
        await visit(frontend, lobby, partial(play, frontend, watched) if watched else None, wish.tournament)

    return flow


async def to_watch(lobby: ServedLobby, argument: str) -> Flow:
    if not argument:
        return lambda frontend: show_wall(frontend, lobby)
    if codes.is_tournaments(argument):
        tournament = await lobby.tournaments.read(argument)
        return lambda frontend: show_tournament_wall(frontend, lobby, tournament.code)
    table = await lobby.watch(argument)
    lobby.resources.callback(table.close)
    return lambda frontend: play(frontend, table)


async def _seek(lobby: ServedLobby) -> None:
    """Joins the queue. In a crowd it waits a moment, since opening the lobby would cost more than the table."""
    await lobby.seek()
    if lobby.overview.people_count > CROWD:
        with suppress(TimeoutError):
            async with asyncio.timeout(PAIRING_SECONDS):
                await lobby.changed.until(lambda: lobby.table)
