"""The lobby's screen."""

from textual import on
from textual.app import ComposeResult
from textual.containers import Grid

from ..ports.dialogs import Commands, Status
from ..ports.lobby import Lobby
from ..widgets.figures import Logo
from ..widgets.heading import Heading, HeadingBar
from ..widgets.lists import Listing
from ..words import lobby as words
from ..words.names import GAME_TITLE
from ..words.story import remark_text
from .menus import MenuScreen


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
