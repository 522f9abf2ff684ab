"""The commands that print something and exit. They never enter the lobby, so they disturb no other connection."""

import json
from dataclasses import asdict
from typing import NamedTuple

from ratti_engine.bots import NAMED_LEVELS
from ratti_engine.errors import Refusal
from ratti_engine.text import clean_name
from ratti_tui.i18n import Translator
from ratti_tui.words import lobby as lobby_words
from ratti_tui.words import my_games as my_words
from ratti_tui.words import profiles as profile_words
from ratti_tui.words import tournaments as tournament_words
from ratti_values.terms import Terms, slow_clock

from ..club import summaries
from ..club.challenges import challenges
from ..club.games import logs
from ..club.lobby import affairs, overview, profiles
from ..club.lobby.presence import Caller
from ..club.people import accounts
from ..config import Config
from ..live.services import Services
from ..protocol import as_csv, as_json
from ..ssh.requests import Request

MOST_GAMES = 1000


class Printed(NamedTuple):
    data: object  # for --json
    lines: list[str]


async def listing(services: Services, request: Request, caller: Caller, _: Translator) -> str:
    match request.command:
        case "record":
            return (await services.read(logs.finished_record, request.argument)).dumps()
        case "standings":
            with services.guards.guessing(caller):
                shown = await services.read_tournament(request.argument)
            if request.csv:
                return as_csv.standings(shown)
            printed = Printed(as_json.standings(shown), tournament_words.report_lines(_, shown))
        case "games":
            printed = await _games(services, _)
        case "leaderboard":
            printed = await _leaderboard(services, _)
        case "mine":
            printed = await _mine(services, caller, _)
        case "profile":
            printed = await _profile(services, caller, request.argument, _)
        case "challenge":
            printed = await _challenge(services, caller, request, _)
        case _:
            printed = Printed(None, _help_lines(_, services.config))
    return "\n".join([json.dumps(printed.data)] if request.json else printed.lines) + "\n"


async def _games(services: Services, _: Translator) -> Printed:
    games = await services.read(overview.live_games, MOST_GAMES)
    lines = [f"{game.id if game.watchable else '-':<9}{lobby_words.game_label(_, game)}" for game in games]
    return Printed([as_json.live_game(game) for game in games], lines or [_("No game is running.")])


async def _leaderboard(services: Services, _: Translator) -> Printed:
    standings = await services.read(profiles.leaderboard)
    data = [{"rank": rank, **asdict(standing)} for rank, standing in enumerate(standings, 1)]
    lines = [f"{rank}. {profile_words.standing_label(_, standing)}" for rank, standing in enumerate(standings, 1)]
    return Printed(data, lines + profile_words.leaderboard_notes(_, standings))


async def _mine(services: Services, caller: Caller, _: Translator) -> Printed:
    if caller.fingerprint is None:
        raise challenges.needs_a_key()
    account = await services.read(accounts.find, caller.fingerprint, caller.user)
    if account is None:
        return Printed(as_json.mine((), ()), [_(_no_account(caller))])
    mine = (await services.read(affairs.of_players, account.id))[account.id]
    games = summaries.my_games(mine.games, account.id, services.uptime())
    listed = [summaries.challenge(row) for row in mine.challenges]
    lines = [f"{game.id:<10}{my_words.my_game_label(_, game)}" for game in games]
    lines += [f"{each.code:<10}{my_words.challenge_label(_, each, account.name)}" for each in listed]
    if games:
        lines.append(_("To open a game: {line}", line=services.config.ssh_line(f"game {games[0].id}")))
    if received := [each for each in listed if each.host != account.name]:
        lines.append(_("To take up a challenge: {line}", line=services.config.ssh_line(f"join {received[0].code}")))
    return Printed(as_json.mine(games, listed), lines or [_("You have no games or challenges.")])


def _no_account(caller: Caller) -> Refusal:
    return Refusal(
        "No player has this key and the user name {name}. Connect as NAME@, with the name that you play under.",
        code="unknown_player",
        name=clean_name(caller.user),
    )


async def _profile(services: Services, caller: Caller, name: str, _: Translator) -> Printed:
    reader = await services.read(accounts.find, caller.fingerprint, caller.user) if caller.fingerprint else None
    if not (name := name or (reader.name if reader else "")):
        raise _no_account(caller)
    profile = await services.read(profiles.profile, name, reader.id if reader else None)
    lines = profile_words.profile_lines(_, profile, in_detail=True)
    lines += [f"{game.id:<9}{profile_words.past_game_label(_, game, profile.standing.name)}" for game in profile.games]
    lines += [f"{each.code:<9}{tournament_words.listed_label(_, each)}" for each in profile.tournaments]
    return Printed(as_json.profile(profile), lines)


async def _challenge(services: Services, caller: Caller, request: Request, _: Translator) -> Printed:
    services.guards.count_challenge(caller)
    terms = Terms(slow_clock(request.days), request.rated, best_of=request.best_of)
    sign_in, made = await services.write(
        challenges.make_by_key,
        caller.fingerprint,
        caller.user,
        services.config,
        terms,
        request.argument or None,
        services.guards.may_register(caller),
    )
    services.guards.count_sign_in(caller, sign_in)
    line = services.config.ssh_line(f"join {made.code}")
    lines = [
        _("Code: {code}", code=made.code),
        my_words.challenge_label(_, made, made.host),
        *my_words.sent_lines(_, made, line),
    ]
    if sign_in.other_names:
        lines.append(_("This key also plays as: {names}.", names=", ".join(sign_in.other_names[:5])))
    return Printed({**as_json.challenge(made), "line": line}, lines)


def _help_lines(_: Translator, config: Config) -> list[str]:
    commands = {
        "lobby": _("the lobby, when you want to add --lang"),
        "play": _("pair me with the next person"),
        "bot LEVEL": _("play a bot: {levels}", levels=", ".join(("1-8", *NAMED_LEVELS))),
        "puzzle": _("today's puzzle"),
        "join CODE": _("take up a challenge, or join a private table"),
        "challenge [NAME] --days N": _("a slow game: 1, 3 or 7 days (--rated, --best-of 3)"),
        "mine": _("list my games and challenges (also with --json)"),
        "game GAME": _("open one of my games"),
        "tournament CODE": _("enter a tournament, or return to it"),
        "standings CODE": _("its standings and games (also with --json or --csv)"),
        "watch [GAME|CODE]": _("a wall for the lobby, one game, or a tournament"),
        "resume CODE": _("return to a guest's game or tournament"),
        "text [COMMAND]": _("the same in sentences, for screen readers"),
        "games": _("list the running games (also with --json)"),
        "leaderboard": _("list the best players (also with --json)"),
        "profile [NAME]": _("a player's rating and games (also with --json)"),
        "record GAME": _("print a finished game, for ratti-tui replay"),
        "api": _("JSON lines, for programs"),
        "help": _("this list"),
    }
    return [
        _("Ratti e Robot Rotanti, a card game by Silvio Moioli"),
        "",
        _("The lobby: {line}", line=config.ssh_line()),
        _("A command: {line}", line=config.ssh_line("COMMAND [--lang en|it]")),
        "",
        *(f"  {command:<27}{meaning}" for command, meaning in commands.items()),
    ]
