"""What a guest has in place of the account menu."""

from ratti_engine.text import NAME_WIDTH

from ...ports.dialogs import Dialogs
from ...ports.lobby import Lobby
from ...words.guests import account_lines


async def choose_name(frontend: Dialogs, lobby: Lobby) -> None:
    """Asks a guest for a name, and then says how to keep one."""
    _ = frontend.preferences.words
    title = _("Choose my name")
    if name := await frontend.ask(title, _("Your name for this visit"), longest=NAME_WIDTH):
        await lobby.name_guest(name)
    named = _("For this visit you are {name}.", name=lobby.me.name)
    how = [] if frontend.preferences.abilities.in_browser else ["", *account_lines(_, lobby.ssh_line())]
    await frontend.menu(title, [named, *how])
