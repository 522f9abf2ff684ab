"""Shows how far a long job has got: a bar on a terminal, and a line now and then in a log."""

import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeRemainingColumn

LOG_SECONDS = 10


class GamesPlayed:
    def __init__(self, bar: Progress, total: int, done: int) -> None:
        self._bar, self._total = bar, total
        self._task = bar.add_task("", total=total, completed=done)
        self._started = self._logged = time.monotonic()

    def __call__(self, done: int, wins: float | None = None) -> None:
        self._bar.update(self._task, completed=done)
        now = time.monotonic()
        is_due = self._bar.disable and (done == self._total or now - self._logged > LOG_SECONDS)
        if is_due or wins is not None:
            self._logged = now
            line = f"{done}/{self._total} games, {now - self._started:.0f} s"
            print(line if wins is None else f"{line}; checkpoint saved, beats normal {wins:.0%}", file=sys.stderr)

    def end_early(self, done: int) -> None:
        """Fills the bar of a job that needed fewer games than it was allowed."""
        self._bar.update(self._task, total=done, completed=done)


@contextmanager
def showing_progress(total: int, done: int = 0) -> Iterator[GamesPlayed]:
    columns = BarColumn(), MofNCompleteColumn(), TextColumn("games,"), TimeRemainingColumn(), TextColumn("left")
    with Progress(
        *columns, console=Console(stderr=True), disable=not sys.stderr.isatty(), redirect_stdout=False
    ) as bar:
        yield GamesPlayed(bar, total, done)
