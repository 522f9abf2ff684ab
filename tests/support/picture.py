"""Paints an emulated terminal as a PNG. Needs the DejaVu Sans Mono font."""

from PIL import Image, ImageDraw, ImageFont

SIZE, WIDTH, HEIGHT, MARGIN = 20, 12, 23, 12
BLOCKS = {"▀": (0, 0.5), "▄": (0.5, 1), "█": (0, 1)}
NAMED = {
    "black": "000000", "red": "cd3131", "green": "0dbc79", "brown": "c9a400", "blue": "2472c8", "magenta": "bc3fbc",
    "cyan": "11a8cd", "white": "d0d0d0", "brightblack": "767676", "brightred": "f14c4c", "brightgreen": "23d18b",
    "brightbrown": "f5f543", "brightyellow": "f5f543", "brightblue": "3b8eea", "brightmagenta": "d670d6",
    "brightcyan": "29b8db", "brightwhite": "ffffff",
}  # fmt: skip


def paint(screen):
    fonts = [ImageFont.truetype(name, SIZE) for name in ("DejaVuSansMono.ttf", "DejaVuSansMono-Bold.ttf")]
    size = screen.columns * WIDTH + 2 * MARGIN, screen.lines * HEIGHT + 2 * MARGIN
    image = Image.new("RGB", size, _colour(screen.buffer[0][0].bg, "000000"))
    draw = ImageDraw.Draw(image)
    cells = []
    for y in range(screen.lines):
        for x in range(screen.columns):
            cell, left, top = screen.buffer[y][x], MARGIN + x * WIDTH, MARGIN + y * HEIGHT
            ink, paper = _colour(cell.fg, "d0d0d0"), _colour(cell.bg, "000000")
            ink, paper = (paper, ink) if cell.reverse else (ink, paper)
            draw.rectangle((left, top, left + WIDTH - 1, top + HEIGHT - 1), paper)
            if cell.data in BLOCKS:  # as terminals draw them: to the edges of the cell
                upper, lower = (top + round(share * HEIGHT) for share in BLOCKS[cell.data])
                draw.rectangle((left, upper, left + WIDTH - 1, lower - 1), ink)
                continue
            cells.append(((left, top), cell.data, ink, fonts[cell.bold and not "─" <= cell.data <= "╿"]))
    for cell in cells:
        draw.text(*cell)
    return image


def _colour(name, default):
    return "#" + (default if name == "default" else NAMED.get(name, name))
