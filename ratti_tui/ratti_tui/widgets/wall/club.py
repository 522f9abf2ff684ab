"""The rest of the club, beside a wall's boards: its games, leaders, results and people."""

from rich.cells import set_cell_size

from ratti_values.lobby import Overview

from ...art.canvas import UPRIGHT_BELOW, Canvas, Span, fit, wrap
from ...i18n import Translator
from ...words.lobby import Leader, game_label, leaders, person_label
from ...words.names import short_names
from ..picture import PictureWidget
from ..table.panel import LEFT, name_and_hearts, section
from ..text import ranked_name

ROWS_A_GAME = 3
NARROWEST_COLUMN = 29


class ClubPanel(PictureWidget[Overview]):
    """Shows the lists in as many columns as fit. In a single row it only counts them, and names the games."""

    @staticmethod
    def draw(canvas: Canvas, model: Overview) -> None:
        _ = canvas.look.words
        games = _("Games: {count}", count=model.game_count)
        if canvas.height == 1:
            end = canvas.put(1, 0, f"{games} · {_('Here: {count}', count=model.people_count)}  ", "accent")
            pairs = (
                _("{first} v {second}", first=a, second=b) for a, b in (short_names(_, g.players) for g in model.games)
            )
            if canvas.width >= UPRIGHT_BELOW:
                canvas.put(end, 0, fit(" · ".join(pairs), canvas.width - end - 1), "muted")
            return
        columns = next(count for count in (4, 2, 1) if count == 1 or canvas.width >= count * NARROWEST_COLUMN)
        width = canvas.width // columns - 1
        lists = [
            (games, [("", "text")] * (ROWS_A_GAME * len(model.games) - 1) or _note(_("No game is running."), width))
        ]
        lists += _lists(_, model, width)
        in_a_column = len(lists) // columns
        for column in range(columns):
            part, y = Canvas(width, canvas.height, canvas.look), 0
            own = lists[column * in_a_column : (column + 1) * in_a_column]
            heights = _shared([len(rows) + 2 for _title, rows in own], canvas.height + 1)
            for (title, rows), height in zip(own, heights, strict=True):
                section(part, y, title, rows if rows[0][0] and height > 2 else [], height - 2)
                if title == games:
                    _draw_games(part, model, (height - 1) // ROWS_A_GAME)
                y += height
            canvas.stamp(column * (width + 1), 0, part)


def _lists(_: Translator, overview: Overview, width: int) -> list[tuple[str, list[Span]]]:
    title, best = leaders(_, overview)
    ranked = [_ranked(_, leader, width - LEFT) for leader in best]
    results = [(fit(game_label(_, game), width - LEFT), "text") for game in overview.results]
    people = [(fit(person_label(_, person), width - LEFT), "text") for person in overview.people]
    return [
        (title, ranked or _note(_("Nobody is on the leaderboard yet."), width)),
        (_("Recent results"), results or _note(_("No game has finished yet."), width)),
        (_("Here: {count}", count=overview.people_count), people or _note(_("Nobody is here."), width)),
    ]


def _note(text: str, width: int) -> list[Span]:
    return [(row, "muted") for row in wrap(text, width - LEFT)]


def _shared(wanted: list[int], room: int) -> list[int]:
    """Shares rows out. Each list gets what it wants, or else as many as any other."""
    given = list(wanted)
    while sum(given) > room:
        given[given.index(max(given))] -= 1
    return given


def _draw_games(canvas: Canvas, overview: Overview, most: int) -> None:
    for index, game in enumerate(overview.games[:most]):
        for seat, name in enumerate(short_names(canvas.look.words, game.players)):
            name_and_hearts(canvas, 1 + index * ROWS_A_GAME + seat, name, game.life[seat])


def _ranked(_: Translator, leader: Leader, width: int) -> Span:
    left = f"{leader.rank}. "
    room = width - len(left + leader.figure)
    return left + set_cell_size(ranked_name(_, leader.name, leader.kind, room - 1), room) + leader.figure, "text"
