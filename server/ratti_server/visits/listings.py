"""The commands that print something and exit. They never enter the lobby, so they disturb no other connection."""

import json
from collections.abc import Collection
from dataclasses import asdict
from typing import NamedTuple

from ratti_engine.errors import Refusal
from ratti_engine.text import clean_name
from ratti_tui.i18n import N_, Translator
from ratti_tui.settings import Abilities
from ratti_tui.words import lobby as lobby_words
from ratti_tui.words import my_games as my_words
from ratti_tui.words import profiles as profile_words
from ratti_tui.words import seasons as season_words
from ratti_tui.words import tournaments as tournament_words
from ratti_tui.words.addresses import way_lines
from ratti_values.addresses import WayIn
from ratti_values.terms import Terms

from ..club import summaries
from ..club.challenges import challenges
from ..club.games import logs
from ..club.lobby import affairs, overview, profiles
from ..club.lobby.presence import Caller
from ..club.people import accounts, seasons
from ..live.services import Services
from ..protocol import as_csv, as_json

MOST_GAMES = 1000


class Inquiry(NamedTuple):
    services: Services
    caller: Caller
    words: Translator
    argument: str
    options: Collection[str]
    terms: Terms
    in_words: bool = False  # the command began with `text`
    abilities: Abilities | None = None  # None without a terminal

    def way_in(self, command: str = "") -> WayIn:
        return self.services.config.way_in(command, in_browser=self.caller.in_browser)


class Printed(NamedTuple):
    lines: list[str]
    data: object = None  # for --json
    verbatim: str = ""  # a file, in place of the others

    def text(self, options: Collection[str]) -> str:
        return self.verbatim or "\n".join([json.dumps(self.data)] if "--json" in options else self.lines) + "\n"


async def record(inquiry: Inquiry) -> Printed:
    return Printed([], verbatim=(await inquiry.services.read(logs.finished_record, inquiry.argument)).dumps())


async def standings(inquiry: Inquiry) -> Printed:
    with inquiry.services.guards.guessing(inquiry.caller):
        shown = await inquiry.services.read_tournament(inquiry.argument)
    if "--csv" in inquiry.options:
        return Printed([], verbatim=as_csv.standings(shown))
    return Printed(tournament_words.report_lines(inquiry.words, shown), as_json.standings(shown))


async def games(inquiry: Inquiry) -> Printed:
    _, services = inquiry.words, inquiry.services
    games = await services.read(overview.live_games, MOST_GAMES)
    lines = [f"{game.id if game.watchable else '-':<9}{lobby_words.game_label(_, game)}" for game in games]
    return Printed(lines or [_("No game is running.")], [as_json.live_game(game) for game in games])


async def leaderboard(inquiry: Inquiry) -> Printed:
    _, services = inquiry.words, inquiry.services
    standings = await services.read(profiles.leaderboard)
    data = [{"rank": rank, **asdict(standing)} for rank, standing in enumerate(standings, 1)]
    lines = [f"{rank}. {profile_words.standing_label(_, standing)}" for rank, standing in enumerate(standings, 1)]
    return Printed(lines + profile_words.leaderboard_notes(_, standings), data)


async def season(inquiry: Inquiry) -> Printed:
    shown, known = (
        await inquiry.services.read(seasons.table, inquiry.argument),
        await inquiry.services.read(seasons.listed),
    )
    if "--csv" in inquiry.options:
        return Printed([], verbatim=as_csv.season(shown))
    return Printed(season_words.report_lines(inquiry.words, shown, known), as_json.season(shown, known))


async def mine(inquiry: Inquiry) -> Printed:
    _, services, caller = inquiry.words, inquiry.services, inquiry.caller
    if caller.fingerprint is None:
        raise challenges.needs_a_key()
    account = await services.read(accounts.find, caller.fingerprint, caller.user)
    if account is None:
        return Printed([_(no_account(caller))], as_json.mine((), ()))
    mine = (await services.read(affairs.of_players, account.id))[account.id]
    games = summaries.my_games(mine.games, account.id, services.uptime())
    listed = [summaries.challenge(row) for row in mine.challenges]
    lines = [f"{game.id:<10}{my_words.my_game_label(_, game)}" for game in games]
    lines += [f"{each.code:<10}{my_words.challenge_label(_, each, account.name)}" for each in listed]
    if games:
        lines += way_lines(_, inquiry.way_in(f"game {games[0].id}"), N_("To open a game: {line}"))
    if received := [each for each in listed if each.host != account.name]:
        lines += way_lines(_, inquiry.way_in(received[0].command), N_("To take up a challenge: {line}"))
    return Printed(lines or [_("You have no games or challenges.")], as_json.mine(games, listed))


def no_account(caller: Caller) -> Refusal:
    return Refusal(
        "No player has this key and the user name {name}. Connect as NAME@, with the name that you play under.",
        code="unknown_player",
        name=clean_name(caller.user),
    )


async def profile(inquiry: Inquiry) -> Printed:
    _, services, caller = inquiry.words, inquiry.services, inquiry.caller
    reader = await services.read(accounts.find, caller.fingerprint, caller.user) if caller.fingerprint else None
    if not (name := inquiry.argument or (reader.name if reader else "")):
        raise no_account(caller)
    profile = await services.read(profiles.profile, name, reader.id if reader else None)
    name, zone = profile.standing.name, services.overview.club.time_zone
    lines = profile_words.profile_lines(_, profile, zone, in_detail=True)
    lines += [f"{game.id:<9}{profile_words.past_game_label(_, game, name, zone)}" for game in profile.games]
    lines += [f"{each.code:<9}{tournament_words.listed_label(_, each)}" for each in profile.tournaments]
    return Printed(lines, as_json.profile(profile))


async def challenge(inquiry: Inquiry) -> Printed:
    _, services, caller = inquiry.words, inquiry.services, inquiry.caller
    services.guards.count_challenge(caller)
    sign_in, made = await services.write(
        challenges.make_by_key,
        caller.fingerprint,
        caller.user,
        services.config,
        inquiry.terms,
        inquiry.argument or None,
        services.guards.may_register(caller),
    )
    services.guards.count_sign_in(caller, sign_in)
    way = inquiry.way_in(made.command)
    lines = [
        _("Code: {code}", code=made.code),
        my_words.challenge_label(_, made, made.host),
        *my_words.sent_lines(_, made, way),
    ]
    if sign_in.other_names:
        lines.append(_("This key also plays as: {names}.", names=", ".join(sign_in.other_names[:5])))
    return Printed(lines, {**as_json.challenge(made), **as_json.way_in(way)})
