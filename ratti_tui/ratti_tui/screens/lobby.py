"""The lobby's screen: a menu and three lists, and in a large window what is going on."""

from collections.abc import Awaitable, Callable
from functools import lru_cache, partial

from rich.cells import cell_len, set_cell_size
from textual import on
from textual.app import ComposeResult
from textual.containers import Grid, Vertical
from textual.geometry import Size
from textual.widget import Widget

from ratti_engine.record import PlayerKind
from ratti_values.lobby import Activity, Overview

from ..flows.learning.puzzles import puzzles_in
from ..flows.online.attractions import Attractions
from ..flows.online.profiles import meet
from ..flows.online.tournament import go_to
from ..flows.online.wall import show_wall
from ..i18n import Translator
from ..ports.dialogs import Command, Commands, Status
from ..ports.frontend import Frontend
from ..ports.lobby import Lobby
from ..widgets.heading import Heading, HeadingBar
from ..widgets.lists import Listing
from ..widgets.lobby import ClubSign, Coming, Poster, PuzzlePoster, TournamentPoster
from ..widgets.names import MenuBesideNames, NameLine, NameList
from ..widgets.table.live_board import LiveBoard
from ..widgets.text import ranked_name
from ..words import lobby as words
from ..words.names import GAME_TITLE
from ..words.story import TALK_INK, remark_text
from .base import Key
from .menus import MenuScreen

LIVELY = Size(119, 30)  # the smallest window that shows the attractions
RESULTS_BESIDE_TALK = 2
NARROW_LIST = 26  # columns, under which a program's mark takes its rating's place
_ACTIVITY_INKS = {Activity.WAITING: "good", Activity.PLAYING: "shield"}


class _Showcase:
    """The widgets that only a large lobby has, and what they show."""

    def __init__(self, lobby: Lobby, changed: Callable[[], None]) -> None:
        self.attractions = Attractions(lobby)
        self.attractions.changed.listen(changed)
        self.board, self.leaders = LiveBoard(), NameList(id="leaders")
        self._tournament, self._puzzle = TournamentPoster(id="tournament"), PuzzlePoster(id="puzzle")
        self.side = Vertical(self.leaders, self._tournament, self._puzzle, id="attractions")

    def start(self) -> None:
        """Follows the attractions, until the board is removed."""
        self.board.run_worker(self.attractions.follow())

    def draw(self, _: Translator, overview: Overview) -> None:
        table = self.attractions.table
        self.board.show(words.table_title(_, table), table)
        self.leaders.show_names(*_leaders(_, overview, self.leaders.size.width - 1))
        self._tournament.show(Coming(self.attractions.tournament))
        self._puzzle.show(self.attractions.daily)


