"""Who won, and how. Winning, losing and neither each have their own frame and words, not only their own colour."""

import math
from enum import Enum, auto
from typing import NamedTuple

from rich.cells import cell_len
from textual import events
from textual.geometry import Size
from textual.message import Message

from ...art import letters
from ...art.canvas import DOTTED, DOUBLE, SINGLE, Canvas, Span, wrap
from ...i18n import N_
from ..picture import PictureWidget
from .commentary import cut_short


class Fortune(Enum):
    WON = auto()
    LOST = auto()
    SOMEONE_WON = auto()  # for a spectator, or two at one keyboard
    NOBODY_WON = auto()


class _Style(NamedTuple):
    word: str
    flourish: str
    ink: str
    lines: str


_STYLES = {
    Fortune.WON: _Style(N_("Victory!"), "▲ ▲ ▲", "accent", DOUBLE),
    Fortune.LOST: _Style(N_("Defeat."), "×", "muted", DOTTED),
    Fortune.SOMEONE_WON: _Style("", "▲ ▲ ▲", "accent", DOUBLE),
    Fortune.NOBODY_WON: _Style("", "·", "text", SINGLE),
}


class Finale(NamedTuple):
    outcome: Fortune
    headline: str
    lines: tuple[str, ...]
    figures: tuple[str, ...] = ()  # each is shown only if it fits whole


def _rows(model: Finale | None, width: int, room: float = math.inf) -> list[Span]:
    """Wraps the lines, and then as many of the figures as there is room for."""
    if model is None:
        return []
    width = max(10, width - 4)
    rows = [(row, "text") for line in model.lines for row in wrap(line, width)]
    for figure in model.figures:
        if len(rows) + len(wrapped := wrap(figure, width)) <= room:
            rows += [(row, "muted") for row in wrapped]
    return rows


class EndingWidget(PictureWidget[Finale]):
    class Clicked(Message):
        pass

    def on_click(self, click: events.Click) -> None:
        self.post_message(self.Clicked())

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return self.rows_needed(width)

    def rows_needed(self, width: int) -> int:
        return 2 + len(_rows(self.model, width))

    def show(self, model: Finale | None) -> None:
        width = self.outer_size.width
        if len(_rows(model, width)) != len(_rows(self.model, width)):
            self.refresh(layout=True)
        super().show(model)

    @staticmethod
    def draw(canvas: Canvas, model: Finale) -> None:
        _, style, room = canvas.look.words, _STYLES[model.outcome], canvas.height - 2
        word = _(style.word) if style.word else ""
        canvas.box(0, 0, canvas.width, canvas.height, style.ink, style.lines)
        plain = f"{word} {model.headline}".strip()
        titles = f"{style.flourish} {plain} {style.flourish}", plain
        title = next((title for title in titles if cell_len(title) + 2 <= canvas.width), model.headline)
        canvas.centre(0, f" {title} ", f"{style.ink} reverse")
        rows, banner = _rows(model, canvas.width, room), word or model.headline
        if len(rows) > room > 0:
            rows = [(row, "text") for row in cut_short(canvas, [row for row, _ink in rows], room, canvas.width - 4)]
        has_banner = room - len(rows) >= letters.rows_needed(1) and letters.fits(banner, 1, canvas.width - 4)
        banner_rows = letters.rows_needed(1) if has_banner else 0
        top = 1 + (room - len(rows) - banner_rows + 1) // 2
        if has_banner:
            letters.centre_large(canvas, top, banner, style.ink, 1)
        for y, (row, ink) in enumerate(rows, top + banner_rows):
            canvas.centre(y, row, ink)
