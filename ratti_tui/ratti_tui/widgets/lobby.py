"""The pictures of a large lobby: the club's sign, the next tournament and the daily puzzle."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from textual import events
from textual.message import Message
from textual.widget import Widget

from ratti_engine import Card
from ratti_engine.rats import RATS
from ratti_values.tournaments import Stage, Tournament

from ..art import letters
from ..art.canvas import Canvas, Span, fit, wrap
from ..art.pixels import card_pixels, paint, rat_pixels, side_by_side
from ..flows.online.attractions import Daily
from ..words import puzzles as puzzle_words
from ..words import tournaments as tournament_words
from .figures import Logo
from .picture import Model, PictureWidget
from .tournament import standings_row

MARGIN = 2  # columns between a card's edge and its text
ROWS_FOR_A_PICTURE = 14


class ClubSign(PictureWidget[str]):
    """The club's name in large letters, or the game's title if there is no name that they can spell."""

    @staticmethod
    def draw(canvas: Canvas, model: str) -> None:
        scale = 2 if canvas.height >= letters.rows_needed(2) else 1
        top = (canvas.height - letters.rows_needed(scale) + 1) // 2
        if letters.fits(model, 1, canvas.width - 2):
            letters.centre_large(canvas, top, model, "accent", scale, 1, canvas.width - 2)
            return
        title = Canvas(canvas.width, canvas.height if canvas.height >= 8 else 3, canvas.look)
        Logo.draw(title, True)
        canvas.stamp(0, (canvas.height - title.height) // 2, title)


class Poster(PictureWidget[Model]):
    """A framed picture that can be clicked."""

    @dataclass
    class Clicked(Message):
        poster: Widget

        @property
        def control(self) -> Widget:
            return self.poster

    def on_click(self, click: events.Click) -> None:
        self.post_message(self.Clicked(self))


def _frame(canvas: Canvas, title: str, key: str, action: str) -> None:
    canvas.box(0, 0, canvas.width, canvas.height)
    canvas.put(MARGIN, 0, f" {fit(title, canvas.width - 6)} ", "bright")
    canvas.spans(
        MARGIN, canvas.height - 1, (("" if canvas.look.touch else f" {key}", "accent"), (f" {action} ", "text"))
    )


def _write(canvas: Canvas, y: int, lines: Sequence[Span]) -> int:
    """Wraps lines inside the frame, as far as they fit, and returns the row after them."""
    width, room = canvas.width - 2 * MARGIN, max(0, canvas.height - 1 - y)
    rows = [(row, ink) for text, ink in lines for row in wrap(text, width)]
    if len(rows) > room > 0:
        rows[room - 1] = fit(f"{rows[room - 1][0]} …", width), rows[room - 1][1]
    for line, (row, ink) in enumerate(rows[:room], y):
        canvas.put(MARGIN, line, row, ink)
    return y + len(rows)


class Coming(NamedTuple):
    tournament: Tournament | None


class TournamentPoster(Poster[Coming]):
    @staticmethod
    def draw(canvas: Canvas, model: Coming) -> None:
        _, tournament, is_tall = canvas.look.words, model.tournament, canvas.height >= ROWS_FOR_A_PICTURE
        has_begun = tournament is not None and tournament.stage is not Stage.OPEN
        _frame(canvas, _("Current tournament") if has_begun else _("Next tournament"), "h", _("tournaments"))
        if tournament is None:
            if is_tall and canvas.look.pixel_art:
                rats = side_by_side([rat_pixels(rat, "keen") for rat in list(RATS)[2:4]])
                paint(canvas, (canvas.width - len(rats[0])) // 2, 2, rats)
            top = 9 if is_tall and canvas.look.pixel_art else 1
            _write(canvas, top, [(_("None is planned. Anyone with an account can host one."), "muted")])
            return
        name, places = tournament_words.title(_, tournament.plan.name, tournament.plan.format), tournament.standings
        lines = [(name, "accent"), (tournament_words.progress_line(_, tournament), "bright")]
        lines += [(tournament_words.terms_line(_, tournament), "muted"), ("", "text")] * is_tall
        y = _write(canvas, 1 + is_tall, [*lines, (_("Players: {count}", count=len(places)), "text")])
        for line, place in zip(range(y, canvas.height - 1), places, strict=False):
            canvas.put(MARGIN, line, standings_row(_, tournament, place, canvas.width - 2 * MARGIN), "muted")


class PuzzlePoster(Poster[Daily]):
    @staticmethod
    def draw(canvas: Canvas, model: Daily) -> None:
        _, y = canvas.look.words, 1
        _frame(canvas, _("Today's puzzle"), "z", _("puzzles"))
        task, ink = (_("Solved!"), "good") if model.is_solved else (_("Win in {count}", count=model.turns), "accent")
        lines: list[Span] = []
        if canvas.height >= ROWS_FOR_A_PICTURE and letters.fits(task, 1, canvas.width - 2):
            letters.centre_large(canvas, y, task, ink, 1)
            y += letters.rows_needed(1) + 1
        else:
            lines.append((task, ink))
        if canvas.height >= ROWS_FOR_A_PICTURE and canvas.look.pixel_art:
            junk = side_by_side([card_pixels(card, "large") for card in (Card.W3, Card.C, Card.S2)])
            y = max(y, 2)
            paint(canvas, (canvas.width - len(junk[0])) // 2, y, junk)
            y += len(junk) // 2 + 1
        if model.streak:
            lines.append(
                (_.plural("Your streak is {count} day.", "Your streak is {count} days.", model.streak), "text")
            )
        if model.solvers:
            lines.append((puzzle_words.solvers_line(_, model.solvers), "muted"))
        _write(canvas, y, lines)
