"""The leaderboard and profiles."""

from collections.abc import Awaitable, Callable, Sequence
from functools import partial

from ratti_engine.record import PlayerKind
from ratti_engine.text import NAME_WIDTH

from ...i18n import N_
from ...ports.dialogs import Option, RatingChart
from ...ports.frontend import Frontend
from ...ports.lobby import Lobby
from ...words import seasons as season_words
from ...words.lobby import Named
from ...words.profiles import date_label, leaderboard_notes, past_game_label, profile_lines, standing_label
from ...words.tournaments import listed_label
from ..study.opening import study_record
from .challenges import block, challenge_player
from .tournament import GoTo

MOST_PLACES_SHOWN = 100


async def show_leaderboard(frontend: Frontend, lobby: Lobby) -> None:
    _ = frontend.preferences.words
    standings = await lobby.leaderboard()
    options = [Option(standing_label(_, each), partial(show_profile, frontend, lobby, each.name)) for each in standings]
    if await lobby.seasons():
        options.insert(0, Option(_("Seasons"), partial(show_season, frontend, lobby), "s", N_("season")))
    await _browse(frontend, _("Leaderboard"), leaderboard_notes(_, standings), options)


async def show_season(frontend: Frontend, lobby: Lobby, name: str = "") -> bool:
    """Shows a season's table, by default the latest to have begun. Returns whether the reader went on to a player."""
    _, season = frontend.preferences.words, await lobby.season(name)
    places = season.places[:MOST_PLACES_SHOWN]
    options = [
        Option(season_words.place_label(_, each), partial(show_profile, frontend, lobby, each.name)) for each in places
    ]
    if not name and len(known := await lobby.seasons()) > 1:
        others = [
            Option(season_words.season_label(_, each), partial(show_season, frontend, lobby, each.name))
            for each in known
        ]
        options.insert(
            0, Option(_("Other seasons"), partial(_browse, frontend, _("Seasons"), [], others), "s", N_("others"))
        )
    return await _browse(frontend, season_words.season_label(_, season), season_words.notes(_, season), options)


async def _browse(
    frontend: Frontend, title: str, lines: list[str], options: Sequence[Option[Callable[[], Awaitable[bool]]]]
) -> bool:
    """Opens one entry after another. Returns True as soon as one does, and False if the reader goes back."""
    while open_entry := await frontend.menu(title, lines, options):
        if await open_entry():
            return True
    return False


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
    name, ratings, zone = profile.standing.name, profile.ratings, lobby.overview.club.time_zone
    options = [Option(listed_label(_, each), each.code) for each in profile.tournaments]
    options += [Option(past_game_label(_, game, name, zone), game.id) for game in profile.games]
    is_blocked = account is not None and name in await account.blocked()
    if name != lobby.me.name:
        if not profile.is_shut_out:
            options.insert(0, Option(_("Challenge {name}", name=name), "challenge", "c", N_("challenge")))
        if account:
            label = _("Unblock {name}", name=name) if is_blocked else _("Block {name}", name=name)
            options.append(Option(label, "block", "b", N_("block")))
    lines, chart = profile_lines(_, profile, zone, in_detail=not frontend.visual), None
    if ratings:
        chart = RatingChart(
            tuple(past.rating for past in ratings), date_label(ratings[0].utc, zone), date_label(ratings[-1].utc, zone)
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
