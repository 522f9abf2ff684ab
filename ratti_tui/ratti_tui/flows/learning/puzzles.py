"""The daily puzzle, more at the player's level, and practice by theme."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import AbstractContextManager, nullcontext
from datetime import UTC, date, datetime
from functools import partial

from ratti_engine import Deck
from ratti_engine.bots.thinker import Thinker
from ratti_engine.deck_file import standard_deck
from ratti_engine.puzzles import shipped
from ratti_engine.puzzles.puzzle import Puzzle, PuzzleFile, Theme
from ratti_engine.record import Player

from ...i18n import N_
from ...ports.dialogs import Command, Option
from ...ports.frontend import Frontend
from ...ports.lobby import Lobby
from ...ports.progress import ProgressKeeper
from ...words import puzzles as words
from ..table_commands import sit
from .puzzle_stakes import RatedStakes, Stakes, share
from .puzzle_table import PuzzleTable


class Puzzles:
    def __init__(
        self,
        frontend: Frontend,
        keeper: ProgressKeeper,
        thinker: Thinker,
        name: str,
        at_daily: Callable[[], AbstractContextManager[None]] = nullcontext,
    ) -> None:
        self._at_daily = at_daily
        self._frontend, self._keeper, self._thinker, self._name = frontend, keeper, thinker, name

    def command(self) -> Command:
        _ = self._frontend.preferences.words
        return Command(N_("puzzle"), "z", _("Puzzles"), self._menu)

    async def daily(self) -> None:
        day = shipped.utc_today()
        with self._at_daily():
            wants_another = await self._solve_shipped(await _puzzle_of(day), day)
        if wants_another:
            await self._at_my_level()

    async def from_file(self, found: PuzzleFile) -> None:
        """Plays a file's puzzles, the easiest first. They do not count towards progress."""
        for puzzle in sorted(found.puzzles, key=lambda puzzle: puzzle.difficulty):
            if not await self._solve(puzzle, found.deck, Stakes()):
                return

    async def _menu(self) -> None:
        while run := await self._choose():
            await run()

    async def _choose(self) -> Callable[[], Awaitable[None]] | None:
        _, keeper, day = self._frontend.preferences.words, self._keeper, shipped.utc_today()
        progress, daily = await keeper.read(), await _puzzle_of(day)
        lines, is_done = words.standing_lines(_, progress, day), progress.last_daily == day
        lines.append(words.time_left_line(_, day, datetime.now(UTC)))
        if solvers := await keeper.daily_solvers(day):
            lines.append(words.solvers_line(_, solvers))
        if keeper.warning:
            lines.append(_(keeper.warning))
        is_new = progress.is_new_to_puzzles
        options: list[Option[Callable[[], Awaitable[None]]]] = [
            Option(words.daily_label(_, daily, is_solved=is_done), self.daily, word=N_("daily")),
            Option(_("An easy puzzle") if is_new else _("A puzzle at my level"), self._at_my_level, word=N_("another")),
            Option(_("Practise a theme"), self._by_theme, word=N_("theme")),
        ]
        if is_done:
            tell = partial(share, self._frontend, keeper, daily, day)
            options.append(Option(_("Share today's result"), tell, "c", N_("share")))
        return await self._frontend.menu(_("Puzzles"), lines, options, selected=int(is_done or is_new))

    async def _by_theme(self) -> None:
        _, selected = self._frontend.preferences.words, 0
        while True:
            tried, day = (await self._keeper.read()).tried, shipped.utc_today()
            options = [
                Option(words.theme_label(_, theme, puzzles, tried), theme, word=words.THEMES[theme].name)
                for theme in words.THEMES
                if (puzzles := shipped.on_offer(day, theme))
            ]
            lines = [_("The numbers count those that you solved at the first try.")]
            if not (chosen := await self._frontend.menu(_("Practise a theme"), lines, options, selected=selected)):
                return
            selected = [option.value for option in options].index(chosen)
            await self._at_my_level(chosen)

    async def _at_my_level(self, theme: Theme | None = None) -> None:
        """Serves untried puzzles. A theme that has run out goes on with those already tried, which are not rated."""
        _, seen = self._frontend.preferences.words, set[str]()
        while True:
            progress, day = await self._keeper.read(), shipped.utc_today()
            pick = partial(shipped.puzzle_for, progress.next_difficulty, day=day, theme=theme)
            puzzle = pick(seen | progress.tried.keys())
            if theme and not puzzle:
                puzzle = pick(seen | {each for each, solved in progress.tried.items() if solved}) or pick(seen)
            if puzzle is None:
                await self._frontend.menu(_("Puzzles"), [_("You have tried them all. The daily puzzle goes on.")])
                return
            seen.add(puzzle.id)
            if not await self._solve_shipped(puzzle):
                return

    async def _solve_shipped(self, puzzle: Puzzle, day: date | None = None) -> bool:
        is_newcomer = (await self._keeper.read()).is_new_to_puzzles
        stakes = RatedStakes(self._frontend, self._keeper, puzzle, day, is_newcomer=is_newcomer)
        try:
            return await self._solve(puzzle, standard_deck(), stakes)
        finally:
            await stakes.settle()  # also when the player hangs up

    async def _solve(self, puzzle: Puzzle, deck: Deck, stakes: Stakes) -> bool:
        """Returns whether the player wants another."""
        preferences = self._frontend.preferences
        me = Player(self._name, preferences.settings.rat)
        table = PuzzleTable(puzzle, deck, me, self._thinker, preferences, stakes)
        await sit(self._frontend, table)
        return table.wants_another


async def _puzzle_of(day: date) -> Puzzle:
    return await asyncio.to_thread(shipped.daily_puzzle, day)  # the first call reads them all


def puzzles_in(frontend: Frontend, lobby: Lobby) -> Puzzles:
    return Puzzles(frontend, lobby.progress, lobby.thinker, lobby.me.name, partial(lobby.at, "puzzle"))
