"""Handing an address to a friend's phone, or to another app."""

from collections.abc import Awaitable, Callable
from functools import partial

from ratti_values.addresses import WayIn

from ...i18n import N_
from ...ports.dialogs import Command, Dialogs, Option, Placement, QrCode

Sharing = Option[Callable[[], Awaitable[object]]]


def can_show_code(frontend: Dialogs, way: WayIn) -> bool:
    return frontend.visual and not frontend.preferences.ascii_only and way.to_scan is not None


def sharing(frontend: Dialogs, title: str, way: WayIn) -> list[Sharing]:
    """Returns what a dialog offers beside a way in: its QR code if a phone can use it, and in a browser a copy."""
    _ = frontend.preferences.words
    options = copying(frontend, _("Copy the address"), way.url)
    if way.url and can_show_code(frontend, way):
        options.insert(0, Option(_("Show the QR code"), partial(_show_code, frontend, title, way.url), "v"))
    return options


def sharing_commands(frontend: Dialogs, title: str, way: WayIn, key: str, place: Placement) -> list[Command]:
    """Returns one command for a screen that shows a way in. A QR code's dialog can copy the address too."""
    return [Command(N_("share"), key, each.label, each.value, place) for each in sharing(frontend, title, way)[:1]]


def copying(frontend: Dialogs, label: str, url: str | None) -> list[Sharing]:
    """Offers to copy an address in a browser, where the text of a screen cannot be selected."""

    async def copy() -> None:
        frontend.copy_to_clipboard(url or "")

    return [Option(label, copy)] if url and frontend.visual and frontend.preferences.abilities.in_browser else []


async def _show_code(frontend: Dialogs, title: str, url: str) -> None:
    _ = frontend.preferences.words
    options = [Option(_("OK"), False), Option(_("Copy the address"), True)]
    if await frontend.menu(title, [_("A friend can scan this with a phone.")], options, figure=QrCode(url)):
        frontend.copy_to_clipboard(url)
