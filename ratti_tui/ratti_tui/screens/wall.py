"""The screens for a wall, the lobby's and a tournament's: a banner over up to four games and a panel."""

import time
from collections.abc import Sequence
from typing import Any, NamedTuple

from textual import events
from textual.app import ComposeResult
from textual.containers import Container, Grid, Horizontal
from textual.geometry import Size

from ratti_engine.record import PlayerKind
from ratti_values.tournaments import Stage

from ..art.canvas import paragraph
from ..art.look import Look
from ..ports.dialogs import Commands
from ..ports.lobby import Lobby
from ..ports.table import Table
from ..ports.tournaments import Followed
from ..widgets.figures import Logo
from ..widgets.picture import PictureWidget
from ..widgets.wall.banner import Banner, BannerWidget, rows_under_title
from ..widgets.wall.club import ClubPanel
from ..widgets.wall.code import LEAST_BESIDE, Code, CodeWidget, is_always_shown, size_of
from ..widgets.wall.game import LARGE, WHOLE_SCORE, WallGame
from ..widgets.wall.tournament import Sheet, TournamentSheet, headline
from ..words import tournaments as words
from ..words.lobby import open_tournament_lines
from ..words.names import GAME_TITLE
from .base import CommandScreen, size_class

PAGE_SECONDS = 8
GUTTER = 4  # as in `ratti.tcss`
GAME_WIDTH, GAME_ROWS = 60, 14  # the least
UPRIGHT_GAME_ROWS = 22  # the least, with the lines above and below the board
TWO_ROWS_OF_GAMES, LARGE_BANNER = 39, 16  # rows
ROOM_FOR_ALL_NOTES = 8  # a banner's rows, below which the host's line replaces the club's notice
UNDER_CODE = 4, 12  # a panel's rows: the least, and what the banner's large letters leave it


class Arrangement(NamedTuple):
    """How a wall shares its window out."""

    columns: int  # of games
    rows: int
    panel: int  # its width, which is 0 where the games leave no room
    banner: int  # the most rows that it may take
    scale: int  # of the banner's letters, which is that of the players' names
    code: Code | None = None