class LobbyScreen(MenuScreen):
    def __init__(self, frontend: Frontend, lobby: Lobby, commands: Commands, status: Status) -> None:
        super().__init__(commands, lobby.changed)
        self._frontend, self._lobby, self._status = frontend, lobby, status
        self.menu, self._sign, self._heading = MenuBesideNames(), ClubSign(), HeadingBar()
        self._games, self._people, self._results = Listing(id="games"), NameList(id="people"), NameList(id="results")
        self._showcase = showcase = _Showcase(lobby, self.invalidate) if self._has_room else None
        self.set_class(showcase is not None, "-lively")
        middle: list[Widget] = [self._games, self._people]
        if showcase:
            middle = [showcase.board, showcase.side, *reversed(middle)]
        self._hall = Grid(self.menu, *middle, self._results, id="hall")
        self.boxes = self._people, self._results, self._games

    def compose(self) -> ComposeResult:
        yield from (self._sign, self._heading, self.notices, self._hall, self.hints)

    def on_mount(self) -> None:
        if self._showcase:
            self._showcase.start()

    @property
    def _has_room(self) -> bool:
        return self.app.size.width >= LIVELY.width and self.app.size.height >= LIVELY.height

    async def make_room(self) -> None:
        """Opens or closes the showcase, as the window's size asks."""
        if self._has_room and self._showcase is None:
            await self._open_showcase(_Showcase(self._lobby, self.invalidate))
        elif self._showcase and not self._has_room:
            await self._close_showcase(self._showcase)

    async def _open_showcase(self, showcase: _Showcase) -> None:
        self.add_class("-lively")
        self._hall.move_child(self._people, before=self._games)
        await self._hall.mount(showcase.board, showcase.side, after=self.menu)
        self._showcase = showcase
        showcase.start()

    async def _close_showcase(self, showcase: _Showcase) -> None:
        self._showcase = None
        self.remove_class("-lively")
        self._hall.move_child(self._games, before=self._people)
        self.set_focus(self.menu)
        await self._hall.remove_children([showcase.board, showcase.side])
        self.invalidate()

    # What is shown

    @property
    def _talk(self) -> list[str]:
        return [remark_text(self.words, remark) for remark in self._lobby.chat.remarks] if self._lobby.chat else []

    def draw(self) -> None:
        super().draw()
        _, overview, showcase = self.words, self._lobby.overview, self._showcase
        place, me = overview.club.name or _("Lobby"), words.person_label(_, self._lobby.me)
        self._sign.show(overview.club.name)
        self._heading.show(Heading(((place, "accent"), (" · ", "frame"), (me, "bright")), (GAME_TITLE,)))
        self.notices.show([(line, "accent" if pressing else "muted") for line, pressing in self._status()])
        self._games.show(*words.overview_lists(_, overview)[0])
        people, (results_title, results) = _people_and_results(_, overview, in_colour=showcase is not None)
        self._people.show_names(*people)
        if talk := [NameLine(line, ink=TALK_INK if showcase else "") for line in self._talk]:
            self._results.show_names(_("Results and talk"), (*results[:RESULTS_BESIDE_TALK], *talk), latest_last=True)
        else:
            self._results.show_names(results_title, results)
        if showcase:
            showcase.draw(_, overview)

    def what_waits(self) -> str:
        return words.what_waits(self.words, self._lobby)

    def on_live_board_resized(self) -> None:
        self.invalidate()  # the leaderboard's lines are as wide as their list

    # Keys and clicks

    def on_descendant_focus(self) -> None:
        self.menu.set_class(self.focused is not self.menu, "-aside")

    def offer_keys(self) -> list[Key]:
        overview = self._lobby.overview
        is_worth_a_hint = (overview.people_count > 1 or overview.results) and not self.has_class("-compact")
        return [
            Key("right", self.words("names") if is_worth_a_hint else "", partial(self._move_focus_by, 1)),
            Key("left", "", partial(self._move_focus_by, -1)),
            Key("escape", "", partial(self.set_focus, self.menu)),
            *super().offer_keys(),
        ]

    def _move_focus_by(self, step: int) -> None:
        ring: list[Widget] = [self.menu, *(each for each in (self._people, self._results) if each.display)]
        ring += [self._showcase.leaders] if self._showcase else []
        self.set_focus(ring[(ring.index(self.focused) + step) % len(ring)] if self.focused in ring else self.menu)

    def _run(self, flow: Callable[[], Awaitable[object]]) -> None:
        self.choose(Command("", "", "", flow))

    @on(Listing.OptionSelected, "#games")
    def pick_a_game(self) -> None:
        self.run_command("watch")

    @on(NameList.Picked)
    def follow_up_line(self, message: NameList.Picked) -> None:
        if message.players:
            self._run(partial(meet, self._frontend, self._lobby, message.players))
        else:
            self.run_command("talk" if message.list is self._results and self._talk else "leaderboard")

    @on(LiveBoard.Clicked)
    def watch_the_board(self) -> None:
        self._run(partial(show_wall, self._frontend, self._lobby, from_lobby=True))

    @on(Poster.Clicked, "#puzzle")
    def solve_the_puzzle(self) -> None:
        self._run(puzzles_in(self._frontend, self._lobby).daily)

    @on(Poster.Clicked, "#tournament")
    def go_to_the_tournament(self) -> None:
        if tournament := self._showcase and self._showcase.attractions.tournament:
            self._run(partial(go_to, tournament.code))
        else:
            self.run_command("tournaments")


Titled = tuple[str, tuple[NameLine, ...]]


@lru_cache(maxsize=8)
def _people_and_results(_: Translator, overview: Overview, *, in_colour: bool) -> tuple[Titled, Titled]:
    _games, (people_title, people), (results_title, results) = words.overview_lists(_, overview)
    here = [
        NameLine(line, (words.Named(one.name, one.kind),), _ACTIVITY_INKS.get(one.activity, "muted") * in_colour)
        for line, one in zip(people, overview.people, strict=False)
    ]
    ended = [
        NameLine(line, words.named_in(game), "muted" * in_colour)
        for line, game in zip(results, overview.results, strict=False)
    ]
    return (people_title, tuple(here or map(NameLine, people))), (results_title, tuple(ended or map(NameLine, results)))


@lru_cache(maxsize=8)
def _leaders(_: Translator, overview: Overview, width: int) -> Titled:
    title, leaders = words.leaders(_, overview)
    lines = []
    for rank, name, kind, figure in leaders:
        left, right = f"{rank:>2} ", "" if kind is PlayerKind.PROGRAM and width < NARROW_LIST else f" {figure:<5}"
        room = max(1, width - cell_len(left + right))
        text = left + set_cell_size(ranked_name(_, name, kind, room), room) + right
        lines.append(NameLine(text, (words.Named(name, kind),), "cheese" if rank <= 3 else "muted"))
    return title, tuple(lines) or (NameLine(_("Nobody yet."), ink="muted"),)
