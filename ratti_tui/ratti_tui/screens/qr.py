"""A dialog that hands an address to a phone."""

import math
from collections.abc import Sequence
from typing import Any

from textual import events
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widgets import Static

from ..art.canvas import UPRIGHT_BELOW, wrap
from ..art.qr import qr_rows
from ..ports.dialogs import Option, QrCode
from ..widgets.figures import QrPicture
from ..widgets.host import host_of
from .dialogs import MenuDialog

BOX_WIDTH, LEAST_TEXT_WIDTH = 78, 30
FRAME_COLUMNS, FRAME_ROWS = 4, 3  # the border with its padding, and the key hints
UPRIGHT_ROWS = 2  # a second row of hints, and the gap over the menu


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
        width = event.size.width
        room = max(1, min(BOX_WIDTH, width) - FRAME_COLUMNS)
        height = math.ceil(len(self._code.address) / room) + len(rows) + FRAME_ROWS
        if width < UPRIGHT_BELOW:  # the text and the menu go under the code
            height += sum(len(wrap(line, room)) for line in self._lines) + min(len(self._options), 3) + UPRIGHT_ROWS
            fits = height <= event.size.height and len(rows[0]) <= width - 2
        else:
            fits = height <= event.size.height and len(rows[0]) + LEAST_TEXT_WIDTH <= room
        has_blocks = not host_of(self).look.ascii_only
        picture.styles.width, picture.styles.height = len(rows[0]), len(rows)
        picture.styles.offset = ((width - 2 - len(rows[0])) // 2 if width < UPRIGHT_BELOW else 0, 0)
        picture.display = fits and has_blocks
        self.query_one("#no-room").display = has_blocks and not fits
