"""Letters that can be read from across a room. They take one ink, so they work on any terminal."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache

from .canvas import Canvas, fit
from .pixels import Pixels, Sprite, sprite_file

_HALVES = {"..": " ", "#.": "▀", ".#": "▄", "##": "█"}
# There is no room over a letter, so a word's final accent becomes an apostrophe, as on Italian signs.
_FINAL_ACCENT = re.compile(r"[\u0300\u0301](?!\w)")


def rows_needed(scale: int) -> int:
    return (5 * scale + 1) // 2


def _dots(text: str, scale: int, width: int) -> list[str]:
    """Returns a text's rows with a # for each pixel, cut short to fit `width`, or none if the font lacks a letter."""
    font = sprite_file("letters")
    spelt = _FINAL_ACCENT.sub("'", unicodedata.normalize("NFD", text.upper()))
    letters = [letter for letter in spelt if not unicodedata.combining(letter)]
    if not letters or any(letter not in font for letter in letters):
        return []
    while len(letters) > 2 and scale * (sum(len(font[letter][0]) + 1 for letter in letters) - 1) > width:
        letters[-2:] = ["…"]
    rows = ["".join(pixel * scale for pixel in ".".join(font[letter][y] for letter in letters)) for y in range(5)]
    return [row for row in rows for _ in range(scale)]


def in_blocks(dots: list[str]) -> tuple[str, ...]:
    """Turns rows of # and . into half as many rows of block characters."""
    rows = ["." * len(dots[0])] * (len(dots) % 2) + dots
    pairs = zip(rows[::2], rows[1::2], strict=False)
    return tuple("".join(_HALVES[top + bottom] for top, bottom in zip(*pair, strict=True)) for pair in pairs)


@lru_cache(maxsize=128)
def large(text: str, scale: int, width: int) -> tuple[str, ...] | None:
    """Returns a text's rows in large letters, cut short to fit `width`, or None if the font lacks a letter."""
    dots = _dots(text, scale, width)
    return in_blocks(dots) if dots else None


@lru_cache(maxsize=32)
def verbatim(text: str, scale: int, width: int) -> tuple[str, ...]:
    """Returns the rows of something to be typed, in large letters that keep their case, on as many lines as it needs.

    It breaks only at a space, and returns nothing if a word is too wide or the font lacks a letter.
    """
    font = sprite_file("letters")
    if any(letter not in font for letter in text):
        return ()

    def rows(line: str) -> tuple[str, ...]:
        glyphs = [[".."] * 6 if letter == " " else [*font[letter], "." * len(font[letter][0])] for letter in line]
        dots = ["".join(pixel * scale for pixel in ".".join(glyph[y] for glyph in glyphs)) for y in range(6)]
        return in_blocks([row for row in dots for _ in range(scale)])

    lines: list[str] = []
    for word in text.split():
        if lines and len(rows(f"{lines[-1]} {word}")[0]) <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    drawn = tuple(row for line in lines for row in rows(line))
    return drawn if all(len(row) <= width for row in drawn) else ()


def in_pixels(text: str, colour: str) -> Pixels:
    return Sprite(_dots(text, 1, 10_000), {"#": colour}).pixels()


def signpost(text: str, width: int, height: int, points_right: bool) -> tuple[str, ...]:
    """Returns an arrowhead `height` pixels high, with the text in large letters behind it if that fits `width`."""
    height -= 1 - height % 2
    head = [("#" * (min(y, height - 1 - y) + 1) * 2).ljust(height + 1, ".") for y in range(height)]
    words = _dots(text, 1, 10_000) if fits(text, 1, width - len(head[0]) - 2) else []
    margin = ["." * len(words[0])] * ((height - len(words)) // 2) if words else []
    rows = [*margin, *words, *margin] or [""] * height
    gap = ".." * bool(words)
    pairs = zip(rows, head, strict=True)
    return in_blocks([row + gap + tip if points_right else tip[::-1] + gap + row for row, tip in pairs])


def fits(text: str, scale: int, width: int) -> bool:
    rows = large(text, scale, 10_000)
    return rows is not None and len(rows[0]) <= width


def scale_for(texts: Sequence[str], most: int, width: int) -> int:
    """Returns the largest scale, up to `most`, at which every text fits whole, or 0 if there is none."""
    return next((scale for scale in range(most, 0, -1) if all(fits(text, scale, width) for text in texts)), 0)


def put_large(canvas: Canvas, x: int, y: int, text: str, ink: str, scale: int, width: int) -> None:
    """Draws a text in large letters from the left, as `centre_large` does in the middle."""
    fitting = next((each for each in range(scale, 1, -1) if fits(text, each, width)), 1)
    rows = large(text, fitting, width) or (fit(text, width),)
    for line, row in enumerate(rows, y + (rows_needed(scale) - len(rows) + 1) // 2):
        canvas.put(x, line, row, ink)


def centre_large(canvas: Canvas, y: int, text: str, ink: str, scale: int, x: int = 0, width: int | None = None) -> None:
    """Draws a text in large letters, centred. It shrinks before it is cut short, and is plain if it must be."""
    width = canvas.width if width is None else width
    fitting = next((each for each in range(scale, 1, -1) if fits(text, each, width)), 1)
    rows = large(text, fitting, width) or (text,)
    for line, row in enumerate(rows, y + (rows_needed(scale) - len(rows)) // 2):
        canvas.centre(line, row, ink, x, width)
