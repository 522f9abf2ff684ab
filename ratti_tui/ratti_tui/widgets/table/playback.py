"""Turns a table's steps into timed frames. The game never waits for it."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, replace

from ratti_engine import View
from ratti_engine import events as ev

from ...ports.table import Table
from ..host import Detail

MOST_BEHIND = 3  # steps; a viewer further back than this jumps to the present
IMPACT = 0.95  # the progress of an attack at which shields break
MOST_REPLAYED = 8  # steps, of those that a returning player has not seen
REPLAY_PAUSE = 0.9  # seconds before each, since a draw or a play has no motion of its own


@dataclass(frozen=True, slots=True)
class Frame:
    view: View
    event: ev.Event | None  # None for a pause
    progress: float  # 1 once the event has happened
    seconds: float
    events_told: int  # how many of the step's events the log may show


def frames(view: View, events: tuple[ev.Event, ...]) -> Iterator[Frame]:
    for told, event in enumerate(events):
        after = view.after(event)
        match event:
            case ev.Rotated(steps=steps):
                for _ in range(steps):
                    yield from (Frame(view, event, progress, 0.08, told + 1) for progress in (0.33, 0.67))
                    view = view.after(replace(event, steps=1))
                    if told + 1 < len(events) or view != after:
                        yield Frame(view, event, 0, 0.25, told + 1)
            case ev.Ate():
                yield Frame(view, event, 0.5, 0.3, told)
                yield Frame(after, event, 1, 0.4, told + 1)
            case ev.Attacked():
                fired = view.after(replace(event, shields=()))
                yield from (Frame(fired, event, progress, 0.11, told) for progress in (0, 0.45, 0.9))
                if event.shields:
                    yield Frame(fired, event, IMPACT, 0.35, told)
                yield Frame(after, event, 1, 0.4 if event.shields else 0.6, told + 1)
            case ev.Hit():
                yield from (Frame(after, event, progress, 0.12, told + 1) for progress in (0, 0.3, 0.6))
                yield Frame(after, event, 1, 0.3, told + 1)
            case ev.Flipped():
                yield Frame(view, event, 0.5, 0.25, told)
                yield Frame(after, event, 1, 0.55, told + 1)
        view = after


class Playback:
    def __init__(self, table: Table) -> None:
        self._table = table
        self.position = table.length - min(table.unseen_steps, MOST_REPLAYED)  # the step that is showing
        self._replayed_to = table.length if table.unseen_steps else 0
        self.frame: Frame | None = None
        self.frame_ends = 0.0
        self._queued: deque[Frame] = deque()

    @property
    def busy(self) -> bool:
        return self.frame is not None or self.position != self._table.length

    def skip(self) -> None:
        self.position, self.frame = self._table.length, None
        self._replayed_to = 0
        self._queued.clear()

    def advance(self, now: float, pace: float, detail: Detail) -> None:
        table = self._table
        behind = table.length - max(self.position, self._replayed_to)
        if not pace or detail is Detail.NONE or not 0 <= behind <= MOST_BEHIND + len(table.played_out):
            self.skip()
        if self.frame and now < self.frame_ends:
            return
        while not self._queued and self.position < table.length:
            self.position += 1
            view, events = table.step(self.position - 1).view, table.step(self.position).events
            if events and (self.position <= self._replayed_to or self.position in table.played_out):
                self._queued.append(Frame(view, None, 0, REPLAY_PAUSE, 0))
            made = frames(view, events)
            self._queued.extend(frame for frame in made if detail is Detail.FULL or frame.progress == 1)
        self.frame = self._queued.popleft() if self._queued else None
        if self.frame:
            hurry = 1 + max(0, table.length - max(self.position, self._replayed_to) - 1 - len(table.played_out))
            self.frame_ends = now + self.frame.seconds * pace / hurry
