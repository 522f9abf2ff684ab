"""Taking a player's move at a table, from keys, clicks and taps that were meant for the decision on show."""

import time
from collections.abc import Callable
from enum import Enum, auto
from functools import partial

from textual import events, on
from textual.binding import Binding
from textual.timer import Timer

from ratti_engine import Action, Card, Cheese, Play, View
from ratti_engine.actions import CHEESE_CHOICES, DRAW, ROTATE
from ratti_engine.cards import SLOTS
from ratti_engine.errors import RattiError
from ratti_engine.session import Step

from ..ports.dialogs import Command, Commands, Placement
from ..ports.table import Table
from ..terminal.key_guard import REPEAT_GAP, KeyGuard, Verdict
from ..widgets.controls import ARROWS, Bar, TouchButton, button_label, fill_row, key_button
from ..widgets.key_hints import KeyHints
from ..widgets.table.hand import HandWidget
from ..widgets.table.robot import RobotWidget
from ..widgets.table.scene import steps_label
from ..widgets.table.selection import Selection, kinds_in_hand
from .base import ALWAYS_AT_HAND, Key
from .board import BoardScreen


class Asked(Enum):
    """What the table wants of the player now."""

    NOTHING = auto()
    TO_GO_ON = auto()
    A_MOVE = auto()
    A_SLOT = auto()
    CHEESE_STEPS = auto()


DECIDING = (Asked.A_MOVE, Asked.A_SLOT, Asked.CHEESE_STEPS)
Choice = Callable[[View], Action | None]  # what a key or a click does; it returns the move, if it completes one


def _always(action: Action) -> Choice:
    return lambda view: action


