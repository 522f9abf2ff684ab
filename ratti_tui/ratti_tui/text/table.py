"""A game as sentences."""

import asyncio
from collections.abc import Callable, Iterable
from contextlib import suppress

from ratti_engine import Action, Card, Cheese, View
from ratti_engine.actions import CHEESE_CHOICES, ROTATE
from ratti_engine.analysis.forecast import preview
from ratti_engine.deck_file import standard_deck
from ratti_engine.errors import RattiError, Refusal
from ratti_engine.record import PlayerKind
from ratti_values.terms import days_of

from ..i18n import N_, Message, Translator
from ..ports.dialogs import Commands, Leave
from ..ports.table import Remark, Table
from ..settings import Preferences
from ..words import board, ending, previews, rules, story
from ..words.names import (
    card_label,
    card_list,
    clock_label,
    duration_label,
    marked,
    short_names,
    slot_totals,
    spell_move,
)
from ..words.series import score_line
from .commands import find_option, means, read_move, table_word
from .prompt import Prompt

TYPISTS_PATIENCE, SCRIPTS_PATIENCE = 2.0, 20.0  # seconds that a line waits for an own bot's reply
RECAP_STEPS = 2  # told on sitting down, or after a jump in a replay
RECAP_TURNS = 2  # told again on request


def preview_lines(_: Translator, view: View) -> list[str]:
    actions = CHEESE_CHOICES if view.cheese is not None else (ROTATE,)
    lines = [previews.describe(_, view, action) for action in actions]
    if view.cheese is None and view.seat is not None:
        after = previews.likeliest(previews.rotation(view, view.seat)).view
        lines += [previews.describe(_, after, choice) for choice in CHEESE_CHOICES if after.cheese is not None]
    return [line for line in (*lines, previews.warning(_, view)) if line]


