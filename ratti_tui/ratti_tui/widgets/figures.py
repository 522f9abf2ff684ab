"""Pictures outside the table: the title, a rat's portrait, the charts and QR codes."""

from rich.cells import cell_len

from ratti_engine.rats import RATS

from ..art.canvas import UPRIGHT_BELOW, Canvas, width_of
from ..art.pictures import LOGO, LOGO_INKS, PLAIN_LOGO, Mood, portrait
from ..art.pixels import paint, rat_pixels
from ..art.qr import paint_qr
from ..ports.dialogs import QrCode, RatingChart
from ..words.names import GAME_TITLE
from .picture import PictureWidget

_PARADE: tuple[Mood, ...] = ("calm", "happy", "keen")


class Logo(PictureWidget[bool]):
    """The game's title. With enough rows it adds the credit, and then the rats."""

    def __init__(self) -> None:
        super().__init__(True)

    @staticmethod
    def draw(canvas: Canvas, model: bool) -> None:
        logo, is_upright = PLAIN_LOGO if canvas.look.ascii_only else LOGO, canvas.width < UPRIGHT_BELOW
        rows = [list(zip(parts, LOGO_INKS, strict=True)) for parts in logo]
        if is_upright and canvas.height >= 2 * len(rows):  # its last word goes under the others
            rows = [row[:-1] for row in rows] + [[(row[-1][0].removeprefix("  "), row[-1][1])] for row in rows]
        elif canvas.width < width_of(rows[0]) or canvas.height < len(rows):
            rows = [[(GAME_TITLE, "accent")]]
        for y, spans in enumerate(rows):
            canvas.spans((canvas.width - width_of(spans)) // 2, y, spans)
        if canvas.height < 8:
            return
        credit = canvas.look.words("Ratti e Robot Rotanti, a card game by Silvio Moioli")
        lines = credit.split(", ", 1) if cell_len(credit) > canvas.width else [credit]
        for y, line in enumerate(lines, len(rows)):
            canvas.centre(y, line, "muted")
        # Fewer rats in a narrow window, so that they can be large.
        _draw_parade(canvas, len(rows) + len(lines) + 1, list(RATS)[: canvas.width // 14 if is_upright else None])


def _draw_parade(canvas: Canvas, top: int, rats: list[str]) -> None:
    """Draws rats in a row, as large as the rows from `top` allow."""
    room, pitch = canvas.height - top, min(14, canvas.width // max(1, len(rats)))
    for index, rat in enumerate(rats if room >= 3 else ()):
        x = (canvas.width - pitch * len(rats)) // 2 + index * pitch
        mood = _PARADE[index % len(_PARADE)]
        if canvas.look.pixel_art and pitch > 13 and room >= 6:
            paint(canvas, x, top, rat_pixels(rat, mood))
            continue
        for y, line in enumerate(portrait(rat, mood, min(room, 5 if pitch > 13 else 3)), top):
            canvas.centre(y, line, "fur", x, pitch)


class Portrait(PictureWidget[str]):
    @staticmethod
    def draw(canvas: Canvas, model: str) -> None:
        if canvas.look.pixel_art:
            pixels = rat_pixels(model, "keen")
            paint(canvas, (canvas.width - len(pixels[0])) // 2, 0, pixels)
            return
        for y, line in enumerate(portrait(model, "keen", canvas.height)):
            canvas.centre(y, line, "fur")


class RatingPlot(PictureWidget[RatingChart]):
    @staticmethod
    def draw(canvas: Canvas, model: RatingChart) -> None:
        """Draws a bar for each game, in half cells, over a line of dates."""
        ratings, low, high = model.ratings, min(model.ratings), max(model.ratings)
        left, width, rows = 6, canvas.width - 7, canvas.height - 1
        for column in range(width):
            rating = ratings[-1 - (width - 1 - column) * len(ratings) // width]  # so the latest always shows
            halves = 1 + round((2 * rows - 1) * (rating - low) / max(1, high - low))
            for row in range(-(-halves // 2)):
                canvas.put(left + column, rows - 1 - row, "█" if 2 * row + 2 <= halves else "▄", "accent")
        canvas.put(0, 0, f"{high:>5}", "muted")
        canvas.put(0, rows - 1, f"{low:>5}", "muted")
        line = "─" * (width - len(model.first_date) - len(model.last_date) - 2)
        canvas.put(left, rows, f"{model.first_date} {line} {model.last_date}", "muted")


class QrPicture(PictureWidget[QrCode]):
    @staticmethod
    def draw(canvas: Canvas, model: QrCode) -> None:
        paint_qr(canvas, 0, 0, model.address)
