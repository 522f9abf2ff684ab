"""The menu of `ratti-tui`."""

import getpass
from contextlib import suppress
from functools import partial
from pathlib import Path

from ratti_engine import Game, InvalidData
from ratti_engine.bots.thinker import ThreadThinker
from ratti_engine.record import Player, Record, Setup, with_different_rats
from ratti_engine.record_file import read_record
from ratti_engine.session import Session
from ratti_engine.text import clean_name

from ..flows.deck.editor import DeckEditor
from ..flows.ladder import pick_bot
from ..flows.learning.puzzles import Puzzles
from ..flows.learning.tutorial import tutorial_command
from ..flows.settings import ask_name, last_commands
from ..flows.study.opening import study_position, study_record
from ..flows.table import play
from ..i18n import N_
from ..ports.dialogs import Command, Option, Placement, attempt
from ..ports.frontend import Frontend
from ..ports.table import Table
from ..words.names import short_names
from ..words.series import length_label
from ..words.story import verdict
from .hot_seat import play_hot_seat
from .own_bot import OwnBot
from .own_deck import OwnDeck
from .storage import SettingsFile
from .tables import Dealer

MOST_LISTED = 30


class Home:
    def __init__(self, frontend: Frontend, dealer: Dealer, settings_file: SettingsFile) -> None:
        self._frontend, self._dealer, self._settings_file = frontend, dealer, settings_file
        self._own_deck = OwnDeck(dealer)

    async def run(self) -> None:
        while True:
            _, warnings = self._frontend.preferences.words, (self._settings_file.warning, self._own_deck.warning)
            command = await self._frontend.home([_(warning) for warning in warnings if warning], self._commands)
            await attempt(self._frontend, command.run())

    async def go_on(self, table: Table) -> None:
        """Takes over a game that began on the screens, and then opens the menu."""
        await play(self._frontend, table)
        await self.run()

    async def play_bot(self, level: str, best_of: int = 1) -> None:
        await play(self._frontend, self._dealer.deal_against(level, self._my_name(), best_of))

    async def play_own_bot(self, bot: OwnBot) -> None:
        await play(self._frontend, self._dealer.deal_against_own(bot, self._my_name()))

    async def start_at_saves(self) -> None:
        """Offers the saved games, if there are any, and then opens the menu."""
        if self._dealer.folders.unfinished():
            await attempt(self._frontend, self._continue())
        await self.run()

    def puzzles(self) -> Puzzles:
        return Puzzles(self._frontend, self._dealer.progress, ThreadThinker(), self._learner_name())

    async def replay(self, record: Record) -> None:
        await study_record(self._frontend, ThreadThinker(), record)

    async def analyse(self, source: Record | Game) -> None:
        frontend = self._frontend
        if isinstance(source, Record):
            await self.replay(source)
            return
        _, rat = frontend.preferences.words, frontend.preferences.settings.rat
        players = with_different_rats(*(Player(_("Player {number}", number=number), rat) for number in (1, 2)))
        await study_position(frontend, ThreadThinker(), Record(Setup(players, self._dealer.deck, source.position())))

    def _commands(self) -> list[Command]:
        frontend, folders = self._frontend, self._dealer.folders
        _ = frontend.preferences.words
        tutorial = tutorial_command(frontend, self._learner_name(), self._name_and_play)
        if frontend.preferences.settings.newcomer and not folders.everything():
            tutorial = tutorial._replace(place=Placement.FIRST)
        commands = [
            Command(N_("hotseat"), "h", _("Hot-seat: two players"), partial(play_hot_seat, frontend, self._dealer)),
            Command(N_("bot"), "b", _("Play a bot"), self._bot),
            self.puzzles().command(),
            tutorial,
        ]
        if folders.unfinished():
            commands.append(Command(N_("continue"), "c", _("Continue a game"), self._continue, Placement.FIRST))
        if folders.finished():
            commands.append(Command(N_("replay"), "p", _("Replay a game"), self._replay, Placement.MORE))
        return [*commands, *last_commands(frontend, DeckEditor(frontend, self._own_deck).command(), online=False)]

    def _learner_name(self) -> str:
        """Returns the name for lessons and puzzles, which do not ask for one."""
        _ = self._frontend.preferences.words
        return self._frontend.preferences.settings.name or _("Rookie")

    def _my_name(self) -> str:
        name = self._frontend.preferences.settings.name
        with suppress(KeyError, OSError):  # a user id without an account, as in a container
            name = name or clean_name(getpass.getuser())
        _ = self._frontend.preferences.words
        return name or _("Player {number}", number=1)

    async def _bot(self) -> None:
        if chosen := await pick_bot(self._frontend, self._dealer.progress, self._dealer.deck):
            await self._name_and_play(*chosen)

    async def _name_and_play(self, level: str, best_of: int = 1) -> None:
        """Plays a bot, once the player has a name. A script is not asked, since its next line is a move."""
        frontend = self._frontend
        if frontend.preferences.settings.name or not frontend.interactive or await ask_name(frontend, self._my_name()):
            await self.play_bot(level, best_of)

    async def _continue(self) -> None:
        _ = self._frontend.preferences.words
        options = [Option(self._label(save.path), save) for save in self._dealer.folders.unfinished()[:MOST_LISTED]]
        if save := await self._frontend.menu(_("Continue a game"), options=options):
            own_bot = self._dealer.own_bot
            await play(self._frontend, self._dealer.seat(save.open(own_bot.label if own_bot else None), save))

    async def _replay(self) -> None:
        _ = self._frontend.preferences.words
        options = [Option(self._label(path), path) for path in self._dealer.folders.finished()[:MOST_LISTED]]
        if path := await self._frontend.menu(_("Replay a game"), options=options):
            await self.replay(read_record(path))

    def _label(self, path: Path) -> str:
        _ = self._frontend.preferences.words
        try:
            record = read_record(path)
        except InvalidData:
            return _("{file}: cannot be opened", file=path.name)
        names, game = short_names(_, record.setup.players), Session(record).match.game
        label = _(
            "{date}: {first} v {second}",
            date=f"{path.name[:10]} {path.name[11:13]}:{path.name[13:15]}",
            first=names[0],
            second=names[1],
        )
        if game.reason:
            return f"{label}. {verdict(_, names, game.winner, game.reason)[0]}"
        if series := record.setup.series:
            label += f", {length_label(_, series.best_of)}: {series.wins[0]}-{series.wins[1]}"
        return _("{game}, moves: {count}", game=label, count=len(record.entries))
