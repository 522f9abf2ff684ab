"""What a room reads from a wall: the score in large letters, and on a big one the rest of the club."""

from typing import NamedTuple

from rich.cells import cell_len

from ratti_engine.cards import FULL_LIFE
from ratti_values.lobby import Overview

from ..art import letters
from ..art.canvas import Canvas, Span, fit, wrap
from ..words.lobby import game_label, person_label, rating_label
from ..words.names import short_names
from .picture import PictureWidget
from .table.panel import LEFT, name_and_hearts, section

ROWS_A_GAME = 3


class Scorer(NamedTuple):
    name: str
    life: int
    clock: str
    to_act: bool


class Scoreline(NamedTuple):
    sides: tuple[Scorer, Scorer]
    result: str = ""
    winner: int | None = None


class Scoreboard(PictureWidget[Scoreline]):
    @staticmethod
    def draw(canvas: Canvas, model: Scoreline) -> None:
        """Draws the names above, and below them the life and clocks, or the result."""
        scale, half = 2 if canvas.height >= 11 else 1, canvas.width // 2
        below = canvas.height - letters.rows_needed(scale)
        for seat, side in enumerate(model.sides):
            ink = "accent" if side.to_act or model.winner == seat else "muted" if model.result else "bright"
            letters.centre_large(canvas, 0, side.name, ink, scale, seat * half + 1, half - 2)
            if not model.result:
                _draw_life_and_clock(canvas, side, scale, seat * half, below, half)
        if model.result:
            letters.centre_large(canvas, below, _result(canvas, model), "good", scale)


def _result(canvas: Canvas, model: Scoreline) -> str:
    """Words the result so that it fits in large letters. A long name is cut short, and never the verb."""
    result, name = model.result, "" if model.winner is None else model.sides[model.winner].name
    while len(name) > 1 and letters.large(result, 1, canvas.width) and not letters.fits(result, 1, canvas.width):
        name = name[:-1]
        result = canvas.look.words("{name} wins!", name=f"{name}…")
    return result


def _draw_life_and_clock(canvas: Canvas, side: Scorer, scale: int, x: int, y: int, width: int) -> None:
    """Draws one side's clock and life: a heart for each point if there is room, or else one with a number."""
    clock = letters.large(side.clock, scale, width) or ()
    clock_width = len(clock[0]) + 3 * scale if clock else 0
    has_room = letters.fits("♥" * FULL_LIFE, scale, width - 2 - clock_width)
    life = letters.large("♥" * side.life if has_room else f"♥{side.life}", scale, width) or ("",)
    left = x + max(0, width - len(life[0]) - clock_width) // 2
    for line, row in enumerate(life, y):
        canvas.put(left, line, row, "life")
    for line, row in enumerate(clock, y):
        canvas.put(left + len(life[0]) + clock_width - len(row), line, row, "bright" if side.to_act else "muted")


class Club(NamedTuple):
    overview: Overview
    ssh_line: str


class ClubPanel(PictureWidget[Club]):
    DEFAULT_CLASSES = "side"

    @staticmethod
    def draw(canvas: Canvas, model: Club) -> None:
        _, overview, width = canvas.look.words, model.overview, canvas.width - LEFT
        for y in range(canvas.height):
            canvas.put(0, y, "│", "frame")
        join = [(row, "bright") for row in wrap(model.ssh_line, width)]
        y = section(canvas, 0, _("To play"), join, len(join) + 1)
        fifth = (canvas.height - y) // 5
        top, y = y + 1, section(canvas, y, _("Games: {count}", count=overview.game_count), [], 2 * fifth - 1)
        for index, game in enumerate(overview.games[: 2 * fifth // ROWS_A_GAME]):
            for seat, name in enumerate(short_names(_, game.players)):
                name_and_hearts(canvas, top + index * ROWS_A_GAME + seat, name, game.life[seat])
        nobody = [(row, "muted") for row in wrap(_("Nobody is on the leaderboard yet."), width)]
        leaders = [
            _ranked(rank, one.name, rating_label(one.rating or 0, one.provisional), width)
            for rank, one in enumerate(overview.leaders, 1)
        ]
        y = section(canvas, y, _("Leaderboard"), leaders[:fifth] or nobody, fifth + 1)
        results = [(fit(game_label(_, game), width), "text") for game in overview.results]
        y = section(canvas, y, _("Recent results"), results[: fifth - 3], fifth - 2)
        people = [(fit(person_label(_, person), width), "text") for person in overview.people]
        section(canvas, y, _("Here: {count}", count=overview.people_count), people, canvas.height - y - 1)


def _ranked(rank: int, name: str, rating: str, width: int) -> Span:
    left = fit(f"{rank}. {name}", width - len(rating) - 2)
    return left + " " * (width - cell_len(left) - len(rating) - 1) + rating, "text"
