"""Dims what lies under a dialog.

Textual's own tint does nothing in 16 colours or in none, and works out each piece of text anew for every frame.
"""

from functools import lru_cache

from rich.color import Color, blend_rgb
from rich.console import Console, ConsoleOptions, RenderableType, RenderResult
from rich.segment import Segment
from rich.style import Style

from ..art.look import Look

FADE = 0.65  # the share of the way from a colour to the paper


class Dimmed:
    """A renderable that shows another, faded towards the paper."""

    def __init__(self, renderable: RenderableType, look: Look) -> None:
        self._renderable, self._look = renderable, look

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        for text, style, control in console.render(self._renderable, options):
            yield Segment(text, _dimmed(style or Style.null(), self._look), control)


@lru_cache(maxsize=1024)
def _dimmed(style: Style, look: Look) -> Style:
    if look.colours == "none":
        return Style(dim=True)
    if look.colours == "16":
        return look.style("frame")
    return Style(color=_faded(style.color, look), bgcolor=_faded(style.bgcolor, look), reverse=style.reverse)


def _faded(colour: Color | None, look: Look) -> Color:
    paper = Color.parse(look.colour("paper")).get_truecolor()
    blend = blend_rgb(colour.get_truecolor() if colour else paper, paper, FADE)
    if look.colours == "256" and look.theme != "light":  # its few dark colours are garish, but it has many greys
        return Color.from_rgb(*[sum(blend) // 3] * 3)
    return Color.from_triplet(blend)
