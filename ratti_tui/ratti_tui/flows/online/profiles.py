"""The leaderboard and profiles."""

from collections.abc import Sequence

from ratti_engine.record import PlayerKind
from ratti_engine.text import NAME_WIDTH

from ...i18n import N_
from ...ports.dialogs import Option, RatingChart
from ...ports.frontend import Frontend
from ...ports.lobby import Lobby
from ...words.lobby import Named
from ...words.profiles import date_label, leaderboard_notes, past_game_label, profile_lines, standing_label
from ...words.tournaments import listed_label
from ..study.opening import study_record
from .challenges import block, challenge_player
from .tournament import GoTo


async def show_leaderboard(frontend: Frontend, lobby: Lobby) -> None:
    _ = frontend.preferences.words
    standings = await lobby.leaderboard()
    options = [Option(standing_label(_, standing), standing.name) for standing in standings]
    while name := await frontend.menu(_("Leaderboard"), leaderboard_notes(_, standings), options):
        if await show_profile(frontend, lobby, name):
            return


async def find_player(frontend: Frontend, lobby: Lobby) -> None:
    _ = frontend.preferences.words
    if name := await frontend.ask(_("Find a player"), _("Their name"), longest=NAME_WIDTH):
        await show_profile(frontend, lobby, name)


async def meet(frontend: Frontend, lobby: Lobby, players: Sequence[Named]) -> None:
    """Opens the profile of someone whom a line names, and first asks which if it names two."""
    _, options = frontend.preferences.words, [Option(player.name, player) for player in players]
    player = players[0] if len(players) == 1 else await frontend.menu(_("Whose profile?"), options=options)
    if player is None:
        return
    name = player.name
    if player.kind is not PlayerKind.GUEST:
        await show_profile(frontend, lobby, name)
        return
    challenge = [Option(_("Challenge {name}", name=name), True, "c", N_("challenge"))] if name != lobby.me.name else []
    if await frontend.menu(name, [_("A guest has no rating and no profile.")], challenge):
        await challenge_player(frontend, lobby, name)


async def show_profile(frontend: Frontend, lobby: Lobby, name: str) -> bool:
    """Returns whether the reader went on to challenge or block them."""
    _, account = frontend.preferences.words, lobby.account
    profile = await lobby.profile(name)
    name, ratings = profile.standing.name, profile.ratings
    options = [Option(listed_label(_, each), each.code) for each in profile.tournaments]
    options += [Option(past_game_label(_, game, name), game.id) for game in profile.games]
    is_blocked = account is not None and name in await account.blocked()
    if name != lobby.me.name:
        options.insert(0, Option(_("Challenge {name}", name=name), "challenge", "c", N_("challenge")))
        if account:
            label = _("Unblock {name}", name=name) if is_blocked else _("Block {name}", name=name)
            options.append(Option(label, "block", "b", N_("block")))
    lines, chart = profile_lines(_, profile, in_detail=not frontend.visual), None
    if ratings:
        chart = RatingChart(
            tuple(past.rating for past in ratings), date_label(ratings[0].utc), date_label(ratings[-1].utc)
        )
    while chosen := await frontend.menu(name, lines, options, figure=chart):
        if chosen == "challenge":
            await challenge_player(frontend, lobby, name)
        elif chosen == "block" and account:
            await (account.set_blocked(name, False) if is_blocked else block(frontend, account, name))
        elif any(each.code == chosen for each in profile.tournaments):
            raise GoTo(chosen)
        else:
            await study_record(frontend, lobby.thinker, await lobby.record(chosen), lobby.me.name)
            continue
        return True
    return False
