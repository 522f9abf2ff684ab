"""Menus, the lobby and the wall as sentences."""

from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import AbstractContextManager, suppress

from ratti_engine import MalformedAction
from ratti_engine.signal import Signal
from ratti_engine.text import clean

from ..i18n import N_
from ..ports.dialogs import Command, Commands, Figure, Leave, Option, Placement, QrCode, Result, Status, yes_or_no
from ..ports.forms import Form
from ..ports.lobby import Lobby
from ..ports.table import Table
from ..ports.tournaments import Followed
from ..settings import Preferences
from ..words import alerts, rules
from ..words import lobby as lobby_words
from ..words import tournaments as tournament_words
from ..words.addresses import way_lines
from ..words.names import GAME_TITLE
from .commands import find_option, means, read_move, table_word
from .console import Console
from .form import fill_in
from .low_clock import LowClock
from .prompt import Prompt
from .table import Narrator, TextTable
from .tournament import Announcer


class TextFrontend(Prompt):
    visual = False

    def __init__(self, console: Console, preferences: Preferences) -> None:
        super().__init__(console, preferences)
        self.interactive = console.interactive
        self._introduced: object = None
        self._status: list[str] = []
        self._announcer: Announcer | None = None

    async def menu(
        self,
        title: str,
        lines: Sequence[str] = (),
        options: Sequence[Option[Result]] = (),
        *,
        selected: int = 0,
        figure: Figure | None = None,
    ) -> Result | None:
        _ = self.preferences.words
        listed = [option for option in options if option.is_listed]
        told = [title if title.endswith("?") else f"{title}.", *(line.strip() for line in lines if line)]
        told += [figure.address] if isinstance(figure, QrCode) else []
        told += [f"{number}: {option.label}" for number, option in enumerate(listed, 1)]
        told += [_("Type a number, or back.")] if options else []
        if not (options and self.ahead):
            self.say(told)
        while options:
            line = await self.read()
            if option := find_option(line, options):
                return option.value
            if self.backs_out(line):
                break
            if self.asks_again(line):
                self.say(told)
            elif line:
                self.say([_("Type a number from 1 to {count}, or back.", count=len(listed))])
        return None

    async def confirm(self, question: str, lines: Sequence[str], yes: str, no: str) -> bool:
        return bool(await self.menu(question, lines, yes_or_no(yes, no)))

    async def ask(self, title: str, question: str, default: str = "", longest: int = 40) -> str | None:
        _ = self.preferences.words
        if not self.ahead:
            keeps = f" {_('Enter keeps {text}.', text=default)}" if default else ""
            self.say([f"{title}. {question.removesuffix('?')}?{keeps}"])
        return clean(await self.read(), longest) or default

    def copy_to_clipboard(self, text: str) -> None:
        """Does nothing, since whatever text mode prints can be selected."""

    def set_title(self, title: str) -> None:
        """Does nothing, since text mode sends no escape code unasked."""

    def nudge(self, text: str, *, ring: bool) -> None:
        if self.interactive:
            self.console.write(alerts.nudge_code(self.preferences, text, ring=ring))

    async def rules(self) -> None:
        _ = self.preferences.words
        await self.menu(_("Rules and keys"), [*rules.typing_lines(_), "", *rules.rules_lines(_)])

    async def home(self, lines: Sequence[str], commands: Commands) -> Command:
        _ = self.preferences.words
        self.say(lines)
        self._introduce(self, _("{title}, main menu.", title=GAME_TITLE), commands)
        return await self._command(commands)

    async def fill(self, form: Form[Result]) -> Result | None:
        return await fill_in(self, self, form)

    async def wait_for(self, title: str, work: AsyncIterator[str]) -> bool:
        _ = self.preferences.words
        self.say([f"{title}. {_('This takes some seconds.')}"])
        async for _progress in work:
            pass  # a screen reader would fall far behind
        return True

    async def offer_game(self, title: str, lines: Sequence[str], yes: str, figure: Figure) -> bool:
        _ = self.preferences.words
        if self.interactive:
            return await self.confirm(title, lines, yes, _("Not now"))
        self.say([f"{title}.", *lines, _("Type yes to play, or no.")])
        if await self._move_is_next():
            return True
        line = await self.console.peek() or ""
        answer = None if line.isdigit() else find_option(line, yes_or_no(yes, _("Not now")))
        if answer:
            await self.console.read()
        return bool(answer and answer.value)

    async def lobby(self, lobby: Lobby, commands: Commands, status: Status) -> Command:
        _ = self.preferences.words

        def tell_status() -> None:
            club = lobby.overview.club.name
            lines = [_("This is {club}.", club=club)] if club else []
            lines += [line for line, _pressing in status()]
            self.say(line for line in lines if line not in self._status)
            self._status = lines

        def awaits_a_table() -> bool:
            return bool(lobby.waiting or lobby_words.open_tables(lobby))

        name = lobby_words.person_label(_, lobby.me)
        heading = _("You are in the lobby as {name}. Type news to hear who is here.", name=name)
        with _following(lobby.changed, tell_status):  # before the long list of commands
            self._introduce(lobby, heading, commands)
            if awaits_a_table() and await self._move_is_next() and self.console.scripted:
                await lobby.changed.until(lambda: not (awaits_a_table() or lobby.table))
            return await self._command(commands)

    def _announcer_for(self, lobby: Lobby, followed: Followed) -> Announcer:
        if self._announcer is None or self._introduced is not followed:
            self._announcer = Announcer(self.say, self.preferences, lobby, followed)
        return self._announcer

    async def tournament(self, lobby: Lobby, followed: Followed, commands: Commands) -> Command:
        announcer = self._announcer_for(lobby, followed)
        self._introduce(followed, announcer.heading(), commands)
        with _following(lobby.changed, announcer.tell_player):
            if self.console.scripted and await self._move_is_next():
                await lobby.changed.until(lambda: followed.tournament.ending)  # a table interrupts this
            return await self._command(commands)

    async def tournament_wall(
        self, lobby: Lobby, followed: Followed, tables: Sequence[Table], *, from_lobby: bool
    ) -> int | None:
        _, announcer = self.preferences.words, self._announcer_for(lobby, followed)
        if self._introduced is not followed or from_lobby:
            self._introduced = followed
            how = way_lines(_, lobby.way_in(followed.tournament.command), N_("To enter: {line}"))
            self.say([announcer.heading(), *how, _("Type standings, or leave.")])
        with _following(lobby.changed, announcer.tell_room):
            return await self._listen_at_wall(
                lambda: self.say(tournament_words.standings_lines(_, followed.tournament)), may_skip=False
            )

    async def sit(self, table: Table, commands: Commands) -> None:
        self._introduced = None
        self.ahead.clear()
        narrator = Narrator(self.say, self.preferences, table, commands)
        low_clock = LowClock(self.say, self.preferences, table)
        try:
            with _following(table.changed, narrator.catch_up), _following(table.changed, low_clock.set_alarm):
                await TextTable(self, table, commands, narrator).run()
        finally:
            low_clock.stop()

    def games_on_wall(self, lobby: Lobby, *, of_tournament: bool) -> int:
        return 0 if of_tournament else 1

    async def wall(self, lobby: Lobby, tables: Sequence[Table], *, from_lobby: bool) -> int:
        _, table = self.preferences.words, tables[0] if tables else None
        said: list[str] = []

        def tell_club() -> None:
            club = lobby.overview.club
            lines = [line for line in (club.name, club.notice, *lobby_words.open_tournament_lines(_, lobby)) if line]
            self.say(line for line in lines if line not in said)
            said[:] = lines

        line, *others = way_lines(_, lobby.way_in())
        self.say(
            [
                _("Members only: ") + line if lobby.members_only else _("To play: {line}", line=line),
                *others,
                _("Type news for the lobby, next for another game, or leave."),
            ]
        )
        self._news(lobby)
        narrate = Narrator(self.say, self.preferences, table, None).catch_up if table else lambda: None
        with _following(lobby.changed, tell_club), _following(table.changed if table else Signal(), narrate):
            return await self._listen_at_wall(lambda: self._news(lobby), may_skip=True)

    async def _listen_at_wall(self, tell: Callable[[], None], *, may_skip: bool) -> int:
        with suppress(Leave):
            while not (means(line := await self.read(), "leave") or means(line, "quit")):
                if may_skip and means(line, "next"):
                    return 1
                if line:
                    tell()
            return 0
        await Signal().until(lambda: False)  # a wall needs no input, so it outlives the end of it
        return 0

    def _news(self, lobby: Lobby) -> None:
        _ = self.preferences.words
        self.say(filter(None, lobby_words.overview_lines(_, lobby)))

    def _introduce(self, place: object, heading: str, commands: Commands) -> None:
        """Says where the player is: with the commands on arrival, and briefly after each of them."""
        _ = self.preferences.words
        if self._introduced is place:
            self.say([_("What next? Type help for the list.")])
        else:
            self.say([heading])
            self.list_commands(sorted(commands(), key=lambda command: command.place is not Placement.FIRST))
        self._introduced = place
        self.ahead.clear()

    async def _command(self, commands: Commands) -> Command:
        while True:
            line = await self.read()
            if table_word(self.preferences.words, line) in ("help", "hand") or means(line, "repeat"):
                self.list_commands(commands())
            elif command := self.pick(line, commands()):
                return command
            elif line:
                self.complain(line)

    async def _move_is_next(self) -> bool:
        """Says whether the next line of input is a move, and so is meant for the table that we are waiting for."""
        while (line := await self.console.peek()) == "":
            await self.console.read()
        try:
            return read_move(self.preferences.words, line or "") is not None
        except MalformedAction:
            return False


def _following(signal: Signal, tell: Callable[[], None]) -> AbstractContextManager[None]:
    tell()
    return signal.listening(tell)
