"""Reads a QR code off a terminal's cells, with a real decoder."""

import zxingcpp
from PIL import Image, ImageDraw

NAMED = {"black": "000000", "white": "e5e5e5", "brightwhite": "ffffff"}
WIDTH, HEIGHT = 6, 12  # of a cell, in pixels
HALVES = "█▀", "█▄"  # the glyphs that ink the upper half of a cell, and the lower
URL = "https://ratti.example.org"
WEB = {"web_port": 0, "web_url": URL}  # the settings of a server whose addresses are worth scanning


def scanned(client, paper="000000", ink="cccccc"):
    """Returns the texts of the codes on a client's screen, whose own colours are `paper` and `ink`.

    It reads only dark on light, as the plainest scanner does.
    """

    def colour(name, default):
        name = default if name == "default" else NAMED.get(name, name)
        return f"#{name}" if set(name) <= set("0123456789abcdef") else "gray"

    return _decoded(
        [
            [
                [
                    colour(cell.fg, ink) if cell.data and cell.data in glyphs else colour(cell.bg, paper)
                    for glyphs in HALVES
                ]
                for cell in row
            ]
            for row in client.cells()
        ]
    )


def scanned_in(printed):
    """Returns the texts of the codes in what a command printed, as a dark terminal shows it."""
    rows = printed.splitlines()
    return _decoded([[["white" if char in glyphs else "black" for glyphs in HALVES] for char in row] for row in rows])


def _decoded(cells):
    """Decodes rows of cells, each of which is the colours of its upper and its lower half."""
    picture = Image.new("RGB", (max(map(len, cells)) * WIDTH, len(cells) * HEIGHT))
    draw = ImageDraw.Draw(picture)
    for y, row in enumerate(cells):
        for x, cell in enumerate(row):
            for half, fill in enumerate(cell):
                left, top = x * WIDTH, y * HEIGHT + half * HEIGHT // 2
                draw.rectangle((left, top, left + WIDTH - 1, top + HEIGHT // 2 - 1), fill)
    return codes_in(picture)


def codes_in(picture):
    return [code.text for code in zxingcpp.read_barcodes(picture, zxingcpp.QRCode, try_invert=False)]
