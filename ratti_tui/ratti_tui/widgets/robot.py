"""A robot: six slots on a wheel, round a rat."""

from typing import NamedTuple

from rich.cells import cell_len

from ratti_engine import Card
from ratti_engine.cards import SLOTS, Cards, Kind, Slots, Spin, totals
from ratti_engine.rats import RATS

from ..art.canvas import Canvas, Span, fit, width_of
from ..art.pictures import JUNK, Mood, portrait
from ..words.names import GLYPHS, grouped, icons
from .panel import Panel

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


class RobotPanel(Panel[Wheel]):
    @staticmethod
    def draw(canvas: Canvas, model: Wheel) -> None:
        width, height = max(9, canvas.width * 11 // 35), canvas.height // 3
        inset = (canvas.width - 2 * width - max(2, canvas.width * 3 // 35)) // 2
        far, edge = canvas.width - width - inset, canvas.width - width
        # Clockwise from the middle of the right side, which is the left robot's crosshair.
        ring = [(edge, height), (far, 2 * height), (inset, 2 * height), (0, height), (inset, 0), (far, 0)]
        corners = ring[3:] + ring[:3] if model.right_side else ring
        _draw_rim(canvas, model, width, height, inset)
        _draw_core(canvas, model, width, height)
        for slot, (x, y) in enumerate(corners):
            if model.turning:
                to_x, to_y = corners[(slot + (1 if model.spin is Spin.CW else -1)) % SLOTS]
                x, y = round(x + (to_x - x) * model.turning), round(y + (to_y - y) * model.turning)
                canvas.box(x, y, width, height)
            else:
                _draw_frame(canvas, model, slot, x, y, width, height)
            _draw_cards(canvas, model, model.slots[slot], x + 1, y + 1, width - 2, height - 2)
            canvas.hotspot(x, y, width, height, f"slot:{slot}" if model.clickable else "s")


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


def _draw_frame(canvas: Canvas, model: Wheel, slot: int, x: int, y: int, width: int, height: int) -> None:
    _ = canvas.look.words
    word, ink = next(((word, ink) for marked, word, ink in model.marks if marked == slot), ("", ""))
    chosen = slot == model.cursor
    ink = "accent" if chosen else ink or ("text" if slot == 0 and model.mood != "beaten" else "frame")
    canvas.box(x, y, width, height, ink, double=slot == 0)
    end = canvas.put(x + 1, y, str(slot), "accent reverse" if chosen else "accent" if model.clickable else "muted")
    if label := {0: _("aim"), 1: _("next")}.get(model.spin.arriving(slot)):
        canvas.put(end, y, f" {label}", "accent reverse" if chosen else model.spin.value)
    if word:
        canvas.centre(y + height - 1, f" {word} " if cell_len(word) < width - 3 else word, ink, x + 1, width - 2)


def _draw_cards(canvas: Canvas, model: Wheel, cards: Cards, x: int, y: int, width: int, height: int) -> None:
    lines = _card_lines(dict(model.card_names), cards, width, height)
    for row, spans in enumerate(lines, y + max(0, height - len(lines)) // 2):
        canvas.spans(x + (width - width_of(spans)) // 2, row, spans)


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
