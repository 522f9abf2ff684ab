"""The cards in hand, or whatever is to be chosen in their place."""

from dataclasses import dataclass
from typing import NamedTuple

from textual import events
from textual.message import Message

from ratti_engine import Card, Cheese

from ...art import pixels
from ...art.canvas import DOUBLE, SINGLE, Canvas, Span, fit, paragraph, width_of, wrap
from ...art.pictures import JUNK
from ..picture import PictureWidget

ASIDE_WIDTH = 18
WIDE, SMALL_PICTURE_WIDTH = 100, 5
LOW_CARD, TALL_CARD = 3, 6  # rows
FINGER_WIDTH, WIDEST_CARD, SHORTEST_CUT_NAME = 5, 19, 8  # columns


class Choice(NamedTuple):
    value: Card | Cheese
    number: str
    name: str
    icons: tuple[Span, ...]
    copies: int = 1

    @property
    def card(self) -> Card | None:
        return self.value if isinstance(self.value, Card) else None


class Hand(NamedTuple):
    choices: tuple[Choice, ...] = ()
    cursor: int | None = None
    picked: bool = False
    active: bool = False
    note: str = ""  # shown when there is nothing to choose
    button: bool = False  # the note can be pressed
    hinted: Card | Cheese | None = None
    aside: str = ""  # beside the choices: whose hand this is, or the hand itself during a cheese choice
    upright: bool = False  # the cards then share the whole width, under the aside

    def bands(self, width: int) -> int:
        """Returns how many rows of cards an upright hand has. Only a custom deck has kinds enough for two."""
        return 1 if len(self.choices) * FINGER_WIDTH <= width else 2

    def aside_rows(self, width: int) -> tuple[str, ...]:
        return wrap(self.aside, width - 2) if self.aside and self.choices else ()

    def rows_needed(self, width: int, card_rows: int) -> int:
        return len(self.aside_rows(width)) + max(card_rows, LOW_CARD * self.bands(width))


