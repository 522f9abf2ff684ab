"""The `nudges` command."""

from ratti_engine.errors import Refusal
from ratti_tui.art.qr import qr_rows
from ratti_tui.settings import Abilities
from ratti_tui.words import nudges as nudge_words
from ratti_values.settings import Settings

from ..club.outbox import phones
from ..club.people import accounts
from .listings import Inquiry, Printed, no_account

WHITE_ON_BLACK, PLAIN = "\x1b[97;40m", "\x1b[m"


async def nudges(inquiry: Inquiry) -> Printed:
    _, services, config = inquiry.words, inquiry.services, inquiry.services.config
    phones.server_url(config)  # so that a server without nudges says so first
    (account_id, settings), url = await _account(inquiry), None
    if inquiry.argument == "on":
        url = await services.write(phones.switch_on, config, account_id, _.language)
    elif inquiry.argument == "off":
        await services.write(phones.switch_off, account_id)
    else:
        url = await services.read(phones.url_of, config, account_id)
    data = {"on": url is not None, "url": url}
    if url is None:
        return Printed([_("Nudges on your phone are off.")], data)
    lines = [_("Nudges on your phone are on: {url}", url=url), *filter(None, nudge_words.subscribing_lines(_, url))]
    in_words = inquiry.in_words or settings.text_mode
    return Printed(lines if in_words else [*_qr_lines(inquiry.abilities, url), *lines], data)


async def _account(inquiry: Inquiry) -> tuple[str, Settings]:
    """Finds the caller's account and settings. Only a new key makes one: a known key's new name may be a slip."""
    services, caller = inquiry.services, inquiry.caller
    if caller.fingerprint is None:
        raise Refusal(
            "Nudges need an SSH key. Make one with ssh-keygen, and connect with a name of your own.", code="needs_key"
        )
    if account := await services.read(accounts.find, caller.fingerprint, caller.user):
        return account.id, accounts.settings_of(account)
    may_make = inquiry.argument == "on" and services.guards.may_register(caller)
    if may_make and not await services.read(accounts.choices, caller.fingerprint, caller.user):
        sign_in = await services.write(accounts.sign_in, caller.fingerprint, caller.user)
        services.guards.count_sign_in(caller, sign_in)
        if sign_in:
            return sign_in.account.id, Settings()
    raise no_account(caller)


def _qr_lines(abilities: Abilities | None, url: str) -> list[str]:
    """Draws the QR code. Without a terminal it has no colours, since the output may be going to a file."""
    if abilities and abilities.ascii_only:
        return []
    if abilities is None or abilities.colours == "none":
        return list(qr_rows(url))
    return [f"{WHITE_ON_BLACK}{row}{PLAIN}" for row in qr_rows(url)]
