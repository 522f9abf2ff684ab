"""Taking up an invitation, and keeping outsiders from the commands that print."""

import logging
from dataclasses import replace

from ratti_engine.errors import Refusal
from ratti_tui.i18n import Message, later
from ratti_tui.words.guests import MAKE_A_KEY

from ..club import invitations
from ..club.invitations import Welcome
from ..club.lobby.presence import Caller
from ..club.people import members
from ..club.people.names import GUEST
from ..config import line_as
from ..live.services import Services
from .commands import SSHCommand

_log = logging.getLogger(__name__)


async def as_member(services: Services, caller: Caller) -> Caller:
    """Lets a key with one member come under any user name, on a server where another name could make no account."""
    if not (services.config.members_only and caller.fingerprint):
        return caller
    return replace(caller, user=await services.read(members.user_meant, caller.fingerprint, caller.user))


async def require_member(services: Services, caller: Caller, command: SSHCommand) -> None:
    """Refuses an outsider a command that prints. Those that enter the lobby are checked as they arrive."""
    if not services.config.members_only or command.word == "help":
        return
    if command.is_personal:
        await services.read(members.require_account, caller.fingerprint, caller.user)
    else:
        await services.read(members.require_key, caller.fingerprint)


async def take_up(services: Services, caller: Caller, code: str) -> Welcome:
    """Takes an invitation up. A caller who has no fit key is refused before the code is looked at."""
    if caller.user.lower() == GUEST:
        raise Refusal(
            "The name guest is for those without an account. Run the line again with a name of your own before the @.",
            code="needs_key",
        )
    if caller.fingerprint is None or caller.weak_key:
        raise Refusal(
            "An invitation needs an SSH key, and you have none, or only a weak one. Make one with:\n  {command}\n"
            "Press Enter at each question, and then run the same line again. Your invitation has not been used.",
            code="needs_key",
            command=MAKE_A_KEY,
        )
    with services.guards.guessing(caller):
        welcome = await services.write(invitations.take_up, caller.fingerprint, caller.user, code)
    name = welcome.account.name if welcome.account else "a wall"
    _log.info("%s took up an invitation from %s, as %r", caller.fingerprint, caller.address, name)
    return welcome


def greeting(services: Services, caller: Caller, welcome: Welcome) -> Message:
    """Says what an invitation did, and how to connect from now on."""
    lobby_line = services.config.ssh_line()
    if welcome.account is None:
        return later("This key may now watch, with: {line}", line=line_as(lobby_line, caller.user, "watch"))
    name, line = welcome.account.name, line_as(lobby_line, caller.user)
    if welcome.has_new_key:
        return later("This key now signs in as {name}. Connect with: {line}", name=name, line=line)
    return later("You have joined as {name}. From now on, connect with: {line}", name=name, line=line)
