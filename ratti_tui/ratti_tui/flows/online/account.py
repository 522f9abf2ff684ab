"""One's own account."""

from ratti_engine.errors import Refusal
from ratti_engine.text import NAME_WIDTH

from ...i18n import N_
from ...ports.dialogs import Leave, Option, QrCode
from ...ports.frontend import Frontend
from ...ports.lobby import Account, Lobby
from ...words import nudges as nudge_words
from .addresses import can_show_code, copying
from .profiles import show_profile

SHOWN_OF_A_BROWSERS_KEY = 12  # enough to tell two apart; there is nothing to compare the rest with


async def manage_account(frontend: Frontend, lobby: Lobby, account: Account) -> None:
    _ = frontend.preferences.words
    options = [
        Option(_("My profile and past games"), "games"),
        Option(_("Change my name"), "rename"),
        Option(_("Get a code to link another key"), "code"),
        Option(_("Enter a link code"), "link"),
        Option(_("Delete my account"), "delete", word=N_("delete")),
        Option(_("My keys"), "keys", word=N_("keys")),
        Option(_("Blocked players"), "blocked", word=N_("unblock")),
    ]
    if account.offers_nudges:
        options.append(Option(_("Nudges on my phone"), "nudges", word=N_("nudges")))
    others = await account.other_players()
    if others:
        options.append(Option(_("Switch to my other player"), "switch"))
    match await frontend.menu(lobby.me.name, options=options):
        case "games":
            await show_profile(frontend, lobby, lobby.me.name)
        case "rename":
            if name := await frontend.ask(_("Change my name"), _("New name"), lobby.me.name, NAME_WIDTH):
                await account.rename(name)
        case "code":
            await _show_link_code(frontend, lobby, await account.link_code())
        case "link":
            if code := await frontend.ask(
                _("Link another key"), _("The code from the player that this key should become")
            ):
                old, name = await account.link(code), lobby.me.name
                lines = [_("This key now signs in as {name}.", name=name)]
                if frontend.preferences.abilities.in_browser:
                    lines = [_("This browser now plays as {name}.", name=name)]
                elif old:
                    lines.append(
                        _("Connect as {name}@ for that. {old}@ is still your other player.", name=name, old=old)
                    )
                await frontend.menu(_("Link another key"), lines)
        case "switch":
            choices = [Option(_("Play as {name}", name=other), other) for other in others]
            if chosen := await frontend.menu(_("Switch to my other player"), options=choices):
                await account.switch_to(chosen)
        case "keys":
            await _manage_keys(frontend, account)
        case "blocked":
            await _manage_blocks(frontend, account)
        case "nudges":
            await _manage_nudges(frontend, account)
        case "delete":
            await _delete(frontend, lobby, account)


async def _show_link_code(frontend: Frontend, lobby: Lobby, code: str) -> None:
    _, way = frontend.preferences.words, lobby.way_in(f"invite {code}")
    lines = [_("Within ten minutes, connect with the other key, open the account menu and enter this code:"), code]
    if not way.in_browser:
        lines += ["", _("Or run this line with the other key:"), way.ssh_line]
    if way.url:
        lines += ["", _("Or open this address in the browser that you want to link:"), way.url]
    title = _("Link another key")
    options: list[Option[object]] = [Option(_("Show the QR code"), True, "v")] if can_show_code(frontend, way) else []
    options += copying(frontend, _("Copy the address"), way.url)
    chosen = await frontend.menu(title, lines, [*options, Option(_("OK"), False)] if options else [])
    if callable(chosen):
        await chosen()
    elif chosen and way.to_scan:
        warning = _("Scan it with your own phone. Whoever scans it plays as you.")
        await frontend.menu(title, [warning], figure=QrCode(way.to_scan))


async def _delete(frontend: Frontend, lobby: Lobby, account: Account) -> None:
    _ = frontend.preferences.words
    title, name = _("Delete my account"), lobby.me.name
    warning = _("Your name, rating, keys and settings go for good. Past games stay, without your name.")
    resigning = _("A game that you have not finished is resigned.")
    if not await frontend.confirm(title, [warning, resigning], _("Yes, delete it"), _("No, keep it")):
        return
    typed = await frontend.ask(title, _("To delete it, type {name}", name=name))
    if typed is None:
        return
    if typed.casefold() != name.casefold():
        raise Refusal("That is not its name, so your account stays.")
    await account.delete()
    raise Leave


async def _manage_keys(frontend: Frontend, account: Account) -> None:
    _ = frontend.preferences.words

    def label(key: str) -> str:
        return _("a browser, {key}", key=key[:SHOWN_OF_A_BROWSERS_KEY]) if account.is_browsers(key) else key

    while True:
        keys = await account.keys()
        lines = [_("In use now: {key}", key=label(key)) for key, in_use in keys.items() if in_use]
        options = [Option(label(key), key) for key, in_use in keys.items() if not in_use]
        lines.append(_("Pick another key to remove it:") if options else _("No other key is linked."))
        key = await frontend.menu(_("My keys"), lines, options)
        if key is None:
            return
        if await frontend.confirm(_("Remove this key?"), [label(key)], _("Yes, remove it"), _("No, keep the key")):
            await account.remove_key(key)


async def _manage_blocks(frontend: Frontend, account: Account) -> None:
    _ = frontend.preferences.words
    while True:
        options = [Option(_("Unblock {name}", name=name), name) for name in await account.blocked()]
        lines = [_("A blocked player cannot challenge you, and you do not hear them. Block one from their profile.")]
        name = await frontend.menu(_("Blocked players"), lines, options)
        if name is None:
            return
        await account.set_blocked(name, False)


async def _manage_nudges(frontend: Frontend, account: Account) -> None:
    _ = frontend.preferences.words
    title = _("Nudges on my phone")
    while True:
        if url := await account.nudges_url():
            options: list[Option[object]] = [
                Option(_("Keep them on"), False),
                Option(_("Switch them off"), True, word=N_("off")),
                *copying(frontend, _("Copy the address"), url),
            ]
            chosen = await frontend.menu(title, nudge_words.subscribing_lines(_, url), options, figure=QrCode(url))
            if callable(chosen):
                await chosen()
            if chosen is not True:
                return
            warning = _("This address stops working. If you switch them on again, you get a new one.")
            if await frontend.confirm(_("Switch nudges off?"), [warning], _("Yes, switch them off"), _("Keep them on")):
                await account.set_nudges(False)
        elif await frontend.menu(
            title, [nudge_words.offer_line(_)], [Option(_("Switch them on"), True, word=N_("on"))]
        ):
            await account.set_nudges(True)
        else:
            return
