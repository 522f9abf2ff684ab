"""Turns whole keys and mouse reports into Textual's events, with Textual's own private parser."""

from textual import events
from textual._xterm_parser import XTermParser
from textual.message import Message

from ratti_engine.text import clean

from .keyboard import Token

_PARSER = XTermParser()  # one for all: its cache would keep each one alive, and we use nothing that has state


def events_of(token: Token) -> list[Message]:
    if token.pasted:
        return [events.Paste(clean(token.text, len(token.text) * 2))]
    if token.text.startswith("\x1b[<"):
        report = _PARSER.parse_mouse_code(token.text)
        return [report] if report else []
    try:
        keys: list[Message] = list(_PARSER._sequence_to_key_events(token.text))
    except (ValueError, OverflowError):  # a key code that is no character
        return []
    if token.in_burst:
        for key in keys:
            key.time = float("-inf")  # so it counts as typed before any table was shown, and makes no move
    return keys
