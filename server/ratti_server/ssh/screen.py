"""Serves the Textual app on a terminal."""

import asyncio
from collections.abc import Callable
from functools import partial

from textual import events
from textual.message import Message

from ratti_tui.app import Flow, RattiApp
from ratti_tui.screens.stage import Stage
from ratti_tui.settings import Preferences
from ratti_tui.widgets.table.playback import Detail

from ..cpu_time import measured_task
from ..load import Load, Strain
from .driver import SSHDriver
from .pacer import Pacer
from .terminal import Terminal
from .textual_internals import SharedProcessApp, dismantle, prepare_process

# The alternate screen, no cursor, no wrapping, clicks (but not motion, which burns CPU) and bracketed paste.
ENTER = "\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?1000h\x1b[?1006h\x1b[?2004h\x1b[2J"
RESTORE = "\x1b[0m\x1b[2J\x1b[H\x1b[?2004l\x1b[?1006l\x1b[?1000l\x1b[?7h\x1b[?25h\x1b[?1049l"
QUEUE_SECONDS = 0.5
CLOSE_SECONDS = 3
_DETAIL = {Strain.CALM: Detail.FULL, Strain.BUSY: Detail.LINKS}


def _redraw_if_live(stage: Stage) -> None:
    if vars(stage):  # a long queue can outlast a dismantled screen
        stage.redraw()


class ServedApp(RattiApp, SharedProcessApp):
    task_factory = staticmethod(measured_task)

    def __init__(self, terminal: Terminal, preferences: Preferences, flow: Flow, load: Load, pacer: Pacer) -> None:
        prepare_process()
        super().__init__(preferences, flow, SSHDriver)
        self.slim_down()
        self.terminal = terminal
        self._load, self._pacer = load, pacer
        self.paint_whole: Callable[[], None] = lambda: None
        self._repaint_due = False
        self._last_queued = 0.0

    def take_input(self, message: Message) -> None:
        """A key goes straight to its screen: through the queues it would wait five more turns of a busy loop."""
        screen = self.screen_stack[-1] if self.screen_stack else None
        in_order = message.time - self._last_queued > QUEUE_SECONDS  # it must not overtake a click or a paste
        if isinstance(message, events.Key) and in_order and isinstance(screen, Stage) and screen.laid_out:
            self.run_guarded(partial(screen.on_key, message))
        else:
            self._last_queued = message.time
            self.deliver(message)

    def repaint(self) -> None:
        if not self._repaint_due:
            self._repaint_due = True
            self._pace(self._repaint_now, urgent=True)

    def _repaint_now(self) -> None:
        self._repaint_due = False
        self.paint_whole()

    def schedule(self, stage: Stage) -> None:
        self._pace(partial(_redraw_if_live, stage), urgent=stage.urgent)

    def _pace(self, work: Callable[[], None], *, urgent: bool) -> None:
        meter = self.terminal.meter

        def measured() -> None:
            with meter.measuring():
                self.run_guarded(work)

        if pause := meter.pause():
            asyncio.get_running_loop().call_later(pause, partial(self._pacer.add, measured, urgent=False))
        else:
            self._pacer.add(measured, urgent=urgent)

    def discard(self, stage: Stage) -> None:
        dismantle(stage, *stage.panels)

    def detail(self) -> Detail:
        return Detail.NONE if self.terminal.meter.is_running_low else _DETAIL.get(self._load.strain, Detail.NONE)


async def serve_screen(terminal: Terminal, preferences: Preferences, flow: Flow, load: Load, pacer: Pacer) -> None:
    """However this ends, even by cancellation, the client's terminal is restored."""
    apps: list[ServedApp] = []

    async def run() -> None:
        apps.append(ServedApp(terminal, preferences, flow, load, pacer))
        try:
            await apps[0].run_async(size=terminal.size)
        finally:
            dismantle(apps[0])

    terminal.write(ENTER.encode())
    running = asyncio.get_running_loop().create_task(run(), context=terminal.meter.context())
    try:
        await asyncio.shield(running)
    finally:
        if apps and not running.done():
            apps[0].exit()
            await asyncio.wait([running], timeout=CLOSE_SECONDS)
        running.cancel()
        terminal.detach()
        terminal.write(RESTORE.encode())
    if apps[0].failure:
        raise apps[0].failure
