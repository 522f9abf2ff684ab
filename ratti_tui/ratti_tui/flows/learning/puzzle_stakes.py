"""What a puzzle can win or cost its solver: rating, the daily streak, and a line to share."""

from datetime import UTC, date, datetime
from functools import partial

from ratti_engine.puzzles.puzzle import Puzzle
from ratti_values.progress import Attempt

from ...i18n import N_
from ...ports.dialogs import Command, Dialogs, Placement
from ...ports.progress import ProgressKeeper
from ...words import puzzles as words


class Stakes:
    """Stakes nothing, as for the puzzles of a file. The methods return lines to tell the player."""

    def opening(self) -> list[str]:
        return []

    async def note_hint(self) -> list[str]:
        return []

    async def cost_of_the_solution(self) -> list[str]:
        return []

    async def report(self, *, solved: bool, shown: bool = False) -> list[str]:
        """Records how a try went, and says what it changed."""
        return []

    def sharing(self) -> list[Command]:
        return []


class RatedStakes(Stakes):
    """The stakes of a shipped puzzle. `day` is its date if it is a daily puzzle."""

    def __init__(
        self, frontend: Dialogs, keeper: ProgressKeeper, puzzle: Puzzle, day: date | None, *, is_newcomer: bool
    ) -> None:
        self._frontend, self._keeper, self._puzzle, self._day = frontend, keeper, puzzle, day
        self._is_newcomer = is_newcomer
        self._was_hinted = self._may_share = False

    def opening(self) -> list[str]:
        _, lines = self._frontend.preferences.words, []
        if self._day:
            lines.append(words.time_left_line(_, self._day, datetime.now(UTC)))
            if self._is_newcomer and not self._puzzle.is_easy:
                lines.append(_("Today's is not an easy one: the next puzzle will be."))
        if not self._frontend.visual:
            lines.append(_("You can type hint, or solution, which may cost rating."))
        return lines

    async def note_hint(self) -> list[str]:
        _, is_first = self._frontend.preferences.words, not self._was_hinted
        self._was_hinted = True
        is_rated = is_first and self._puzzle.id not in (await self._keeper.read()).tried
        return [_("(After a hint, your rating cannot rise.)")] if is_rated else []

    async def cost_of_the_solution(self) -> list[str]:
        before = await self._keeper.read()
        after = before.after_attempt(self._attempt(solved=False, shown=True))
        return words.costs(self._frontend.preferences.words, before, after)

    async def report(self, *, solved: bool, shown: bool = False) -> list[str]:
        _, keeper, day = self._frontend.preferences.words, self._keeper, self._day
        before, after = await keeper.record(self._attempt(solved=solved, shown=shown))
        lines = words.changes(_, before, after)
        if day and solved:
            self._may_share = after.last_daily == day
            if not self._may_share:
                lines.append(_("You had seen the solution, so it adds nothing to your streak."))
            if (solvers := await keeper.daily_solvers(day)) and solvers.total:
                lines.append(words.solvers_line(_, solvers))
        return [*lines, _(keeper.warning)] if keeper.warning else lines

    async def settle(self) -> None:
        """Records a hint as the player leaves, so that coming back does not make it a first try again."""
        if self._was_hinted and self._puzzle.id not in (await self._keeper.read()).tried:
            await self._keeper.record(self._attempt(solved=False)._replace(hinted=True))

    def _attempt(self, *, solved: bool, shown: bool = False) -> Attempt:
        return Attempt(self._puzzle.id, self._puzzle.difficulty, solved, self._day, shown, solved and self._was_hinted)

    def sharing(self) -> list[Command]:
        _, day = self._frontend.preferences.words, self._day
        if not (day and self._may_share):
            return []
        tell = partial(share, self._frontend, self._keeper, self._puzzle, day)
        return [Command(N_("share"), "c", _("share"), tell, Placement.ENDING)]


async def share(frontend: Dialogs, keeper: ProgressKeeper, puzzle: Puzzle, day: date) -> None:
    """Gives the player a line about the daily puzzle that they have solved."""
    _ = frontend.preferences.words
    line = words.share_line(_, await keeper.read(), puzzle.turns, day)
    frontend.copy_to_clipboard(line)
    how = [_("It is on the clipboard, if your terminal allows. If not, hold Shift and select it.")]
    await frontend.menu(_("A line to share, with no spoiler"), [line, "", *how] if frontend.visual else [line])
