"""Connects a terminal to a line-by-line reader: text mode, or the protocol for programs."""

import asyncio
import re
import time

from rich.cells import cell_len

from ratti_tui.terminal.keyboard import Keyboard, Token
from ratti_tui.text.console import LONGEST_LINE, Console

from ..metering.rates import Bucket
from .terminal import Terminal

MOST_QUEUED_LINES = 100
_NOTIFICATION = re.compile(r"\x1b\].*?\x1b\\")  # for a terminal's desktop, which a page does not have


class RemoteConsole(Console):
    """Reads no faster than the limit, or than the client takes our answers; the rest is held back."""

    def __init__(self, terminal: Terminal, *, edit: bool) -> None:
        super().__init__(self._write, interactive=edit or terminal.page is not None)
        self._terminal = terminal
        self._rate = Bucket(terminal.limits.lines_per_second, 5 * terminal.limits.lines_per_second)
        self._keyboard = Keyboard(LONGEST_LINE, guess_pastes=False)
        self._typed, self._after_alt = "", False
        terminal.attach(self._edit if edit else self._take, self._finish)

    async def read(self) -> str | None:
        await asyncio.sleep(max(self._rate.borrow(), self._terminal.meter.pause()))
        await self._terminal.drain()
        if len(self.lines) < MOST_QUEUED_LINES:
            self._terminal.pause_input(False)
        return await super().read()

    async def drain(self) -> None:
        """Waits until the client has taken most of what was written."""
        await self._terminal.drain()

    def _take(self, data: bytes) -> None:
        self.feed(data)
        if len(self.lines) >= MOST_QUEUED_LINES:
            self._terminal.pause_input(True)

    def _finish(self) -> None:
        self.feed(self._typed.encode())
        self.end()

    def _write(self, text: str) -> None:
        """Writes news, and then repeats the line that is being typed."""
        if text := _NOTIFICATION.sub("", text) if self._terminal.page else text:
            self._terminal.say(f"\n{text}{self._typed}" if self._typed else text)

    def _edit(self, data: bytes) -> None:
        """Echoes and edits the line, since the client's own terminal has been told not to."""
        tokens = self._keyboard.feed(data, time.monotonic())
        self._terminal.say("".join(self._press(char) for token in tokens for char in self._keys(token)))

    def _keys(self, token: Token) -> str:
        with_alt, self._after_alt = self._after_alt, token.may_be_alt
        if token.pasted:
            return token.text.replace("\r\n", "\r").replace("\n", "\r")
        if with_alt and token.text in ("\b", "\x7f"):
            return "\x17"
        return token.text if len(token.text) == 1 else ""

    def _press(self, char: str) -> str:
        """Applies one key to the line, and returns its echo."""
        if char == "\r":
            line, self._typed = self._typed, ""
            self._take(line.encode() + b"\n")
            return "\n"
        if char == "\x03":
            self._terminal.hang_up()
        elif char == "\x04" and not self._typed:
            self.end()
        elif char in "\b\x7f\x15\x17":  # a character, a character, the line, a word
            keep = {"\x15": 0, "\x17": self._typed.rstrip().rfind(" ") + 1}.get(char, -1)
            erased, self._typed = self._typed[keep:], self._typed[:keep]
            return "\b \b" * cell_len(erased)
        elif (char.isprintable() or char == "\t") and len(self._typed) <= LONGEST_LINE:
            self._typed += (shown := char.replace("\t", " "))
            return shown
        return ""
