"""A dialog that stays up while some work runs."""

from collections.abc import AsyncIterator

from textual.app import ComposeResult
from textual.content import Content
from textual.widgets import Static

from .dialogs import Dialog


class WaitingDialog(Dialog[bool]):
    """Shows how far the work has got, and is dismissed with True at its end. Closing it stops the work."""

    def __init__(self, title: str, work: AsyncIterator[str]) -> None:
        super().__init__(title, ())
        self._work, self._progress = work, Static()

    def compose_body(self) -> ComposeResult:
        yield self._progress

    def on_mount(self) -> None:
        self.run_worker(self._follow_work())

    async def _follow_work(self) -> None:
        async for line in self._work:
            self._progress.update(Content(line))
        self.action_answer(True)
