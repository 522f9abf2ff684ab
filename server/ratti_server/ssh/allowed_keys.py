"""The keys that a private server lets in. Each option is honoured as sshd reads it, or refused at start."""

import ipaddress
import re
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from datetime import UTC, datetime
from pathlib import Path

import asyncssh
from asyncssh.pattern import HostPatternList

from ratti_engine import InvalidData, fields
from ratti_engine.errors import Refusal, quoted

from ..config import StartupError

_OPTION = re.compile(r'([\w-]+)(?:="((?:\\"|[^"])*)")?(,|\s+)')
_FEATURES = ("agent-forwarding", "port-forwarding", "x11-forwarding", "user-rc")
# These allow or forbid what we never offer. `restrict` leaves the terminal, which here is no device, only the table.
_FLAGS_WITHOUT_EFFECT = ("restrict", "touch-required", *_FEATURES, *(f"no-{name}" for name in _FEATURES))
_VALUES_WITHOUT_EFFECT = ("permitopen", "permitlisten", "tunnel")
_TIME_FORMATS = {8: "%Y%m%d", 12: "%Y%m%d%H%M", 14: "%Y%m%d%H%M%S"}


@dataclass
class Permit:
    """What one line allows."""

    sources: HostPatternList | None = None
    expires: float = float("inf")
    command: str | None = None  # in place of the client's
    environment: dict[str, str] = field(default_factory=dict)
    terminal: bool = True

    def admits(self, address: str) -> bool:
        from_there = self.sources is None or self.sources.matches(address, address, ipaddress.ip_address(address))
        return from_there and time.time() <= self.expires


@dataclass(frozen=True)
class AllowedKeys:
    permits: Mapping[str, list[Permit]]  # by fingerprint

    def permit(self, fingerprint: str, address: str) -> Permit | None:
        return next((permit for permit in self.permits.get(fingerprint, ()) if permit.admits(address)), None)

    def vouches(self, fingerprint: str, address: str) -> bool:
        """Says whether a key lets its account's browsers in. One that is held to a command would so escape it."""
        permit = self.permit(fingerprint, address)
        return permit is not None and permit.command is None


def read_allowed_keys(path: Path, check_command: Callable[[str], object]) -> AllowedKeys:
    """Reads a file like authorized_keys. `check_command` raises a refusal for a command that is not ours."""
    try:
        lines = [line.strip() for line in fields.read_text(path, 4_000_000).split("\n")]
    except InvalidData as error:
        raise StartupError(f"{path}: {error}") from None
    permits: dict[str, list[Permit]] = {}
    for number, line in enumerate(lines, 1):
        if line and not line.startswith("#"):
            try:
                fingerprint, permit = _read_line(line)
                check_command(permit.command or "")
            except Refusal as refusal:
                raise StartupError(f"{path}, line {number}: command= must be one of this server's. {refusal}") from None
            except ValueError as error:
                raise StartupError(f"{path}, line {number}: {error}") from None
            permits.setdefault(fingerprint, []).append(permit)
    if not permits:
        raise StartupError(f"{path} lists no key, so nobody could get in.")
    return AllowedKeys(permits)


def _read_line(line: str) -> tuple[str, Permit]:
    permit = Permit()
    if fingerprint := _fingerprint(line):
        return fingerprint, permit
    options, position = [], 0
    while option := _OPTION.match(line, position):
        options.append((option[1].lower(), option[2] and option[2].replace('\\"', '"')))
        position = option.end()
        if option[3] != ",":
            break
    if not (fingerprint := _fingerprint(line[position:])):
        raise ValueError("this is not a public key as in authorized_keys.")
    for name, value in options:
        _apply(permit, name, value)
    return fingerprint, permit


def _fingerprint(text: str) -> str | None:
    try:
        return asyncssh.import_public_key(" ".join(text.split()[:2])).get_fingerprint()
    except ValueError:
        return None


def _apply(permit: Permit, name: str, value: str | None) -> None:
    if value is None and name in ("pty", "no-pty"):
        permit.terminal = name == "pty"
    elif name in (_FLAGS_WITHOUT_EFFECT if value is None else _VALUES_WITHOUT_EFFECT):
        pass
    elif value is not None and name == "from" and permit.sources is None:
        permit.sources = _sources(value)
    elif value is not None and name == "expiry-time":
        permit.expires = min(permit.expires, _moment(value))
    elif value is not None and name == "command" and permit.command is None:
        permit.command = value
    elif value is not None and name == "environment" and (variable := re.fullmatch(r"(\w+)=(.*)", value)):
        permit.environment.setdefault(variable[1], variable[2])
    else:
        raise ValueError(f"the option {quoted(name)} is unknown, repeated or malformed, or cannot be honoured here.")


def _sources(patterns: str) -> HostPatternList:
    for pattern in patterns.split(","):
        if "/" in pattern:
            ipaddress.ip_network(pattern.lstrip("!"))  # or else it would pass for a host's name, and never match
    return HostPatternList(patterns.lower())


def _moment(text: str) -> float:
    """Reads an expiry time, which is in the server's time zone unless it ends in Z or UTC."""
    parts = re.fullmatch(r"(\d{8}|\d{12}|\d{14})(z|utc)?", text.lower())
    try:
        if parts:
            moment = datetime.strptime(parts[1], _TIME_FORMATS[len(parts[1])])
            return (moment.replace(tzinfo=UTC) if parts[2] else moment).timestamp()
    except (ValueError, OverflowError):
        pass
    raise ValueError(f"expiry-time is YYYYMMDD[HHMM[SS]][Z], not {quoted(text)}.")
