"""A board that keeps itself up to date, on a screen that is mostly about something else."""

import asyncio
from collections.abc import Callable

from textual import events
from textual.containers import Vertical
from textual.content import Content
from textual.message import Message

from ...ports.table import Table
from ..figures import Logo
from ..host import host_of
from .board import Board
from .commentary import Commentary


class LiveBoard(Vertical):
    """A watched table in a frame, or the title while there is none. A frame redraws nothing else on the screen."""

    class Clicked(Message):
        pass

    class Resized(Message):
        pass

    def __init__(self) -> None:
        self._logo, self._commentary = Logo(), Commentary()
        super().__init__(self._logo, self._commentary)
        self._host = host_of(self)
        self._table: Table | None = None
        self._board: Board | None = None
        self._stop_listening: Callable[[], None] = lambda: None
        self._alarm: asyncio.TimerHandle | None = None
        self._redraw_due = False
        self._title = ""

    def show(self, title: str, table: Table | None) -> None:
        if title != self._title:
            self._title, self.border_title = title, Content(title)
        if table is not self._table:
            self._stop_following()
            self._table = table
            self.set_class(table is not None, "-playing")
            if table:
                self._follow(table)
        self._invalidate()

    def _follow(self, table: Table) -> None:
        self._stop_listening = table.changed.listen(self._invalidate)
        if self._board:
            self._board.set_table(table)
        else:
            self._board = Board(table)
            self.mount(self._board, before=self._commentary)

    def _stop_following(self) -> None:
        self._stop_listening()
        self._stop_listening, self._table = lambda: None, None
        if self._alarm:
            self._alarm.cancel()

    def on_unmount(self) -> None:
        self._stop_following()

    def on_resize(self) -> None:
        self.post_message(self.Resized())

    def on_board_resized(self) -> None:
        self._invalidate()

    def on_click(self, click: events.Click) -> None:
        self.post_message(self.Clicked())

    def _invalidate(self) -> None:
        if not self._redraw_due:
            self._redraw_due = True
            self._host.schedule(self._redraw, urgent=False)

    def _redraw(self) -> None:
        """Draws the next frame. Behind a dialog the board stands still, since each frame would repaint both."""
        self._redraw_due = False
        if self._alarm:
            self._alarm.cancel()
        table, board = self._table, self._board
        if not (table and board and board.is_mounted and self.is_attached and self.screen.is_active):
            return
        board.show(board.advance())
        table.shown_steps = board.playback.position - int(board.playback.frame is not None)
        self._commentary.show(board.story_so_far())
        if board.changes_in is not None:
            self._alarm = asyncio.get_running_loop().call_later(board.changes_in, self._invalidate)
        if driver := self._host.direct_output:
            driver.flush()
