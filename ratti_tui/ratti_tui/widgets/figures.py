"""Pictures outside the table: the title, a rat's portrait and the charts."""

from ratti_engine.rats import RATS

from ..art.canvas import Canvas, width_of
from ..art.pictures import LOGO, LOGO_INKS, PLAIN_LOGO, Mood, portrait
from ..art.pixels import paint, rat_pixels
from ..ports.dialogs import Chart, RatingChart
from .picture import PictureWidget

_PARADE: tuple[Mood, ...] = ("calm", "happy", "keen")


class Logo(PictureWidget[bool]):
    """The game's title. With enough rows it adds the credit, and then the rats."""

    def __init__(self) -> None:
        super().__init__(True)

    @staticmethod
    def draw(canvas: Canvas, model: bool) -> None:
        _ = canvas.look.words
        for y, parts in enumerate(PLAIN_LOGO if canvas.look.ascii_only else LOGO):
            spans = list(zip(parts, LOGO_INKS, strict=True))
            canvas.spans((canvas.width - width_of(spans)) // 2, y, spans)
        if canvas.height < 8:
            return
        canvas.centre(3, _("Ratti e Robot Rotanti, a card game by Silvio Moioli"), "muted")
        pitch = min(14, canvas.width // len(RATS))
        for index, rat in enumerate(RATS):
            x = (canvas.width - pitch * len(RATS)) // 2 + index * pitch
            mood = _PARADE[index % len(_PARADE)]
            if canvas.look.pixel_art and pitch > 13 and canvas.height >= 11:
                paint(canvas, x, 5, rat_pixels(rat, mood))
                continue
            face = portrait(rat, mood, min(canvas.height - 5, 5 if pitch > 13 else 3))
            for y, line in enumerate(face, 5):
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


class ChanceChart(PictureWidget[Chart]):
    @staticmethod
    def draw(canvas: Canvas, model: Chart) -> None:
        """Draws bars that grow up from the middle while the top player leads, and down while the other does."""
        _, last = canvas.look.words, max(1, len(model.chances) - 1)
        left, width, rows = 6, canvas.width - 7, canvas.height - 2
        half = rows // 2

        def column_of(turn: int) -> int:
            return left + round((turn - model.first_turn) * (width - 1) / last)

        for column in range(width):
            chance = model.chances[round(column * (len(model.chances) - 1) / max(1, width - 1))]
            halves = round(abs(chance - 0.5) * 4 * half)
            for row in range(-(-halves // 2)):
                full = 2 * row + 2 <= halves
                if chance > 0.5:
                    canvas.put(left + column, half - 1 - row, "█" if full else "▄", "accent")
                else:
                    canvas.put(left + column, half + row, "█" if full else "▀", "muted")
        for y, label in ((0, "100%"), (half - 1, "50%"), (rows - 1, "0%")):
            canvas.put(1, y, f"{label:>4} ", "muted")
        canvas.put(left, 0, _("{name} ahead", name=model.top), "accent")
        canvas.put(left, rows - 1, _("{name} ahead", name=model.bottom), "muted")
        for turn, sign in model.marks:
            canvas.put(column_of(turn), rows, sign, "danger")
        canvas.put(0, rows + 1, f"{_('turn'):>5} " + "─" * width, "muted")
        every = next((step for step in (1, 5, 10, 20, 50) if step * width >= 7 * last), last)
        for turn in range(model.first_turn, model.first_turn + last):
            if (turn % every == 0 or turn == 1) and column_of(turn) + len(str(turn)) <= left + width:
                canvas.put(column_of(turn), rows + 1, str(turn), "text")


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
