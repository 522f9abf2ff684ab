"""Serves the Textual app on a terminal."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

from ratti_tui.app import RattiApp
from ratti_tui.flows.text_mode import Flow
from ratti_tui.settings import Preferences
from ratti_tui.terminal.driver import ENTER, RESTORE
from ratti_tui.widgets.host import Detail
from ratti_tui.words.alerts import RESTORE_TITLE, SAVE_TITLE

from ..metering.cpu_time import measured_task
from ..metering.load import Load, Strain
from .driver import RemoteDriver
from .pacer import Pacer
from .terminal import Terminal
from .textual_internals import SharedProcessApp

CLOSE_SECONDS = 3
_DETAIL = {Strain.CALM: Detail.FULL, Strain.BUSY: Detail.LINKS}


class ServedApp(RattiApp, SharedProcessApp):
    task_factory = staticmethod(measured_task)

    def __init__(self, terminal: Terminal, preferences: Preferences, flow: Flow, load: Load, pacer: Pacer) -> None:
        driver = partial(
            RemoteDriver, terminal=terminal, pacer=pacer, controls=self.controls, colours=preferences.abilities.colours
        )
        super().__init__(preferences, flow, driver)
        self._meter, self._load, self._pacer = terminal.meter, load, pacer

    def has_time(self) -> bool:
        return not self._meter.pause()

    def schedule(self, work: Callable[[], None], *, urgent: bool) -> None:
        meter = self._meter  # the app may have been released by the time that this runs

        def measured() -> None:
            with meter.measuring():
                self.run_guarded(work)

        if pause := meter.pause():
            asyncio.get_running_loop().call_later(pause, partial(self._pacer.add, measured, urgent=False))
        else:
            self._pacer.add(measured, urgent=urgent)

    def detail(self) -> Detail:
        return Detail.NONE if self._meter.is_running_low else _DETAIL.get(self._load.strain, Detail.NONE)


async def serve_screen(terminal: Terminal, preferences: Preferences, flow: Flow, load: Load, pacer: Pacer) -> None:
    """Runs a flow on the screens."""
    with full_screen(terminal, preferences):
        await run_app(terminal, preferences, flow, load, pacer)


@contextmanager
def full_screen(terminal: Terminal, preferences: Preferences) -> Iterator[None]:
    """Takes over the client's whole window, and restores it however the block ends, even by cancellation."""
    has_title = preferences.abilities.has_a_window
    terminal.write((SAVE_TITLE + ENTER if has_title else ENTER).encode())
    try:
        yield
    finally:
        terminal.detach()
        terminal.write((RESTORE_TITLE + RESTORE if has_title else RESTORE).encode())


async def run_app(terminal: Terminal, preferences: Preferences, flow: Flow, load: Load, pacer: Pacer) -> None:
    context = terminal.meter.context()
    app = context.run(ServedApp, terminal, preferences, flow, load, pacer)
    running = asyncio.get_running_loop().create_task(app.run_async(), context=context)
    running.add_done_callback(lambda done: None if done.cancelled() else app.release())
    try:
        await asyncio.shield(running)
    finally:
        if not running.done():
            app.exit()
            await asyncio.wait([running], timeout=CLOSE_SECONDS)
        running.cancel()
    if app.failure:
        raise app.failure
