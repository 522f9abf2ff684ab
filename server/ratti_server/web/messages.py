"""Reads the messages that a page sends. `docs/web-page.md` lists them."""

import json
from typing import NamedTuple, TypeVar

from ..terminals.page import Hello, Touch

Kind = TypeVar("Kind", str, int, bool)


class Malformed(Exception):
    """Raised for what our page would never send."""


class Size(NamedTuple):
    columns: int
    rows: int


class Opening(NamedTuple):
    """The whole of a `hello` message."""

    command: str
    size: Size
    hello: Hello


class Ping:
    """Asks whether the socket is alive."""


def read_message(text: str) -> Opening | Size | Touch | Ping:
    try:
        message = json.loads(text)
    except (ValueError, RecursionError):
        raise Malformed from None
    if not isinstance(message, dict):
        raise Malformed

    def field(name: str, default: Kind) -> Kind:
        value = default if message.get(name) is None else message[name]
        if type(value) is not type(default) or (isinstance(value, int) and not 0 <= value < 2**53):
            raise Malformed
        # A script's strings may hold half of a character, which could be neither stored nor sent.
        return type(default)(value.encode(errors="replace").decode() if isinstance(value, str) else value)

    size = Size(field("columns", 0), field("rows", 0))
    match message.get("type"):
        case "hello":
            hello = Hello(field("touch", False), field("confirmed", False), field("name", ""), field("code", ""))
            return Opening(field("command", ""), size, hello)
        case "size":
            return size
        case "touch" if message.get("serial") is not None:
            typed = None if message.get("text") is None else field("text", "")
            return Touch(field("serial", 0), typed, field("submits", False))
        case "ping":
            return Ping()
    raise Malformed
