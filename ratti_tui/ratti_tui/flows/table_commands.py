"""Everything that a player can do at a table besides moving: one list, for keys, menus and typed words."""

from collections.abc import Awaitable, Callable
from functools import partial

from ratti_engine.bots import choose_hint
from ratti_engine.errors import Refusal

from ..i18n import N_
from ..ports.dialogs import Command, Commands, Option, Placement, unless
from ..ports.frontend import Frontend, ToTextMode
from ..ports.table import PHRASES, Chat, Feature, Hint, Table
from ..words import board, ending, hints, story
from ..words.names import short_names
from ..words.series import score_line
from .look_ahead import LookAheadTable
from .settings import edit_settings

LONGEST_REMARK = 120
LOG_STEPS_AT_ONCE = 8


async def sit(frontend: Frontend, table: Table, more: Commands = list, *, is_real: bool = False) -> None:
    """Until the table closes. `more` are the commands of this sort of table. A real game can go on in text mode."""
    usual, goes_on = TableCommands(frontend, table), False
    try:
        await unless(table.changed, lambda: table.closed, frontend.sit(table, lambda: [*more(), *usual()]))
    except ToTextMode as wish:
        if goes_on := is_real:
            wish.table = table
        raise
    finally:
        if not goes_on:
            table.close()


async def talk(frontend: Frontend, chat: Chat) -> None:
    _ = frontend.preferences.words
    options = [Option(_(text), key) for key, text in PHRASES.items()]
    if chat.free:
        options.append(Option(_("Type a message"), "type", "t"))
    options.append(
        Option(_("Unmute the others") if chat.muted else _("Mute the others, and their challenges"), "mute", "m")
    )
    chosen = await frontend.menu(_("Talk"), options=options, selected=len(PHRASES) if chat.free else 0)
    if chosen == "mute":
        chat.muted = not chat.muted
    elif chosen == "type":
        if text := await frontend.ask(_("Talk"), _("Your message"), longest=LONGEST_REMARK):
            await chat.say(text, typed=True)
    elif chosen:
        await chat.say(chosen, typed=False)


