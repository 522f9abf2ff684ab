"""Who won, and why."""

from typing import NamedTuple

from ...art.canvas import Canvas, paragraph
from ..picture import PictureWidget


class Ending(NamedTuple):
    headline: str
    lines: tuple[str, ...]
    ink: str


class EndingWidget(PictureWidget[Ending]):
    @staticmethod
    def draw(canvas: Canvas, model: Ending) -> None:
        canvas.box(0, 0, canvas.width, canvas.height, model.ink, double=True)
        rows: list[str] = []
        for line in model.lines:
            if (room := canvas.height - 3 - len(rows)) > 0:
                rows += paragraph(line, canvas.width - 4, room)
        top = (canvas.height - 1 - len(rows)) // 2
        canvas.centre(top, f"  ▲ ▲ ▲  {model.headline}  ▲ ▲ ▲  ", f"{model.ink} reverse")
        for y, row in enumerate(rows, top + 1):
            canvas.centre(y, row, "text" if y == top + 1 else "muted")
