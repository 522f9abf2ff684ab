"""One slot: its number, and its cards with their totals. An empty one has only its number."""

from functools import lru_cache
from typing import NamedTuple

from rich.cells import cell_len

from ratti_engine.cards import Cards, Kind, of_kind, totals

from ...art import letters, pixels
from ...art.canvas import Span, fit, width_of
from ...art.look import Look
from ...art.pictures import JUNK
from ...art.shape import Shape, slot_corners
from ...words.names import GLYPHS

Line = tuple[Span, ...]


class Label(NamedTuple):
    number: str
    number_ink: str
    word: str
    word_ink: str
    chosen: bool = False


class Contents(NamedTuple):
    cards: Cards
    name: str  # of the card, if there is only one
    breaking: Cards = ()


class _Face(NamedTuple):
    """What a slot shows of its cards: a picture in pixels or in characters, and a caption."""

    caption: Line
    lines: tuple[Line, ...] = ()
    art: pixels.Pixels = ()


class SlotPicture(NamedTuple):
    """The pieces of a slot, each with its place on the robot. They leave the wheel in view round them."""

    texts: tuple[tuple[int, int, str, str], ...]  # x, y, text and ink
    art: pixels.Pixels
    art_corner: tuple[int, int]  # in pixels


def total_spans(cards: Cards, gap: str = " ") -> list[Span]:
    parts = [(f"{GLYPHS[kind]}{total}", kind.value) for kind, total in zip(Kind, totals(cards), strict=True) if total]
    return parts[:1] + [(gap + text, ink) for text, ink in parts[1:]]


@lru_cache(maxsize=2048)
def slot_picture(
    slot: int, label: Label | None, contents: Contents, turned: float, ground: str, shape: Shape, look: Look
) -> SlotPicture:
    """Lays a slot out, with its label towards the rim. `ground` ends each ink, to name the colour under it."""
    (x, y), width, height = slot_corners(shape, turned)[slot], shape.slot_width, shape.slot_height
    sector, is_left = shape.sector(slot), x + width // 2 < shape.left + shape.width // 2
    label_row, caption_row = (y + height - 1, y) if shape.is_below_hub(slot) else (y, y + height - 1)
    face = _face(contents, shape, look) if contents.cards else _Face(())
    texts = []

    def write(row: int, line: Line, most_from_spoke: int = width) -> None:
        spare = width - width_of(line)
        margin = min(spare // 2, most_from_spoke)
        left = x + (spare - margin if is_left else margin)
        for text, ink in line:
            if text:
                texts.append((left, row, text, ink + ground))
                left += cell_len(text)

    if label:
        line = _label_line(label, width)
        if shape.is_upright:
            is_lone = not contents.cards and height > 2
            write(y + height // 2 if is_lone else label_row, line, width if is_lone or sector in (0, 3) else 2)
        elif sector in (0, 3):
            write(label_row if contents.cards else y + height // 2, line)
        else:  # a small wheel's rim curves in here, and leaves room only near the spoke
            write(label_row, line, width if shape.has_room_under_rim else 2 if width_of(line) < 4 else 1)
    for row, line in enumerate(face.lines, y + (height - len(face.lines)) // 2):
        write(row, line)
    write(caption_row, face.caption)
    art_width = len(face.art[0]) if face.art else 0
    return SlotPicture(
        tuple(texts), face.art, (x + (width - art_width) // 2, 2 * y + height - (len(face.art) + 1) // 2)
    )


def _label_line(label: Label, width: int) -> Line:
    """Returns a slot's number and word. Brackets mark the chosen one, for terminals without colour."""
    number = f"[{label.number}]" if label.chosen and label.number else label.number
    gap = " " * bool(number and label.word and len(number) + cell_len(label.word) < width)
    word_ink = "accent reverse" if label.chosen and not number else label.word_ink
    return (number, label.number_ink), (gap, "text"), (fit(label.word, width - len(number)), word_ink)


@lru_cache(maxsize=256)
def _face(contents: Contents, shape: Shape, look: Look) -> _Face:
    cards, name, width = contents.cards, contents.name, shape.slot_width
    summed = total_spans(cards)
    if width_of(summed) > width:
        summed = total_spans(cards, gap="")
    if contents.breaking:
        summed = [(text, f"{ink} strike reverse" if ink == Kind.SHIELD else ink) for text, ink in summed]
    named = (*summed, (f" {name}", "text"))
    caption = named if name and width_of(named) <= width else tuple(summed)
    if shape.slot_height < 3:
        return _Face(caption)
    if not shape.has_pictures:
        return _Face(((fit(name, width), "muted"),), (tuple(summed),))
    if look.pixel_art:
        return _Face(caption, art=_pixel_art(contents, shape, look))
    return _Face(caption, _line_art(cards, width, look))


def _sums(cards: Cards) -> list[tuple[Cards, str]]:
    """Returns the cards of each kind that is there, with their total. One cheese needs no number."""
    return [
        (of_kind(cards, kind), "" if kind is Kind.CHEESE and total == 1 else str(total))
        for kind, total in zip(Kind, totals(cards), strict=True)
        if total
    ]


def _pixel_art(contents: Contents, shape: Shape, look: Look) -> pixels.Pixels:
    """Returns the totals in large figures, with as much of the cards' pictures as there is room for."""
    sums = _sums(contents.cards)

    def pictures(cards: Cards, size: pixels.CardSize) -> list[pixels.Pixels]:
        drawn = [(card, pixels.card_pixels(card, size)) for card in sorted(cards, reverse=True)]
        return [pixels.cracked(art) if card in contents.breaking else art for card, art in drawn]

    def figure(cards: Cards, total: str, scale: int) -> pixels.Pixels:
        return pixels.scaled(letters.in_pixels(total, look.colour(cards[0].kind.value)), scale) if total else ()

    ways = []  # the best first
    if shape.is_large:
        if len(contents.cards) == 1:
            ways.append([*pictures(contents.cards, "large"), figure(*sums[0], 2)])
        if len(sums) == 1:
            ways.append([pixels.stacked(pictures(contents.cards, "small")[:2]), figure(*sums[0], 2)])
        ways.append([pixels.stacked([pictures(cards, "small")[0], figure(cards, total, 1)]) for cards, total in sums])
    if len(sums) == 1:
        ways.append([pictures(contents.cards, "small")[0], figure(*sums[0], 1)])
    # Figures of two kinds side by side would read as one number, so here the caption alone has the totals.
    ways += [[pictures(cards, "small")[0] for cards, _total in sums[:count]] for count in (3, 2, 1)]
    return next((art for art in map(pixels.side_by_side, ways) if len(art[0]) <= shape.slot_width), ())


def _line_art(cards: Cards, width: int, look: Look) -> tuple[Line, ...]:
    """Returns a total in large figures beside its card's drawing, or as much of those as fits."""
    sums = _sums(cards)
    drawings = [(JUNK[max(own)], own[0].kind.value) for own, _total in sums if max(own) in JUNK]
    figure = [(letters.large(total, 1, width) or (), own[0].kind.value) for own, total in sums if total]
    has_figure = len(sums) == 1 and not look.ascii_only  # in ASCII it would be lost among the drawings
    ways = (drawings + figure, figure, drawings) if has_figure else (drawings, drawings[:1])
    for parts in ways:
        if parts and sum(len(rows[0]) + 1 for rows, _ink in parts) - 1 <= width:
            return tuple(
                tuple((" " * bool(index) + rows[y], ink) for index, (rows, ink) in enumerate(parts)) for y in range(3)
            )
    return ()
