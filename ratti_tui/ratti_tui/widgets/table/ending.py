"""Who won, and why."""

from typing import NamedTuple

from ...art.canvas import Canvas, wrap
from ..picture import PictureWidget


class Ending(NamedTuple):
    headline: str
    lines: tuple[str, ...]
    ink: str


class EndingWidget(PictureWidget[Ending]):
    @staticmethod
    def draw(canvas: Canvas, model: Ending) -> None:
        canvas.box(0, 0, canvas.width, canvas.height, model.ink, double=True)
        rows = [row for line in model.lines for row in wrap(line, canvas.width - 4)][: canvas.height - 3]
        top = (canvas.height - 1 - len(rows)) // 2
        canvas.centre(top, f"  ▲ ▲ ▲  {model.headline}  ▲ ▲ ▲  ", f"{model.ink} reverse")
        for y, row in enumerate(rows, top + 1):
            canvas.centre(y, row, "text" if y == top + 1 else "muted")
