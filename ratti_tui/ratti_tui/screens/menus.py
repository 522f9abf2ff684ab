"""The two screens that are mostly a menu: the title and the lobby."""

from collections.abc import Sequence
from typing import ClassVar

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Center, Grid

from ratti_engine.signal import Signal

from ..i18n import N_
from ..ports.frontend import Commands, Placement, Status
from ..ports.lobby import Lobby
from ..widgets.figures import Logo
from ..widgets.heading import Heading, HeadingBar
from ..widgets.lists import Listing, Menu, MenuItem
from ..widgets.text import NoticeLines
from ..words import lobby as words
from ..words.names import GAME_TITLE
from ..words.story import remark_text
from .base import CommandScreen, command_key

_GROUPS = {Placement.FRIENDS: N_("Play a friend…"), Placement.MORE: N_("More…")}


def group_key(key: str, place: Placement) -> Binding:
    return Binding(key, f"group({place.name!r})", id=place.name, show=False)


class MenuScreen(CommandScreen):
    """A few entries, some of which open more. Every command's key works from here."""

    AUTO_FOCUS = "Menu"

    def __init__(self, commands: Commands, *signals: Signal) -> None:
        super().__init__(commands, *signals)
        self.menu, self.notices = Menu(), NoticeLines()

    def draw(self) -> None:
        labels: dict[str, str] = {}
        for command in sorted(
            self.commands.values(), key=lambda each: (each.place is not Placement.FIRST, each.place is Placement.MORE)
        ):
            if command.place in _GROUPS:
                labels[command.place.name] = self.words(_GROUPS[command.place])
            elif command.place is not Placement.HINTS:
                labels[command.word] = command.label
        self.menu.show([MenuItem(self.key_of(name), label, name) for name, label in labels.items()])

    @on(Menu.OptionSelected, "Menu")
    def run_entry(self, message: Menu.OptionSelected) -> None:
        """Its id is a command's word, or a group's name."""
        name = str(message.option_id)
        if name in Placement.__members__:
            self.action_group(name)
        else:
            self.action_command(name)

    def action_group(self, name: str) -> None:
        members = [command for command in self.commands.values() if command.place is Placement[name]]
        self.open_menu(self.words(_GROUPS[Placement[name]]).rstrip(".…"), members)


class HomeScreen(MenuScreen):
    BINDINGS: ClassVar[list[BindingType]] = [
        command_key("c", "continue"),
        command_key("h", "hotseat"),
        command_key("b", "bot"),
        command_key("z", "puzzle"),
        command_key("t", "tutorial"),
        group_key("m", Placement.MORE),
        command_key("p", "replay"),
        command_key("r", "rat"),
        command_key("o", "settings"),
        command_key("question_mark", "rules", "?"),
        command_key("q", "quit"),
    ]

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
    BINDINGS: ClassVar[list[BindingType]] = [
        command_key("k", "next"),
        command_key("v", "unread"),
        command_key("y", "mine"),
        command_key("u", "posted"),
        command_key("p", "play"),
        command_key("x", "cancel"),
        command_key("b", "bot"),
        command_key("z", "puzzle"),
        command_key("g", "continue"),
        command_key("t", "tutorial"),
        group_key("f", Placement.FRIENDS),
        command_key("n", "private"),
        command_key("d", "days"),
        command_key("j", "join"),
        command_key("c", "answer"),
        command_key("c", "challenge"),
        command_key("h", "tournaments"),
        command_key("1", "return"),
        command_key("w", "watch"),
        group_key("m", Placement.MORE),
        command_key("l", "leaderboard"),
        command_key("e", "profile"),
        command_key("r", "rat"),
        command_key("a", "account"),
        command_key("o", "settings"),
        command_key("s", "talk"),
        command_key("i", "news"),
        command_key("question_mark", "rules", "?"),
        command_key("q", "quit"),
    ]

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
        me = ((_("Lobby"), "accent"), (" · ", "frame"), (words.person_label(_, lobby.me), "bright"))
        self._heading.show(Heading(me, (GAME_TITLE,)))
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
        self.action_command("watch")

    @on(Listing.OptionSelected, "#people")
    def list_people(self) -> None:
        self.action_command("news")

    @on(Listing.OptionSelected, "#results")
    def follow_up_results(self) -> None:
        self.action_command("talk" if self._talk else "leaderboard")
