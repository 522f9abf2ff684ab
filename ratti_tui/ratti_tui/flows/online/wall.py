"""Watching one game, and walls: the best tables of the moment, until the viewer leaves."""

from collections.abc import Awaitable, Callable, Coroutine, Sequence
from contextlib import ExitStack, suppress
from functools import partial
from typing import Any

from ratti_engine.errors import Refusal
from ratti_engine.signal import Signal

from ...ports.dialogs import unless
from ...ports.frontend import Frontend
from ...ports.lobby import Lobby
from ...ports.table import Table
from ..table import play

Featured = Callable[[Table | None, int, Sequence[Table]], Awaitable[Table | None]]


async def watch_game(frontend: Frontend, lobby: Lobby, game_id: str) -> None:
    table = await lobby.watch(game_id)
    with lobby.at("game", game_id):
        await play(frontend, table)


async def show_wall(frontend: Frontend, lobby: Lobby, *, from_lobby: bool = False) -> None:
    def latest(shown: int) -> object:
        return lobby.overview if sum(game.watchable for game in lobby.overview.games) > shown else None

    with lobby.watching() if from_lobby else lobby.showing(), lobby.at("wall"):
        await _follow_tables(
            lobby,
            lobby.featured,
            partial(frontend.games_on_wall, lobby, of_tournament=False),
            partial(frontend.wall, lobby, from_lobby=from_lobby),
            latest,
        )


async def show_tournament_wall(frontend: Frontend, lobby: Lobby, code: str, *, from_lobby: bool = False) -> None:
    with lobby.watching() if from_lobby else lobby.showing(), lobby.at("wall", code):
        async with lobby.tournaments.following(code) as followed:
            await _follow_tables(
                lobby,
                partial(lobby.tournaments.featured, code),
                partial(frontend.games_on_wall, lobby, of_tournament=True),
                partial(frontend.tournament_wall, lobby, followed, from_lobby=from_lobby),
                lambda shown: followed.tournament if len(followed.tournament.running) > shown else None,
            )


async def _follow_tables(
    lobby: Lobby,
    featured: Featured,
    room: Callable[[], int],
    show: Callable[[Sequence[Table]], Coroutine[Any, Any, int | None]],
    latest: Callable[[int], object],
) -> None:
    """Shows as many featured tables as there is room for, each in its place until it closes.

    `latest` returns something new whenever there may be more games than are shown.
    """
    tables: list[Table] = []
    step: int | None = None
    changed = Signal()

    def has_news(known: tuple[None, object]) -> bool:
        return any(table.closed for table in tables) or (len(tables) < room() and latest(len(tables)) not in known)

    try:
        while step != 0:
            known = None, latest(0)
            await _renew(tables, featured, room(), step or 0)
            with ExitStack() as listening:
                for signal in (lobby.changed, *(table.changed for table in tables)):
                    listening.enter_context(signal.listening(changed.fire))
                step = await unless(changed, partial(has_news, known), show(tuple(tables)))
    finally:
        for table in tables:
            table.close()


async def _renew(tables: list[Table], featured: Featured, room: int, step: int) -> None:
    """Replaces the tables that have closed, and fills the room. With a `step`, the first gives way to another."""
    while len(tables) > room:
        tables.pop().close()
    if step and tables:
        tables[0].close()
    with suppress(Refusal):  # the store is down: a wall waits, with nobody there to read a complaint
        for place, leaving in enumerate(tables):
            if leaving.closed and (table := await featured(leaving, 0 if place else step, tables)):
                tables[place] = table
        while sum(not each.closed for each in tables) < room and (table := await featured(None, 0, tables)):
            tables.append(table)
    tables[:] = [table for table in tables if not table.closed]
