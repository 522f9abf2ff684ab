"""The `ratti-server` command. Heavy imports wait, since every bot worker loads this module too."""

import argparse
import importlib.util
import ipaddress
import os
import re
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urlsplit

import platformdirs

from ratti_engine.errors import RattiError, quoted
from ratti_engine.options import Parser, deck_option, program, user_folder, whole_number

from .admin.grammar import add_commands, path_option
from .config import Config, Limits, NtfyServer, StartupError

_SWITCH = {"1": True, "true": True, "yes": True, "on": True, "0": False, "false": False, "no": False, "off": False}


def _public_address(text: str) -> tuple[str, int | None]:
    parts = re.fullmatch(r"(?:\[([0-9a-fA-F:]+)\]|(\w[\w.-]*))(?::(\d+))?", text)
    if parts is None:
        raise argparse.ArgumentTypeError(f"give HOST, HOST:PORT or [IPV6]:PORT, not {quoted(text)}")
    return parts[1] or parts[2], whole_number(1, 65535)(parts[3]) if parts[3] else None


def _language(text: str) -> str:
    if text.lower() not in ("en", "it"):
        raise argparse.ArgumentTypeError(f"give en or it, not {quoted(text)}")
    return text.lower()


def _ntfy_server(text: str) -> NtfyServer:
    """Reads an ntfy server's URL. The error does not quote it, since it may hold a password."""
    with suppress(ValueError):
        parts = urlsplit(text)
        url = f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}{parts.path.rstrip('/')}"
        is_plain = re.fullmatch(r"https?://[\w.:\[\]-]+[\w./~-]*", url, re.ASCII) and not (
            parts.query or parts.fragment
        )
        if is_plain and parts.hostname and parts.port != 0 and len(url) <= 200:
            login = unquote(parts.username or ""), unquote(parts.password or "")
            return NtfyServer(url, login if any(login) else None)
    raise argparse.ArgumentTypeError("give the address of an ntfy server, such as https://ntfy.sh")


def _web_url(text: str) -> str:
    """Reads the door's URL, and writes it as a browser writes an origin."""
    parts = re.fullmatch(r"(https?)://(\[[0-9a-f:]+\]|\w[\w.-]*)(?::(\d+))?/?", text.lower(), re.ASCII)
    if parts is None:
        raise argparse.ArgumentTypeError(
            f"give a scheme and a host with no path, such as https://ratti.example.org, not {quoted(text)}"
        )
    usual = 443 if parts[1] == "https" else 80
    port = whole_number(1, 65535)(parts[3]) if parts[3] else usual
    return f"{parts[1]}://{parts[2]}" + f":{port}" * (port != usual)


def _networks(text: str) -> list[ipaddress.IPv4Network | ipaddress.IPv6Network]:
    try:
        return [ipaddress.ip_network(each.strip(), strict=False) for each in text.split(",")]
    except ValueError:
        raise argparse.ArgumentTypeError(
            f"give an address or a network, such as 127.0.0.1 or 10.0.0.0/8, not {quoted(text)}"
        ) from None


class _Gather(argparse.Action):
    """Adds up the lists of a repeated option. They replace its default, which `extend` would add to."""

    def __call__(self, parser: Any, options: argparse.Namespace, values: Any, flag: str | None = None) -> None:
        earlier = getattr(options, self.dest)
        setattr(options, self.dest, values if earlier is self.default else earlier + values)


