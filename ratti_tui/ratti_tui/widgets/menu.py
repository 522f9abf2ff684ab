"""Menus, dialogue boxes and the title."""

from typing import NamedTuple

from rich.cells import cell_len

from ratti_engine.rats import RATS

from ..art.canvas import Canvas, fit, width_of, wrap
from ..art.pictures import LOGO, LOGO_INKS, PLAIN_LOGO, portrait
from ..ports.frontend import Chart
from .bars import key_name
from .panel import Panel

CHART_ROWS = 8
PORTRAIT_ROWS = 5


class Item(NamedTuple):
    key: str
    label: str


def _draw_item(canvas: Canvas, y: int, index: int, item: Item, chosen: bool) -> None:
    key = key_name(item.key)
    end = canvas.spans(1, y, (("►" if chosen else " ", "accent"), (f"{key:1} ", "accent")))
    canvas.put(end, y, fit(f" {item.label} ", canvas.width - 1 - end), "bright reverse" if chosen else "text")
    canvas.hotspot(1, y, canvas.width - 2, 1, f"item:{index}")


class Menu(NamedTuple):
    items: tuple[Item, ...]
    cursor: int


class MenuPanel(Panel[Menu]):
    @staticmethod
    def draw(canvas: Canvas, model: Menu) -> None:
        canvas.box(0, 0, canvas.width, canvas.height)
        for index, item in enumerate(model.items):
            _draw_item(canvas, 1 + index, index, item, index == model.cursor)


class Box(NamedTuple):
    title: str
    lines: tuple[str, ...] = ()
    items: tuple[Item, ...] = ()
    cursor: int = 0
    scroll: int = 0
    figure: Chart | str | None = None  # a chart, or a rat
    field: str | None = None
    field_selected: bool = False

    def wanted_width(self) -> int:
        widths = [cell_len(self.title) + 8, 36, *(cell_len(line) + 4 for line in self.lines)]
        widths += [cell_len(item.label) + 11 for item in self.items]
        return 76 if isinstance(self.figure, Chart) else min(76, max(widths))

    def text_rows(self, width: int) -> list[str]:
        rows = [row for line in self.lines for row in wrap(line, width - 4)]
        return rows + [""] * bool(rows and self.items)

    @property
    def figure_rows(self) -> int:
        return 0 if self.figure is None else 1 + (CHART_ROWS if isinstance(self.figure, Chart) else PORTRAIT_ROWS)

    def body_rows(self, width: int) -> int:
        """How many rows scroll."""
        return len(self.text_rows(width)) + len(self.items) + (self.field is not None)


class BoxPanel(Panel[Box]):
    @staticmethod
    def draw(canvas: Canvas, model: Box) -> None:
        _ = canvas.look.words
        canvas.box(0, 0, canvas.width, canvas.height, "accent", double=True)
        canvas.put(2, 0, fit(f" {model.title} ", canvas.width - 4), "accent")
        if isinstance(model.figure, Chart):
            _draw_chart(canvas, model.figure)
        elif model.figure:
            for y, line in enumerate(portrait(model.figure, "keen", PORTRAIT_ROWS), 1):
                canvas.centre(y, line, "fur")
        top, bottom = 1 + model.figure_rows, canvas.height - 1
        rows = model.text_rows(canvas.width)
        for y, index in zip(range(top, bottom), range(model.scroll, model.body_rows(canvas.width)), strict=False):
            if index < len(rows):
                canvas.put(2, y, rows[index])
            elif model.field is None:
                item = index - len(rows)
                _draw_item(canvas, y, item, model.items[item], item == model.cursor)
            else:
                shown = model.field[-(canvas.width - 8) :]
                ink = "bright reverse" if model.field_selected else "bright"
                canvas.spans(2, y, (("► ", "accent"), (shown, ink), ("_", "accent")))
        keys = [(_("Enter"), _("OK"), "enter")] * (not model.items) + [("Esc", _("back"), "escape")]
        keys += [("↑", _("more"), "pageup")] * (model.scroll > 0)
        keys += [("↓", _("more"), "pagedown")] * (model.scroll + bottom - top < model.body_rows(canvas.width))
        x = 2
        for shown, label, key in keys:
            end = canvas.spans(x, bottom, ((f" {shown}", "accent"), (f" {label} ", "text")))
            canvas.hotspot(x, bottom, end - x, 1, key)
            x = end + 1


def _draw_chart(canvas: Canvas, chart: Chart) -> None:
    """Bars grow up from the middle while the top player leads, and down while the other does."""
    _ = canvas.look.words
    left, width, half = 8, canvas.width - 10, CHART_ROWS // 2
    for column in range(width):
        chance = chart.chances[round(column * (len(chart.chances) - 1) / max(1, width - 1))]
        halves = round(abs(chance - 0.5) * 4 * half)
        for row in range(-(-halves // 2)):
            full = 2 * row + 2 <= halves
            if chance > 0.5:
                canvas.put(left + column, half - row, "█" if full else "▄", "cw")
            else:
                canvas.put(left + column, half + 1 + row, "█" if full else "▀", "ccw")
    for y, label in ((1, "100%"), (half, "50%"), (CHART_ROWS, "0%")):
        canvas.put(2, y, f"{label:>4} ", "muted")
    canvas.put(left, 1, _("{name} ahead", name=chart.top), "cw")
    canvas.put(left, CHART_ROWS, _("{name} ahead", name=chart.bottom), "ccw")
    end = _("turn {turn}", turn=len(chart.chances) - 1)
    canvas.put(left, CHART_ROWS + 1, "1" + "─" * (width - 2 - cell_len(end)) + f" {end}", "muted")


class TitlePanel(Panel[bool]):
    """The model says whether to add the rats and the credit."""

    @staticmethod
    def draw(canvas: Canvas, model: bool) -> None:
        _ = canvas.look.words
        for y, parts in enumerate(PLAIN_LOGO if canvas.look.ascii_only else LOGO):
            spans = list(zip(parts, LOGO_INKS, strict=True))
            canvas.spans((canvas.width - width_of(spans)) // 2, y, spans)
        if not model:
            return
        canvas.centre(3, _("Ratti e Robot Rotanti, a card game by Silvio Moioli"), "muted")
        pitch = min(14, canvas.width // len(RATS))
        for index, rat in enumerate(RATS):
            x = (canvas.width - pitch * len(RATS)) // 2 + index * pitch
            face = portrait(rat, ("calm", "happy", "keen")[index % 3], min(canvas.height - 5, 5 if pitch > 13 else 3))
            for y, line in enumerate(face, 5):
                canvas.centre(y, line, "fur", x, pitch)
