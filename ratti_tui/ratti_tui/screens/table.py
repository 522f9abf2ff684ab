"""The table as a player sees it: the board, the hand, advice, the ending and the panel."""

from collections.abc import Sequence
from functools import partial

from textual import on
from textual.app import ComposeResult

from ratti_engine import View
from ratti_engine.events import Reason

from ..ports.dialogs import Command, Commands, Placement
from ..ports.table import Table
from ..widgets.heading import HeadingBar
from ..widgets.table import guidance, scene
from ..widgets.table.board import FEWEST_ROWS_UPRIGHT
from ..widgets.table.commentary import FIXED_ADVICE_ROWS, Advice, Commentary, Story
from ..widgets.table.ending import EndingWidget
from ..widgets.table.hand import Hand, HandWidget
from ..widgets.table.panel import Panel, SidePanel
from ..widgets.table.robot import RobotWidget
from ..widgets.table.upright import RowsUnderBoard, card_rows, set_rows
from ..words import board, ending, story
from .info import InfoDialog, Subject
from .moving import DECIDING, Asked, MovingScreen


class TableScreen(MovingScreen):
    shows_ending = True  # whether the result takes the hand's place once the game is over

    def __init__(self, table: Table, commands: Commands) -> None:
        super().__init__(table, lambda: self._with_panel(commands()))
        self.hand, self._ending, self._panel = HandWidget(), EndingWidget(), SidePanel()
        self._figures: tuple[object, list[str]] = None, []
        self._subject = Subject.PREVIEW  # the tab that was read last
        self.under_board = RowsUnderBoard()

    def compose(self) -> ComposeResult:
        yield from super().compose()
        yield from (self.hand, self._ending, self.hints)
        if self.is_wide:
            yield self._panel

    async def make_room(self) -> None:
        await self.mount_when_wide(self._panel)

    # What is shown

    def draw(self) -> None:
        if self.is_sending:
            return
        _, table, step = self.words, self.table, self.advance()
        deciding, animating = self.asked in DECIDING, self.playback.busy
        self.present(step)
        marks = scene.choice_marks(_, step.view, self.selection.card, self.with_previews) if deciding else ()
        pointed = self.selection.considered(step.view) if marks else table.suggestion
        if deciding and table.hint:
            marks += scene.hint_marks(_, step.view, table.hint.action)
        view = self.draw_board(step, mine=deciding, marks=marks, cursor=scene.action_slot(step.view, pointed))
        notices = [] if animating else story.notices(_, table)
        ended = self.shows_ending and view.is_over and not animating
        self.set_class(ended, "-ended")
        with_preview = self.with_previews and not animating and not table.pause
        if ended:
            self.draw_story(view, (), None, with_preview)
            notices = [_(self.refusal), *notices] if self.refusal else notices
            self._ending.show(guidance.ending(_, table, view, notices, self._figure_lines()))
        else:
            advice = (
                () if animating else guidance.advice(_, table, view, self.selection, self.refusal, self.with_previews)
            )
            self.draw_story(view, tuple(notices), advice, with_preview)
            hand = guidance.hand(_, table, view, self.selection, animating=animating)
            self.hand.show(hand._replace(upright=self.is_upright))
        self._share_rows((step.seq, table.pause) if (deciding or table.pause) and not animating else None, ended)

    def _share_rows(self, decision: object | None, ended: bool) -> None:
        """Gives what is under an upright board the rows that it needs."""
        words = hand = result = None
        if self.is_upright:
            width, height = self.app.size
            room = height - 1 - self.hints.outer_size.height
            if ended:
                spare = room - FEWEST_ROWS_UPRIGHT
                result = min(self._ending.rows_needed(width), spare)
                words = min(spare - result, 2 + spare // 8)
            else:
                hand = (self.hand.model or Hand()).rows_needed(width, card_rows(room))
                needed = (self.commentary.model or Story()).rows_needed(width)
                words = self.rows_for_words(room, needed, hand, decision)
        for widget, rows in ((self.commentary, words), (self.hand, hand), (self._ending, result)):
            set_rows(widget, rows)

    def rows_for_words(self, room: int, needed: int, hand: int, decision: object | None) -> int:
        return self.under_board.share(room, needed + hand, decision) - hand

    def tell(self, told: Story) -> None:
        self.commentary.show(told._replace(upright=self.is_upright))

    def draw_story(self, view: View, notices: tuple[str, ...], advice: Advice | None, with_preview: bool) -> None:
        """Fills the lines under the board, and the side panel of a wide window."""
        _, table = self.words, self.table
        remarks = table.chat.remarks if table.chat else []
        if self.is_wide:
            preview = guidance.whole_preview(_, table, view, self.selection) if with_preview else ()
            talk = tuple((story.remark_text(_, remark), story.TALK_INK) for remark in remarks) if table.chat else None
            self._panel.show(Panel(preview, guidance.odds(_, table, view), self.board.story_so_far(), talk))
            self.commentary.show(Story(pinned=notices, advice=advice, advice_rows=FIXED_ADVICE_ROWS))
            return
        footer = ""
        if (self.has_class("-roomy") or self.has_class("-large")) and not view.is_over:
            footer = board.unseen_line(_, view)
        told = self.board.story_so_far(remarks)
        if self.has_class("-ended") and self.has_class("-compact"):  # one row is left, and talk needs it most
            told = told._replace(lines=tuple(line for line in told.lines[-1:] if line.ink == story.TALK_INK))
        elif self.has_class("-ended") and view.reason is Reason.DESTROYED:  # the ending below says who won
            verdict = next((line for line in reversed(told.lines) if line.ink != story.TALK_INK), None)
            told = told._replace(lines=tuple(line for line in told.lines if line is not verdict))
        self.tell(told._replace(pinned=notices, footer=footer, advice=advice))

    def _figure_lines(self) -> list[str]:
        if self._figures[0] != (summed_up := (self.words, self.table.players, self.table.step().seq)):
            self._figures = summed_up, ending.figure_lines(self.words, self.table)
        return self._figures[1]

    # The panel

    def _with_panel(self, commands: Sequence[Command]) -> list[Command]:
        """Adds the panel to a table's commands, after those of the game itself."""
        panel = Command("info", "i", self.words("info"), self._open_panel, Placement.HINTS)
        index = next((index for index, command in enumerate(commands) if command.word == "settings"), len(commands))
        return [*commands[:index], panel, *commands[index:]]

    async def _open_panel(self, subject: Subject | None = None) -> None:
        """Opens the panel at that tab. By default that is what the window could not fit, or the tab read last."""
        if subject is None:
            subject = Subject.DETAILS if self.view.is_over or self.commentary.cuts_notices_short else self._subject
        panel = InfoDialog(self.table, self.selection, subject)

        def remember(_answer: None) -> None:
            self._subject = panel.subject

        self.app.push_screen(panel, remember)

    def _read_by_mouse(self, subject: Subject) -> None:
        self.choose_by_mouse(Command(subject, "", "", partial(self._open_panel, subject)))

    @on(Commentary.AdviceClicked)
    def follow_advice(self) -> None:
        if self.table.pause:
            self.app.simulate_key("enter")
        elif self.table.may_move:
            self.read_preview()

    @on(SidePanel.PreviewWanted)
    def read_preview(self) -> None:
        self._read_by_mouse(Subject.PREVIEW)

    @on(EndingWidget.Clicked)
    @on(Commentary.NoticesWanted)
    def read_details(self) -> None:
        self._read_by_mouse(Subject.DETAILS)

    @on(RobotWidget.Inspected)
    def inspect_slots(self, message: RobotWidget.Inspected) -> None:
        """Opens the panel. A finger with a card has more likely missed, or thinks that a weapon goes on the enemy."""
        if self.by_touch and self.asked is Asked.A_SLOT:
            self.pick_slot(RobotWidget.SlotPicked(message.slot, message.click))
        else:
            self._read_by_mouse(Subject.ROBOTS)

    @on(HeadingBar.DetailsClicked)
    @on(SidePanel.CardsWanted)
    def inspect_discards(self) -> None:
        self._read_by_mouse(Subject.CARDS)

    @on(Commentary.LogWanted)
    def read_log(self) -> None:
        self._read_by_mouse(Subject.LOG)
