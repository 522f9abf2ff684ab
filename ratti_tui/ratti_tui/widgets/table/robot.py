"""A robot: six slots on a wheel, round a rat."""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from rich.cells import cell_len
from textual import events
from textual.message import Message

from ratti_engine import Card
from ratti_engine.cards import SLOTS, Cards, Kind, Slots, Spin, totals
from ratti_engine.rats import RATS

from ...art.canvas import Canvas, Span, fit, width_of
from ...art.look import Look
from ...art.pictures import JUNK, Mood, portrait
from ...words.names import GLYPHS, grouped, icons
from ..picture import PictureWidget

MOST_SHOWN_SINGLY = 5  # a fuller slot shows its totals


class Wheel(NamedTuple):
    slots: Slots
    spin: Spin
    rat: str
    mood: Mood
    right_side: bool
    card_names: tuple[tuple[Card, str], ...]
    turning: float = 0  # how far the cards are on their way to the next slot
    flipping: bool = False
    marks: tuple[tuple[int, str, str], ...] = ()  # a slot, a word for its lower edge, and an ink for its frame
    cursor: int | None = None
    clickable: bool = False


class RobotWidget(PictureWidget[Wheel]):
    @dataclass
    class SlotPicked(Message):
        slot: int
        click: events.Click

    class Inspected(Message):
        """A slot was clicked while there was none to pick."""

    def clicked(self, target: int, click: events.Click) -> None:
        self.post_message(self.SlotPicked(target, click) if self.model and self.model.clickable else self.Inspected())

    @staticmethod
    def draw(canvas: Canvas, model: Wheel) -> None:
        width, height = max(9, canvas.width * 11 // 35), canvas.height // 3
        inset = (canvas.width - 2 * width - max(2, canvas.width * 3 // 35)) // 2
        far, edge = canvas.width - width - inset, canvas.width - width
        # Clockwise from the middle of the right side, which is the left robot's crosshair.
        ring = [(edge, height), (far, 2 * height), (inset, 2 * height), (0, height), (inset, 0), (far, 0)]
        corners = ring[3:] + ring[:3] if model.right_side else ring
        bare = Wheel((), model.spin, model.rat, model.mood, False, (), flipping=model.flipping)
        canvas.stamp(0, 0, _wheel(bare, canvas.width, canvas.height, canvas.look, width, inset))
        marks = {slot: (word, ink) for slot, word, ink in model.marks}
        names = dict(model.card_names)
        for slot, (x, y) in enumerate(corners):
            cards = model.slots[slot]
            edge_style = None
            if model.turning:
                to_x, to_y = corners[(slot + (1 if model.spin is Spin.CW else -1)) % SLOTS]
                x, y = round(x + (to_x - x) * model.turning), round(y + (to_y - y) * model.turning)
            else:
                word, ink = marks.get(slot, ("", "text" if slot == 0 and model.mood != "beaten" else "frame"))
                edge_style = _Edge(slot, model.spin, word, ink, slot == model.cursor, model.clickable)
            canvas.stamp(
                x, y, _slot(edge_style, cards, tuple([names[card] for card in cards]), width, height, canvas.look)
            )
            canvas.hotspot(x, y, width, height, slot)


class _Edge(NamedTuple):
    slot: int
    spin: Spin
    word: str
    ink: str
    chosen: bool
    clickable: bool


@lru_cache(maxsize=256)
def _wheel(model: Wheel, width: int, height: int, look: Look, slot_width: int, inset: int) -> Canvas:
    canvas = Canvas(width, height, look)
    _draw_rim(canvas, model, slot_width, height // 3, inset)
    _draw_core(canvas, model, slot_width, height // 3)
    return canvas


@lru_cache(maxsize=2048)
def _slot(edge: _Edge | None, cards: Cards, names: tuple[str, ...], width: int, height: int, look: Look) -> Canvas:
    """Without an edge, it is on its way round."""
    canvas = Canvas(width, height, look)
    if edge:
        _draw_edge(canvas, edge)
    else:
        canvas.box(0, 0, width, height)
    lines = _card_lines(dict(zip(cards, names, strict=True)), cards, width - 2, height - 2)
    for row, spans in enumerate(lines, 1 + max(0, height - 2 - len(lines)) // 2):
        canvas.spans((width - width_of(spans)) // 2, row, spans)
    return canvas


def _draw_rim(canvas: Canvas, model: Wheel, width: int, height: int, inset: int) -> None:
    ink = "frame" if model.mood == "beaten" else f"{model.spin} reverse" if model.flipping else model.spin.value
    left, right = max(0, inset - 3 - inset // 4), canvas.width - 1 - max(0, inset - 3 - inset // 4)
    top, bottom = (height - 1) // 2, 3 * height - 1 - (height - 1) // 2
    canvas.put(left, top, "┌" + "─" * (right - left - 1) + "┐", ink)
    canvas.put(left, bottom, "└" + "─" * (right - left - 1) + "┘", ink)
    for y in range(top + 1, bottom):
        canvas.put(left, y, "│", ink)
        canvas.put(right, y, "│", ink)
    along_top, along_bottom, on_left, on_right = "►◄↑↓" if model.spin is Spin.CW else "◄►↓↑"
    for x in (inset - 1, canvas.width // 2, canvas.width - inset):
        canvas.put(x, top, along_top, ink)
        canvas.put(x, bottom, along_bottom, ink)
    for y in (height - 1, 2 * height):
        canvas.put(left, y, on_left, ink)
        canvas.put(right, y, on_right, ink)


def _draw_core(canvas: Canvas, model: Wheel, width: int, height: int) -> None:
    room = canvas.width - 2 * width
    face = portrait(model.rat, model.mood, height - 1 if room >= 13 else min(3, height - 1))
    top = height + (height - len(face) - 1) // 2
    for y, line in enumerate(face, top):
        canvas.centre(y, line, {"hurt": "danger", "beaten": "muted", "happy": "cheese"}.get(model.mood, "fur"))
    name = RATS[model.rat]
    canvas.centre(top + len(face), name if len(name) < room else model.rat.title(), model.spin.value, width, room)


def _draw_edge(canvas: Canvas, edge: _Edge) -> None:
    _ = canvas.look.words
    slot, spin, word, ink, chosen, clickable = edge
    ink = "accent" if chosen else ink
    canvas.box(0, 0, canvas.width, canvas.height, ink, double=slot == 0)
    end = canvas.put(1, 0, str(slot), "accent reverse" if chosen else "accent" if clickable else "muted")
    if label := {0: _("aim"), 1: _("next")}.get(spin.arriving(slot)):
        canvas.put(end, 0, f" {label}", "accent reverse" if chosen else spin.value)
    if word:
        canvas.centre(
            canvas.height - 1, f" {word} " if cell_len(word) < canvas.width - 3 else word, ink, 1, canvas.width - 2
        )


def _card_lines(names: dict[Card, str], cards: Cards, width: int, height: int) -> list[list[Span]]:
    """The fullest way of showing a slot that fits."""
    ordered = [card for card, count in grouped(cards) for _ in range(count)]
    named = [[(f"{icons(card)} {names[card]}", card.kind.value)] for card in ordered]
    if len(ordered) == 1 and height >= 2:
        card = ordered[0]
        if height >= 4 and card in JUNK and width_of(named[0]) <= width:
            return [[(line, card.kind.value)] for line in JUNK[card]] + named
        return [[(icons(card), card.kind.value)], [(fit(names[card], width), "muted")]]
    if height >= 3 and len(named) <= height and all(width_of(line) <= width for line in named):
        return named
    each = _flow([(icons(card), card.kind.value) for card in ordered], width, " ")
    if len(each) <= height and len(cards) <= MOST_SHOWN_SINGLY:
        return each
    summed = [(f"{GLYPHS[kind]}{total}", kind.value) for kind, total in zip(Kind, totals(cards), strict=True) if total]
    spaced = _flow(summed, width, " ")
    return spaced if len(spaced) <= height else _flow(summed, width + 2, "")


def _flow(tokens: list[Span], width: int, gap: str) -> list[list[Span]]:
    lines: list[list[Span]] = []
    for text, ink in tokens:
        if lines and width_of(lines[-1]) + len(gap + text) <= width:
            lines[-1].append((gap + text, ink))
        else:
            lines.append([(text, ink)])
    return lines
