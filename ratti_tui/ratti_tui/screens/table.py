"""The table as a player has it: the board, the hand, advice and keys."""

import time
from collections.abc import Callable
from enum import Enum, auto
from functools import partial
from typing import ClassVar

from textual import actions, events, on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.cache import LRUCache
from textual.timer import Timer

from ratti_engine import Action, Card, Cheese, View
from ratti_engine.actions import DRAW, ROTATE
from ratti_engine.cards import SLOTS
from ratti_engine.errors import RattiError

from ..i18n import N_
from ..ports.frontend import Command, Commands
from ..ports.table import Feature, Table
from ..terminal.key_guard import REPEAT_GAP, KeyGuard, Verdict
from ..widgets.heading import HeadingBar
from ..widgets.key_hints import KeyHint, KeyHints
from ..widgets.table import guidance, scene
from ..widgets.table.commentary import FIXED_ADVICE_ROWS, Advice, Commentary, Story
from ..widgets.table.ending import EndingWidget
from ..widgets.table.hand import HandWidget
from ..widgets.table.panel import Panel, SidePanel
from ..widgets.table.robot import RobotWidget
from ..widgets.table.selection import Selection, kinds_in_hand
from ..words import board, ending, previews, story
from ..words.names import short_names
from .base import command_key
from .board import BoardScreen
from .dialogs import TextDialog


class Asked(Enum):
    """What the table wants of the player now."""

    NOTHING = auto()
    TO_GO_ON = auto()
    A_MOVE = auto()
    A_SLOT = auto()
    CHEESE_STEPS = auto()


_DECIDING = (Asked.A_MOVE, Asked.A_SLOT, Asked.CHEESE_STEPS)
_ACTIVE_WHEN = {
    "proceed": (Asked.TO_GO_ON,),
    "draw": (Asked.A_MOVE, Asked.A_SLOT),
    "rotate": (Asked.A_MOVE, Asked.A_SLOT),
    "card": (Asked.A_MOVE,),
    "slot": (Asked.A_SLOT,),
    "steps": (Asked.CHEESE_STEPS,),
    "cancel": (Asked.A_MOVE, Asked.A_SLOT),
    "cursor": _DECIDING,
    "confirm": _DECIDING,
}
_HINTED_WHEN = {
    "draw": (Asked.A_MOVE,),
    "rotate": (Asked.A_MOVE,),
    "cancel": (Asked.A_SLOT,),
    "cursor": (Asked.A_SLOT, Asked.CHEESE_STEPS),
}
_HINTS: LRUCache[object, tuple[KeyHint, ...]] = LRUCache(256)


