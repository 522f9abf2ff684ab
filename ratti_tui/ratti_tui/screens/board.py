"""The part that every table shares, played or watched: two robots, their life, the log and the animation."""

from rich.cells import cell_len
from textual.app import ComposeResult

from ratti_engine import View
from ratti_engine.deck_file import standard_deck
from ratti_engine.session import Step
from ratti_engine.signal import Signal

from ..art.canvas import Span, width_of
from ..ports.dialogs import Commands
from ..ports.table import Table
from ..widgets.heading import Heading, HeadingBar
from ..widgets.table import scene
from ..widgets.table.board import Board
from ..widgets.table.commentary import Commentary
from ..widgets.table.playback import Playback
from ..words import story
from ..words.names import short_names
from ..words.series import score_label
from .base import CommandScreen


class BoardScreen(CommandScreen):
    AUTO_FOCUS = ""

    def __init__(self, table: Table, commands: Commands, *signals: Signal) -> None:
        super().__init__(commands, table.changed, *signals)
        self.heading, self.board, self.commentary = HeadingBar(), Board(table), Commentary()

    @property
    def table(self) -> Table:
        return self.board.table

    @property
    def playback(self) -> Playback:
        return self.board.playback

    def compose(self) -> ComposeResult:
        yield self.heading
        yield self.board
        yield self.commentary

    @property
    def with_previews(self) -> bool:
        return self.host.preferences.settings.previews and self.table.allows_previews

    def on_board_resized(self) -> None:
        self.invalidate()

    def advance(self) -> Step:
        """Moves the animation on, sets the alarm for what changes next by itself, and returns the step to show."""
        step = self.board.advance()
        self.redraw_in(self.board.changes_in)
        return step

    def draw_board(self, step: Step, *, mine: bool = False, marks: scene.Marks = (), cursor: int | None = None) -> View:
        """Draws the board and its heading, and returns the view shown."""
        view = self.board.show(step, mine=mine, marks=marks, cursor=cursor)
        self._draw_heading(view, short_names(self.words, self.table.players), mine)
        return view

    def _draw_heading(self, view: View, names: story.Names, mine: bool) -> None:
        _, table = self.words, self.table
        if self.playback.frame:
            status = ("…" if _.touch else _("any key skips"), "muted")
        elif table.is_trial:
            status = (f" {_('LOOKING AHEAD')} ", "accent reverse")
        elif table.pause and table.pause.heading:
            status = (_(table.pause.heading), "accent")
        else:
            status = (story.whose_move(_, names, view, mine), "accent" if mine else "text")
        about = [_(table.label)] if table.label else []
        if table.watchers:
            about.append(_("{count} watching", count=table.watchers))
        if table.deck != standard_deck():
            about.append(_("deck: {name}", name=table.deck.name))
        if table.seat.rated:
            about.append(_("rated"))
        counts = _("pile {pile} · discards {discards}", pile=view.pile_size, discards=len(view.discard))
        left: tuple[Span, ...] = (_("Turn {turn}", turn=view.turn_number), "bright"), (" · ", "frame"), status
        score = [score_label(_, table.series, view, table.home)] if table.series else []
        if self.is_upright:
            left = left[-1:] if table.is_lesson else left  # the lesson's number matters more than the turn's
            pile = _("pile {pile}", pile=view.pile_size)
            self.heading.show(_narrow_heading(left, (*about[:1], *score, pile, *about[1:]), self.app.size.width))
        else:
            self.heading.show(Heading(left, (*about, counts, *score)))


def _narrow_heading(left: tuple[Span, ...], details: tuple[str, ...], width: int) -> Heading:
    """Keeps the status whole, with as many of the details as fit. The turn's number goes if it must."""
    if width_of(left) >= width:
        left = left[-1:]
    kept: list[str] = []
    for detail in details:
        if width_of(left) + cell_len(" · ".join([*kept, detail])) + 4 <= width:
            kept.append(detail)
    return Heading(left, tuple(kept))
