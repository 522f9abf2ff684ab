"""The menu of `ratti-tui`."""

import getpass
from contextlib import suppress
from functools import partial
from pathlib import Path

from ratti_engine import InvalidData
from ratti_engine.cards import Spin
from ratti_engine.rats import other_rat
from ratti_engine.record import Player, PlayerKind
from ratti_engine.text import NAME_WIDTH, clean_name

from ..flows.lobby import leave
from ..flows.replay import ReplayTable
from ..flows.settings import core_label, edit_settings, pick_core, pick_level, pick_my_core
from ..flows.table import play, run_tutorial, show_rules
from ..i18n import N_
from ..ports.frontend import Command, Frontend, Option, attempt
from ..words.names import BOT_RATS, short_names
from .storage import SettingsFile, read_record
from .tables import Dealer

MOST_LISTED = 30


class Home:
    def __init__(self, frontend: Frontend, dealer: Dealer, settings_file: SettingsFile) -> None:
        self._frontend, self._dealer, self._settings_file = frontend, dealer, settings_file

    async def run(self) -> None:
        while True:
            _, warning = self._frontend.preferences.words, self._settings_file.warning
            command = await self._frontend.home([_(warning)] if warning else [], self._commands)
            await attempt(self._frontend, command.value())

    async def play_bot(self, level: str) -> None:
        settings = self._frontend.preferences.settings
        players = Player(self._my_name(), settings.rat), Player(level, BOT_RATS[level], PlayerKind.BOT)
        await play(self._frontend, self._dealer.deal(players, (Spin(settings.spin), Spin.CCW)))

    def _commands(self) -> list[Command]:
        frontend, folders = self._frontend, self._dealer.folders
        _, settings = frontend.preferences.words, frontend.preferences.settings
        tutorial = _("New? Learn in 2 minutes") if settings.newcomer else _("Tutorial")
        commands: list[Command] = [
            Option(_("Hot-seat: two players"), self._hot_seat, "h", N_("hotseat")),
            Option(_("Play a bot"), self._bot, "b", N_("bot")),
            Option(tutorial, partial(run_tutorial, frontend, self._my_name()), "t", N_("tutorial")),
        ]
        if folders.unfinished():
            commands.append(Option(_("Continue a game"), self._continue, "c", N_("continue")))
        if folders.finished():
            commands.append(Option(_("Replay a game"), self._replay, "p", N_("replay")))
        return [
            *commands,
            Option(core_label(_, settings.rat), partial(pick_my_core, frontend), "r", N_("rat")),
            Option(_("Settings"), partial(edit_settings, frontend, hot_seat=True), "o", N_("settings")),
            Option(_("help"), partial(show_rules, frontend), "?", N_("rules"), prominent=True),
            Option(_("quit"), leave, "q", N_("quit"), prominent=True),
        ]

    def _my_name(self) -> str:
        name = ""
        with suppress(KeyError, OSError):  # a user id without an account, as in a container
            name = clean_name(getpass.getuser())
        _ = self._frontend.preferences.words
        return name or _("Player {number}", number=1)

    async def _bot(self) -> None:
        if level := await pick_level(self._frontend):
            await self.play_bot(level)

    async def _hot_seat(self) -> None:
        frontend = self._frontend
        _, settings = frontend.preferences.words, frontend.preferences.settings
        sides: list[tuple[Player, Spin]] = []
        for number in (1, 2):
            default = _("Player {number}", number=number)
            typed = await frontend.ask(default, _("Name"), default, NAME_WIDTH)
            if typed is None:
                return
            name, taken = clean_name(typed) or default, sides[0][0].rat if sides else ""
            if sides and name == sides[0][0].name:
                name += " 2"
            title = _("{name}, pick your rat", name=name)
            core = await pick_core(frontend, title, other_rat(settings.rat, taken), settings.spin, taken)
            if core is None:
                return
            sides.append((Player(name, core[0]), core[1]))
        options = [Option(player.name, seat) for seat, (player, _spin) in enumerate(sides)]
        younger = await frontend.menu(_("Who is younger?"), [_("The younger player starts.")], options)
        if younger is not None:
            (first, first_spin), (second, second_spin) = sides[younger], sides[1 - younger]
            await play(frontend, self._dealer.deal((first, second), (first_spin, second_spin)))

    async def _continue(self) -> None:
        _ = self._frontend.preferences.words
        options = [Option(self._label(save.path), save) for save in self._dealer.folders.unfinished()[:MOST_LISTED]]
        if save := await self._frontend.menu(_("Continue a game"), options=options):
            await play(self._frontend, self._dealer.seat(save.open(), save))

    async def _replay(self) -> None:
        _ = self._frontend.preferences.words
        options = [Option(self._label(path), path) for path in self._dealer.folders.finished()[:MOST_LISTED]]
        if path := await self._frontend.menu(_("Replay a game"), options=options):
            await play(self._frontend, ReplayTable(read_record(path)))

    def _label(self, path: Path) -> str:
        _ = self._frontend.preferences.words
        try:
            record = read_record(path)
        except InvalidData:
            return _("{file}: cannot be opened", file=path.name)
        first, second = short_names(_, record.setup.players)
        return _(
            "{date}: {first} v {second}, moves: {count}",
            date=path.name[:10],
            first=first,
            second=second,
            count=len(record.entries),
        )
