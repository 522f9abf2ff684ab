"""What the move in mind would do. It goes with the hand, and changes with every key."""

from textual import events
from textual.geometry import Size
from textual.message import Message

from ...art.canvas import Canvas, Span, paragraph, wrap
from ..picture import PictureWidget

Advice = tuple[Span, ...]  # paragraphs
USUAL_ROWS = 2


def _rows(advice: Advice | None, width: int) -> int:
    return max(USUAL_ROWS, sum(len(wrap(text, width - 2)) for text, _ink in advice or ()))


class AdviceWidget(PictureWidget[Advice]):
    class Clicked(Message):
        pass

    def clicked(self, target: object, click: events.Click) -> None:
        self.post_message(self.Clicked())

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return _rows(self.model, width)

    def show(self, model: Advice | None) -> None:
        width = self.outer_size.width
        if model != self.model and (not width or _rows(model, width) != _rows(self.model, width)):
            self.refresh(layout=True)
        super().show(model)

    @staticmethod
    def draw(canvas: Canvas, model: Advice) -> None:
        canvas.hotspot(0, 0, canvas.width, canvas.height, model)
        y = 0
        for index, (text, ink) in enumerate(model):
            later = len(model) - index - 1
            for line in paragraph(text, canvas.width - 2, max(1, canvas.height - y - later)):
                canvas.put(1, y, line, ink)
                y += 1
