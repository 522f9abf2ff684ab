"""What a request's headers say about a browser, and how far they are believed."""

import hashlib
import ipaddress
import re
import secrets
from base64 import b64encode
from contextlib import suppress
from dataclasses import dataclass

from websockets.datastructures import Headers

from ratti_values.settings import LANGUAGES

from ..club.people.fingerprints import BROWSER_MARK
from ..config import Config
from ..terminals.gate import plain_address

COOKIE_SECONDS = 400 * 24 * 3600  # the longest that browsers allow
_COOKIE_BYTES = 32
_COOKIE_VALUE = re.compile(r"[\w-]{43}", re.ASCII)
_HOST = re.compile(r"(?:\[(?P<ipv6>[0-9a-f:.]+)\]|(?P<name>[\w.-]+))(?::\d{1,5})?", re.ASCII)
_LOCAL_NAME = re.compile(r"[\d.]+|[\w-]+|.+\.(local|localhost|internal|home\.arpa)")


@dataclass(frozen=True, repr=False)
class Browser:
    """Who sent a request. It has no `repr`, which would put the cookie in a traceback or a log."""

    address: str
    language: str
    behind_tls: bool
    knows_our_name: bool  # it asked for a host that is surely this server
    is_on_our_page: bool
    cookie: str | None

    @classmethod
    def of(cls, headers: Headers, peer: str, config: Config) -> "Browser":
        host, origin = listed(headers, "Host"), listed(headers, "Origin")
        behind_tls = _is_behind_tls(headers, peer, config)
        known = len(host) == 1 and _is_our_host(host[0], config)
        own_origin = f"{'https' if behind_tls else 'http'}://{host[0]}" if known else None
        return cls(
            address=_address(headers, peer, config),
            language=_language(headers) or config.language,
            behind_tls=behind_tls,
            knows_our_name=known,
            is_on_our_page=len(origin) == 1 and origin[0] in (config.web_address(), own_origin),
            cookie=_cookie(headers, _cookie_name(behind_tls)),
        )

    @property
    def fingerprint(self) -> str | None:
        if self.cookie is None:
            return None
        return BROWSER_MARK + b64encode(hashlib.sha256(self.cookie.encode()).digest()).decode().rstrip("=")

    def renewed_cookie(self) -> str:
        """Returns a Set-Cookie header, with a new cookie if the browser has none."""
        pair = f"{_cookie_name(self.behind_tls)}={self.cookie or secrets.token_urlsafe(_COOKIE_BYTES)}"
        return f"{pair}; Max-Age={COOKIE_SECONDS}; Path=/; HttpOnly; SameSite=Lax" + "; Secure" * self.behind_tls


def listed(headers: Headers, name: str) -> list[str]:
    """Returns the items of a header, in lower case, whether commas part them or the header is repeated."""
    return [item.strip().lower() for line in headers.get_all(name) for item in line.split(",")]


def wanted(headers: Headers, name: str) -> list[str]:
    """Returns the items of a header such as Accept-Language, with the most wanted first."""
    weights: dict[str, float] = {}
    for item in listed(headers, name):
        if parts := re.fullmatch(r"([\w*-]+)(?:\s*;\s*q=([01](?:\.\d*)?))?", item):
            weights.setdefault(parts[1], float(parts[2] or 1))
    return sorted(filter(weights.get, weights), key=lambda item: -weights[item])


def is_proxy(address: str, config: Config) -> bool:
    return any(ipaddress.ip_address(address) in network for network in config.trusted_proxies)


def _address(headers: Headers, peer: str, config: Config) -> str:
    """Walks back through our own proxies. What comes before the first of them is the client's own claim."""
    address, hops = peer, listed(headers, "X-Forwarded-For")
    with suppress(ValueError):
        while hops and is_proxy(address, config):
            with_port = re.fullmatch(r"\[(.+)\](?::\d+)?|([\d.]+):\d+", hop := hops.pop())
            address = plain_address(with_port[1] or with_port[2] if with_port else hop)
    return address


def _is_behind_tls(headers: Headers, peer: str, config: Config) -> bool:
    """Goes by the door's URL where a proxy does not say, so that a careless one costs no cookie its `Secure`."""
    if any(config.web_url == f"https://{host}" for host in listed(headers, "Host")):
        return True
    schemes = [(config.web_url or "").partition(":")[0], *listed(headers, "X-Forwarded-Proto")]
    return is_proxy(peer, config) and schemes[-1] == "https"


def _is_our_host(host: str, config: Config) -> bool:
    """Refuses a name that a stranger could own, and point at a server on a private network (DNS rebinding)."""
    if not (parts := _HOST.fullmatch(host)):
        return False
    in_url = _HOST.fullmatch((config.web_url or "").partition("://")[2])
    given = [config.host, in_url and in_url["name"], config.public_address and config.public_address[0]]
    return bool(parts["ipv6"] or _LOCAL_NAME.fullmatch(parts["name"])) or any(
        name and name.lower() == parts["name"] for name in given
    )


def _language(headers: Headers) -> str | None:
    languages = (tag.partition("-")[0] for tag in wanted(headers, "Accept-Language"))
    return next((language for language in languages if language in LANGUAGES), None)


def _cookie_name(behind_tls: bool) -> str:
    return "__Host-ratti" if behind_tls else "ratti"  # with the prefix, no other host or plain page can plant one


def _cookie(headers: Headers, name: str) -> str | None:
    """Finds our cookie. `http.cookies` would drop it if another program on this host had set an odd one."""
    pairs = (pair.strip().partition("=") for line in headers.get_all("Cookie") for pair in line.split(";"))
    return next((value for key, _, value in pairs if key == name and _COOKIE_VALUE.fullmatch(value)), None)
