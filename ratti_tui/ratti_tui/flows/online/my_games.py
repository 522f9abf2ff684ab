"""A player's unfinished games and open challenges."""

from collections.abc import Awaitable, Callable
from functools import partial

from ...ports.dialogs import Option
from ...ports.frontend import Frontend
from ...ports.lobby import Lobby
from ...words.my_games import challenge_label, my_game_label
from .challenges import answer, review_own
from .profiles import show_profile


async def show_my_games(frontend: Frontend, lobby: Lobby) -> None:
    """Shows the menu of a player's games and challenges. Whatever waits for them comes first."""
    _, me, games, challenges = frontend.preferences.words, lobby.me.name, lobby.my_games, lobby.challenges
    actions: list[tuple[str, Callable[[], Awaitable[object]]]] = [
        *((my_game_label(_, game), partial(lobby.open_game, game.id)) for game in games if game.my_move),
        *((challenge_label(_, each, me), partial(answer, frontend, lobby, each)) for each in challenges.received),
        *((my_game_label(_, game), partial(lobby.open_game, game.id)) for game in games if not game.my_move),
        *((challenge_label(_, each, me), partial(review_own, frontend, lobby, each)) for each in challenges.made),
    ]
    lines = [] if actions else [_("You have no games or challenges.")]
    if lobby.account:
        actions.append((_("My profile and past games"), partial(show_profile, frontend, lobby, me)))
    if action := await frontend.menu(_("My games"), lines, [Option(label, run) for label, run in actions]):
        await action()
