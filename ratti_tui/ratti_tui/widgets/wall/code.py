"""A wall's QR code, and where it goes."""

from typing import NamedTuple

from textual.geometry import Size

from ...art.canvas import Canvas
from ...art.qr import paint_qr, qr_rows
from ..picture import PictureWidget

ALWAYS_FROM = Size(120, 39)  # a wall this large keeps room for its code, whatever else it shows
LEAST_BESIDE = 40  # columns, which a panel needs beside the code


class Code(NamedTuple):
    url: str
    is_beside_panel: bool  # or else above it

    @property
    def size(self) -> Size:
        return size_of(self.url)


def size_of(url: str) -> Size:
    """Returns the cells that a code takes, with a column free on each side."""
    rows = qr_rows(url)
    return Size(len(rows[0]) + 2, len(rows))


def is_always_shown(window: Size) -> bool:
    return window.width >= ALWAYS_FROM.width and window.height >= ALWAYS_FROM.height


class CodeWidget(PictureWidget[Code]):
    @staticmethod
    def draw(canvas: Canvas, model: Code) -> None:
        paint_qr(canvas, (canvas.width - model.size.width) // 2 + 1, 0, model.url)
