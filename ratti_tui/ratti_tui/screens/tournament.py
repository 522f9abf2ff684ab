"""A tournament's page for a player."""

from textual import on
from textual.app import ComposeResult
from textual.containers import Grid

from ..ports.dialogs import Commands
from ..ports.lobby import Lobby
from ..ports.tournaments import Followed
from ..widgets.heading import Heading, HeadingBar
from ..widgets.podium import Podium
from ..widgets.tournament import Rows, RowsInABox, pairing_rows, standings_row
from ..words import tournaments as words
from ..words.lobby import what_waits
from ..words.tournament_page import status_lines
from .menus import MenuScreen

MOST_ROWS, ALWAYS_IN_VIEW = 60, 9
WIDEST = 110  # as in `ratti.tcss`


class TournamentScreen(MenuScreen):
    def __init__(self, lobby: Lobby, followed: Followed, commands: Commands) -> None:
        super().__init__(commands, lobby.changed)
        self._lobby, self.followed, self._heading, self._podium = lobby, followed, HeadingBar(), Podium()
        self._standings, self._games = RowsInABox(id="standings"), RowsInABox(id="pairings")
        self.boxes = self._standings, self._games

    def compose(self) -> ComposeResult:
        yield from (self._heading, self.notices, self._podium)
        yield Grid(self.menu, self._standings, self._games)
        yield self.hints

    def draw(self) -> None:
        super().draw()
        _, tournament, me = self.words, self.followed.tournament, self._lobby.me.name
        name, placed = words.title(_, tournament.plan.name, tournament.plan.format), words.podium(tournament)
        self._heading.show(Heading(((name, "accent"),), words.terms(_, tournament)[::-1]))
        progress = f"{words.progress_line(_, tournament)}."
        if placed:
            progress += f" {words.winner_line(_, placed)} {words.tie_break_note(_, placed)}"
        own = [(line, "accent" if pressing else "text") for line, pressing in status_lines(_, self._lobby, tournament)]
        self.notices.show([(progress, "bright"), *own])
        self.set_class(bool(placed), "-podium")
        self._podium.show(tournament if placed else None)
        self._standings.show(self._standings_for(me))
        lines = words.pairing_lines(_, tournament)[:MOST_ROWS]
        if self.is_upright:
            lines = tuple(row for line in lines for row in pairing_rows(line, self.app.size.width - 3))
        self._games.show(Rows(_("Pairings"), tuple((line, "text") for line in lines)))

    def what_waits(self) -> str:
        return what_waits(self.words, self._lobby)

    def _standings_for(self, me: str) -> Rows:
        _, tournament = self.words, self.followed.tournament
        places, mine = list(tournament.standings[:MOST_ROWS]), tournament.place_of(me)
        room = max(self._standings.size.height - 2, 1 if self.is_upright else ALWAYS_IN_VIEW)
        if mine and mine not in places[:room]:
            places[room - 1 : room] = [mine]
        width = min(self.app.size.width, WIDEST) // (1 if self.is_upright else 2) - 5
        rows = [
            (
                ("►" if place is mine else " ") + standings_row(_, tournament, place, width),
                "accent" if place is mine else "text",
            )
            for place in places
        ]
        title = _("Standings") if tournament.bouts else _("Players: {count}", count=len(tournament.standings))
        return Rows(title, tuple(rows) or ((_("Nobody has entered yet."), "text"),))

    @on(RowsInABox.Resized)
    def keep_my_line_in_view(self) -> None:
        self.invalidate()

    @on(RowsInABox.Clicked)
    def show_more(self, message: RowsInABox.Clicked) -> None:
        self.run_command("standings" if message.box is self._standings else "watch")
