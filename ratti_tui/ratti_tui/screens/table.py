"""The table as a player has it: the board, the hand, advice and keys."""

import time
from collections.abc import Callable, Sequence
from enum import Enum, auto
from functools import partial

from textual import events, on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.timer import Timer

from ratti_engine import Action, Card, Cheese, View
from ratti_engine.actions import CHEESE_CHOICES, DRAW, ROTATE
from ratti_engine.cards import SLOTS
from ratti_engine.errors import RattiError

from ..ports.dialogs import Command, Commands, Placement
from ..ports.table import Table
from ..terminal.key_guard import REPEAT_GAP, KeyGuard, Verdict
from ..widgets.heading import HeadingBar
from ..widgets.key_hints import KeyHints
from ..widgets.table import guidance, scene
from ..widgets.table.commentary import FIXED_ADVICE_ROWS, Advice, Commentary, Story
from ..widgets.table.ending import EndingWidget
from ..widgets.table.hand import HandWidget
from ..widgets.table.panel import Panel, SidePanel
from ..widgets.table.robot import RobotWidget
from ..widgets.table.selection import Selection, kinds_in_hand
from ..words import board, ending, story
from ..words.names import short_names
from .base import ALWAYS_AT_HAND, Key
from .board import BoardScreen
from .info import InfoDialog, Subject


class Asked(Enum):
    """What the table wants of the player now."""

    NOTHING = auto()
    TO_GO_ON = auto()
    A_MOVE = auto()
    A_SLOT = auto()
    CHEESE_STEPS = auto()


_DECIDING = (Asked.A_MOVE, Asked.A_SLOT, Asked.CHEESE_STEPS)
Choice = Callable[[View], Action | None]  # what a key or a click does; it returns the move, if it completes one


def _always(action: Action) -> Choice:
    return lambda view: action


