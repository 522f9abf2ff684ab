"""The addresses by which people reach a server."""

import ipaddress
from typing import NamedTuple
from urllib.parse import urlsplit


def is_worth_scanning(url: str | None) -> bool:
    """Says whether a URL may be shown as a QR code. One that names "this computer" would lead a phone to itself."""
    host = (urlsplit(url or "").hostname or "").rstrip(".")
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return bool(host) and host.rpartition(".")[2] != "localhost"
    address = getattr(address, "ipv4_mapped", None) or address
    return not (address.is_loopback or address.is_unspecified)


class WayIn(NamedTuple):
    """How to run one command on a server, by each of its doors."""

    ssh_line: str
    url: str | None = None  # None while the web door is shut
    in_browser: bool = False  # whoever reads it has no use for the line

    @property
    def addresses(self) -> list[str]:
        """What its reader is shown, the main way first."""
        if self.url is None:
            return [self.ssh_line]
        return [self.url] if self.in_browser else [self.ssh_line, self.url]

    @property
    def to_scan(self) -> str | None:
        """The URL, if it may be shown as a QR code."""
        return self.url if is_worth_scanning(self.url) else None


def url_of(lobby_url: str | None, command: str) -> str | None:
    """Adds a command to the lobby's URL, if there is one. Its words are the parts of the path."""
    return lobby_url and "/".join([lobby_url, *command.split()])