class TableCommands:
    def __init__(self, frontend: Frontend, table: Table) -> None:
        self._frontend = frontend
        self._table = table

    def __call__(self) -> list[Command]:
        frontend, table = self._frontend, self._table
        _, step = frontend.preferences.words, table.step()
        features, over = table.features, step.view.is_over
        commands: list[Command] = []
        if Feature.LOOKING_AHEAD in features:
            return self._while_looking_ahead()
        if Feature.PERSON_WAITING in features:
            commands.append(Command(N_("join"), "j", _("play them"), table.meet_person, Placement.HINTS))
        if Feature.NEXT_GAME in features:
            commands.append(Command(N_("next"), "k", _("next game"), table.next_game, Placement.HINTS))
        if over and Feature.SEQUEL in features:
            commands.append(Command(N_("continue"), "n", _("next of the series"), table.play_sequel, Placement.ENDING))
        elif over and Feature.REMATCH in features:
            commands.append(Command(N_("rematch"), "n", _("rematch"), table.rematch, Placement.ENDING))
        if hint := table.hint:
            commands.append(
                Command(
                    N_("follow"),
                    "y",
                    _("play the hint"),
                    partial(table.move, hint.action, step.seq),
                    Placement.HINTS,
                    hint.action,
                )
            )
        if table.may_move and Feature.HINT in features and not hint:
            commands.append(Command(N_("hint"), "h", _("hint"), self._hint, Placement.HINTS))
        if not over and not table.pause and features & {Feature.RESIGN, Feature.LOOK_AHEAD}:
            commands.append(Command(N_("ahead"), "a", _("look ahead"), self._look_ahead, Placement.HINTS))
        if table.may_take_back:
            commands.append(Command(N_("undo"), "u", _("take back"), table.take_back, Placement.HINTS))
        if table.chat:
            commands.append(Command(N_("talk"), "t", _("talk"), partial(talk, frontend, table.chat), Placement.HINTS))
        if not over and Feature.TIE in features:
            if step.tie_offer in (None, table.seat.index):
                commands.append(Command(N_("tie"), "e", _("offer a tie"), self._tie))
            else:
                commands.append(Command(N_("tie"), "e", _("accept the tie"), self._tie, Placement.HINTS))
        settings = partial(
            edit_settings, frontend, hot_seat=Feature.HOT_SEAT in features, online=table.chat is not None
        )
        commands += [
            Command(N_("discards"), "x", _("unseen cards and flips"), self._discards),
            Command(N_("board"), "s", _("every slot's cards"), self._board),
            Command(N_("log"), "l", _("the whole log"), self._log),
            Command(N_("details"), "i", _("notices and result"), self._details),
            Command(N_("settings"), "o", _("settings"), settings),
        ]
        if not over and Feature.RESIGN in features:
            commands.append(Command(N_("resign"), "g", _("resign"), self._resign))
        commands.append(Command(N_("rules"), "?", _("help"), frontend.rules, Placement.HINTS))
        way_out = _("to the standings") if over and table.tournament else _("leave")
        commands.append(Command(N_("leave"), "q", way_out, self._leave, Placement.HINTS))
        return commands

    def _while_looking_ahead(self) -> list[Command]:
        _, table, commands = self._frontend.preferences.words, self._table, []
        if table.may_move and table.step().view.cheese is None:
            commands += [
                Command(N_("ahead"), "a", _("rotate mine"), partial(table.turn_wheel, mine=True), Placement.HINTS),
                Command(N_("theirs"), "t", _("rotate theirs"), partial(table.turn_wheel, mine=False), Placement.HINTS),
            ]
        if table.may_take_back:
            commands.append(Command(N_("undo"), "u", _("take back"), table.take_back, Placement.HINTS))
        return [
            *commands,
            Command(N_("discards"), "x", _("unseen cards and flips"), self._discards),
            Command(N_("board"), "s", _("every slot's cards"), self._board),
            Command(N_("log"), "l", _("the whole log"), self._log),
            Command(N_("leave"), "escape q", _("return"), self._leave, Placement.HINTS),
        ]

    async def _look_ahead(self) -> None:
        await sit(self._frontend, LookAheadTable(self._table))
        if not self._frontend.visual:
            _ = self._frontend.preferences.words
            await self._frontend.menu(_("You are back in the real game"))

    async def _hint(self) -> None:
        _, table, step = self._frontend.preferences.words, self._table, self._table.step()
        hint = Hint(*await table.thinker.run(choose_hint, step.view, step.seq, table.thinker.effort))
        if table.step().seq != step.seq or not table.may_move:
            return
        await table.show_hint(hint)
        if table.hint and not self._frontend.visual:  # a screen marks it on the board
            lines = [hints.hint(_, table.deck, step.view, hint), _("Type follow to play it.")]
            await self._frontend.menu(_("Dr Russel whispers"), lines)

    async def _discards(self) -> None:
        _, table = self._frontend.preferences.words, self._table
        lines = board.discard_lines(_, short_names(_, table.players), table.deck, table.step().view, table.home)
        await self._frontend.menu(_("Unseen cards and flips"), lines)

    async def _details(self) -> None:
        """Whatever a small window had to cut short."""
        _, table = self._frontend.preferences.words, self._table
        view, lines = table.step().view, story.notices(_, table)
        if view.reason:
            lines = [*story.verdict(_, short_names(_, table.players), view.winner, view.reason), *lines]
            lines += ending.figure_lines(_, table)
        elif table.series:
            lines.append(score_line(_, table, table.series))
        await self._frontend.menu(_("Notices and result"), lines or [_("There is nothing to tell.")])

    async def _board(self) -> None:
        _, table = self._frontend.preferences.words, self._table
        lines = board.board_lines(_, short_names(_, table.players), table.deck, table.step().view, table.home)
        await self._frontend.menu(_("The table"), lines)

    async def _log(self) -> None:
        _, table = self._frontend.preferences.words, self._table
        turns: list[list[story.Line]] = []
        for index in range(1, table.length + 1):
            for line in story.step_lines(_, table, index):
                if line.turn is None and turns:
                    turns[-1].append(line)
                else:
                    turns.append([line])
            if index % LOG_STEPS_AT_ONCE == 0:
                await table.rest()
        texts = [f"{line.turn or '':>3} {line.text}" for turn in reversed(turns) for line in turn]
        await self._frontend.menu(_("Log, latest turn first"), texts or [_("Nothing has happened yet.")])

    async def _confirm(self, question: str, lines: list[str], yes: str) -> bool:
        _ = self._frontend.preferences.words
        return await self._frontend.confirm(question, lines, yes, _("No, keep playing"))

    async def _end_game(
        self,
        question: str,
        lines: list[str],
        yes: str,
        end: Callable[[int], Awaitable[None]],
        void_in_tournament: list[str] | None = None,
    ) -> bool:
        """Play goes on behind the dialogue. If that changes what a yes would cost, the player is asked again."""
        _, seat = self._frontend.preferences.words, self._table.seat
        void = [_("It has hardly begun, so it will not count.")]
        if Feature.PUBLICLY_PAIRED in self._table.features:
            void.append(_("If you keep leaving games unplayed, you will wait longer to be paired."))
        if self._table.tournament:
            void = void_in_tournament or [_("In the tournament you lose it by forfeit, and are paused.")]
        if seat.rated:
            lines = [*lines, _("This game is rated.")]
        while not seat.is_over:
            counted = seat.counts
            if not await self._confirm(question, lines if counted else void, yes):
                return False
            while seat.counts == counted and not seat.is_over:
                try:
                    await end(seat.step().seq)
                    return True
                except Refusal as refusal:
                    if refusal.code != "stale":
                        raise
            lines = [_("Both of you have moved now, so the game counts."), *lines]
        return True

    async def _tie(self) -> None:
        _ = self._frontend.preferences.words
        lines = [_("In an arena, a tie agreed before turn 10 scores nothing.")] if self._table.tournament else []
        await self._end_game(_("Call it a tie?"), lines, _("Yes, a tie"), self._table.seat.offer_tie, lines)

    async def _resign(self) -> None:
        _ = self._frontend.preferences.words
        await self._end_game(_("Resign this game?"), [], _("Yes, resign"), self._table.seat.resign)

    async def _leave(self) -> None:
        _, table = self._frontend.preferences.words, self._table
        question, yes, leaving = _("Leave this game?"), _("Yes, leave"), True
        if Feature.KEPT in table.features and not table.seat.is_over:
            kept = _("The game is kept, and you can continue it later.")
            unsaved = _("The latest moves could not be saved, and would be lost.")
            leaving = await self._confirm(question, [kept if table.is_saved else unsaved], yes)
        elif Feature.RESIGN in table.features and not table.features & {Feature.WAITS, Feature.KEPT}:
            leaving = await self._leave_live_game(question, yes)
        if leaving:
            table.close()

    async def _leave_live_game(self, question: str, yes: str) -> bool:
        _, table = self._frontend.preferences.words, self._table
        ends_series = [_("The series then ends undecided.")] if table.series else []
        if not table.seat.is_over:
            leaving = await self._end_game(
                question, [_("Leaving resigns the game."), *ends_series], yes, table.seat.resign
            )
        else:
            leaving = Feature.SEQUEL not in table.features or await self._confirm(question, ends_series, yes)
        if leaving and table.series:
            await table.leave_series()
        return leaving
