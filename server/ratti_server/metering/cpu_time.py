"""Measures the processor time spent for each connection, and slows a payer who takes more than a share.

Tasks are measured by a task factory, and callbacks by `Meter.measuring`. Nothing is refused: before it takes more input
or draws again, a connection waits for `Meter.pause`.
"""

import asyncio
import time
from collections.abc import Callable, Coroutine, Generator, Iterator, Sequence
from contextlib import contextmanager
from contextvars import Context, ContextVar
from typing import Any, ClassVar

from .rates import Bucket

SETTLE_SECONDS = 0.005
LONGEST_FIRST_WAIT = 5  # seconds; the debt may be a classmate's, and a clock may be running
current_meter: ContextVar["Meter | None"] = ContextVar("current_meter", default=None)


class Share(Bucket):
    """The seconds of processor time that all the connections of a payer, or of an address, may use."""

    spare: Bucket | None = None  # what all callers may draw on once their own has run out

    def __init__(self, per_second: float, burst: float) -> None:
        super().__init__(per_second, burst)
        self._resting: dict[int, float] = {}  # until when, by meter

    def spend(self, meter: "Meter", seconds: float, now: float) -> float:
        """Spends time, and returns the pause that pays for it. Each meter pays its own, so classmates hardly wait."""
        if self.spare and self.tokens < seconds <= self.spare.tokens:
            return self.spare.borrow(seconds)
        if not self.borrow(seconds):
            return 0
        own = self._resting.pop(id(meter), now)
        self._resting = {key: until for key, until in self._resting.items() if until > now}
        pause = seconds * (len(self._resting) + 1) / self.per_second
        self._resting[id(meter)] = max(own, now) + pause
        return pause

    @property
    def is_running_low(self) -> bool:
        return self.tokens < self.burst / 4 and (self.spare is None or self.spare.tokens < self.spare.burst / 4)


class Meter:
    _running: ClassVar["Meter | None"] = None
    _since: ClassVar[float] = 0

    def __init__(self, shares: Sequence[Share]) -> None:
        self.shares = shares
        self._unsettled = self._free_at = 0.0

    def charge(self, seconds: float) -> None:
        self._unsettled += seconds
        if self._unsettled > SETTLE_SECONDS:
            self._settle()

    def pause(self) -> float:
        """Returns the seconds to wait before more is done for this connection."""
        if Meter._running is self:
            Meter.switch_to(self)
        self._settle()
        return max(0.0, self._free_at - time.monotonic())

    async def rest(self) -> None:
        await asyncio.sleep(self.pause())

    async def wait_for_debts(self) -> None:
        """Makes a new visit wait for its payer's debts, or else hanging up would be a way not to pay."""
        await asyncio.sleep(min(LONGEST_FIRST_WAIT, max(share.borrow(0) for share in self.shares)))

    @property
    def is_running_low(self) -> bool:
        return any(share.is_running_low for share in self.shares)

    def context(self) -> Context:
        """Makes a context that holds nothing but this meter."""
        context = Context()
        context.run(current_meter.set, self)
        return context

    @contextmanager
    def measuring(self) -> Iterator[None]:
        """Charges this meter for the code inside, and for the tasks that it starts."""
        token, outer = current_meter.set(self), Meter.switch_to(self)
        try:
            yield
        finally:
            Meter.switch_to(outer)
            current_meter.reset(token)

    @staticmethod
    def switch_to(meter: "Meter | None") -> "Meter | None":
        """Starts to measure for `meter`. The one that was running is charged its time so far, and returned."""
        now, outer = time.thread_time(), Meter._running
        if outer:
            outer.charge(now - Meter._since)
        Meter._running, Meter._since = meter, now
        return outer

    def _settle(self) -> None:
        seconds, self._unsettled, now = self._unsettled, 0, time.monotonic()
        if seconds and (pause := max(share.spend(self, seconds, now) for share in self.shares)):
            self._free_at = max(self._free_at, now) + pause


class _Measured(Coroutine[Any, Any, Any]):
    def __init__(self, work: Coroutine[Any, Any, Any], meter: Meter) -> None:
        self._work, self._meter = work, meter

    def send(self, value: Any) -> Any:
        return self._step(self._work.send, value)

    def throw(self, *error: Any) -> Any:
        return self._step(self._work.throw, *error)

    def close(self) -> None:
        self._work.close()

    def __await__(self) -> Generator[Any, Any, Any]:
        return self._work.__await__()

    def _step(self, resume: Callable[..., Any], *arguments: Any) -> Any:
        outer = Meter.switch_to(self._meter)
        try:
            return resume(*arguments)
        finally:
            Meter.switch_to(outer)


def measured_task(loop: asyncio.AbstractEventLoop, work: Any, **options: Any) -> asyncio.Task[Any]:
    """Makes a task that charges its context's meter, if it has one. This is the loop's task factory."""
    context = options.get("context")
    meter = current_meter.get() if context is None else context.get(current_meter)
    return asyncio.Task(_Measured(work, meter) if meter else work, loop=loop, **options)
