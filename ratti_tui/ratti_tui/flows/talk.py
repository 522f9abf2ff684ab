"""Talking, in the lobby or at a table."""

from functools import partial

from ..i18n import N_
from ..ports.dialogs import Command, Dialogs, Option, Placement
from ..ports.table import LOBBY_PHRASES, PHRASES, TABLE_PHRASES, Chat

LONGEST_REMARK = 120


def talking(frontend: Dialogs, chat: Chat | None, key: str = "s", *, in_lobby: bool = False) -> list[Command]:
    _ = frontend.preferences.words
    if chat is None:
        return []
    phrases = LOBBY_PHRASES if in_lobby else TABLE_PHRASES
    return [Command(N_("talk"), key, _("talk"), partial(_talk, frontend, chat, phrases), Placement.HINTS)]


async def _talk(frontend: Dialogs, chat: Chat, phrases: tuple[str, ...]) -> None:
    _ = frontend.preferences.words
    first = phrases if frontend.interactive else TABLE_PHRASES  # scripts rely on these numbers, in the lobby too
    options = [Option(_(PHRASES[key]), key) for key in first]
    if chat.free:
        options.append(Option(_("Type a message"), "type", "t"))
    options.append(
        Option(_("Unmute the others") if chat.muted else _("Mute the others, and their challenges"), "mute", "m")
    )
    options += [Option(_(PHRASES[key]), key) for key in phrases if key not in first]
    chosen = await frontend.menu(_("Talk"), options=options, selected=len(first) if chat.free else 0)
    if chosen == "mute":
        chat.muted = not chat.muted
    elif chosen == "type":
        if text := await frontend.ask(_("Talk"), _("Your message"), longest=LONGEST_REMARK):
            await chat.say(text, typed=True)
    elif chosen:
        await chat.say(chosen, typed=False)