def _parser() -> Parser:
    parser = Parser(
        prog="ratti-server",
        description="Serve Ratti e Robot Rotanti over SSH.",
        epilog="Each option can also be a variable: --data-dir is RATTI_DATA_DIR.",
    )

    def option(
        flag: str, metavar: str | None, meaning: str, default: object = None, kind: Any = str, action: Any = None
    ) -> None:
        variable = "RATTI_" + flag[2:].upper().replace("-", "_")
        value = os.environ.get(variable, "").strip()
        if metavar:
            parser.add_argument(flag, metavar=metavar, help=meaning, type=kind, default=value or default, action=action)
        elif value.lower() in ("", *_SWITCH):
            parser.add_argument(flag, help=meaning, action="store_true", default=_SWITCH.get(value.lower(), False))
        else:
            parser.error(f"{variable} must be 1 or 0, not {quoted(value)}")

    option("--host", "ADDRESS", "where to listen (default: 127.0.0.1; 0.0.0.0 lets others in)", "127.0.0.1")
    option("--port", "PORT", "default: 2222", 2222, whole_number(0, 65535))
    option("--data-dir", "DIR", "for the database", None, path_option)
    option("--host-keys", "DIR", "default: host_keys in the data directory", None, path_option)
    option("--database", "URL", "postgresql://... (default: SQLite in the data directory)")
    option("--workers", "N", "processes, with PostgreSQL", 1, whole_number(1, 64))
    option("--deck", "FILE", "play with another deck", "standard", deck_option)
    option("--public-address", "HOST[:PORT]", "how others reach this server", None, _public_address)
    option("--web-port", "PORT", "also serve browsers, on this port", None, whole_number(0, 65535))
    option("--web-url", "URL", "how browsers reach this server, such as https://ratti.example.org", None, _web_url)
    option("--trusted-proxy", "ADDRESS", "believe whom this proxy forwards (repeatable)", (), _networks, _Gather)
    option("--lang", "en|it", "for clients that name no language", "en", _language)
    option("--allowed-keys", "FILE", "let only these keys in (as in authorized_keys)", None, path_option)
    option("--members-only", None, "let in only existing accounts, and those whom you invite")
    option("--free-chat", None, "allow typed chat")
    option("--ntfy", "URL", "an ntfy server, for nudges on players' phones", None, _ntfy_server)
    option("--announce", "URL", "the club's chat, as an Apprise URL")
    option("--no-exhibition", None, "show no bots' game on an empty wall screen")
    option(
        "--max-per-address",
        "N",
        "connections; 0 lifts the limit on count and rate",
        Limits.per_address,
        whole_number(0, 10**6),
    )
    option("--metrics-port", "PORT", "serve Prometheus metrics", None, whole_number(1, 65535))
    option("--metrics-host", "ADDRESS", "where to serve them (default: 127.0.0.1)", "127.0.0.1")

    parser.add_version()
    add_commands(parser)
    return parser


@program
def main(argv: Sequence[str] | None = None) -> int:
    parser = _parser()
    options = parser.parse_args(argv)
    data_dir = options.data_dir or user_folder(lambda: platformdirs.user_data_path("ratti-server"))
    if data_dir is None and not (options.database and (options.host_keys or options.command)):
        parser.error("this user has no home directory, so give --data-dir")
    if options.web_port is None and not options.command and (options.web_url or options.trusted_proxy):
        parser.error(f"{'--web-url' if options.web_url else '--trusted-proxy'} needs --web-port")
    data_dir = data_dir or Path.cwd()  # then unused
    config = Config(
        data_dir=data_dir,
        host_keys=options.host_keys or data_dir / "host_keys",
        host=options.host,
        port=options.port,
        database=options.database,
        deck=options.deck,
        public_address=options.public_address,
        language=options.lang,
        allowed_keys=options.allowed_keys,
        members_only=options.members_only,
        free_chat=options.free_chat,
        exhibition=not options.no_exhibition,
        ntfy=options.ntfy,
        announce=options.announce,
        workers=options.workers,
        metrics_host=options.metrics_host,
        metrics_port=options.metrics_port,
        limits=Limits(per_address=options.max_per_address),
        web_port=options.web_port,
        web_url=options.web_url,
        trusted_proxies=tuple(options.trusted_proxy),
    )
    try:
        if sys.platform == "win32" or importlib.util.find_spec("resource") is None:
            raise StartupError("The server needs a Unix system. On Windows, run it in WSL or in a container.")
        if options.command:
            from .admin import commands as admin

            print(*admin.run(config, options), sep="\n")
        else:
            for name in [name for name in os.environ if name.startswith("TEXTUAL")]:
                del os.environ[name]  # Textual reads these as it loads, and would apply them to every player
            from .runtime.process import serve

            serve(config)
    except (StartupError, RattiError) as error:
        print(f"ratti-server: {error}", file=sys.stderr)
        return 1
    return 0
