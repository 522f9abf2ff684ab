"""The base of every screen: a few panels, placed by arithmetic and redrawn from the state."""

import asyncio
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any, cast

from textual import events
from textual.app import ComposeResult
from textual.geometry import NULL_OFFSET, NULL_SPACING, Region, Size
from textual.layout import ArrangeResult, Layout, WidgetPlacement
from textual.screen import Screen
from textual.strip import Strip
from textual.widget import Widget

from ratti_engine.signal import Signal

from ..art.canvas import Canvas, wrap
from ..art.look import Look
from ..settings import Preferences
from ..widgets.panel import Model, Painter, Panel, picture_of, strips

if TYPE_CHECKING:
    from ..app import RattiApp

SMALLEST = Size(60, 20)
Areas = dict[Panel[Any], Region]


class _StageLayout(Layout):
    name = "stage"

    def arrange(self, parent: Widget, children: list[Widget], size: Size, greedy: bool = True) -> ArrangeResult:
        stage = cast("Stage", parent)
        areas = stage.areas(size) if stage.fits(size) else {}
        stage.laid_out = bool(children)
        for panel in stage.panels:
            panel.place(areas.get(panel))
        return [WidgetPlacement(area, NULL_OFFSET, NULL_SPACING, panel) for panel, area in areas.items()]


class Stage(Screen[None]):
    DEFAULT_CSS = "Stage { overflow: hidden; }"
    ALLOW_SELECT = False
    AUTO_FOCUS = ""
    opaque = True
    urgent = False  # whether its repaints go before other connections'

    def __init__(self, preferences: Preferences, panels: Iterable[Panel[Any]], *signals: Signal) -> None:
        super().__init__()
        self.preferences = preferences
        self.look = Look.of(preferences)
        self.panels = list(panels)
        self.retired = False  # it only stays up until the next screen is ready
        self.laid_out = False
        self._signals = signals
        self.ratti = cast("RattiApp", self.app)  # `app` depends on which task asks
        self._stop_listening: list[Callable[[], None]] = []
        self._redraw_due = False
        self._painter: Painter | None = None
        self._alarm: asyncio.TimerHandle | None = None

    @property
    def layout(self) -> Layout:
        return _StageLayout()

    def areas(self, size: Size) -> Areas:
        """Where each panel goes. One that is left out is hidden."""
        raise NotImplementedError

    def draw(self) -> None:
        """Give each panel its model."""
        raise NotImplementedError

    def press(self, key: str, time: float, repeated: bool = False) -> None:
        """A key, or a click that stands for one."""

    def fits(self, size: Size) -> bool:
        return size.width >= SMALLEST.width and size.height >= SMALLEST.height

    def compose(self) -> ComposeResult:
        if not self.retired:
            self.listen(*self._signals)
            self.draw()
        yield from self.panels

    def on_unmount(self) -> None:
        self.retire()
        self.ratti.discard(self)

    def listen(self, *signals: Signal) -> None:
        self.retired = False
        self._stop_listening = [signal.listen(self.invalidate) for signal in (self.preferences.changed, *signals)]

    def retire(self) -> None:
        self.retired = True
        for stop in self._stop_listening:
            stop()
        if self._alarm:
            self._alarm.cancel()

    def invalidate(self) -> None:
        """Redraw soon. Any task may call this, any number of times."""
        if not self._redraw_due:
            self._redraw_due = True
            self.ratti.schedule(self)

    def redraw_in(self, seconds: float | None) -> None:
        if self._alarm:
            self._alarm.cancel()
        self._alarm = None if seconds is None else asyncio.get_running_loop().call_later(seconds, self.invalidate)

    def redraw(self) -> None:
        self._redraw_due = False
        if self.retired or not self.is_current:
            return
        self._painter = self.ratti.painter if self.is_active else None
        if (look := Look.of(self.preferences)) != self.look:
            self.look = look
            self.refresh()
        self.draw()

    def show(self, panel: Panel[Model], model: Model | None) -> None:
        if self.look is not panel.look or model != panel.model:
            panel.show(model, self.look, self._painter)

    def rearrange(self) -> None:
        self.panels[0].refresh(layout=True)  # a screen that asks for itself gets its cached layout back
        self.refresh()

    def on_screen_resume(self) -> None:
        self.redraw()

    def on_key(self, event: events.Key) -> None:
        event.stop()
        event.prevent_default()
        self._press(event.character if event.is_printable and event.character else event.key, event.time)

    def on_panel_pressed(self, message: Panel.Pressed) -> None:
        self._press(message.key, message.time, message.repeated)

    def on_mouse_scroll_up(self, event: events.MouseScrollUp) -> None:
        self._press("up", event.time)

    def on_mouse_scroll_down(self, event: events.MouseScrollDown) -> None:
        self._press("down", event.time)

    def _press(self, key: str, time: float, repeated: bool = False) -> None:
        if not self.retired and (self.fits(self.ratti.size) or key in ("q", "?")):
            self.press(key, time, repeated)
            self.redraw()

    def paint_on(self, canvas: Canvas) -> None:
        """What the compositor would show, for a driver that paints by itself."""
        if self.fits(size := Size(canvas.width, canvas.height)):
            for panel in self.panels:
                panel.paint_on(canvas)
        else:
            _draw_too_small(canvas, size)

    def render_lines(self, crop: Region) -> list[Strip]:
        size = self.app.size
        if self.fits(size):
            return [Strip.blank(crop.width, self.look.style("text"))] * crop.height
        return strips(picture_of(_draw_too_small, size, *size, self.look), self.look, crop, size.width)


def _draw_too_small(canvas: Canvas, size: Size) -> None:
    _ = canvas.look.words
    text = _(
        "Make the window at least {needed}. It is {size}.", needed="{}x{}".format(*SMALLEST), size="{}x{}".format(*size)
    )
    lines = wrap(text, canvas.width)
    for y, line in enumerate(lines, max(0, canvas.height - len(lines)) // 2):
        canvas.centre(y, line, "accent")
