"""What a person types into and reads from: bytes, a size and a caller."""

import asyncio
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence

from ratti_engine.errors import Refusal

from ..club.lobby.presence import Caller
from ..config import Limits
from ..metering.cpu_time import Meter, Share
from ..metering.metrics import REFUSALS
from .page import Page

DEFAULT_SIZE = 80, 24
DRAIN_POLL_SECONDS = 0.25


class Terminal(ABC):
    """A door subclasses this: it writes the abstract methods, and calls `receive`, `resize` and `hang_up`."""

    def __init__(self, caller: Caller, limits: Limits, shares: Sequence[Share]) -> None:
        self.caller, self.limits, self.meter = caller, limits, Meter(shares)
        self.command = ""
        self.environment: dict[str, str] = {}
        self.term: str | None = None  # None without a pseudo-terminal
        self.page: Page | None = None  # only in a browser
        self.size = DEFAULT_SIZE
        self.last_input = time.monotonic()
        self.hung_up: asyncio.Future[Refusal | None] = asyncio.get_running_loop().create_future()
        self.was_cut_off = False  # as opposed to closed by the client
        self.on_resize: Callable[[], object] | None = None
        self._on_data: Callable[[bytes], None] | None = None
        self._on_end: Callable[[], None] | None = None
        self._early, self._ended = b"", False

    @property
    @abstractmethod
    def backlog(self) -> int:
        """The bytes that the client has yet to take."""

    @abstractmethod
    def transmit(self, data: bytes, *, error: bool) -> None:
        """Sends bytes to the client. Only doors call this: `write` applies the limit."""

    @abstractmethod
    def pause_input(self, paused: bool) -> None: ...

    @abstractmethod
    def exit(self, status: int) -> None:
        """Closes the terminal, once the client has read everything."""

    @abstractmethod
    def abort(self) -> None:
        """Drops the connection at once."""

    def note_input(self) -> None:
        self.last_input = time.monotonic()

    def receive(self, data: bytes) -> None:
        self.note_input()
        if self._on_data:
            self._on_data(data)
        else:
            self._early += data
            self.pause_input(True)

    def end_input(self) -> None:
        self._ended = True
        if self._on_end:
            self._on_end()

    def resize(self, width: int, height: int) -> None:
        self.size = min(width or DEFAULT_SIZE[0], self.limits.columns), min(height or DEFAULT_SIZE[1], self.limits.rows)
        if self.on_resize:
            self.on_resize()

    def hang_up(self, why: Refusal | None = None) -> None:
        """Ends the visit that is being served."""
        if not self.hung_up.done():
            self.hung_up.set_result(why)

    def attach(self, on_data: Callable[[bytes], None], on_end: Callable[[], None] | None = None) -> None:
        """Gives the input to a reader, starting with what came before there was one."""
        self._on_data, self._on_end = on_data, on_end
        early, self._early = self._early, b""
        if early:
            on_data(early)
        if self._ended and on_end:
            on_end()
        self.pause_input(False)

    def hold_input(self) -> None:
        """Keeps the input for the next reader."""
        self._on_data = self._on_end = None

    def detach(self) -> None:
        """Throws the input away."""
        self._on_data, self._on_end, self.on_resize = (lambda data: None), None, None

    async def drain(self) -> None:
        while self.backlog > self.limits.skip_frames_bytes:
            await asyncio.sleep(DRAIN_POLL_SECONDS)

    def write(self, data: bytes, *, error: bool = False) -> None:
        if self.backlog > self.limits.output_bytes:
            REFUSALS.labels("slow_reader").inc()
            self.abort()
        else:
            self.transmit(data, error=error and self.term is None)

    def say(self, text: str, *, error: bool = False) -> None:
        """Writes text. A pseudo-terminal needs a carriage return before each new line."""
        if text:
            lines = text if self.term is None else text.replace("\n", "\r\n")
            self.write(lines.encode(errors="replace"), error=error)