class Narrator:
    """Tells what happens at a table, each thing once."""

    def __init__(
        self, say: Callable[[Iterable[str]], None], preferences: Preferences, table: Table, commands: Commands | None
    ) -> None:
        """Introduces the table. Without `commands` it speaks for a wall, and so leaves out the talk."""
        self._say, self._preferences, self._table = say, preferences, table
        self._chat, self._commands = table.chat if commands else None, commands or list
        self._told = max(0, table.length - (table.unseen_steps or RECAP_STEPS))
        self._asked: object = None
        self._notices: list[str] = []
        self._remarks: list[Remark] = []
        _ = preferences.words
        first, second = (
            marked(_, name, player.kind)
            for name, player in zip(short_names(_, table.players), table.players, strict=True)
        )
        about = [_(table.label)] if table.label else []
        if table.seat.time_control:
            about.append(clock_label(_, table.seat.time_control))
        if table.seat.rated:
            about.append(_("rated"))
        if table.deck != standard_deck():
            about.append(_("deck: {name}", name=table.deck.name))
        if table.is_trial:
            return
        say([", ".join([_("{first} against {second}", first=first, second=second), *about]) + "."])
        if table.series:
            say([score_line(_, table, table.series)])
        if table.suggestion is None:
            say([_("Type help for the commands.")])
        if table.unseen_steps:
            say([_("Since you last looked:")])

    def catch_up(self) -> None:
        table = self._table
        if table.closed:
            return
        if (table.is_recording and table.length - self._told not in (0, 1)) or table.length < self._told:
            self._told = max(0, table.length - 1)
        self._tell()

    def _tell(self) -> None:
        _, table = self._preferences.words, self._table
        for index in range(self._told + 1, table.length + 1):
            self._say(line.text for line in story.step_lines(_, table, index))
        self._told = table.length
        if self._chat:
            fresh = [remark for remark in self._chat.remarks if not any(remark is old for old in self._remarks)]
            self._say(story.remark_text(_, remark) for remark in fresh)
            self._remarks = list(self._chat.remarks)
        notices = story.notices(_, table)
        if table.watchers:
            notices.append(_("{count} watching", count=table.watchers) + ".")
        if not table.may_move and self._offers("next"):
            notices.append(_("Another game waits for your move. Type next to go there."))
        step = table.step()
        situation = step.seq, table.suggestion, step.view.is_over, table.pause, table.may_move
        is_new, self._asked = situation != self._asked, situation
        if is_new and table.reads_out_position and not table.length:
            self._say([*filter(None, board.board_lines(_, table)), board.unseen_line(_, step.view)])
        self._say(notice for notice in notices if notice not in self._notices)
        self._notices = notices
        if is_new:
            self._say(self._question(_))

    def repeat(self) -> None:
        """Tells the last two turns again, with the notices and the question."""
        first = self._table.length + 1
        for _turn in range(RECAP_TURNS):
            first = story.first_step_of_turn(self._table, max(1, first - 1)) if self._table.length else 1
        self._told, self._notices, self._asked = first - 1, [], None
        self._tell()

    def _question(self, _: Translator) -> list[str]:
        table = self._table
        step = table.step()
        view, names = step.view, short_names(_, table.players)
        if table.pause:
            return [_(table.pause.text), _("Press Enter to go on.")]
        if view.is_over:
            return [*ending.figure_lines(_, table), *self._ways_on(_)]
        whose = story.whose_move(_, names, view, table.may_move and not table.is_recording)
        line = _("Turn {turn}: {whose}.", turn=view.turn_number, whose=whose)
        if table.is_recording and view.seat is not None:
            return [line, _("The hand of {name}", name=names[view.seat]) + f": {card_list(_, table.deck, view.hand)}."]
        if table.is_trial:
            line = _("Type rotate, theirs, a play, undo or leave.")
        if not table.may_move or view.seat is None:
            return [line]
        bell = "\a" if self._preferences.settings.bell and not table.is_trial else ""
        lines = [f"{bell}{line} {_('Your hand: {cards}.', cards=card_list(_, table.deck, view.hand))}"]
        if step.clock and (left := step.clock.remaining(view.seat, table.seat.now()) // 1000) < 120:
            lines.append(_("Seconds left on your clock: {count}.", count=left))
        elif step.clock and table.waits:
            lines.append(_("{name} has {time} left.", name=names[view.seat], time=duration_label(_, left)))
        if view.cheese is not None:
            robot = view.robots[view.cheese]
            lines += [
                _(
                    "{move} brings {cards}.",
                    move=spell_move(_, Cheese(steps)),
                    cards=slot_totals(_, robot.arriving(steps)),
                )
                for steps in range(4)
            ]
        if self._preferences.settings.previews and table.allows_previews:
            lines += preview_lines(_, view)
        if table.suggestion:
            lines.append(_("Type: {move}", move=spell_move(_, table.suggestion)))
        return lines

    def _offers(self, word: str) -> bool:
        return any(command.word == word for command in self._commands())

    def _ways_on(self, _: Translator) -> list[str]:
        """Says what can be typed after the game. A void one has no review."""
        table, counts = self._table, self._table.seat.counts
        if table.tournament:
            return [_("Type leave for the standings, or review.") if counts else _("Type leave for the standings.")]
        if self._offers("continue"):
            return [_("Type continue, review or leave.")]
        if self._offers("another"):
            return [_("Type share, another or leave.") if self._offers("share") else _("Type another or leave.")]
        if self._offers("next rat"):
            return [_("Type next rat, rematch, review or leave.")]
        if self._offers("rematch"):
            return [_("Type rematch, review or leave.") if counts else _("Type rematch or leave.")]
        return []


class TextTable:
    """Reads lines at a table, and acts on them."""

    def __init__(self, prompt: Prompt, table: Table, commands: Commands, narrator: Narrator) -> None:
        self._prompt, self._table, self._commands, self._narrator = prompt, table, commands, narrator
        self._against_bot = table.seat.index is not None and any(p.kind is PlayerKind.BOT for p in table.players)

    async def run(self) -> None:
        while not self._table.closed:
            if self._against_bot and not self._table.is_trial:
                await self._bots_reply()
            try:
                line = await self._prompt.read()
            except Leave:
                if self._table.seat.index is None and not self._table.plays_both_sides:
                    await self._watch_to_the_end()
                raise
            try:
                await self._obey(line)
            except RattiError as error:
                self._prompt.say([self._complaint(error)])
            self._prompt.ahead.clear()

    def _complaint(self, error: RattiError) -> str:
        """Words a refusal. The rules know a card only by its code, so this adds its name."""
        _, deck = self._prompt.preferences.words, self._table.deck
        named = {key: card_label(_, deck, card) for key, card in error.details.items() if isinstance(card, Card)}
        return _(Message(error.template, error.details | named))

    async def _watch_to_the_end(self) -> None:
        """Waits until the watched game is over, though the input has ended."""
        table = self._table
        await table.changed.until(lambda: table.seat.is_over or table.is_recording)

    async def _bots_reply(self) -> None:
        """Waits so that each line, and the end of input, finds the reply told. A stuck bot holds up no `leave`."""
        patience = TYPISTS_PATIENCE if self._prompt.console.interactive else SCRIPTS_PATIENCE
        with suppress(TimeoutError):
            async with asyncio.timeout(patience if self._table.may_wait_for_ever else None):
                await self._my_turn()

    async def _my_turn(self) -> None:
        table = self._table
        await table.changed.until(lambda: table.may_move or table.pause or table.step().view.is_over)

    async def _obey(self, line: str) -> None:
        prompt, table = self._prompt, self._table
        _ = prompt.preferences.words
        first, _space, rest = line.partition(" ")
        word = table_word(_, line)
        if not line:
            if table.pause:
                table.pause.proceed()
            elif forward := find_option("forward", self._commands()):
                await forward.run()
        elif self._read_move(line) is not None:
            await self._move(line)
        elif word == "help":
            prompt.say([] if table.is_recording else rules.typing_lines(_))
            prompt.list_commands(self._commands())
        elif word == "hand":
            self._tell_hand(_)
        elif means(line, N_("life")):
            prompt.say([board.life_line(_, table)])
        elif means(line, N_("repeat")):
            self._narrator.repeat()
        elif means(first, N_("preview")):
            prompt.say(self._preview(_, self._read_move(rest)))
        elif not first.isdigit() and (command := prompt.pick(word or line, self._commands())):
            await command.run()
            if command.word == "board":
                self._tell_clocks(_)
        else:
            prompt.complain(line)

    def _read_move(self, line: str) -> Action | None:
        view = self._table.step().view
        return read_move(self._prompt.preferences.words, line, self._table.deck, view.robots[view.turn].spin)

    async def _move(self, line: str) -> None:
        table, console = self._table, self._prompt.console
        is_slow = days_of(table.seat.time_control) is not None  # a script must not hang for days
        if console.scripted and table.seat.index is not None and not is_slow:
            await self._my_turn()
        if table.pause and console.interactive:
            raise Refusal("Press Enter to go on.")
        while table.pause and not table.closed:
            table.pause.proceed()  # a file of moves has no hand to hide
        if table.closed:
            console.lines.appendleft(line)  # it is meant for the next lesson
        elif (action := self._read_move(line)) is not None:  # read only now, since a flip changes which slot is next
            await table.move(action, table.step().seq)

    def _tell_hand(self, _: Translator) -> None:
        view = self._table.step().view
        if view.seat is None:
            raise Refusal("No hand can be shown now.")
        self._prompt.say([_("Your hand: {cards}.", cards=card_list(_, self._table.deck, view.hand))])

    def _tell_clocks(self, _: Translator) -> None:
        table = self._table
        if (clock := table.step().clock) and not table.is_recording:
            for seat, name in enumerate(short_names(_, table.players)):
                left = clock.remaining(seat, table.seat.now()) // 1000
                time = duration_label(_, left) if table.waits else "{} min {} s".format(*divmod(left, 60))
                self._prompt.say([_("{name} has {time} left.", name=name, time=time)])

    def _preview(self, _: Translator, action: Action | None) -> list[str]:
        view = self._table.step().view
        if not self._table.may_move:
            raise Refusal("It is not your move.")
        if action is None and view.cheese is not None:
            return preview_lines(_, view)
        preview(view, action or ROTATE)  # raises if the move is illegal, with the reason
        table = self._table
        lines = previews.in_full(_, short_names(_, table.players), table.deck, view, action or ROTATE, table.you)
        return [line for line in lines if line]
