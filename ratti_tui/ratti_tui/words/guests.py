"""What a guest is told about getting an account."""

from ..i18n import Translator

MAKE_A_KEY = "ssh-keygen -t ed25519"  # the same on Windows, macOS and Linux


def account_lines(_: Translator, lobby_line: str) -> list[str]:
    """Says how to get an account. `lobby_line` is the line that leads to the lobby, without a user name."""
    start, _space, host = lobby_line.rpartition(" ")
    return [
        _("An account keeps your name and rating, and needs an SSH key. If you have none, this makes one:"),
        MAKE_A_KEY,
        _("Then connect with a name of your own:"),
        _("{ssh} NAME@{host}", ssh=start, host=host),
    ]
