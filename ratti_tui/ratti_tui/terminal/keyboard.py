"""Cuts a terminal's bytes into keys, mouse reports and pastes. Whatever else arrives is dropped whole."""

import codecs
import re
from typing import NamedTuple

from .kitty import plain_key

PASTE_START, PASTE_END = b"\x1b[200~", b"\x1b[201~"
ESCAPE_SECONDS = 0.05  # how long a lone ESC waits to be the start of a sequence
LATE_SECONDS = 2.0  # how long the rest of a sequence may take
TYPED_BURST = 24  # more bytes than this in one packet, of some variety, may have been pasted
LONGEST_BURST = 300  # more than this were: it is room for a chat message, typed ahead
FLOOD_SECONDS = 0.25  # what follows this closely is more of the same
LONGEST_SEQUENCE = 64

_SEQUENCE = re.compile(rb"\x1b(?:\[M...|\[\[.|\[\d+\$|\[(?![M[])[0-?]*[ -/]*[@-~]|O.|[^\[O\x1b])", re.DOTALL)
_UNFINISHED = re.compile(rb"\x1b(?:\[M.{0,2}|\[\[|\[[0-?]*[ -/]*|O)?", re.DOTALL)
_PARAMETERS = re.compile(rb"\x1b\[[0-?]*[ -/]*")
_MOUSE_REPORT_START = re.compile(rb"\x1b\[(?:M|<[\d;]*(?:[Mm]|\Z))")


class Token(NamedTuple):
    text: str
    pasted: bool = False
    in_burst: bool = False  # typed ahead on a slow link, or pasted without brackets
    follows: bool = False  # other text that came in the same packet
    is_followed: bool = False  # by more text in the same packet, besides line ends
    may_be_alt: bool = False  # an ESC with a key on its heels, which is also how Alt and that key are sent


class Keyboard:
    def __init__(self, paste_characters: int, *, guess_pastes: bool = True) -> None:
        self._guess_pastes = guess_pastes
        self._most_pasted = paste_characters
        self._decoder = codecs.getincrementaldecoder("utf-8")("ignore")
        self._pending = b""
        self._paste: bytes | None = None
        self._escape_sent = False
        self._last_data = self._flood_until = self._burst_until = 0.0

    @property
    def escape_pending(self) -> bool:
        return self._pending == b"\x1b" and not self._escape_sent and self._paste is None

    def flush_escape(self) -> list[Token]:
        """Returns a lone Escape as the key, once nothing has followed. It is kept, in case its sequence is late."""
        if not self.escape_pending:
            return []
        self._escape_sent = True
        return [Token("\x1b")]

    def feed(self, data: bytes, now: float) -> list[Token]:
        if now - self._last_data > LATE_SECONDS:
            self._paste = None  # one that never ends must not swallow the keyboard
            if not _MOUSE_REPORT_START.match(self._pending + data):  # however late, its digits are no keys
                self._pending = b""
        if self._escape_sent and (data == b"O" or not data.startswith((b"[", b"O"))):
            self._pending = b""
        self._last_data, self._escape_sent = now, False
        data, self._pending = self._pending + data, b""
        tokens: list[Token] = []
        position = 0
        while position < len(data):
            if self._paste is not None:
                position = self._read_paste(data, position, tokens)
            elif data[position] == 0x1B:
                position = self._read_sequence(data, position, tokens)
            else:
                end = data.find(b"\x1b", position)
                end = len(data) if end < 0 else end
                self._read_text(data[position:end], now, tokens)
                position = end
        return tokens

    def _read_text(self, data: bytes, now: float, tokens: list[Token]) -> None:
        # Not every terminal brackets a paste. A held key, however long the lag, has no variety.
        burst = self._guess_pastes and len(data) > TYPED_BURST and len(set(data)) > 2
        flood = (burst and len(data) > LONGEST_BURST) or (self._guess_pastes and len(data) > 40 * TYPED_BURST)
        if flood or now < self._flood_until:
            if now >= self._flood_until:
                tokens.append(self._pasted(data))
            self._flood_until = now + (FLOOD_SECONDS if len(data) > TYPED_BURST else 0)
            return
        if burst:
            self._burst_until = now + FLOOD_SECONDS
        text = self._decoder.decode(data).replace("\r\n", "\r").replace("\n", "\r")
        if not self._guess_pastes:
            tokens += map(Token, text)
            return
        in_burst, last = now < self._burst_until, len(text.rstrip("\r")) - 1
        tokens += (
            Token(char, in_burst=in_burst, follows=at > 0, is_followed=at < last) for at, char in enumerate(text)
        )

    def _read_sequence(self, data: bytes, start: int, tokens: list[Token]) -> int:
        if match := _SEQUENCE.match(data, start):
            sequence = match[0]
            if sequence == PASTE_START:
                self._paste = b""
            elif sequence.startswith(b"\x1b[M"):
                tokens += _old_mouse_report(*sequence[3:])
            elif len(sequence) == 2:
                tokens.append(Token("\x1b", may_be_alt=True))
                return start + 1
            elif len(sequence) <= LONGEST_SEQUENCE and (key := plain_key(sequence.decode("latin-1"))):
                tokens.append(Token(key))
            return match.end()
        if _UNFINISHED.fullmatch(data, start):
            self._pending = data[start : start + LONGEST_SEQUENCE + 1]
            return len(data)
        if broken := _PARAMETERS.match(data, start):
            return broken.end()
        tokens.append(Token("\x1b", may_be_alt=True))
        return start + 1

    def _read_paste(self, data: bytes, start: int, tokens: list[Token]) -> int:
        assert self._paste is not None
        end = data.find(PASTE_END, start)
        stop = end if end >= 0 else max(start, len(data) - len(PASTE_END) + 1)
        self._paste += data[start : min(stop, start + 4 * self._most_pasted - len(self._paste))]
        if end < 0:
            self._pending = data[stop:]
            return len(data)
        tokens.append(self._pasted(self._paste))
        self._paste = None
        return end + len(PASTE_END)

    def _pasted(self, data: bytes) -> Token:
        return Token(data[: 4 * self._most_pasted].decode(errors="ignore")[: self._most_pasted], pasted=True)


def _old_mouse_report(button: int, x: int, y: int) -> list[Token]:
    """Rewrites an old-style mouse report in the newer form, which is the only one that Textual reads.

    Its coordinates are raw bytes, which past column 95 are not UTF-8.
    """
    if min(x, y) <= 32 or button < 32:
        return []
    button -= 32
    released = button & 0b1000011 == 3
    return [Token(f"\x1b[<{button & ~3 if released else button};{x - 32};{y - 32}{'m' if released else 'M'}")]
