"""The daily puzzle, and more at the player's level."""

import asyncio
from collections.abc import Awaitable, Callable
from datetime import UTC, date, datetime
from functools import partial

from ratti_engine import Deck
from ratti_engine.bots.thinker import Thinker
from ratti_engine.deck_file import standard_deck
from ratti_engine.puzzles import shipped
from ratti_engine.puzzles.puzzle import Puzzle, PuzzleFile
from ratti_engine.record import Player
from ratti_values.progress import Attempt

from ...i18n import N_
from ...ports.dialogs import Command, Option
from ...ports.frontend import Frontend
from ...ports.lobby import Lobby
from ...ports.progress import ProgressKeeper
from ...words import puzzles as words
from ..table_commands import sit
from .puzzle_table import PuzzleTable, Report


class Puzzles:
    def __init__(self, frontend: Frontend, keeper: ProgressKeeper, thinker: Thinker, name: str) -> None:
        self._frontend, self._keeper, self._thinker, self._name = frontend, keeper, thinker, name

    def command(self) -> Command:
        _ = self._frontend.preferences.words
        return Command(N_("puzzle"), "z", _("Puzzles"), self._menu)

    async def daily(self) -> None:
        day = shipped.utc_today()
        puzzle = await asyncio.to_thread(shipped.daily_puzzle, day)  # the first call reads them all
        if await self._solve(puzzle, standard_deck(), partial(self._report, puzzle, day), day):
            await self._at_my_level()

    async def from_file(self, found: PuzzleFile) -> None:
        """Plays a file's puzzles, the easiest first. They do not count towards progress."""

        async def ignore(solved: bool, *, shown: bool = False) -> list[str]:
            return []

        for puzzle in sorted(found.puzzles, key=lambda puzzle: puzzle.difficulty):
            if not await self._solve(puzzle, found.deck, ignore):
                return

    async def _menu(self) -> None:
        while run := await self._choose():
            await run()

    async def _choose(self) -> Callable[[], Awaitable[None]] | None:
        _, keeper, day = self._frontend.preferences.words, self._keeper, shipped.utc_today()
        progress = await keeper.read()
        lines, is_done = words.standing_lines(_, progress, day), progress.last_daily == day
        lines.append(words.time_left_line(_, day, datetime.now(UTC)))
        if solvers := await keeper.daily_solvers(day):
            lines.append(words.solvers_line(_, solvers))
        if keeper.warning:
            lines.append(_(keeper.warning))
        options = [
            Option(_("Today's puzzle (solved)") if is_done else _("Today's puzzle"), self.daily, word=N_("daily")),
            Option(_("A puzzle at my level"), self._at_my_level, word=N_("another")),
        ]
        return await self._frontend.menu(_("Puzzles"), lines, options, selected=int(is_done))

    async def _at_my_level(self) -> None:
        _, seen = self._frontend.preferences.words, set[str]()
        while True:
            progress = await self._keeper.read()
            seen |= progress.tried.keys()
            puzzle = await asyncio.to_thread(shipped.puzzle_for, progress.puzzle_rating, seen, shipped.utc_today())
            if puzzle is None:
                await self._frontend.menu(_("Puzzles"), [_("You have tried them all. The daily puzzle goes on.")])
                return
            seen.add(puzzle.id)
            if not await self._solve(puzzle, standard_deck(), partial(self._report, puzzle, None)):
                return

    async def _report(self, puzzle: Puzzle, day: date | None, solved: bool, *, shown: bool = False) -> list[str]:
        _ = self._frontend.preferences.words
        before, after = await self._keeper.record(Attempt(puzzle.id, puzzle.difficulty, solved, day, shown))
        lines = words.changes(_, before, after)
        if day and solved and after.last_daily != day:
            lines.append(_("You had seen the solution, so it adds nothing to your streak."))
        if day and solved and (solvers := await self._keeper.daily_solvers(day)) and solvers.total:
            lines.append(words.solvers_line(_, solvers))
        return [*lines, _(self._keeper.warning)] if self._keeper.warning else lines

    async def _solve(self, puzzle: Puzzle, deck: Deck, report: Report, day: date | None = None) -> bool:
        """Returns whether the player wants another."""
        preferences = self._frontend.preferences
        me = Player(self._name, preferences.settings.rat)
        table = PuzzleTable(puzzle, deck, me, self._thinker, preferences, report, day)
        await sit(self._frontend, table)
        return table.wants_another


def puzzles_in(frontend: Frontend, lobby: Lobby) -> Puzzles:
    return Puzzles(frontend, lobby.progress, lobby.thinker, lobby.me.name)
