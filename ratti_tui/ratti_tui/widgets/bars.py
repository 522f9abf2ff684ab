"""The one-line widgets: the heading, the life tracks and the keys."""

from typing import NamedTuple

from rich.cells import cell_len

from ratti_engine.cards import FULL_LIFE

from ..art.canvas import Canvas, Span, fit, width_of
from .panel import Panel


class Heading(NamedTuple):
    left: tuple[Span, ...]
    right: tuple[str, ...] = ()  # dropped from the front when there is no room
    right_key: str = ""


class HeadingBar(Panel[Heading]):
    @staticmethod
    def draw(canvas: Canvas, model: Heading) -> None:
        end = canvas.spans(1, 0, model.left)
        parts = list(model.right)
        while parts and end + 3 + cell_len(" · ".join(parts)) > canvas.width:
            del parts[0]
        text = " · ".join(parts)
        x = canvas.width - 1 - cell_len(text)
        canvas.put(x, 0, text, "muted")
        canvas.hotspot(x, 0, cell_len(text), 1, model.right_key)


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


class LifeTrack(Panel[Life]):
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
        clock = [(f"  {model.clock}", "bright" if model.to_act else "muted")] * bool(model.clock)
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


class Key(NamedTuple):
    shown: str
    label: str
    key: str = ""  # what a click on it stands for


_KEY_NAMES = {"left": "←", "right": "→", "home": "Home", "end": "End"}
ALWAYS_SHOWN = 3  # the last keys of the bar: menu, help and leave


def key_name(key: str) -> str:
    return _KEY_NAMES.get(key, key)


class KeyBar(Panel[tuple[Key, ...]]):
    @staticmethod
    def draw(canvas: Canvas, model: tuple[Key, ...]) -> None:
        keys = list(model)

        def needed(gap: int) -> int:
            return sum(cell_len(key.shown) + 1 + cell_len(key.label) + gap for key in keys) - gap + 1

        while needed(1) > canvas.width and len(keys) > ALWAYS_SHOWN:
            del keys[-ALWAYS_SHOWN - 1]
        gap = next((gap for gap in (3, 2) if needed(gap) < canvas.width), 1)
        x = 1
        for key in keys:
            end = canvas.spans(x, 0, ((key.shown, "accent"), (f" {key.label}", "text")))
            canvas.hotspot(x, 0, end - x, 1, key.key)
            x = end + gap
