"""Where an own bot's prints and the reports of its faults go."""

import sys
import threading
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager, suppress

MOST_HELD = 100_000  # characters


class BotOutput:
    """Writes a bot's prints and reports to standard error as plain text, but not while the screens are open."""

    def __init__(self) -> None:
        self._lock = threading.Lock()  # prints come from another thread
        self.is_held = False
        self._printed = ""
        self._dropped = 0
        self._reports = ""
        self._is_in_mid_line = False

    def add_print(self, text: str) -> None:
        with self._lock:
            text = self._printed + text
            self._printed = text[-MOST_HELD:]
            self._dropped += len(text) - len(self._printed)
            self._write()

    def add_report(self, text: str) -> None:
        with self._lock:
            self._reports += f"{text}\n"
            self._write()

    @contextmanager
    def held(self) -> Iterator[None]:
        self.is_held = True
        try:
            yield
        finally:
            with self._lock:
                self.is_held = False
                self._write()

    def _write(self) -> None:
        if self.is_held:
            return
        text = (f"[{self._dropped} earlier characters were dropped]\n" if self._dropped else "") + self._printed
        if text:
            self._is_in_mid_line = not text.endswith("\n")
        if self._reports:
            text += ("\n" if self._is_in_mid_line else "") + self._reports
            self._is_in_mid_line = False
        self._printed, self._dropped, self._reports = "", 0, ""
        with suppress(OSError):  # the terminal has gone
            print(_inert(text), end="", file=sys.stderr, flush=True)


def _inert(text: str) -> str:
    """Spells out whatever would steer a terminal, and keeps the lines and their indents."""
    return "".join(
        ascii(char)[1:-1] if unicodedata.category(char)[0] == "C" and char not in "\n\t" else char
        for char in text.replace("\r\n", "\n")
    )
