"""One slot: its number, how far it is from the crosshair, its cards and their totals."""

from functools import lru_cache
from typing import NamedTuple

from rich.cells import cell_len

from ratti_engine.cards import Cards, Kind, totals

from ...art import pixels
from ...art.canvas import DOTTED, DOUBLE, SINGLE, Canvas, Span, fit, width_of
from ...art.look import Look
from ...art.pictures import JUNK
from ...words.names import GLYPHS, grouped

# The ways to show cards as pixel art, best first: which sprite, and how many times enlarged.
_SPRITES: tuple[tuple[pixels.CardSize, int], ...] = (("large", 2), ("large", 1), ("small", 1))


class Edge(NamedTuple):
    slot: int
    distance: int
    word: str
    ink: str
    chosen: bool
    clickable: bool


class Contents(NamedTuple):
    cards: Cards
    names: tuple[str, ...]  # one for each card
    breaking: Cards = ()
    ghost: bool = False


def total_spans(cards: Cards, gap: str = " ") -> list[Span]:
    parts = [(f"{GLYPHS[kind]}{total}", kind.value) for kind, total in zip(Kind, totals(cards), strict=True) if total]
    return parts[:1] + [(gap + text, ink) for text, ink in parts[1:]]


@lru_cache(maxsize=2048)
def slot_picture(edge: Edge | None, contents: Contents, width: int, height: int, look: Look) -> Canvas:
    """Draws a slot. One that is on its way round has no `edge`, and so no labels."""
    canvas = Canvas(width, height, look)
    _draw_edge(canvas, edge, contents.ghost)
    if contents.cards:
        _draw_cards(canvas, contents)
    return canvas


def _draw_edge(canvas: Canvas, edge: Edge | None, ghost: bool) -> None:
    _ = canvas.look.words
    lines = DOTTED if ghost else DOUBLE if edge and edge.slot == 0 else SINGLE
    if edge is None:
        canvas.box(0, 0, canvas.width, canvas.height, "frame", lines)
        return
    slot, distance, word, ink, chosen, clickable = edge
    ink = "accent" if chosen else ink
    canvas.box(0, 0, canvas.width, canvas.height, ink.removesuffix(" reverse"), lines)
    canvas.put(1, 0, str(slot), "accent reverse" if chosen else "accent" if clickable else "text")
    label = _("aim") if distance == 0 else _("next") if distance == 1 else _("in {count}", count=distance)
    canvas.put(
        max(2, canvas.width - 2 - cell_len(label)),
        0,
        f" {label}",
        "accent reverse" if chosen else "bright" if distance < 2 else "muted",
    )
    if word:
        padded = f" {word} " if cell_len(word) < canvas.width - 3 else word
        canvas.centre(canvas.height - 1, padded, ink, 1, canvas.width - 2)


def _draw_cards(canvas: Canvas, contents: Contents) -> None:
    """Draws the totals in the last row, and the cards' pictures or names above them."""
    width, rows, names = canvas.width - 2, canvas.height - 3, dict(zip(contents.cards, contents.names, strict=True))
    cards = tuple(card for card, count in grouped(contents.cards) for _ in range(count))
    summed = total_spans(cards)
    if width_of(summed) > width:
        summed = total_spans(cards, gap="")
    if contents.breaking:
        summed = [(text, f"{ink} strike reverse" if ink == Kind.SHIELD else ink) for text, ink in summed]
    has_pictures = _draw_pixel_art(canvas, cards, contents) or _draw_line_art(canvas, cards)
    if not has_pictures:
        _draw_names(canvas, cards, [names[card] for card in cards])
    elif len(cards) == 1 and width_of(named := [*summed, (f" {names[cards[0]]}", "text")]) <= width:
        summed = named
    canvas.spans((canvas.width - width_of(summed)) // 2, rows + 1, summed)


def _draw_pixel_art(canvas: Canvas, cards: Cards, contents: Contents) -> bool:
    """Draws the cards as pixel art, and says whether they fit. A large stack shows each kind once, or fewer."""
    width, height = canvas.width - 2, 2 * (canvas.height - 3)
    for size, factor in _SPRITES if canvas.look.pixel_art else ():
        one = pixels.card_pixels(cards[0], size)
        across, down = width // (factor * len(one[0])), height // (factor * len(one))
        shown = cards if len(cards) <= across * down else tuple(dict.fromkeys(cards))[: across * down]
        if shown and (len(shown) == len(cards) or size == "small"):
            pictures = [pixels.scaled(pixels.card_pixels(card, size), factor) for card in shown]
            pictures = [
                pixels.cracked(each) if card in contents.breaking else each
                for card, each in zip(shown, pictures, strict=True)
            ]
            across = min(across, len(shown))
            art = pixels.tiled(pictures, across, gap=int(across * (len(pictures[0][0]) + 1) - 1 <= width))
            x, y = (canvas.width - len(art[0])) // 2, 1 + (height - len(art)) // 4
            pixels.paint(canvas, x, y, pixels.faded(art) if contents.ghost else art)
            return True
    return False


def _draw_line_art(canvas: Canvas, cards: Cards) -> bool:
    if any(card not in JUNK for card in cards):
        return False
    width, rows = max(len(JUNK[card][0]) for card in cards), len(JUNK[cards[0]])
    across, down = min(len(cards), (canvas.width - 1) // (width + 1)), (canvas.height - 3) // rows
    if len(cards) > across * down:
        return False
    pitch, top = (canvas.width - 2) // across, 1 + (canvas.height - 3 - rows * -(-len(cards) // across)) // 2
    for index, card in enumerate(cards):
        for y, line in enumerate(JUNK[card], top + index // across * rows):
            canvas.centre(y, line, card.kind.value, 1 + index % across * pitch, pitch)
    return True


def _draw_names(canvas: Canvas, cards: Cards, names: list[str]) -> None:
    _, width, rows = canvas.look.words, canvas.width - 2, canvas.height - 3
    if len(names) > rows:
        names = [_("{count} cards", count=len(cards))][:rows]
    for y, name in enumerate(names, 1 + rows - len(names)):
        canvas.centre(y, fit(name, width), "muted")
