"""The two screens that are mostly a menu: the title and the lobby."""

from collections.abc import Sequence
from functools import partial

from textual import on
from textual.app import ComposeResult
from textual.containers import Center, Grid

from ratti_engine.signal import Signal

from ..i18n import N_
from ..ports.dialogs import Commands, Placement, Status
from ..ports.lobby import Lobby
from ..widgets.figures import Logo
from ..widgets.heading import Heading, HeadingBar
from ..widgets.lists import Listing, Menu, MenuItem
from ..widgets.text import NoticeLines
from ..words import lobby as words
from ..words.names import GAME_TITLE
from ..words.story import remark_text
from .base import CommandScreen, Key, key_in_menus

_GROUPS = {Placement.FRIENDS: ("f", N_("Play a friend…")), Placement.MORE: ("m", N_("More…"))}


class MenuScreen(CommandScreen):
    """A screen with a menu of commands, some of them in groups. Every command's key works from here."""

    AUTO_FOCUS = "Menu"

    def __init__(self, commands: Commands, *signals: Signal) -> None:
        super().__init__(commands, *signals)
        self.menu, self.notices = Menu(), NoticeLines()

    def draw(self) -> None:
        items: dict[str, MenuItem] = {}
        for command in sorted(
            self.commands.values(), key=lambda each: (each.place is not Placement.FIRST, each.place is Placement.MORE)
        ):
            if command.place in _GROUPS:
                key, label = _GROUPS[command.place]
                items[command.place.name] = MenuItem(key, self.words(label), command.place.name)
            elif command.place is not Placement.HINTS:
                items[command.word] = MenuItem(key_in_menus(command), command.label, command.word)
        self.menu.show(list(items.values()))

    def offer_keys(self) -> list[Key]:
        groups = {command.place for command in self.commands.values()} & _GROUPS.keys()
        return super().offer_keys() + [Key(_GROUPS[each][0], "", partial(self._open_group, each)) for each in groups]

    @on(Menu.OptionSelected, "Menu")
    def run_entry(self, message: Menu.OptionSelected) -> None:
        """Runs the entry, whose id is a command's word or a group's name."""
        name = str(message.option_id)
        if name in Placement.__members__:
            self._open_group(Placement[name])
        else:
            self.run_command(name)

    def _open_group(self, group: Placement) -> None:
        members = [command for command in self.commands.values() if command.place is group]
        self.open_menu(self.words(_GROUPS[group][1]).rstrip(".…"), members)


class HomeScreen(MenuScreen):
    warnings: Sequence[str] = ()

    def compose(self) -> ComposeResult:
        yield Logo()
        yield Center(self.menu)
        yield self.notices
        yield self.hints

    def draw(self) -> None:
        super().draw()
        self.notices.show([(warning, "danger") for warning in self.warnings])


class LobbyScreen(MenuScreen):
    def __init__(self, lobby: Lobby, commands: Commands, status: Status) -> None:
        super().__init__(commands, lobby.changed)
        self._lobby, self._status, self._heading = lobby, status, HeadingBar()
        self._games, self._people, self._results = Listing(id="games"), Listing(id="people"), Listing(id="results")

    def compose(self) -> ComposeResult:
        yield Logo()
        yield self._heading
        yield self.notices
        yield Grid(self.menu, self._games, self._people, self._results)
        yield self.hints

    @property
    def _talk(self) -> list[str]:
        return [remark_text(self.words, remark) for remark in self._lobby.chat.remarks] if self._lobby.chat else []

    def draw(self) -> None:
        super().draw()
        _, lobby = self.words, self._lobby
        place, me = lobby.overview.club.name or _("Lobby"), words.person_label(_, lobby.me)
        self._heading.show(Heading(((place, "accent"), (" · ", "frame"), (me, "bright")), (GAME_TITLE,)))
        self.notices.show([(line, "accent" if pressing else "muted") for line, pressing in self._status()])
        games, people, (results_title, results) = words.overview_lists(_, lobby.overview)
        self._games.show(*games)
        self._people.show(*people)
        if talk := self._talk:
            self._results.show(_("Results and talk"), (*results[:2], *talk), latest_last=True)
        else:
            self._results.show(results_title, results)

    def what_waits(self) -> str:
        return words.what_waits(self.words, self._lobby)

    @on(Listing.OptionSelected, "#games")
    def pick_a_game(self) -> None:
        self.run_command("watch")

    @on(Listing.OptionSelected, "#people")
    def list_people(self) -> None:
        self.run_command("news")

    @on(Listing.OptionSelected, "#results")
    def follow_up_results(self) -> None:
        self.run_command("talk" if self._talk else "leaderboard")