class TableScreen(BoardScreen):
    def __init__(self, table: Table, commands: Commands) -> None:
        super().__init__(table, lambda: self._with_panel(commands()))
        self.urgent = table.seat.index is not None
        self._hand, self._ending = HandWidget(), EndingWidget()
        self._panel = SidePanel()
        self._figures: tuple[object, list[str]] = None, []
        self._selection, self._guard = Selection(), KeyGuard()
        self._opened_at = time.perf_counter()
        self._verdict, self._input = Verdict.IGNORE, ""  # of the latest key or click
        self._skipped = False  # that one only ended an animation
        self._doubtful: tuple[str, Callable[[], None], Timer] | None = None
        self._subject = Subject.PREVIEW  # the tab that was read last
        self._sending = False
        self._refusal: RattiError | None = None

    def compose(self) -> ComposeResult:
        yield from super().compose()
        yield from (self._hand, self._ending, self.hints)
        if self.is_wide:
            yield self._panel

    async def make_room(self) -> None:
        await self.mount_when_wide(self._panel)

    # What is shown

    @property
    def _view(self) -> View:
        return self.table.step().view

    @property
    def _asked(self) -> Asked:
        if self.playback.busy or not (self.table.pause or self.table.may_move):
            return Asked.NOTHING
        if self.table.pause:
            return Asked.TO_GO_ON
        if self._view.cheese is not None:
            return Asked.CHEESE_STEPS
        return Asked.A_SLOT if self._selection.card else Asked.A_MOVE

    def invalidate(self) -> None:
        if not self._sending:  # `ask` redraws once the move has been taken or refused
            super().invalidate()

    def draw(self) -> None:
        if self._sending:
            return
        _, table, settings, step = self.words, self.table, self.host.preferences.settings, self.advance()
        deciding, animating = self._asked in _DECIDING, self.playback.busy
        if self._guard.present((step.seq, deciding, table.pause, animating), time.perf_counter()):
            self._selection.clear()
            self._refusal = None
            if deciding and settings.bell and not table.is_trial:
                self.app.bell()
        marks = scene.choice_marks(_, step.view, self._selection.card, settings.previews) if deciding else ()
        pointed = self._selection.considered(step.view) if marks else table.suggestion
        if deciding and table.hint:
            marks += scene.hint_marks(_, step.view, table.hint.action)
        view = self.draw_board(step, mine=deciding, marks=marks, cursor=scene.action_slot(step.view, pointed))
        notices = [] if animating else story.notices(_, table)
        ended = view.is_over and not animating
        self.set_class(ended, "-ended")
        with_preview = settings.previews and not animating and not table.pause
        if ended:
            self._draw_story(view, (), None, with_preview)
            notices = [_(self._refusal), *notices] if self._refusal else notices
            self._ending.show(guidance.ending(_, table, view, notices, self._figure_lines()))
        else:
            advice = (
                () if animating else guidance.advice(_, table, view, self._selection, self._refusal, settings.previews)
            )
            self._draw_story(view, tuple(notices), advice, with_preview)
            self._hand.show(guidance.hand(_, table, view, self._selection, animating=animating))

    def _draw_story(self, view: View, notices: tuple[str, ...], advice: Advice | None, with_preview: bool) -> None:
        _, table = self.words, self.table
        remarks = table.chat.remarks if table.chat else []
        if self.is_wide:
            preview = guidance.whole_preview(_, table, view, self._selection) if with_preview else ()
            talk = tuple((story.remark_text(_, remark), "good") for remark in remarks) if table.chat else None
            self._panel.show(Panel(preview, guidance.odds(_, table, view), self.story_so_far(), talk))
            self.commentary.show(Story(pinned=notices, advice=advice, advice_rows=FIXED_ADVICE_ROWS))
            return
        footer = ""
        if (self.has_class("-roomy") or self.has_class("-large")) and not view.is_over:
            footer = (
                f"{board.unseen_line(_, view)} {board.flip_line(_, short_names(_, table.players), view, table.home)}"
            )
        told = self.story_so_far(remarks)
        if self.has_class("-ended") and self.has_class("-compact"):  # one row is left, and talk needs it most
            told = told._replace(lines=tuple(line for line in told.lines[-1:] if line.ink == "good"))
        self.commentary.show(told._replace(pinned=notices, footer=footer, advice=advice))

    def what_waits(self) -> str:
        _, seat = self.words, self.table.seat
        if seat.index is None or seat.is_over:
            return ""
        return _("Your game waits for your move!") if self.table.may_move else _("You are in a game.")

    def _figure_lines(self) -> list[str]:
        if self._figures[0] != (summed_up := (self.words, self.table.players, self.table.step().seq)):
            self._figures = summed_up, ending.figure_lines(self.words, self.table)
        return self._figures[1]

    # Whether a key or a click counts

    def is_harmless(self, binding: Binding) -> bool:
        return self.word_of(binding) == "talk"

    def on_key(self, event: events.Key) -> None:
        if event.time < self._opened_at:  # it was meant for whatever was on the screen before
            event.stop().prevent_default()
        else:
            self._judge(event.key, event.time)

    def _judge(self, what: str, when: float, repeated: bool = False) -> None:
        """Notes whether a key or a click was meant, and skips any animation. Each comes here before its action."""
        self._settle_doubt(repeated_input=what)
        self._input, self._verdict = what, self._guard.judge(what, when, repeated)
        self._skipped = self.playback.busy and not self.table.is_recording
        if self.playback.busy:
            self.playback.skip()
            self.redraw()
        elif self._redraw_due:
            self.read_keys()

    def _if_meant(self, act: Choice) -> None:
        """Acts on the decision that is showing, unless the key is left over from an earlier one."""
        if self._skipped or self._verdict is Verdict.IGNORE:
            return
        decide = partial(self._decide, act, self.table.step().seq)
        if self._verdict is Verdict.WAIT:
            self._doubtful = self._input, decide, self.set_timer(REPEAT_GAP, self._settle_doubt)
        else:
            decide()

    def _settle_doubt(self, repeated_input: str | None = None) -> None:
        """Acts on a key that may have been held down, unless it has just come again."""
        if self._doubtful:
            (what, decide, timer), self._doubtful = self._doubtful, None
            if repeated_input is not None:
                timer.stop()
            if what != repeated_input:
                decide()

    def _decide(self, act: Choice, seq: int) -> None:
        if not self.is_asking or self._asked is Asked.NOTHING or seq != self.table.step().seq:
            return
        self._refusal = None
        if action := act(self._view):
            self._sending = True
            self.choose(Command("move", "", "", partial(self._send, action, seq)))
        else:
            self.redraw()

    async def _send(self, action: Action, seq: int) -> None:
        try:
            await self.table.move(action, seq)
        except RattiError as refusal:
            self._refusal = refusal
            self._selection.clear()
        finally:
            self._sending = False

    # Keys

    def offer_keys(self) -> list[Key]:
        keys = [Key(names, hint, partial(self._if_meant, act)) for names, hint, act in self._choices()]
        for command in self.commands.values():
            if self.playback.busy and command.place is Placement.ENDING:
                keys.append(self.key_for(command)._replace(hint=""))
            elif not (command.move and self._selection.card):
                keys.append(self.key_for(command))
        hint = "" if self.table.is_trial else self.words("menu")
        return [*keys, Key("m", hint, self._open_menu)]

    def _choices(self) -> list[tuple[str, str, Choice]]:
        """Returns the keys that answer what is being asked, each with its hint and its effect."""
        _, view, selection, asked = self.words, self._view, self._selection, self._asked
        if asked not in _DECIDING:
            pause = self.table.pause if asked is Asked.TO_GO_ON else None
            return [("enter space", _(pause.button), self._proceed)] if pause else []
        preview = "" if asked is Asked.A_MOVE else _("preview")
        choices: list[tuple[str, str, Choice]] = [
            ("left up", preview, partial(selection.move_cursor, -1)),
            ("right down tab", preview, partial(selection.move_cursor, 1)),
            ("enter", "", selection.confirm),
        ]
        if asked is Asked.CHEESE_STEPS:
            return choices + [(str(cheese.steps), _("steps"), _always(cheese)) for cheese in CHEESE_CHOICES]
        if asked is Asked.A_SLOT:
            choices += [(str(slot), _("slot"), partial(selection.at_slot, slot)) for slot in range(SLOTS)]
        else:
            cards = enumerate(kinds_in_hand(view)[:9], 1)
            choices += [(str(number), _("card"), partial(selection.pick, card)) for number, card in cards]
        hinted = asked is Asked.A_MOVE
        may_draw = DRAW in view.legal_actions() and not self.table.is_trial
        return [
            *choices,
            ("d", _("draw") if hinted and may_draw else "", _always(DRAW)),
            ("r", _("rotate") if hinted else "", _always(ROTATE)),
            ("escape backspace", _("cancel") if selection.card else "", lambda view: selection.clear()),
        ]

    def _proceed(self, view: View) -> None:
        if pause := self.table.pause:
            pause.proceed()

    def run_command(self, word: str) -> None:
        if word in self.commands and (move := self.commands[word].move):
            self._if_meant(_always(move))
        elif not self._skipped or word in ALWAYS_AT_HAND or self.table.is_trial:
            super().run_command(word)

    def _open_menu(self) -> None:
        self._skipped, self._verdict = False, Verdict.ACCEPT
        self.open_menu(self.words("Menu"), list(self.commands.values()))

    # The panel

    def _with_panel(self, commands: Sequence[Command]) -> list[Command]:
        """Adds the panel to a table's commands, after those of the game itself."""
        panel = Command("info", "i", self.words("info"), self._open_panel, Placement.HINTS)
        index = next((index for index, command in enumerate(commands) if command.word == "settings"), len(commands))
        return [*commands[:index], panel, *commands[index:]]

    async def _open_panel(self, subject: Subject | None = None) -> None:
        """Opens the panel at that tab. By default that is what the window could not fit, or the tab read last."""
        if subject is None:
            subject = Subject.DETAILS if self._view.is_over or self.commentary.cuts_notices_short else self._subject
        panel = InfoDialog(self.table, self._selection, subject)

        def remember(_answer: None) -> None:
            self._subject = panel.subject

        self.app.push_screen(panel, remember)

    # The mouse

    def _judge_click(self, what: str, click: events.Click) -> None:
        self._judge(f"click {what}", self.host.input_time, repeated=click.chain > 1)

    def _read_by_mouse(self, subject: Subject) -> None:
        self._judge(subject, self.host.input_time)
        if not self._skipped:
            self.choose(Command("info", "", "", partial(self._open_panel, subject)))

    @on(RobotWidget.SlotPicked)
    def pick_slot(self, message: RobotWidget.SlotPicked) -> None:
        self._judge_click(f"slot {message.slot}", message.click)
        if self._asked in _DECIDING:
            self._if_meant(partial(self._selection.at_slot, message.slot))

    @on(HandWidget.Picked)
    def pick_from_hand(self, message: HandWidget.Picked) -> None:
        self._judge_click(str(message.value), message.click)
        if isinstance(message.value, Card) and self._asked in _DECIDING:
            self._if_meant(partial(self._selection.pick, message.value))
        elif isinstance(message.value, Cheese) and self._asked is Asked.CHEESE_STEPS:
            self._if_meant(_always(message.value))

    @on(HandWidget.ButtonPressed)
    def press_button(self, message: HandWidget.ButtonPressed) -> None:
        self._judge_click("button", message.click)
        if self._asked is Asked.TO_GO_ON:
            self._if_meant(self._proceed)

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
    def inspect_slots(self) -> None:
        self._read_by_mouse(Subject.ROBOTS)

    @on(HeadingBar.DetailsClicked)
    @on(SidePanel.CardsWanted)
    def inspect_discards(self) -> None:
        self._read_by_mouse(Subject.CARDS)

    @on(Commentary.LogWanted)
    def read_log(self) -> None:
        self._read_by_mouse(Subject.LOG)

    def on_key_hints_clicked(self, message: KeyHints.Clicked) -> None:
        if message.key.isdigit():  # a range, which stands for whatever the cursor is on
            message.key = "right" if self._asked is Asked.A_MOVE else "enter"
        if message.repeated and not self.table.is_recording:
            message.prevent_default()  # a double click is one move

    def on_mouse_scroll_up(self) -> None:
        self.app.simulate_key("up")

    def on_mouse_scroll_down(self) -> None:
        self.app.simulate_key("down")
