"""A box over another screen: some text, a menu or a question."""

import asyncio
from collections.abc import Sequence
from typing import Any

from textual import events
from textual.geometry import Region, Size
from textual.strip import Strip
from textual.widget import Widget

from ratti_engine.text import clean

from ..ports.frontend import Chart, Option, Portraits
from ..settings import Preferences
from ..widgets.menu import Box, BoxPanel, Item
from .stage import Areas, Stage

HELP = object()  # the answer of a dialogue whose reader asked for the rules


class Dialog(Stage):
    opaque = False

    def __init__(self, preferences: Preferences, box: Box) -> None:
        self._panel = BoxPanel()
        super().__init__(preferences, [self._panel])
        self.styles.background = "transparent"
        self.box = box
        self.answer: asyncio.Future[Any] = asyncio.get_running_loop().create_future()

    def fits(self, size: Size) -> bool:
        return size.width >= 12 and size.height >= 3

    def areas(self, size: Size) -> Areas:
        return {self._panel: self._area(size)}

    def _area(self, size: Size) -> Region:
        width = min(size.width, self.box.wanted_width())
        height = min(size.height, 2 + self.box.figure_rows + self.box.body_rows(width))
        return Region((size.width - width) // 2, (size.height - height) // 2, width, height)

    def draw(self) -> None:
        self.show(self._panel, self.box)

    def render_lines(self, crop: Region) -> list[Strip]:
        return Widget.render_lines(self, crop)  # lets the screen behind show

    def finish(self, answer: object) -> None:
        if not self.answer.done():
            self.answer.set_result(answer)


class MenuDialog(Dialog):
    def __init__(
        self,
        preferences: Preferences,
        title: str,
        lines: Sequence[str],
        options: Sequence[Option[Any]],
        selected: int,
        figure: Portraits | Chart | None,
    ) -> None:
        items = tuple(Item(option.key or str(n) * (n < 10), option.label) for n, option in enumerate(options, 1))
        self._options = options
        self._portraits = figure.rats if isinstance(figure, Portraits) else ()
        shown = figure.rats[selected] if isinstance(figure, Portraits) else figure
        super().__init__(preferences, Box(title, tuple(lines), items, selected, figure=shown))

    def press(self, key: str, time: float, repeated: bool = False) -> None:
        keys = [item.key for item in self.box.items]
        page = max(1, self._rows_in_view() - 1)
        if move := {"up": -1, "down": 1, "tab": 1, "pageup": -page, "pagedown": page}.get(key):
            self._move(move)
        elif key.startswith("item:"):
            self.finish(self._options[int(key[5:])].value)
        elif key.lower() in keys:
            self.finish(self._options[keys.index(key.lower())].value)
        elif key in ("enter", " "):
            self.finish(self._options[self.box.cursor].value if self._options else None)
        elif key in ("escape", "q"):
            self.finish(None)
        elif key == "?":
            self.finish(HELP)

    def _rows_in_view(self) -> int:
        return self._area(self.app.size).height - 2 - self.box.figure_rows

    def _move(self, rows: int) -> None:
        box, in_view = self.box, self._rows_in_view()
        last_scroll = max(0, box.body_rows(self._area(self.app.size).width) - in_view)
        if not box.items:
            self.box = box._replace(scroll=max(0, min(last_scroll, box.scroll + rows)))
            return
        cursor = max(0, min(len(box.items) - 1, box.cursor + rows))
        scroll = max(0, last_scroll - max(0, len(box.items) - 1 - cursor - in_view // 2))
        self.box = box._replace(
            cursor=cursor, scroll=scroll, figure=self._portraits[cursor] if self._portraits else box.figure
        )


class AskDialog(Dialog):
    def __init__(self, preferences: Preferences, title: str, question: str, default: str, longest: int) -> None:
        super().__init__(
            preferences, Box(title, (question.ljust(min(longest, 60)),), field=default, field_selected=True)
        )
        self._longest = longest

    def press(self, key: str, time: float, repeated: bool = False) -> None:
        text = self.box.field or ""
        if key == "enter":
            self.finish(text.strip())
        elif key == "escape":
            self.finish(None)
        elif key in ("backspace", "ctrl+h", "ctrl+u"):
            self._set("" if self.box.field_selected or key == "ctrl+u" else text[:-1])
        elif len(key) == 1:
            self._type(key)

    def on_paste(self, event: events.Paste) -> None:
        self._type(event.text)
        self.redraw()

    def _type(self, typed: str) -> None:
        text = ("" if self.box.field_selected else self.box.field or "") + typed
        self._set(clean(text, self._longest) + " " * text.endswith(" "))

    def _set(self, text: str) -> None:
        self.box = self.box._replace(field=text, field_selected=False)