class TableScreen(BoardScreen):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "proceed", key_display=N_("Enter"), id="proceed"),
        command_key("y", "follow"),
        command_key("y", "retry"),
        Binding("d", "draw", N_("draw")),
        Binding("r", "rotate", N_("rotate")),
        *(Binding(str(slot), f"slot({slot})", N_("slot")) for slot in range(SLOTS)),
        *(Binding(str(steps), f"steps({steps})", N_("steps")) for steps in range(4)),
        *(Binding(str(number), f"card({number})", N_("card")) for number in range(1, 10)),
        Binding("escape", "cancel", N_("cancel"), key_display="Esc"),
        Binding("left", "cursor(-1)", N_("preview"), key_display="←"),
        Binding("right", "cursor(1)", N_("preview"), key_display="→"),
        Binding("up", "cursor(-1)", show=False),
        Binding("down,tab", "cursor(1)", show=False),
        Binding("enter", "confirm", show=False),
        Binding("space", "proceed", show=False),
        Binding("backspace", "cancel", show=False),
        command_key("p", "preview"),
        command_key("left", "back", "←"),
        command_key("right", "forward", "→"),
        command_key("home", "first", "Home"),
        command_key("end", "last", "End"),
        command_key("b", "best"),
        command_key("n", "another"),
        command_key("j", "join"),
        command_key("k", "next"),
        command_key("n", "rematch"),
        command_key("n", "continue"),
        command_key("v", "review"),
        command_key("v", "solution"),
        command_key("n", "mistake"),
        command_key("p", "autoplay"),
        Binding("space", "command('autoplay')", show=False),
        command_key("h", "hit"),
        command_key("w", "replay"),
        command_key("b", "analyse"),
        command_key("h", "hint"),
        command_key("u", "undo"),
        command_key("a", "ahead"),
        command_key("t", "theirs"),
        command_key("f", "onward"),
        command_key("t", "talk"),
        command_key("e", "tie"),
        command_key("x", "discards"),
        command_key("s", "board"),
        command_key("l", "log"),
        command_key("i", "details"),
        command_key("o", "settings"),
        command_key("g", "resign"),
        Binding("m", "menu", N_("menu")),
        command_key("question_mark", "rules", "?"),
        command_key("q", "leave"),
        Binding("escape", "stop_looking", N_("return"), key_display="Esc"),
    ]

    def __init__(self, table: Table, commands: Commands) -> None:
        super().__init__(table, lambda: [*self._own_commands(), *commands()])
        self.urgent = table.seat.index is not None
        self._hand, self._ending = HandWidget(), EndingWidget()
        self._panel = SidePanel()
        self._figures: tuple[object, list[str]] = None, []
        self._selection, self._guard = Selection(), KeyGuard()
        self._opened_at = time.perf_counter()
        self._verdict, self._input = Verdict.IGNORE, ""  # of the latest key or click
        self._skipped = False  # that one only ended an animation
        self._doubtful: tuple[str, Callable[[], None], Timer] | None = None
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
            if deciding and settings.bell and Feature.LOOKING_AHEAD not in table.features:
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

    def draw_hints(self) -> None:
        """Reading this many bindings costs as much as drawing the table, so all connections share the result."""
        offered = tuple((word, command.label, command.place) for word, command in self.commands.items())
        button = self.table.pause and self.words(self.table.pause.button)
        choices = self._asked, len(set(self._view.hand)), self._can_draw
        situation = offered, button, choices, self.playback.busy, self.is_too_small, self.words
        if situation not in _HINTS:
            _HINTS[situation] = self.hints.hints_now()
        self.hints.show(_HINTS[situation])

    @property
    def _can_draw(self) -> bool:
        return DRAW in self._view.legal_actions() and Feature.LOOKING_AHEAD not in self.table.features

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if self.is_too_small:
            return super().check_action(action, parameters)
        if action in ("cancel", "stop_looking") and Feature.LOOKING_AHEAD in self.table.features:
            return (action == "cancel") == (self._asked is Asked.A_SLOT)
        if action == "stop_looking" or (parameters == ("follow",) and self._asked is Asked.A_SLOT):
            return False
        if action in _ACTIVE_WHEN and self._asked not in _ACTIVE_WHEN[action]:
            return False
        if action == "card" and parameters[0] not in range(1, len(set(self._view.hand)) + 1):
            return False
        return super().check_action(action, parameters)

    def describe(self, binding: Binding) -> str:
        action = actions.parse(binding.action)[1]
        if binding.id == "proceed" and self.table.pause:
            return self.words(self.table.pause.button)
        if (action in _HINTED_WHEN and self._asked not in _HINTED_WHEN[action]) or (
            action == "draw" and not self._can_draw
        ):
            return ""
        if Feature.LOOKING_AHEAD in self.table.features and (action in ("rotate", "menu") or binding.id == "leave"):
            return ""  # Escape returns, and another key turns my wheel
        if self.playback.busy and binding.id in ("rematch", "continue", "review"):
            return ""  # they would give the ending away
        return super().describe(binding)

    # Whether a key or a click counts

    def is_harmless(self, binding: Binding) -> bool:
        return binding.id == "talk"

    def on_key(self, event: events.Key) -> None:
        if event.time < self._opened_at:  # it was meant for whatever was on the screen before
            event.stop().prevent_default()
        else:
            self._judge(event.key, event.time)

    def _judge(self, what: str, when: float, repeated: bool = False) -> None:
        """Every key and click comes here before its action."""
        self._settle_doubt(repeated_input=what)
        self._input, self._verdict = what, self._guard.judge(what, when, repeated)
        self._skipped = self.playback.busy and Feature.SEEK not in self.table.features
        if self.playback.busy:
            self.playback.skip()
            self.redraw()

    def _if_meant(self, act: Callable[[View], Action | None]) -> None:
        """Act on the decision that is showing, unless the key is left over from an earlier one."""
        if self._skipped or self._verdict is Verdict.IGNORE:
            return
        decide = partial(self._decide, act, self.table.step().seq)
        if self._verdict is Verdict.WAIT:
            self._doubtful = self._input, decide, self.set_timer(REPEAT_GAP, self._settle_doubt)
        else:
            decide()

    def _settle_doubt(self, repeated_input: str | None = None) -> None:
        """A doubtful key counts, unless it has just come again."""
        if self._doubtful:
            (what, decide, timer), self._doubtful = self._doubtful, None
            if repeated_input is not None:
                timer.stop()
            if what != repeated_input:
                decide()

    def _decide(self, act: Callable[[View], Action | None], seq: int) -> None:
        if not self.is_asking or self._asked is Asked.NOTHING or seq != self.table.step().seq:
            return
        self._refusal = None
        if action := act(self._view):
            self._sending = True
            self.choose(Command("move", "", partial(self._send, action, seq)))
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

    def action_proceed(self) -> None:
        self._if_meant(lambda view: self.table.proceed())

    def action_draw(self) -> None:
        self._if_meant(lambda view: DRAW)

    def action_rotate(self) -> None:
        self._if_meant(lambda view: ROTATE)

    def action_card(self, number: int) -> None:
        self._if_meant(partial(self._selection.pick, kinds_in_hand(self._view)[number - 1]))

    def action_slot(self, slot: int) -> None:
        self._if_meant(partial(self._selection.at_slot, slot))

    def action_steps(self, steps: int) -> None:
        self._if_meant(lambda view: Cheese(steps))

    def action_cancel(self) -> None:
        self._if_meant(lambda view: self._selection.clear())

    def action_stop_looking(self) -> None:
        self.action_command("leave")

    def action_cursor(self, by: int) -> None:
        self._if_meant(partial(self._selection.move_cursor, by))

    def action_confirm(self) -> None:
        self._if_meant(self._selection.confirm)

    def action_command(self, word: str) -> None:
        if word == "follow":
            self._if_meant(lambda view: self.table.hint.action if self.table.hint else None)
        elif not self._skipped or word in ("rules", "leave") or Feature.LOOKING_AHEAD in self.table.features:
            super().action_command(word)

    def action_menu(self) -> None:
        self._skipped, self._verdict = False, Verdict.ACCEPT
        self.open_menu(self.words("Menu"), list(self.commands.values()))

    def _own_commands(self) -> list[Command]:
        return [Command("preview", self.words("the whole preview"), self._preview)] if self.table.may_move else []

    async def _preview(self) -> None:
        _, table, view = self.words, self.table, self._view
        if table.may_move:
            lines = previews.in_full(
                _, short_names(_, table.players), table.deck, view, self._selection.considered(view)
            )
            self.app.push_screen(TextDialog(_("Preview"), lines))

    # The mouse

    def _judge_click(self, what: str, click: events.Click) -> None:
        self._judge(f"click {what}", self.host.input_time, repeated=click.chain > 1)

    def _command_by_mouse(self, word: str) -> None:
        self._judge(word, self.host.input_time)
        self.action_command(word)

    @on(RobotWidget.SlotPicked)
    def pick_slot(self, message: RobotWidget.SlotPicked) -> None:
        self._judge_click(f"slot {message.slot}", message.click)
        if self._asked in _DECIDING:
            self.action_slot(message.slot)

    @on(HandWidget.Picked)
    def pick_from_hand(self, message: HandWidget.Picked) -> None:
        self._judge_click(str(message.value), message.click)
        if isinstance(message.value, Card) and self._asked in _DECIDING:
            self._if_meant(partial(self._selection.pick, message.value))
        elif isinstance(message.value, Cheese) and self._asked is Asked.CHEESE_STEPS:
            self.action_steps(message.value.steps)

    @on(HandWidget.ButtonPressed)
    def press_button(self, message: HandWidget.ButtonPressed) -> None:
        self._judge_click("button", message.click)
        if self._asked is Asked.TO_GO_ON:
            self.action_proceed()

    @on(Commentary.AdviceClicked)
    def follow_advice(self) -> None:
        self.app.simulate_key("enter" if self.table.pause else self.key_of("preview"))

    @on(EndingWidget.Clicked)
    def read_ending(self) -> None:
        self._command_by_mouse("details")

    @on(RobotWidget.Inspected)
    def inspect_slots(self) -> None:
        self._command_by_mouse("board")

    @on(HeadingBar.DetailsClicked)
    def inspect_discards(self) -> None:
        self._command_by_mouse("discards")

    @on(Commentary.LogWanted)
    def read_log(self) -> None:
        self._command_by_mouse("log")

    def on_key_hints_clicked(self, message: KeyHints.Clicked) -> None:
        if message.key.isdigit():  # a range, which stands for whatever the cursor is on
            message.key = "right" if self._asked is Asked.A_MOVE else "enter"
        if message.repeated and Feature.SEEK not in self.table.features:
            message.prevent_default()  # a double click is one move

    def on_mouse_scroll_up(self) -> None:
        self.app.simulate_key("up")

    def on_mouse_scroll_down(self) -> None:
        self.app.simulate_key("down")
