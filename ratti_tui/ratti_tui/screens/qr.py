"""A dialog that hands an address to a phone."""

import math
from collections.abc import Sequence
from typing import Any

from textual import events
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widgets import Static

from ..art.qr import qr_rows
from ..ports.dialogs import Option, QrCode
from ..widgets.figures import QrPicture
from ..widgets.host import host_of
from .dialogs import MenuDialog

BOX_WIDTH, LEAST_TEXT_WIDTH = 78, 30
FRAME_COLUMNS, FRAME_ROWS = 4, 3  # the border with its padding, and the key hints


class QrDialog(MenuDialog):
    """An address, over its QR code and a menu. Part of a code is of no use, so one that does not fit is left out."""

    def __init__(
        self, title: str, lines: Sequence[str], options: Sequence[Option[Any]], selected: int, code: QrCode
    ) -> None:
        _ = host_of(self).look.words
        super().__init__(title, lines, options or [Option(_("OK"), None)], selected)
        self._code = code

    def compose_body(self) -> ComposeResult:
        _ = host_of(self).look.words
        yield Static(Content(self._code.address), id="address")
        with Horizontal():
            yield QrPicture(self._code)
            with Vertical(id="beside"):
                yield Static(Content(_("A larger window also shows it as a QR code.")), id="no-room")
                yield from super().compose_body()

    def on_resize(self, event: events.Resize) -> None:
        rows, picture = qr_rows(self._code.address), self.query_one(QrPicture)
        room = max(1, min(BOX_WIDTH, event.size.width) - FRAME_COLUMNS)
        height = math.ceil(len(self._code.address) / room) + len(rows) + FRAME_ROWS
        fits = height <= event.size.height and len(rows[0]) + LEAST_TEXT_WIDTH <= room
        has_blocks = not host_of(self).look.ascii_only
        picture.styles.width, picture.styles.height = len(rows[0]), len(rows)
        picture.display = fits and has_blocks
        self.query_one("#no-room").display = has_blocks and not fits
