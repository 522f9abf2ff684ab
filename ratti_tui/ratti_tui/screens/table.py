"""The table as a player has it: the board, the hand, advice and keys."""

import asyncio
import time
from collections.abc import Awaitable
from functools import partial

from textual.geometry import Region, Size

from ratti_engine import Action, Cheese, Draw, Play, View
from ratti_engine import events as ev
from ratti_engine.errors import RattiError
from ratti_engine.rats import RATS
from ratti_engine.session import Step

from ..art.canvas import Span
from ..flows.replay import ReplayTable
from ..ports.frontend import Command, Commands, Option
from ..ports.table import Table
from ..settings import Preferences
from ..terminal.key_guard import REPEAT_GAP, KeyGuard, Verdict
from ..widgets.bars import Key, KeyBar, key_name
from ..widgets.prose import ADVICE_ROWS, Ending, EndingPanel, Prose
from ..widgets.table import scene
from ..widgets.table.hand import Hand, HandPanel
from ..widgets.table.selection import Selection
from ..words import previews, story
from ..words.names import grouped, short_names
from .board import BoardScreen, board_width, slot_height
from .stage import Areas


class TableScreen(BoardScreen):
    def __init__(self, preferences: Preferences, table: Table, commands: Commands) -> None:
        self.hand, self.ending, self.keys = HandPanel(), EndingPanel(), KeyBar()
        super().__init__(preferences, table, [self.hand, self.ending, self.keys])
        self._commands = commands
        self.urgent = table.seat.index is not None
        self._selection, self._guard = Selection(), KeyGuard()
        self._request: asyncio.Future[Command] | None = None
        self._doubtful: tuple[str, asyncio.TimerHandle] | None = None
        self._sending = False
        self._refusal: RattiError | None = None
        self._ended = False

    async def serve(self) -> Awaitable[object]:
        """Wait for the player to ask for something, and return the work of doing it."""
        self._request = asyncio.get_running_loop().create_future()
        self.invalidate()
        return (await self._request).value()

    def areas(self, size: Size) -> Areas:
        hand = 6 if size.height >= 34 else 3
        slots = slot_height(size.width, size.height - hand - (9 if size.height >= 24 else 8))
        width = board_width(size.width, slots)
        height = min(size.height, 3 * slots + hand + 19)
        left, top = (size.width - width) // 2, (size.height - height) // 2
        below, foot = top + 2 + 3 * slots, top + height - 1
        last, rows = (self.ending, hand + ADVICE_ROWS) if self._ended else (self.hand, hand)
        return {
            **self.board_areas(left, top, width, slots),
            self.log_panel: Region(left, below, width, foot - rows - below),
            last: Region(left, foot - rows, width, rows),
            self.keys: Region(left, foot, width, 1),
        }

    @property
    def _deciding(self) -> bool:
        return self.table.may_move and not self.playback.busy

    def draw(self) -> None:
        if self._sending:
            return  # `serve` redraws once the move has been taken or refused
        _, table, step = self.look.words, self.table, self.advance()
        deciding = self._deciding
        if self._guard.present((step.seq, deciding, table.pause, self.playback.busy), time.perf_counter()):
            self._selection.clear()
            self._refusal = None
            if deciding and self.preferences.settings.bell:
                self.app.bell()
        marks: scene.Marks = ()
        pointed = table.suggestion
        if deciding:
            marks = scene.choice_marks(_, step.view, self._selection.card, self.preferences.settings.previews)
            pointed = self._selection.considered(step.view) if marks else pointed
        view = self.draw_board(step, mine=deciding, marks=marks, cursor=scene.action_slot(step.view, pointed))
        ended = view.is_over and not self.playback.busy
        if ended != self._ended:
            self._ended = ended
            self.rearrange()
        notices = [] if self.playback.busy else story.notices(_, table)
        remarks = table.chat.remarks if table.chat else ()
        if ended:
            self.draw_log((), remarks)
            self.show(self.ending, self._ending(view, notices))
        else:
            self.draw_log(notices, remarks, Prose(tuple(self._advice(view)), "enter" if table.pause else "p"))
            self.show(self.hand, self._hand(view))
        self.show(self.keys, tuple(self._keys(step)))

    def _advice(self, view: View) -> list[Span]:
        _, table = self.look.words, self.table
        if self.playback.busy:
            return []
        if table.pause:
            return [(_(table.pause.text), "accent")]
        advice = [(_(self._refusal), "danger")] if self._refusal else []
        if not table.may_move:
            return advice
        if table.suggestion:
            advice = [(" ".join([*(text for text, _ink in advice), self._how_to(view, table.suggestion)]), "good")]
        if self.preferences.settings.previews:
            action = self._selection.considered(view)
            advice.append((previews.describe(_, view, action), "bright"))
            if not isinstance(action, Play) and not table.suggestion and (warning := previews.warning(_, view)):
                advice.append((warning, "danger"))
        return advice[:2]

    def _how_to(self, view: View, action: Action) -> str:
        _ = self.look.words
        if isinstance(action, Play):
            number = 1 + [card for card, _count in grouped(view.hand)].index(action.card)
            if self._selection.card:
                return _("Press {key}.", key=action.slot)
            return _("Press {card} for the card, then {slot} for the slot.", card=number, slot=action.slot)
        return _(
            "Press {key}.", key=action.steps if isinstance(action, Cheese) else "d" if isinstance(action, Draw) else "r"
        )

    def _hand(self, view: View) -> Hand:
        _, table, selection = self.look.words, self.table, self._selection
        if self._deciding and view.cheese is not None:
            return Hand(scene.cheese_choices(_, view), selection.cursor or 0, active=True)
        choices = scene.hand_choices(_, table.deck, view)
        if table.pause and not choices and not self.playback.busy:
            return Hand(note=f"{_('Enter')}: {_(table.pause.button)}", button=True)
        if view.seat is None:
            return Hand(note="" if table.pause or view.is_over else _("Hands are hidden from spectators."))
        cursor = [choice.card for choice in choices].index(selection.card) if selection.card else selection.cursor
        return Hand(choices, cursor, selection.card is not None, self._deciding, _("No cards in hand."))

    def _ending(self, view: View, notices: list[str]) -> Ending:
        _, table = self.look.words, self.table
        assert view.reason is not None
        headline, why = story.verdict(_, short_names(_, table.players), view.winner, view.reason)
        lines = [why, *([_(self._refusal)] if self._refusal else []), *notices]
        if view.winner is not None and view.reason is ev.Reason.DESTROYED:
            lines.append(_("{rat} rules the rubbish heap tonight.", rat=RATS[table.players[view.winner].rat]))
        lost = view.winner is not None and table.seat.index == 1 - view.winner
        return Ending(headline, tuple(lines), "danger" if lost else "accent")

    def _keys(self, step: Step) -> list[Key]:
        _, table, view = self.look.words, self.table, step.view
        keys = []
        if table.pause and not self.playback.busy:
            keys = [Key(_("Enter"), _(table.pause.button), "enter")]
        elif self._deciding and view.cheese is not None:
            keys = [Key("0-3", _("steps"), "enter"), Key("←→", _("preview"), "right")]
        elif self._deciding and self._selection.card:
            keys = [Key("0-5", _("slot"), "enter"), Key("Esc", _("cancel"), "escape"), Key("←→", _("preview"), "right")]
        elif self._deciding:
            kinds = min(9, len(set(view.hand)))
            keys = [Key("d", _("draw"), "d")] * bool(view.pile_size or view.discard) + [Key("r", _("rotate"), "r")]
            keys += [Key(f"1-{kinds}" if kinds > 1 else "1", _("card"), "right")] * bool(kinds)
        *first, help_key, leave_key = (Key(key_name(c.key), c.label, c.key) for c in self._commands() if c.prominent)
        if self.playback.busy and view.is_over:
            first = []  # "rematch" would give the ending away
        return [*keys, *first, Key("m", _("menu"), "m"), help_key, leave_key]

    def press(self, key: str, time: float, repeated: bool = False) -> None:
        key = key.lower() if len(key) == 1 else key
        self._settle_doubt(repeated_key=key)
        verdict = self._guard.judge(key, time, repeated)
        skipped = self.playback.busy
        self.playback.skip()
        commands = {command.key: command for command in (*self._commands(), *self._own_commands())}
        if key in commands and (not skipped or key in "q?m" or isinstance(self.table, ReplayTable)):
            self._ask(commands[key])
        elif verdict is Verdict.ACCEPT and not skipped:
            self._play(key)
        elif verdict is Verdict.WAIT and not skipped:
            self._doubtful = key, asyncio.get_running_loop().call_later(REPEAT_GAP, self.call_later, self._settle_doubt)

    def _settle_doubt(self, repeated_key: str | None = None) -> None:
        """A doubtful key counts, unless it has just come again."""
        if self._doubtful:
            (key, timer), self._doubtful = self._doubtful, None
            timer.cancel()
            if key != repeated_key and not self.retired:
                self._play(key)
                self.invalidate()

    def _play(self, key: str) -> None:
        table = self.table
        if table.pause:
            if key in ("enter", " "):
                table.proceed()
        elif self._deciding and not self._sending:
            step, self._refusal = table.step(), None
            if action := self._selection.press(key, step.view):
                self._sending = True
                self._ask(Option("", partial(self._send, action, step.seq)))

    def _ask(self, command: Command) -> None:
        if self._request and not self._request.done():
            self._request.set_result(command)
        else:
            self._sending = False

    async def _send(self, action: Action, seq: int) -> None:
        try:
            await self.table.move(action, seq)
        except RattiError as refusal:
            self._refusal = refusal
            self._selection.clear()
        finally:
            self._sending = False

    def _own_commands(self) -> list[Command]:
        _ = self.look.words
        preview: list[Command] = [Option(_("the whole preview"), self._preview, "p")] * self.table.may_move
        return [*preview, Option(_("menu"), self._menu, "m")]

    async def _menu(self) -> None:
        options = [*self._own_commands()[:-1], *self._commands()]
        if run := await self.ratti.menu(self.look.words("Menu"), options=options):
            await run()

    async def _preview(self) -> None:
        _, view = self.look.words, self.table.step().view
        if self.table.may_move:
            action = self._selection.considered(view)
            await self.ratti.menu(
                _("Preview"), previews.in_full(_, short_names(_, self.table.players), self.table.deck, view, action)
            )
