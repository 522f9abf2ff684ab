"""Walls: one table after another, until the viewer leaves."""

from collections.abc import Awaitable, Callable, Coroutine
from contextlib import nullcontext, suppress
from functools import partial
from typing import Any

from ratti_engine.errors import Refusal

from ...ports.dialogs import unless
from ...ports.frontend import Frontend
from ...ports.lobby import Lobby
from ...ports.table import Table


async def show_wall(frontend: Frontend, lobby: Lobby, *, from_lobby: bool = False) -> None:
    def latest() -> object:
        return lobby.overview if any(game.watchable for game in lobby.overview.games) else None

    with lobby.watching() if from_lobby else lobby.showing():
        await _follow_tables(lobby, lobby.featured, partial(frontend.wall, lobby, from_lobby=from_lobby), latest)


async def show_tournament_wall(frontend: Frontend, lobby: Lobby, code: str, *, from_lobby: bool = False) -> None:
    with lobby.watching() if from_lobby else nullcontext():
        async with lobby.tournaments.following(code) as followed:
            await _follow_tables(
                lobby,
                partial(lobby.tournaments.featured, code),
                partial(frontend.tournament_wall, lobby, followed, from_lobby=from_lobby),
                lambda: followed.tournament if followed.tournament.running else None,
            )


async def _follow_tables(
    lobby: Lobby,
    featured: Callable[[Table | None, int], Awaitable[Table | None]],
    show: Callable[[Table | None], Coroutine[Any, Any, int | None]],
    latest: Callable[[], object],
) -> None:
    """Shows one featured table after another. `latest` returns something new whenever there may be a game."""
    table: Table | None = None
    step: int | None = None
    while step != 0:
        leaving, table, known = table, None, latest()
        with suppress(Refusal):  # the store is down: a wall waits, with nobody there to read a complaint
            table = await featured(leaving, step or 0)
        if table is None:
            step = await unless(lobby.changed, partial(_has_news, latest, known), show(None))
        else:
            try:
                step = await unless(table.changed, partial(getattr, table, "closed"), show(table))
            finally:
                table.close()


def _has_news(latest: Callable[[], object], known: object) -> bool:
    return latest() not in (None, known)