class MovingScreen(BoardScreen):
    """A board at which moves are made. A subclass draws it, and calls `present` with each step that it shows."""

    def __init__(self, table: Table, commands: Commands) -> None:
        super().__init__(table, commands)
        self.urgent = table.seat.index is not None
        self.selection = Selection()
        self.refusal: RattiError | None = None  # of the latest move, until another is begun
        self.is_sending = False
        self._guard, self._opened_at = KeyGuard(), time.perf_counter()
        self._verdict, self._input = Verdict.IGNORE, ""  # of the latest key or click
        self._decision = 0  # counts those that have been shown
        self._skipped = False  # that one only ended an animation
        self._doubtful: tuple[str, Callable[[], None], Timer] | None = None

    @property
    def view(self) -> View:
        return self.table.step().view

    @property
    def asked(self) -> Asked:
        if self.playback.busy or not (self.table.pause or self.table.may_move):
            return Asked.NOTHING
        if self.table.pause:
            return Asked.TO_GO_ON
        if self.view.cheese is not None:
            return Asked.CHEESE_STEPS
        return Asked.A_SLOT if self.selection.card else Asked.A_MOVE

    @property
    def _offers_to_draw(self) -> bool:
        return DRAW in self.view.legal_actions() and not self.table.is_trial

    def invalidate(self) -> None:
        if not self.is_sending:  # `ask` redraws once the move has been taken or refused
            super().invalidate()

    def present(self, step: Step) -> None:
        """Notes the decision that is about to be shown. A new one starts with nothing selected, and may ring."""
        table, deciding = self.table, self.asked in DECIDING
        if self._guard.present((step.seq, deciding, table.pause, self.playback.busy), time.perf_counter()):
            self._decision += 1
            self.selection.clear()
            self.refusal = None
            if deciding and self.host.preferences.settings.bell and not table.is_trial:
                self.app.bell()

    def what_waits(self) -> str:
        _, seat = self.words, self.table.seat
        if seat.index is None or seat.is_over:
            return ""
        return _("Your game waits for your move!") if self.table.may_move else _("You are in a game.")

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
        if not self.is_asking or self.asked is Asked.NOTHING or seq != self.table.step().seq:
            return
        self.refusal = None
        if action := act(self.view):
            self.is_sending = True
            self.choose(Command("move", "", "", partial(self._send, action, seq)))
        else:
            self.redraw()

    async def _send(self, action: Action, seq: int) -> None:
        try:
            await self.table.move(action, seq)
        except RattiError as refusal:
            self.refusal = refusal
            self.selection.clear()
        finally:
            self.is_sending = False

    # Keys

    def offer_keys(self) -> list[Key]:
        keys = [Key(names, hint, partial(self._if_meant, act)) for names, hint, act in self.choices()]
        for command in self.commands.values():
            if self.playback.busy and command.place is Placement.ENDING:
                keys.append(self.key_for(command)._replace(hint=""))
            elif not (command.move and self.selection.card):
                keys.append(self.key_for(command))
        hint = "" if self.table.is_trial else self.words("menu")
        return [*keys, Key("m", hint, self._open_menu)]

    def choices(self) -> list[tuple[str, str, Choice]]:
        """Returns the keys that answer what is being asked, each with its hint and its effect."""
        _, view, selection, asked = self.words, self.view, self.selection, self.asked
        if asked not in DECIDING:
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
        return [
            *choices,
            ("d", _("draw") if hinted and self._offers_to_draw else "", _always(DRAW)),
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
        commands = list(self.commands.values())
        if self.by_touch:  # the arrows are under the screen, and only their keys would tell them apart here
            commands = [each._replace(label=button_label(each.label)) for each in commands if each.keys not in ARROWS]
        self.open_menu(self.words("Menu"), commands)

    # Buttons

    def button_rows(self) -> Bar:
        """Puts answers above and commands below, so that no move ever appears under a finger bound for a command."""
        _, table, asked = self.words, self.table, self.asked
        answers, commands = self._answer_buttons(), self.command_buttons()
        commands.pop("rules", None)
        way_out, menu = commands.pop("leave", None), key_button("m", _("menu"))
        if asked in (Asked.A_SLOT, Asked.CHEESE_STEPS):
            meaning = self._position, self.selection.considered(self.view)
            cancel = [key_button("escape", _("cancel"), self._position)] if asked is Asked.A_SLOT else []
            return [answers, [*cancel, menu, key_button("enter", _("confirm"), meaning, "primary")]]
        is_playing = table.seat.index is not None and not (table.seat.is_over or table.is_recording)
        row = [way_out, menu] if way_out and (table.is_trial or not is_playing) else [menu]
        left_out = fill_row(row, sorted(commands.values(), key=lambda button: button.style != "primary"), 0)
        if not is_playing:
            fill_row(answers, left_out, len(answers))
        return [answers, row] if answers else [row]

    @property
    def _position(self) -> tuple[int, int]:
        return self._decision, self.table.step().seq

    def button_for(self, key: str, command: Command) -> TouchButton:
        if command.move:
            return key_button(key, command.label, (self._position, command.move), "primary")
        return super().button_for(key, command)

    def _answer_buttons(self) -> list[TouchButton]:
        _, asked, position = self.words, self.asked, self._position
        if self.playback.busy and not self.table.is_recording:
            return [TouchButton(_("Skip"), lambda: self._judge("skip", self.host.input_time), "skip")]
        if asked is Asked.TO_GO_ON and self.table.pause:
            return [key_button("enter", _(self.table.pause.button), position, "primary")]
        if asked is Asked.A_MOVE:
            draw, rotate = key_button("d", _("draw"), position), key_button("r", _("rotate"), position)
            return [draw, rotate] if self._offers_to_draw else [rotate]
        if asked is Asked.CHEESE_STEPS:
            return [self._pointing_button(steps_label(_, cheese.steps), cheese) for cheese in CHEESE_CHOICES]
        if asked is Asked.A_SLOT and (card := self.selection.card):
            return [self._pointing_button(str(slot), Play(card, slot)) for slot in range(SLOTS)]
        return []

    def _pointing_button(self, label: str, action: Action) -> TouchButton:
        def point() -> None:
            self._judge(label, self.host.input_time)
            self._if_meant(partial(self.selection.point_at, action))

        is_chosen = action == self.selection.considered(self.view)
        return TouchButton(label, point, (self._position, action), "chosen" if is_chosen else "plain")

    # The mouse

    def _judge_click(self, what: str, click: events.Click) -> None:
        self._judge(f"click {what}", self.host.input_time, repeated=click.chain > 1)

    def choose_by_mouse(self, command: Command) -> None:
        """Runs a command for a click, unless that only ended an animation."""
        self._judge(command.word, self.host.input_time)
        if not self._skipped:
            self.choose(command)

    @on(RobotWidget.SlotPicked)
    def pick_slot(self, message: RobotWidget.SlotPicked) -> None:
        self._judge_click(f"slot {message.slot}", message.click)
        if self.asked in DECIDING:
            act = self.selection.point_at_slot if self.by_touch else self.selection.at_slot
            self._if_meant(partial(act, message.slot))

    @on(HandWidget.Picked)
    def pick_from_hand(self, message: HandWidget.Picked) -> None:
        self._judge_click(str(message.value), message.click)
        if isinstance(message.value, Card) and self.asked in DECIDING:
            self._if_meant(partial(self.selection.pick, message.value))
        elif isinstance(message.value, Cheese) and self.asked is Asked.CHEESE_STEPS:
            self._if_meant(partial(self.selection.point_at, message.value) if self.by_touch else _always(message.value))

    @on(HandWidget.ButtonPressed)
    def press_button(self, message: HandWidget.ButtonPressed) -> None:
        self._judge_click("button", message.click)
        if self.asked is Asked.TO_GO_ON:
            self._if_meant(self._proceed)

    def on_key_hints_clicked(self, message: KeyHints.Clicked) -> None:
        if message.key.isdigit():  # a range, which stands for whatever the cursor is on
            message.key = "right" if self.asked is Asked.A_MOVE else "enter"
        if message.repeated and not self.table.is_recording:
            message.prevent_default()  # a double click is one move

    def on_mouse_scroll_up(self) -> None:
        self.app.simulate_key("up")

    def on_mouse_scroll_down(self) -> None:
        self.app.simulate_key("down")
