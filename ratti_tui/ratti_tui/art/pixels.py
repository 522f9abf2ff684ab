"""Pixel art, two pixels to a cell. The pictures are data, in `sprites/`."""

import math
import tomllib
from functools import cache, lru_cache
from importlib.resources import files
from typing import Any, Literal

from ratti_engine import Card

from .canvas import Canvas
from .pictures import Mood

Pixels = tuple[tuple[str | None, ...], ...]  # rows of colours, with None for clear
CardSize = Literal["large", "small"]
FIRST_MOOD_ROW = 4
SQUARENESS = 2.7  # 2 is an ellipse, which the slots would mostly hide
TREADS = 24  # light and dark pieces round a wheel's rim; a multiple of 12, so that a rotation ends as it began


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


@lru_cache(maxsize=32)
def wheel_pixels(width: int, height: int, turned: float, disc: str) -> Pixels:
    """Draws a wheel's disc and rim. `turned` is the share of a rotation that it has made, clockwise."""
    palette = sprite_file("palette")
    rim = 1 - max(2, width // 22) / (width / 2)

    def colour(x: int, y: int) -> str | None:
        across, down = (2 * x + 1) / width - 1, (2 * y + 1) / height - 1
        radius = (abs(across) ** SQUARENESS + abs(down) ** SQUARENESS) ** (1 / SQUARENESS)
        if radius > 1:
            return None
        if radius < rim:
            return disc
        tread = math.floor((math.atan2(down, across) / math.tau - turned / 6) * TREADS)
        return str(palette["S" if tread % 2 else "n"])

    return tuple(tuple(colour(x, y) for x in range(width)) for y in range(height))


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


def faded(pixels: Pixels) -> Pixels:
    """Returns the picture in greys."""

    def grey(colour: str) -> str:
        level = 64 + sum(bytes.fromhex(colour[1:])) // 96 * 16
        return "#" + f"{level:02x}" * 3

    return tuple(tuple(colour and grey(colour) for colour in row) for row in pixels)


def tiled(pictures: list[Pixels], across: int, gap: int) -> Pixels:
    """Lays pictures of one size out in rows of `across`. A last row that is not full is centred."""
    width, rows = across * (len(pictures[0][0]) + gap) - gap, []
    for first in range(0, len(pictures), across):
        for parts in zip(*pictures[first : first + across], strict=True):
            row = [colour for part in parts for colour in (*part, *[None] * gap)][: -gap or None]
            spare = width - len(row)
            rows.append((*[None] * (spare // 2), *row, *[None] * (spare - spare // 2)))
    return tuple(rows)


def paint(canvas: Canvas, x: int, y: int, pixels: Pixels, behind: str | None = None) -> None:
    """Draws pixels on a canvas. `behind` is the colour under clear pixels, if that is not the paper."""
    rows = [*pixels, (None,) * len(pixels[0])]
    for line, (upper, lower) in enumerate(zip(rows[::2], rows[1::2], strict=False), y):
        canvas.spans(
            x, line, (_cell(top or behind, bottom or behind) for top, bottom in zip(upper, lower, strict=True))
        )


def _cell(top: str | None, bottom: str | None) -> tuple[str, str]:
    if top == bottom:
        return " ", f"text on {top}" if top else "text"
    if top is None:
        return "▄", str(bottom)
    return "▀", f"{top} on {bottom}" if bottom else top
