"""The addresses by which people reach a server."""

import ipaddress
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
