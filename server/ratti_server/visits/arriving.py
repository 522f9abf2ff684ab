"""Brings a terminal's caller into the lobby."""

import logging
from contextlib import ExitStack
from dataclasses import replace

from ratti_tui.ports.dialogs import Leave, Option
from ratti_tui.settings import Abilities, Preferences
from ratti_tui.text.frontend import TextFrontend

from ..club import codes
from ..club.lobby.presence import Caller
from ..club.people import accounts, members
from ..club.people.names import GUEST, shown_name
from ..live.services import Services
from ..terminals.lines import RemoteConsole
from ..terminals.terminal import Terminal
from .commands import CommandLine
from .joining import as_member
from .lobby import ServedLobby
from .notices import OwnNotices

_log = logging.getLogger(__name__)


def asks_for_text(terminal: Terminal, request: CommandLine) -> bool:
    return request.text or terminal.term in (None, "dumb")


def caller_of(terminal: Terminal, request: CommandLine) -> Caller:
    """Returns the terminal's caller, with what their request says about them."""
    caller, word = terminal.caller, request.command.word
    resuming, watching = word == "resume", word == "watch"
    # A page that reconnects by itself always names a place, and must not take a game from another device.
    is_back = terminal.page and not (terminal.page.hello.confirmed or resuming or terminal.command in ("", "text"))
    return replace(
        caller,
        fingerprint=None if caller.user.lower() == GUEST else caller.fingerprint,
        guest_code=codes.as_typed(request.argument) if resuming else codes.new_code(codes.RESUME_CODE),
        payer=caller.payer.as_onlooker() if watching else caller.payer,
        resuming=resuming,
        program=request.api,
        only_watching=watching,
        wall=watching and (not request.argument or codes.is_tournaments(request.argument)),
        for_one_game=word == "game" or bool(is_back),
        text_mode=asks_for_text(terminal, request),
    )


async def arrive(
    services: Services, terminal: Terminal, request: CommandLine, abilities: Abilities, resources: ExitStack
) -> ServedLobby:
    """Brings the terminal's caller into the lobby, until `resources` is closed."""
    caller = await as_member(services, caller_of(terminal, request))
    if request.command.pasted and terminal.term is not None:
        caller = replace(caller, user=await _ask_who(services, terminal, caller, abilities, request.language))
    after_leaving = resources.enter_context(ExitStack())
    visitor, arrival = await services.arrive(caller, terminal, resources)
    is_guest = arrival.sign_in is None and not caller.only_watching
    notices = OwnNotices(arrival, caller, _resume_line(services, request, caller) if is_guest else None)
    lobby = ServedLobby(services, visitor, arrival, notices, abilities, request.language)
    after_leaving.enter_context(lobby.resources)
    _log.info("%r arrived from %s with %s", visitor.row.name, caller.address, caller.fingerprint or "no key")
    resources.callback(_log.info, "%r left", visitor.row.name)
    await lobby.seating.follow()
    return lobby


def _resume_line(services: Services, request: CommandLine, caller: Caller) -> str:
    command = f"text resume {caller.guest_code}" if request.text else f"resume {caller.guest_code}"
    command = f"{command} --lang {request.language}" if request.language else command
    return services.config.way_in(command, in_browser=caller.in_browser).addresses[0]


async def _ask_who(
    services: Services, terminal: Terminal, caller: Caller, abilities: Abilities, language: str | None
) -> str:
    """Asks which player this is. A pasted line has no user name, so ssh sends the computer's."""
    known = await services.read(accounts.choices, caller.fingerprint, caller.user) if caller.fingerprint else []
    if members_only := services.config.members_only:
        known = [login for login in known if members.is_member(login.account)]
    if not known:
        return caller.user
    preferences = Preferences(accounts.settings_of(known[0].account), abilities, language=language)
    _, frontend = preferences.words, TextFrontend(RemoteConsole(terminal, edit=True), preferences)
    options = [Option(login.account.name, login.login) for login in known]
    if not members_only:
        options.append(Option(_("Make a new player called {name}", name=shown_name(caller.user)), caller.user))
    try:
        user: str | None = await frontend.menu(_("Which player are you?"), options=options)
    finally:
        terminal.hold_input()
    if user is None:
        raise Leave
    return user
