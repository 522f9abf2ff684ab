"""A terminal that nobody types into, and whose output goes to many real ones."""

import asyncio
from functools import partial

from .pacer import Pacer
from .terminal import DRAIN_POLL_SECONDS, Terminal

KEPT_BYTES_A_CELL = 20  # room for a whole screen and some frames after it
_REPAINT = b"\x0c"  # Ctrl+L


class Broadcast(Terminal):
    """Lets one app draw for all its viewers. A viewer who reads slowly misses frames, and holds up no other."""

    backlog = 0

    def __init__(self, like: Terminal, pacer: Pacer) -> None:
        super().__init__(like.caller, like.limits, like.meter.shares)
        self.size, self._pacer = like.size, pacer
        self.viewers: dict[Terminal, bool] = {}  # whether each keeps up
        self._recent: bytes | None = b""  # everything since the last whole screen, or None once that is too much

    async def show_until_touched(self, viewer: Terminal, app: asyncio.Task[None]) -> None:
        """Shows the output until the viewer types or resizes, or the app ends. What was typed is kept for later."""
        touched: asyncio.Future[None] = asyncio.get_running_loop().create_future()

        def keep(data: bytes) -> None:
            viewer.hold_input()
            viewer.receive(data)
            touched.cancel()

        viewer.attach(keep)
        viewer.on_resize = touched.cancel
        try:
            self._bring_up_to_date(viewer)
            await asyncio.wait([touched, app], return_when=asyncio.FIRST_COMPLETED)
        finally:
            del self.viewers[viewer]

    def _bring_up_to_date(self, viewer: Terminal) -> None:
        """Replays the recent frames. Only if they are gone does the app repaint, since everyone is sent that."""
        self.viewers[viewer] = True
        if self._recent is None:
            self._recent = b""
            self.receive(_REPAINT)
        viewer.write(self._recent)

    def transmit(self, data: bytes, *, error: bool) -> None:
        if self._recent is not None:
            has_room = len(self._recent) < KEPT_BYTES_A_CELL * self.size[0] * self.size[1]
            self._recent = self._recent + data if has_room else None
        for viewer in self.viewers:
            self._pacer.add(partial(self._send, viewer, data), urgent=False)
        # The viewer with the most processor time left pays for the drawing, so that one in debt slows no other.
        self.meter.shares = max(self.viewers, key=_time_left, default=self).meter.shares

    def _send(self, viewer: Terminal, data: bytes) -> None:
        if not self.viewers.get(viewer):
            return
        if viewer.backlog > self.limits.skip_frames_bytes:
            self.viewers[viewer] = False
            self._resume_when_drained(viewer)
        else:
            with viewer.meter.measuring():
                viewer.write(data)

    def _resume_when_drained(self, viewer: Terminal) -> None:
        if viewer in self.viewers and viewer.backlog:
            asyncio.get_running_loop().call_later(DRAIN_POLL_SECONDS, self._resume_when_drained, viewer)
        elif viewer in self.viewers:
            self._bring_up_to_date(viewer)

    def pause_input(self, paused: bool) -> None:
        """Does nothing: there is no client."""

    def exit(self, status: int) -> None:
        """Does nothing: each viewer's own visit closes its terminal."""

    def abort(self) -> None:
        """Does nothing: there is no connection."""


def _time_left(viewer: Terminal) -> float:
    return min(share.tokens for share in viewer.meter.shares)
