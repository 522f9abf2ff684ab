"""Where a link leads a browser, and what it must first agree to. Nothing here changes the store."""

from dataclasses import replace
from typing import NamedTuple

from ratti_engine.errors import Refusal
from ratti_tui.i18n import Translator
from ratti_tui.words import tournaments as tournament_words
from ratti_tui.words.my_games import terms_label, terms_lines

from ..club import codes
from ..club.browsers import Known
from ..club.challenges import challenges
from ..club.games import logs, seats
from ..club.lobby import affairs
from ..club.lobby.presence import Caller
from ..live.services import Services
from . import routes
from .commands import CommandLine, SSHCommand, command_named

# Only a page has these, to return to places that no SSH command leads to.
_PAGE = SSHCommand("page CODE", "a tournament's page, without entering", opens=routes.to_page)
_WALL = SSHCommand("wall [CODE]", "a wall, opened from the lobby", opens=routes.to_wall_from_lobby)
_WAITING = SSHCommand("waiting", "the lobby, after asking whether to wait again", opens=routes.to_waiting_again)
RETURNS = _PAGE, _WALL, _WAITING


class Question(NamedTuple):
    heading: str
    lines: list[str]
    button: str


Followed = tuple[CommandLine, Question | None]


async def follow_link(
    services: Services, caller: Caller, known: Known, request: CommandLine, _: Translator, agreed: bool
) -> Followed:
    """Returns the request to serve and, if that commits its caller to something, the question that comes first."""
    match request.command.word:
        case "join":
            with services.guards.guessing(caller):
                challenge, host_id = await services.read(challenges.preview, request.argument)
            if challenge is None:
                return await _to_tournament(services, caller, known, request, _, agreed)
            if known.account and known.account.id == host_id:
                return replace(request, command=command_named("lobby"), argument=""), None
            heading = _("{name}'s table", name=challenge.host)
            question = Question(heading, terms_lines(_, challenge.terms), _("Join the game"))
            return _opening(request, routes.to_accepting), question
        case "tournament":
            return await _to_tournament(services, caller, known, request, _, agreed)
        case "game":
            return await _to_game(services, caller, known, request, _)
        case "resume" if await services.read(seats.other_devices, codes.digest(caller.guest_code), caller.fingerprint):
            return request, _taking_over(_)
        case "play":
            return request, Question(_("Play a person"), [_("You will be paired with the next person.")], _("Play"))
        case "bot":
            return request, Question(_("Play a bot"), [_("This starts a game against a bot.")], _("Play"))
        case "challenge":
            heading = _("Challenge {name}", name=request.argument) if request.argument else _("Challenge someone")
            return request, Question(heading, [terms_label(_, request.terms)], _("Make the challenge"))
        case "nudges" if request.argument:
            button = _("Switch them on") if request.argument == "on" else _("Switch them off")
            return request, Question(_("Nudges on my phone"), [], button)
    return request, None


def _opening(request: CommandLine, route: routes.Route) -> CommandLine:
    return replace(request, command=replace(request.command, opens=route))


async def _to_tournament(
    services: Services, caller: Caller, known: Known, request: CommandLine, _: Translator, agreed: bool
) -> Followed:
    """Returns a tournament's host and entrants to its page, as they were, and asks others whether to enter."""
    if known.account and not agreed:
        mine = (await services.read(affairs.of_players, known.account.id))[known.account.id].tournaments
        if any(each.code == codes.as_typed(request.argument) for each in mine):
            return replace(request, command=_PAGE), None
    with services.guards.guessing(caller):
        tournament = await services.read_tournament(request.argument)
    if not tournament.takes_entries:
        return replace(request, command=_PAGE), None
    heading = tournament_words.title(_, tournament.plan.name, tournament.plan.format)
    question = Question(heading, [tournament_words.terms_line(_, tournament)], _("Enter the tournament"))
    return _opening(request, routes.to_entering), question


def _taking_over(_: Translator) -> Question:
    """Asks before a seat is moved, since a phone that wakes opens its last address by itself."""
    return Question(_("You are playing on another device"), [], _("Play here instead"))


async def _to_game(services: Services, caller: Caller, known: Known, request: CommandLine, _: Translator) -> Followed:
    """Opens a game for its player, and watches it for others."""
    game = await services.read(logs.find, request.argument)
    if known.account and game.seat_of(known.account.id):
        is_elsewhere = await services.read(seats.is_on_another_device, game, known.account.id, caller.fingerprint)
        return request, _taking_over(_) if is_elsewhere else None
    if not game.watchable:
        raise Refusal("That table is private. If you play there, link this browser to your account.", code="private")
    if known.account:  # they stay a player, or else a tournament's next round would not find them
        return _opening(replace(request, argument=game.id), routes.to_watch_from_lobby), None
    return replace(request, command=command_named("watch")), None
