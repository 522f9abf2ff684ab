"""Nudges on a phone, explained."""

from ..i18n import Translator


def offer_line(_: Translator) -> str:
    return _(
        "While you are not connected, your phone can tell you of your move in a slow game, a challenge, "
        "a deadline that is near, and a tournament about to start. It needs the ntfy app, or a browser."
    )


def subscribing_lines(_: Translator, url: str) -> list[str]:
    """Says what to do with the address of one's nudges. The app asks for its two parts apart."""
    server, _slash, topic = url.rpartition("/")
    return [
        _("Open the address on your phone, or subscribe in the ntfy app."),
        _("Server: {server}", server=server),
        _("Topic: {topic}", topic=topic),
        "",
        _("Keep it secret: whoever has it can read your nudges."),
    ]
