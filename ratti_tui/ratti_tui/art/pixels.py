"""Pixel art, two pixels to a cell. The pictures are data, in `sprites/`."""

import tomllib
from collections.abc import Mapping, Sequence
from functools import cache
from importlib.resources import files
from typing import Any, Literal, NamedTuple

from ratti_engine import Card

from .canvas import Canvas
from .pictures import Mood

Pixels = tuple[tuple[str | None, ...], ...]  # rows of colours, with None for clear
CardSize = Literal["large", "small"]
FIRST_MOOD_ROW = 4


@cache
def sprite_file(name: str) -> dict[str, Any]:
    return tomllib.loads(files(__package__).joinpath("sprites", f"{name}.toml").read_text(encoding="utf-8"))


def _coloured(rows: list[str], **own_colours: str) -> Pixels:
    colours = {".": None, **sprite_file("palette"), **own_colours}
    return tuple(tuple(colours[letter] for letter in row) for row in rows)


@cache
def card_pixels(card: Card, size: CardSize) -> Pixels:
    return _coloured(sprite_file("cards")[card][size].split())


@cache
def rat_pixels(rat: str, mood: Mood) -> Pixels:
    data = sprite_file("rats")[rat]
    rows = data["picture"].split()
    for y, face in enumerate(sprite_file("moods")[mood].split(), FIRST_MOOD_ROW):
        rows[y] = "".join(new if new != "." and old in "fm" else old for old, new in zip(rows[y], face, strict=True))
    return _coloured(rows, f=data["f"], m=data["m"])


class Sprite(NamedTuple):
    """A picture as a letter for each pixel, and the letters' colours. Any other letter is clear."""

    rows: Sequence[str]
    colours: Mapping[str, str]

    def pixels(self) -> Pixels:
        return tuple(tuple(map(self.colours.get, row)) for row in self.rows)

    def paint_over(self, canvas: Canvas, x: int, y: int, picture: Pixels) -> None:
        """Draws a picture on a canvas that shows this sprite, which stays in view round it. `y` is in pixels."""
        clear = (None,) * len(picture[0])
        padded = (*[clear] * (y % 2), *picture, *[clear] * ((y + len(picture)) % 2))
        merged = tuple(
            tuple([colour or self.colours.get(letter) for colour, letter in zip(row, under[x:], strict=False)])
            for row, under in zip(padded, self.rows[y - y % 2 :], strict=False)
        )
        paint(canvas, x, y // 2, merged)


def scaled(pixels: Pixels, factor: int) -> Pixels:
    return tuple(tuple(colour for colour in row for _ in range(factor)) for row in pixels for _ in range(factor))


def cracked(pixels: Pixels) -> Pixels:
    """Returns the picture split from top to bottom, along a zigzag."""
    middle = len(pixels[0]) // 2
    return tuple(
        tuple(
            None if abs(x - middle - (0, 1, 0, -1)[y % 4]) < 1 or (x + 2 * y) % 7 == 0 else colour
            for x, colour in enumerate(row)
        )
        for y, row in enumerate(pixels)
    )


def grey(colour: str) -> str:
    level = 64 + sum(bytes.fromhex(colour[1:])) // 96 * 16
    return "#" + f"{level:02x}" * 3


def faded(pixels: Pixels) -> Pixels:
    """Returns the picture in greys."""
    return tuple(tuple(colour and grey(colour) for colour in row) for row in pixels)


def stacked(pictures: Sequence[Pixels]) -> Pixels:
    """Lays pictures out from top to bottom, centred and a pixel apart. Empty ones are left out."""
    width = max(len(picture[0]) for picture in pictures if picture)
    rows = [row for picture in pictures if picture for row in (*picture, ())][:-1]
    return tuple((*[None] * ((width - len(row)) // 2), *row, *[None] * ((width - len(row) + 1) // 2)) for row in rows)


def side_by_side(pictures: Sequence[Pixels]) -> Pixels:
    """Lays pictures out from left to right, as `stacked` does from top to bottom."""
    return _transposed(stacked(list(map(_transposed, pictures))))


def _transposed(pixels: Pixels) -> Pixels:
    return tuple(zip(*pixels, strict=True))


def paint(canvas: Canvas, x: int, y: int, pixels: Pixels) -> None:
    """Draws pixels on a canvas. Clear ones show the paper."""
    rows = [*pixels, (None,) * len(pixels[0])]
    for line, (upper, lower) in enumerate(zip(rows[::2], rows[1::2], strict=False), y):
        canvas.put_cells(x, line, list(map(_cell, upper, lower)))


@cache
def _cell(top: str | None, bottom: str | None) -> tuple[str, str]:
    if top == bottom:
        return " ", f"text on {top}" if top else "text"
    if top is None:
        return "▄", str(bottom)
    return "▀", f"{top} on {bottom}" if bottom else top
