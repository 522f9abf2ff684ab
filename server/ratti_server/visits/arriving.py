"""From a terminal and its request to a place in the lobby."""

import logging
from contextlib import ExitStack, nullcontext
from dataclasses import replace

from ratti_tui.ports.frontend import Leave, Option
from ratti_tui.settings import Abilities, Preferences
from ratti_tui.text.frontend import TextFrontend

from ..club import codes
from ..club.lobby.presence import Caller
from ..club.people import accounts
from ..club.people.names import GUEST, shown_name
from ..live.hub import Hub
from ..live.visitor import Visitor
from ..metering.rates import Payer
from ..ssh.requests import PASTED, Request
from ..store.games.games import GameRow
from ..terminals.lines import RemoteConsole
from ..terminals.terminal import Terminal
from . import guards
from .lobby import ServedLobby
from .notices import OwnNotices

_log = logging.getLogger(__name__)


def asks_for_text(terminal: Terminal, request: Request) -> bool:
    return request.text or terminal.term in (None, "dumb")


def caller_of(terminal: Terminal, request: Request) -> Caller:
    caller, resuming = terminal.caller, request.command == "resume"
    return replace(
        caller,
        fingerprint=None if caller.user.lower() == GUEST else caller.fingerprint,
        guest_code=codes.as_typed(request.argument) if resuming else codes.new_code(codes.RESUME_CODE),
        resuming=resuming,
        program=request.api,
        only_watching=request.command == "watch",
        wall=request.command == "watch" and (not request.argument or codes.is_tournaments(request.argument)),
        for_one_game=request.command == "game",
        text_mode=asks_for_text(terminal, request),
    )


async def arrive(
    hub: Hub, terminal: Terminal, request: Request, payer: Payer, abilities: Abilities, resources: ExitStack
) -> tuple[ServedLobby, list[GameRow]]:
    """Also returns the games that were ruled on as the visitor came in. Closing `resources` leaves."""
    caller = caller_of(terminal, request)
    if request.command in PASTED and terminal.term is not None:
        caller = replace(caller, user=await _ask_who(hub, terminal, caller, abilities, request.language))
    visitor = Visitor(
        caller,
        payer,
        terminal,
        hub.database,
        hub.roster.reader.settled,
    )
    after_leaving = resources.enter_context(ExitStack())
    resources.callback(hub.roster.leave, visitor)
    with guards.guessing(hub, caller, resuming=True) if caller.resuming else nullcontext():
        may_register = not caller.weak_key and hub.quotas.may_register(caller.network)
        arrival = await hub.roster.arrive(visitor, may_register=may_register)
    if arrival.sign_in and arrival.sign_in.new:
        hub.quotas.note_registration(caller.network)
    is_guest = arrival.sign_in is None and not caller.only_watching
    notices = OwnNotices(arrival, caller, _resume_line(hub, request, caller) if is_guest else None)
    lobby = ServedLobby(hub, visitor, arrival, notices, abilities, request.language)
    after_leaving.callback(lobby.close)
    _log.info("%r arrived from %s with %s", visitor.row.name, caller.address, caller.fingerprint or "no key")
    resources.callback(_log.info, "%r left", visitor.row.name)
    await lobby.seating.follow()
    return lobby, arrival.ended


def _resume_line(hub: Hub, request: Request, caller: Caller) -> str:
    command = f"text resume {caller.guest_code}" if request.text else f"resume {caller.guest_code}"
    return hub.config.ssh_line(f"{command} --lang {request.language}" if request.language else command)


async def _ask_who(hub: Hub, terminal: Terminal, caller: Caller, abilities: Abilities, language: str | None) -> str:
    """A pasted line has no user name, so ssh sends the computer's, which may not be the player's."""
    known = await hub.database.read(accounts.choices, caller.fingerprint, caller.user) if caller.fingerprint else []
    if not known:
        return caller.user
    preferences = Preferences(accounts.settings_of(known[0].account), abilities, language=language)
    _, frontend = preferences.words, TextFrontend(RemoteConsole(terminal, edit=True), preferences)
    options = [Option(login.account.name, login.login) for login in known]
    options.append(Option(_("Make a new player called {name}", name=shown_name(caller.user)), caller.user))
    try:
        user: str | None = await frontend.menu(_("Which player are you?"), options=options)
    finally:
        terminal.hold_input()
    if user is None:
        raise Leave
    return user
