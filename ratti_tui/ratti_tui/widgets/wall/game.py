"""One game on a wall: its score in large letters, its board, and a line about it."""

from rich.cells import cell_len
from textual.containers import Vertical
from textual.geometry import Size

from ratti_engine import View
from ratti_engine.session import Step

from ...art.canvas import Span, fit
from ...ports.table import Table
from ...words.names import short_names
from ...words.story import verdict
from ..heading import Heading, HeadingBar
from ..host import host_of
from ..table.board import Board
from .scoreboard import Scoreboard, Scoreline, Scorer

WHOLE_SCORE = Size(60, 17)  # below which only the names are large
LARGE = Size(140, 36)  # from which the score's letters are doubled


class WallGame(Vertical):
    """Fits itself to any room from 58x14 up, or upright from 40x21.

    Its screen calls `draw` as it would a `Board`'s `advance` and `show`.
    """

    BLANK = True  # its children cover it

    def __init__(self, table: Table) -> None:
        self._scoreboard, self.board, self._caption = Scoreboard(), Board(table, to_the_second=True), HeadingBar()
        super().__init__(self._scoreboard, self.board, self._caption)
        self._host = host_of(self)

    def fit_to(self, size: Size) -> None:
        """Chooses how much of the score is in large letters."""
        self.set_class(size.width < WHOLE_SCORE.width or size.height < WHOLE_SCORE.height, "-low")
        self.set_class(size.width >= LARGE.width and size.height >= LARGE.height, "-large")

    def draw(self) -> None:
        board = self.board
        step = board.advance()
        view = board.show(step)
        self._scoreboard.show(self._score(step, view))
        self._caption.show(self._about(view))
        board.table.shown_steps = board.playback.position - int(board.playback.frame is not None)

    def _score(self, step: Step, view: View) -> Scoreline:
        _ = self._host.look.words
        names = short_names(_, self.board.table.players)
        first, second = (
            Scorer(names[seat], view.robots[seat].life, self.board.clock_text(step, seat), view.to_act == seat)
            for seat in (0, 1)
        )
        result = verdict(_, names, view.winner, view.reason)[0] if view.reason else ""
        return Scoreline((first, second), result, view.winner, self._latest() if self.board.is_upright else None)

    def _latest(self) -> Span:
        """Words the table's notice, or else the last thing that happened."""
        said = [(self._host.look.words(notice), "accent") for notice in self.board.table.notices()]
        said = said or [(line.text, line.ink) for line in self.board.story_so_far().lines[-1:]]
        return said[0] if said else ("", "text")

    def _about(self, view: View) -> Heading:
        """Words the turn, and the latest news unless the scoreboard has it."""
        _, table = self._host.look.words, self.board.table
        turn, label = _("Turn {turn}", turn=view.turn_number), _(table.label) if table.label else ""
        text, ink = ("", "text") if self.board.is_upright else self._latest()
        room = self.size.width - cell_len(turn) - 4 - (0 if table.notices() else cell_len(label) + 3)
        return Heading(((f"{turn}  ", "bright"), (fit(text, room), ink)), (label,))