class WallScreen(CommandScreen):
    """A wall. A subclass says how narrow its panel may be, and fills the panel and the banner."""

    AUTO_FOCUS = ""
    KEPT_FOR_PANEL = 0  # columns, which no game may take
    PANEL_WIDTHS = 30, 44  # the least and the most, beside games

    def __init__(self, lobby: Lobby, commands: Commands, panel: PictureWidget[Any], *, with_hints: bool) -> None:
        super().__init__(commands, lobby.changed)
        self.lobby, self.panel, self._banner, self._grid = lobby, panel, BannerWidget(), Grid(id="games")
        self._foot = ClubPanel(id="foot")  # stands in for a panel that has no room
        self._code = CodeWidget()
        self._side = Container(self._code, panel, id="side")
        self._offered: Sequence[Table] = ()
        self.tables: Sequence[Table] = ()  # those of them that are shown
        self._games: list[WallGame] = []
        self._room = self._count = 0
        self._laid_out: Arrangement | None = None
        self.hints.display = with_hints and not self.by_touch
        self._is_in_a_hand = with_hints and self.by_touch  # someone in the lobby asked to watch, and needs no code

    @classmethod
    def most_games(cls, size: Size, lobby: Lobby, look: Look) -> int:
        if size_class(size) == "-upright":
            return int(not cls.KEPT_FOR_PANEL)
        kept = max(cls.KEPT_FOR_PANEL, cls._kept_for_code(size, lobby, look))
        columns = max(0, min(2, (size.width - kept) // GAME_WIDTH))
        return columns * (1 + (size.height >= TWO_ROWS_OF_GAMES))

    @property
    def _most_games_now(self) -> int:
        return self.most_games(self.app.size, self.lobby, self.host.look)

    @staticmethod
    def _kept_for_code(size: Size, lobby: Lobby, look: Look) -> int:
        """Returns the columns that the lobby's code needs. A tournament's panel is wider than its code anyway."""
        url = lobby.way_in().to_scan
        return size_of(url).width if url and is_always_shown(size) and not look.ascii_only else 0

    @property
    def command(self) -> str:
        """The command that its code leads to."""
        return ""

    def banner(self, room: int, scale: int) -> Banner:
        raise NotImplementedError

    def draw_panel(self, arrangement: Arrangement) -> float | None:
        """Fills the panel, and returns the seconds until it changes by itself."""
        raise NotImplementedError

    def compose(self) -> ComposeResult:
        yield from (self._banner, Horizontal(self._grid, self._side, id="stage"), self._foot, self.hints)

    def show(self, tables: Sequence[Table]) -> None:
        self.tables = self._offered = tuple(tables)
        self._room = max(len(tables), self._most_games_now)
        self._signals = (self.lobby.changed, *(table.changed for table in tables))
        if self.is_mounted:
            self.retire()
            self.follow(*self._signals)

    async def make_room(self) -> None:
        self.invalidate()

    def on_board_resized(self) -> None:
        self.invalidate()

    def draw(self) -> None:
        if self._room != self._most_games_now and not self.is_too_small:
            self.run_command("refit")
        arrangement = self._choose_tables()
        self._lay_out(arrangement)
        banner = self.banner(arrangement.banner, arrangement.scale)
        while banner.notes and self._crowds_the_game(banner):
            banner = banner._replace(notes=banner.notes[:-1])
        rows = self._rows_of(banner)
        width, height = self.app.size - (arrangement.panel, rows + self.hint_rows)
        self._banner.styles.height = rows + height % arrangement.rows  # so that all games are as high
        self._banner.show(banner)
        self._foot.display = not arrangement.panel and arrangement.rows == 1 and height != WHOLE_SCORE.height
        self._foot.show(self.lobby.overview if self._foot.display else None)
        size = Size((width + GUTTER) // arrangement.columns - GUTTER, height // arrangement.rows - self._foot.display)
        for game in self._games:
            game.fit_to(size)
            game.draw()
        alarms = [self.draw_panel(arrangement), *(game.board.changes_in for game in self._games)]
        self.redraw_in(min((seconds for seconds in alarms if seconds is not None), default=None))

    def _rows_of(self, banner: Banner) -> int:
        return 1 + len(rows_under_title(self.words, banner, self.app.size.width))

    def _crowds_the_game(self, banner: Banner) -> bool:
        """Says whether a banner, whose lines wrap in an upright window, leaves too few rows for the board."""
        if not (self.is_upright and self.tables):
            return False
        return self._rows_of(banner) + UPRIGHT_GAME_ROWS + self.hint_rows > self.app.size.height

    def _choose_tables(self) -> Arrangement:
        """Shows every table on offer, except an exhibition that would take the code's room."""
        is_exhibition = all(player.kind is PlayerKind.BOT for table in self._offered for player in table.players)
        if is_exhibition and not (self._is_in_a_hand or is_always_shown(self.app.size)):
            self.tables = ()
            if (arrangement := self._with_code(self._arrangement())).code:
                return arrangement
        self.tables = self._offered
        return self._with_code(self._arrangement())

    def _arrangement(self) -> Arrangement:
        (width, height), count = self.app.size, len(self.tables)
        if not count:
            room = min(height - 10, height * 3 // 5) if self.is_inviting else height * 2 // 5
            return Arrangement(1, 1, width, room, 1 + (height >= LARGE.height))
        if self.is_upright:
            return Arrangement(1, 1, 0, height // 5, 1)
        rows = 2 if count > 1 and height >= TWO_ROWS_OF_GAMES else 1
        columns, (least, most) = -(-count // rows), self.PANEL_WIDTHS
        least = max(least, self._kept_for_code(self.app.size, self.lobby, self.host.look))
        spare = width - columns * GAME_WIDTH
        panel = (
            max(least, min(most, spare - GUTTER * (columns - 1), width // 4 + self.KEPT_FOR_PANEL // 2))
            if spare >= least
            else 0
        )
        is_large = count == 1 and width - panel >= LARGE.width and height >= LARGE.height + LARGE_BANNER
        room = min(height - rows * GAME_ROWS - 1, LARGE_BANNER if is_large else max(9, height // (2 + rows)))
        return Arrangement(columns, rows, panel, room, 1 + is_large)

    def _with_code(self, plain: Arrangement) -> Arrangement:
        """Adds the QR code, if it is wanted and fits whole. It takes rows from the banner's large letters."""
        url = self.lobby.way_in(self.command).to_scan
        if not url or self.host.look.ascii_only or not (self.is_idle or is_always_shown(self.app.size)):
            return plain
        size = size_of(url)
        is_beside = not self.tables and plain.panel >= size.width + LEAST_BESIDE
        least, wanted = (0, 0) if is_beside else UNDER_CODE
        free = self.app.size.height - self.hint_rows - size.height
        room = max(1, min(plain.banner, free - wanted))
        rows = self._rows_of(self.banner(room, plain.scale))
        if size.width > plain.panel or rows + least > free:
            return plain
        return plain._replace(banner=room, code=Code(url, is_beside))

    @property
    def hint_rows(self) -> int:
        return self.hints.display * (1 + self.is_upright)

    @property
    def is_idle(self) -> bool:
        """Whether it has no play to show, and so can spare room for its code."""
        return not self.tables

    @property
    def is_inviting(self) -> bool:
        """Whether the way to join matters more than the panel."""
        return False

    def _lay_out(self, arrangement: Arrangement) -> None:
        """Gives each table a place. Widgets are reused, since every wall changes its games at the same moment."""
        while len(self._games) > len(self.tables):
            self._games.pop().remove()
        for place, table in enumerate(self.tables):
            if place == len(self._games):
                self._games.append(WallGame(table))
                self._grid.mount(self._games[-1])
            elif self._games[place].board.table is not table:
                self._games[place].board.set_table(table)
        if arrangement != self._laid_out or len(self.tables) != self._count:
            self._laid_out, self._count = arrangement, len(self.tables)
            self.set_class(not self.tables, "-no-games")
            self._grid.display, self._side.display = bool(self.tables), bool(arrangement.panel)
            self._grid.styles.grid_size_columns = arrangement.columns
            self._grid.styles.grid_size_rows = arrangement.rows
            self._grid.set_class(len(self.tables) == 3, "-three")
            self._side.styles.width = arrangement.panel
            self._place_code(arrangement.code)

    def _place_code(self, code: Code | None) -> None:
        self._code.display = code is not None
        self.set_class(code is not None, "-with-code")
        self._side.set_class(code is not None and code.is_beside_panel, "-in-a-row")
        if code:
            self._code.styles.width = code.size.width if code.is_beside_panel else "100%"
            self._code.styles.height = code.size.height
            self._code.show(code)

    def on_key(self, event: events.Key) -> None:
        for game in self._games:
            game.board.playback.skip()
        self.invalidate()


class LobbyWallScreen(WallScreen):
    def __init__(self, lobby: Lobby, commands: Commands, *, with_hints: bool) -> None:
        super().__init__(lobby, commands, ClubPanel(), with_hints=with_hints)
        self._logo = Logo()

    def compose(self) -> ComposeResult:
        banner, *rest = super().compose()
        yield from (banner, self._logo, *rest)

    def banner(self, room: int, scale: int) -> Banner:
        club = self.lobby.overview.club
        tournament = [(line, "accent reverse") for line in open_tournament_lines(self.words, self.lobby)]
        notes = ((club.notice, "bright"), *tournament)
        title, members_only = club.name or GAME_TITLE, self.lobby.members_only
        return Banner(title, self.lobby.way_in(on_wall=True), club.name, True, notes, room, scale, members_only)

    def draw_panel(self, arrangement: Arrangement) -> None:
        self._logo.display = not self.tables and self.app.size.height >= 24 and self._has_room_for_logo(arrangement)
        self.panel.show(self.lobby.overview if arrangement.panel else None)

    def _has_room_for_logo(self, arrangement: Arrangement) -> bool:
        if (code := arrangement.code) is None:
            return True
        under = 0 if code.is_beside_panel else UNDER_CODE[self.is_upright]
        above = sum(each.styles.height.value for each in (self._banner, self._logo) if each.styles.height)
        above += self._logo.styles.margin.height
        return above + code.size.height + under + self.hint_rows <= self.app.size.height


class TournamentWallScreen(WallScreen):
    KEPT_FOR_PANEL = 58
    PANEL_WIDTHS = KEPT_FOR_PANEL, 80

    def __init__(self, lobby: Lobby, followed: Followed, commands: Commands, *, with_hints: bool) -> None:
        super().__init__(lobby, commands, TournamentSheet(), with_hints=with_hints)
        self.followed = followed

    @property
    def command(self) -> str:
        return self.followed.tournament.command

    @property
    def is_idle(self) -> bool:
        return self.is_inviting

    @property
    def is_inviting(self) -> bool:
        return self.followed.tournament.stage is Stage.OPEN

    def banner(self, room: int, scale: int) -> Banner:
        _, tournament = self.words, self.followed.tournament
        progress = (words.progress_line(_, tournament), words.tie_break_note(_, words.podium(tournament)))
        about = " · ".join(filter(None, (*progress, *words.terms(_, tournament)[: 3 * self.is_inviting])))
        club, host_line = self.lobby.overview.club, words.host_line_label(_, tournament)
        notice = "" if host_line and room < ROOM_FOR_ALL_NOTES else club.notice
        notice_rows = len(paragraph(notice, self.app.size.width - 2, 2)) if notice and self.app.size.height >= 24 else 0
        return Banner(
            " · ".join(filter(None, (words.title(_, tournament.plan.name, tournament.plan.format), club.name))),
            self.lobby.way_in(tournament.command, on_wall=True) if tournament.takes_entries else None,
            headline(_, tournament, self.app.size.width - 2),
            self.is_inviting,
            ((about, "bright"), (host_line, "accent reverse"), (notice, "text")),
            room if self.is_inviting else min(room, self.app.size.height // 4 + notice_rows),
            scale if self.app.size.height >= TWO_ROWS_OF_GAMES else 1,
            self.lobby.members_only,
        )

    def draw_panel(self, arrangement: Arrangement) -> float:
        page, elapsed = divmod(time.monotonic(), PAGE_SECONDS)
        self.panel.show(Sheet(self.followed.tournament, int(page), not self.tables))
        return PAGE_SECONDS - elapsed
