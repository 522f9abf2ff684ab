"""Turns whole keys and mouse reports into Textual's events, with Textual's own private parser."""

from textual import events
from textual._xterm_parser import XTermParser
from textual.message import Message

from ratti_engine.text import clean

from .keyboard import Token

_KEY_PARSER = XTermParser()  # one for all: its cache of keys would keep each one alive


class TerminalKey(events.Key):
    """A key, with the token that says how it arrived."""

    def __init__(self, key: str, character: str | None, token: Token) -> None:
        super().__init__(key, character)
        self.token = token


class EventParser:
    def __init__(self) -> None:
        self._mouse_parser = XTermParser()  # it remembers where the pointer was

    def parse(self, token: Token) -> list[Message]:
        if token.pasted:
            return [events.Paste(clean(token.text, len(token.text) * 2))]
        if token.text.startswith("\x1b[<"):
            report = self._mouse_parser.parse_mouse_code(token.text)
            return [report] if report else []
        try:
            keys = list(_KEY_PARSER._sequence_to_key_events(token.text))
        except (ValueError, OverflowError):  # a key code that is no character
            return []
        return [TerminalKey(key.key, key.character, token) for key in keys]
