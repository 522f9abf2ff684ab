"""A player's name, life points, clock and hand size."""

from typing import NamedTuple

from rich.cells import cell_len

from ratti_engine.cards import FULL_LIFE

from ...art.canvas import Canvas, Span, fit, width_of
from ..picture import PictureWidget


class Life(NamedTuple):
    name: str
    marked_name: str  # with "(guest)" or the like, if there is room
    life: int
    flips: tuple[int, ...]
    cards: int
    clock: str
    to_act: bool
    breaking: bool
    right_side: bool


class LifeTrack(PictureWidget[Life]):
    @staticmethod
    def draw(canvas: Canvas, model: Life) -> None:
        _ = canvas.look.words
        track: list[Span] = []
        for point in range(1, FULL_LIFE + 1):
            if model.breaking and point == model.life + 1:
                track.append(("×", "danger reverse"))
            elif point <= model.life:
                track.append(("♥", "life"))
            else:
                track.append(("↔" if point - 1 in model.flips else "·", "frame"))
        if canvas.width >= 50 or (canvas.width >= 38 and not model.clock):
            track = [(f"{glyph} ", ink) for glyph, ink in track[:-1]] + track[-1:]
        track.append((f" {model.life}", "life"))
        clock = [(f"  {model.clock}", "bright" if model.to_act else "muted")] if model.clock else []
        room = canvas.width - 3 - width_of(track + clock)
        cards = "  " + _("{count} in hand", count=model.cards)
        if min(11, cell_len(model.name)) + cell_len(cards) > room:
            cards = f" [{model.cards}]"
        room -= cell_len(cards)
        name = model.marked_name if cell_len(model.marked_name) <= room else fit(model.name, room)
        spans = [
            ("►" if model.to_act else " ", "accent"),
            (f"{name} ", "bright" if model.to_act else "text"),
            *track,
            *clock,
            (cards, "muted"),
        ]
        canvas.spans(canvas.width - 1 - width_of(spans) if model.right_side else 0, canvas.height - 1, spans)
