"""Lines in and text out."""

import asyncio
import io
import os
import sys
import threading
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from typing import cast

from ratti_engine.signal import Signal

from ..ports.dialogs import Leave

LONGEST_LINE = 4096  # bytes


class Console:
    """Lines in and text out. Whoever owns the input feeds it, and a reader may look at a line before taking it."""

    def __init__(self, write: Callable[[str], None], *, interactive: bool) -> None:
        self.write = write
        self.interactive = interactive
        self.changed = Signal()
        self.lines: deque[str | None] = deque()  # None stands for a line that was too long
        self.ended = False
        self._partial = b""
        self._after_return = False

    @property
    def scripted(self) -> bool:
        """Whether the input is a file or a pipe. A person without a terminal sends one line at a time."""
        return not self.interactive and (self.ended or len(self.lines) > 1)

    def feed(self, data: bytes) -> None:
        if self._after_return:
            data = data.removeprefix(b"\n")
        self._after_return = data.endswith(b"\r")
        *whole, partial = (self._partial + data).replace(b"\r\n", b"\n").replace(b"\r", b"\n").split(b"\n")
        self._partial = partial[: LONGEST_LINE + 1]
        self.lines += (None if len(line) > LONGEST_LINE else _decode(line) for line in whole)
        self.changed.fire()

    def end(self) -> None:
        if self._partial:
            self.feed(b"\n")
        self.ended = True
        self.changed.fire()

    async def peek(self) -> str | None:
        await self.changed.until(lambda: self.lines or self.ended)
        if not self.lines:
            raise Leave
        return self.lines[0]

    async def read(self) -> str | None:
        await asyncio.sleep(0)  # a long file of lines must not keep the loop to itself
        await self.peek()
        line = self.lines.popleft()
        self.changed.fire()
        return line


def _decode(line: bytes) -> str:
    """Decodes a line. Dropping NULs and a BOM also reads PowerShell's UTF-16, since commands are ASCII."""
    line = line.removeprefix(b"\xff\xfe").removeprefix(b"\xfe\xff").replace(b"\0", b"")
    return line.decode("utf-8-sig", errors="replace").strip()


def standard_console() -> Console:
    """Returns a console on this process's own input and output. The terminal, if any, edits the line."""

    def write(text: str) -> None:
        try:
            sys.stdout.buffer.write(text.encode(sys.stdout.encoding, errors="replace"))
            sys.stdout.buffer.flush()
        except BrokenPipeError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            console.lines.clear()
            console.end()

    console = Console(write, interactive=sys.stdin.isatty())
    loop, wanted = asyncio.get_running_loop(), threading.Event()
    # On Windows this gives a console's input as UTF-8, where its descriptor gives bytes of the code page.
    source = cast(io.BufferedReader, sys.stdin.buffer).raw

    def pump() -> None:
        with suppress(RuntimeError):  # the loop has closed
            with suppress(OSError):
                while wanted.wait() and (data := source.read(4096)):
                    wanted.clear()
                    loop.call_soon_threadsafe(console.feed, data)
            loop.call_soon_threadsafe(console.end)

    console.changed.listen(lambda: None if console.lines else wanted.set())
    wanted.set()
    threading.Thread(target=pump, daemon=True).start()
    return console