class HandWidget(PictureWidget[Hand]):
    @dataclass
    class Picked(Message):
        value: Card | Cheese
        click: events.Click

    @dataclass
    class ButtonPressed(Message):
        click: events.Click

    def clicked(self, target: Choice | Hand, click: events.Click) -> None:
        self.post_message(self.Picked(target.value, click) if isinstance(target, Choice) else self.ButtonPressed(click))

    @staticmethod
    def draw(canvas: Canvas, model: Hand) -> None:
        if not model.choices:
            _draw_note(canvas, model)
            return
        if model.upright:
            _draw_upright(canvas, model)
            return
        widest = max(11, *(len(choice.name) + 2 for choice in model.choices), 15 if canvas.height > 3 else 0)
        room = canvas.width - 1 - (ASIDE_WIDTH if model.aside else 0)
        pitch = min(min(widest, WIDEST_CARD) + 1, room // len(model.choices))
        # A card that is too low to hold its picture has it alongside, in a window wide enough for a full hand of them.
        beside = SMALL_PICTURE_WIDTH * (canvas.look.pixel_art and canvas.height < 6 and canvas.width >= WIDE)
        if not model.choices[0].card or (pitch + beside + 1) * len(model.choices) > room:
            beside = 0
        if pitch < 8:
            _draw_chips(canvas, model)
            return
        left = 1
        for index, choice in enumerate(model.choices):
            if beside and choice.card:
                art = pixels.card_pixels(choice.card, "small")
                pixels.paint(canvas, left, 0, ((None,) * len(art[0]), *art))
                canvas.hotspot(left, 0, beside, canvas.height, choice)
            _draw_card(canvas, model, index, left + beside, pitch - (pitch > 11), choice)
            left += pitch + beside + bool(beside)
        left += 1
        lines = paragraph(model.aside, canvas.width - left, canvas.height) if model.aside else []
        for y, line in enumerate(lines, (canvas.height - len(lines)) // 2):
            canvas.put(left, y, line, "text")


def _draw_upright(canvas: Canvas, model: Hand) -> None:
    """Draws the cards edge to edge, so that a finger cannot land between two."""
    aside, bands = model.aside_rows(canvas.width), model.bands(canvas.width)
    for y, row in enumerate(aside):
        canvas.put(1, y, row)
    abreast = -(-len(model.choices) // bands)
    span, height = min(canvas.width, WIDEST_CARD * abreast), max(LOW_CARD, (canvas.height - len(aside)) // bands)
    edges = [(canvas.width - span) // 2 + span * index // abreast for index in range(abreast + 1)]
    has_names = all(min(len(choice.name), SHORTEST_CUT_NAME) <= span // abreast - 2 for choice in model.choices)
    for index, choice in enumerate(model.choices):
        band, place = divmod(index, abreast)
        x, y, width = edges[place], len(aside) + band * height, edges[place + 1] - edges[place]
        card = Canvas(width, height, canvas.look)
        _draw_card(card, model, index, 0, width, choice if has_names else choice._replace(name=""))
        canvas.stamp(x, y, card)
        canvas.hotspot(x, y, width, height, choice)


def _draw_note(canvas: Canvas, model: Hand) -> None:
    y = canvas.height // 2
    if model.button:
        width = min(canvas.width, len(model.note) + 12)
        x = (canvas.width - width) // 2
        canvas.box(x, y - 1, width, 3, "accent", DOUBLE)
        canvas.put(x + 1, y, "░" * (width - 2), "frame")
        canvas.centre(y, f" {model.note} ", "accent")
        canvas.hotspot(0, 0, canvas.width, canvas.height, model)
    else:
        rows = wrap(model.note, canvas.width - 2)
        for line, row in enumerate(rows, y - len(rows) // 2):
            canvas.centre(line, row, "muted")


def _draw_card(canvas: Canvas, model: Hand, index: int, x: int, width: int, choice: Choice) -> None:
    _, here, height = canvas.look.words, index == model.cursor, canvas.height
    kind, is_hinted = choice.card.kind.value if choice.card else "cheese", choice.value == model.hinted
    ink = "accent" if here else "good" if is_hinted else kind if model.active else "frame"
    canvas.box(x, 0, width, height, ink, DOUBLE if (here and model.picked) or is_hinted else SINGLE)
    end = canvas.put(x + 1, 0, choice.number, "accent reverse" if here else "accent" if model.active else "muted")
    if is_hinted and (choice.name or end + len(_("tip")) + 1 < x + width):
        canvas.put(end + 1, 0, _("tip"), "good reverse")
    if not choice.name:
        _draw_nameless_face(canvas, choice, x, width)
        return
    if choice.copies > 1:
        canvas.put(x + width - 2 - len(str(choice.copies)), 0, f"×{choice.copies}", "bright")
    name, name_ink, foot = fit(choice.name, width - 2), "bright" if here else "text", list(choice.icons)
    if choice.card and canvas.look.pixel_art and height >= 7 and width >= 11:
        art = pixels.card_pixels(choice.card, "large")
        pixels.paint(canvas, x + (width - len(art[0])) // 2, 1, art)
        foot.append((fit(f" {choice.name}", width - 2 - width_of(foot)), name_ink))
    else:
        if choice.card and height >= TALL_CARD:
            _draw_small_picture(canvas, choice.card, x, width)
        canvas.centre(height - 2 if choice.card else height // 2, name, name_ink, x + 1, width - 2)
    if width_of(foot) > width:
        foot = [(text.strip(), ink) for text, ink in foot]
    if width_of(foot) <= width - 4:
        foot = [(" ", "text"), *foot, (" ", "text")]
    canvas.spans(x + (width - width_of(foot)) // 2, height - 1, foot)
    canvas.hotspot(x, 0, width, height, choice)


def _draw_nameless_face(canvas: Canvas, choice: Choice, x: int, width: int) -> None:
    if choice.card and canvas.height >= TALL_CARD and width >= SMALL_PICTURE_WIDTH + 2:
        _draw_small_picture(canvas, choice.card, x, width)
    canvas.spans(x + (width - width_of(choice.icons)) // 2, canvas.height - 2, choice.icons)
    if choice.copies > 1:
        canvas.centre(canvas.height - 1, f"×{choice.copies}", "bright", x, width)


def _draw_small_picture(canvas: Canvas, card: Card, x: int, width: int) -> None:
    if canvas.look.pixel_art:
        art = pixels.card_pixels(card, "small")
        pixels.paint(canvas, x + (width - len(art[0])) // 2, 1, art)
    else:
        for y, line in enumerate(JUNK.get(card, ()), 1):
            canvas.centre(y, line, card.kind.value, x + 1, width - 2)


def _draw_chips(canvas: Canvas, model: Hand) -> None:
    per_row = (canvas.width - 1) // 8
    for index, choice in enumerate(model.choices):
        x, y = 1 + index % per_row * 8, index // per_row
        ink = choice.card.kind.value if choice.card else "text"
        label = "".join(text for text, _ink in choice.icons) + (f"×{choice.copies}" if choice.copies > 1 else "")
        canvas.put(x, y, choice.number, "accent" if model.active else "muted")
        canvas.put(x + 2, y, label, f"{ink} reverse" if index == model.cursor or choice.value == model.hinted else ink)
        canvas.hotspot(x, y, 7, 1, choice)
    canvas.put(1, -(-len(model.choices) // per_row), model.aside)
