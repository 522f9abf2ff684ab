"""Text for stock widgets. They read a string as markup, so everything goes in as `Content`."""

import re
from collections.abc import Iterable, Sequence

from rich.cells import cell_len
from rich.segment import Segment
from textual.color import Color
from textual.content import Content
from textual.css.styles import RulesMap
from textual.filter import LineFilter
from textual.strip import Strip
from textual.style import Style
from textual.visual import RenderOptions, Visual
from textual.widgets import Static

from ratti_engine.record import PlayerKind

from ..art.canvas import Span, fit, in_ascii
from ..art.look import INK_NAMES, Look
from ..i18n import Translator
from ..words.names import marked

_INKS_IN_BOLD = {ink: " bold" if Look().style(ink).bold else "" for ink in INK_NAMES}

_URL = "https?://"


def inked(spans: Iterable[Span]) -> Content:
    return Content.assemble(*((text, f"$ink-{ink}{_INKS_IN_BOLD[ink]}") for text, ink in spans))


def ranked_name(_: Translator, name: str, kind: PlayerKind, width: int) -> str:
    """Fits a name into a ranking. A program's is marked, and it is the name that is cut short, never the mark."""
    if kind is not PlayerKind.PROGRAM:
        return fit(name, width)
    return marked(_, fit(name, max(2, width - cell_len(marked(_, "", kind)))), kind)


def _with_command_whole(text: str, width: int) -> str:
    """Breaks a line that is too long before its `ssh` command or its URL, so that this can be copied in one piece."""
    return re.sub(f": (?=ssh |{_URL})", ":\n", text, count=1) if cell_len(text) > width else text


class Hanging(Visual):
    """A text after a lead, such as a key. Where the style lets it wrap, its further rows start under its first."""

    def __init__(self, lead: Content, text: Content) -> None:
        self._lead, self._text = lead, text

    def _hangs(self, rules: RulesMap, width: int) -> bool:
        return rules.get("text_wrap") != "nowrap" and 0 < width - self._lead.cell_length < self._text.cell_length

    def get_optimal_width(self, rules: RulesMap, container_width: int) -> int:
        return self._lead.cell_length + self._text.cell_length

    def get_height(self, rules: RulesMap, width: int) -> int:
        return self._text.get_height(rules, width - self._lead.cell_length) if self._hangs(rules, width) else 1

    def render_strips(self, width: int, height: int | None, style: Style, options: RenderOptions) -> list[Strip]:
        if not self._hangs(options.rules, width):
            return (self._lead + self._text).render_strips(width, height, style, options)
        indent = self._lead.cell_length
        rows = self._text.render_strips(width - indent, height, style, options)
        lead, gap = self._lead.render_strips(indent, 1, style, options)[0], Strip.blank(indent, style.rich_style)
        return [Strip.join([gap if number else lead, row]) for number, row in enumerate(rows)]


class NoticeLines(Static):
    """A few lines that concern the player now."""

    _lines: Sequence[Span] = ()

    def show(self, lines: Sequence[Span]) -> None:
        width = self.app.size.width - self.styles.gutter.width
        lines = [(_with_command_whole(text, width), ink) for text, ink in lines]
        if lines != self._lines:
            self._lines = lines
            self.set_class(any(re.search(_URL, text) for text, _ in lines), "-with-urls")
            self.update(Content("\n").join(inked([line]) for line in lines))


class AsciiFilter(LineFilter):
    """Turns the borders, ellipses and names of stock widgets into ASCII."""

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [Segment(in_ascii(text), style) for text, style, _ in segments]
