"""Talking, in the lobby or at a table."""

from functools import partial

from ..i18n import N_
from ..ports.dialogs import Command, Dialogs, Option, Placement
from ..ports.table import PHRASES, Chat

LONGEST_REMARK = 120


def talking(frontend: Dialogs, chat: Chat | None, key: str = "s") -> list[Command]:
    _ = frontend.preferences.words
    return [Command(N_("talk"), key, _("talk"), partial(_talk, frontend, chat), Placement.HINTS)] if chat else []


async def _talk(frontend: Dialogs, chat: Chat) -> None:
    _ = frontend.preferences.words
    options = [Option(_(text), key) for key, text in PHRASES.items()]
    if chat.free:
        options.append(Option(_("Type a message"), "type", "t"))
    options.append(
        Option(_("Unmute the others") if chat.muted else _("Mute the others, and their challenges"), "mute", "m")
    )
    chosen = await frontend.menu(_("Talk"), options=options, selected=len(PHRASES) if chat.free else 0)
    if chosen == "mute":
        chat.muted = not chat.muted
    elif chosen == "type":
        if text := await frontend.ask(_("Talk"), _("Your message"), longest=LONGEST_REMARK):
            await chat.say(text, typed=True)
    elif chosen:
        await chat.say(chosen, typed=False)
