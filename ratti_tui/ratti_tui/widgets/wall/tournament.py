"""A tournament for a room to read: who has entered, then the crosstable and the games, and at the end the podium."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from ratti_values.tournaments import Format, Stage, Tournament

from ...art import letters
from ...art.canvas import UPRIGHT_BELOW, Canvas, fit
from ...i18n import Translator
from ...words import tournaments as words
from ..picture import PictureWidget
from ..podium import RAT_ROWS, RAT_WIDTH, draw_podium, draw_rat, mark_of
from ..table.panel import LEFT, name_and_hearts, section
from ..tournament import pairing_rows
from .crosstable import draw_crosstable, page_of

CLOSEST = 3
SIDE_BY_SIDE = 110  # columns, from which the podium stands beside the crosstable
PODIUM_ROWS = 11
ENTRANT_WIDTH, ENTRANT_ROWS = 18, RAT_ROWS + 2


class Sheet(NamedTuple):
    tournament: Tournament
    page: int  # a list that is too long shows its pages in turn
    is_alone: bool  # no board is shown beside it


class TournamentSheet(PictureWidget[Sheet]):
    @staticmethod
    def draw(canvas: Canvas, model: Sheet) -> None:
        tournament, width, height = model.tournament, canvas.width - 1, canvas.height
        if placed := words.podium(tournament):
            is_beside = width >= SIDE_BY_SIDE
            rows = PODIUM_ROWS + (canvas.width < UPRIGHT_BELOW)  # narrow steps have more lines
            with _part(canvas, 0, 0, width // 2 if is_beside else width, height if is_beside else rows) as part:
                draw_podium(part, placed)
            x, y = (width // 2, 0) if is_beside else (0, rows)
            part = Canvas(width - x, max(0, height - y), canvas.look)
            taken = draw_crosstable(part, tournament, model.page)
            canvas.stamp(x, y + max(0, part.height - taken) // 2, part)
        elif not tournament.bouts:
            if not _draw_entrants(canvas, tournament):
                draw_crosstable(canvas, tournament, model.page)
        else:
            _draw_play(canvas, model)


@contextmanager
def _part(canvas: Canvas, x: int, y: int, width: int, height: int) -> Iterator[Canvas]:
    part = Canvas(width, max(0, height), canvas.look)
    yield part
    canvas.stamp(x, y, part)


def headline(_: Translator, tournament: Tournament, width: int) -> str:
    """Returns the few words that the wall shows in large letters."""
    if placed := words.podium(tournament):
        if letters.fits(line := words.winner_line(_, placed), 1, width):
            return line
        return words.name_label(_, placed[0].name) if sum(each.rank == 1 for each in placed) == 1 else _("A tie!")
    if tournament.ending:
        return _("Finished")
    if tournament.stage is Stage.OPEN or tournament.plan.format is Format.SLOW:
        return words.title(_, tournament.plan.name, tournament.plan.format)
    if tournament.held and tournament.is_between_games:
        return tournament.host_line if letters.fits(tournament.host_line, 1, width) else _("A break")
    if tournament.awaited:
        return _("Waiting")
    if tournament.seconds_left:
        return words.time_left(_, tournament.seconds_left)
    if tournament.plan.format is Format.ARENA:
        return _("Last games")
    return _("Round {number}", number=max(1, tournament.round))


def _draw_entrants(canvas: Canvas, tournament: Tournament) -> bool:
    """Draws each entrant's rat, if there is room for them all, and says whether there was."""
    _, places = canvas.look.words, tournament.standings
    for scale in (2, 1):
        width, height = ENTRANT_WIDTH * scale, ENTRANT_ROWS * scale
        rows = -(-len(places) // max(1, canvas.width // width))
        if 0 < rows * height < canvas.height:
            break
    else:
        return False
    section(canvas, 0, _("Players: {count}", count=len(places)), [], 0)
    in_a_row, top = -(-len(places) // rows), 1 + (canvas.height - rows * height) // 2
    for index, place in enumerate(places):
        row, column = divmod(index, in_a_row)
        x = (canvas.width - min(in_a_row, len(places) - row * in_a_row) * width) // 2 + column * width
        y, name = top + row * height, words.name_label(_, place.name)
        draw_rat(canvas, x + (width - RAT_WIDTH * scale) // 2, y, place.rat, "keen", scale)
        if scale == 2 and letters.fits(name, 1, width - 2):
            letters.centre_large(canvas, y + RAT_ROWS * scale, name, "bright", 1, x, width)
        else:
            canvas.centre(y + RAT_ROWS * scale + scale - 1, name, "bright", x, width)
        canvas.centre(y + height - 1, mark_of(_, place), "muted", x, width)
    return True


def _draw_play(canvas: Canvas, model: Sheet) -> None:
    """Draws the crosstable, and the round's games beside it if it is alone, or else in the rows that it leaves."""
    beside = min(44, max(28, canvas.width // 4)) if model.is_alone and canvas.width >= UPRIGHT_BELOW else 0
    with _part(canvas, 0, 0, canvas.width - 1 - beside, canvas.height) as part:
        taken = draw_crosstable(part, model.tournament, model.page)
    x, y = (canvas.width - 1 - beside, 0) if beside else (0, taken + 1)
    if canvas.height - y >= 3:
        with _part(canvas, x, y, canvas.width - 1 - x, canvas.height - y) as part:
            _draw_pairings(part, _draw_closest(part, model.tournament) if beside else 0, model)


def _draw_closest(canvas: Canvas, tournament: Tournament) -> int:
    """Draws the closest games, and returns the row after them."""
    _, closest = canvas.look.words, tournament.running[: min(CLOSEST, canvas.height // 8)]
    if not closest:
        return 0
    section(canvas, 0, _("Closest games"), [], 0)
    for index, bout in enumerate(closest):
        for seat, (name, life) in enumerate(zip(bout.names, bout.life or (), strict=True)):
            name_and_hearts(canvas, 1 + 3 * index + seat, words.name_label(_, name), life)
    return 1 + 3 * len(closest)


def _draw_pairings(canvas: Canvas, y: int, model: Sheet) -> None:
    _, room = canvas.look.words, canvas.height - y - 1
    lines, width = page_of(words.pairing_lines(_, model.tournament), room, model.page), canvas.width - LEFT
    whole = [row for line in lines for row in pairing_rows(line, width)]
    rows = whole if len(whole) <= room else [fit(line, width) for line in lines]
    section(canvas, y, _("Pairings"), [(row, "text") for row in rows], room)
