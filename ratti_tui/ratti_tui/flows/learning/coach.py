"""Learning from a recorded game: its review, its replay, another try, and the analysis board."""

from bisect import bisect_right
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from ratti_engine.bots.thinker import Thinker
from ratti_engine.coach.review import Mistake, Review, review_game
from ratti_engine.errors import Refusal
from ratti_engine.record import Player, PlayerKind, Record
from ratti_engine.session import standing_steps

from ...i18n import N_
from ...ports.dialogs import Command, Option, Placement
from ...ports.table import Table, TableFrontend
from ...words import review as words
from ...words.names import short_names
from ..table_commands import sit
from .analysis import AnalysisTable, Moment
from .practice import BOT_PAUSE, PracticeTable
from .replay import ReplayTable


def coaching(frontend: TableFrontend, table: Table) -> list[Command]:
    """Offers the ways to learn from a game, once it is over."""
    if not (table.seat.is_over and table.seat.counts):
        return []

    def coach() -> Coach:
        return Coach(frontend, table.thinker, table.seat.record(), table.home, table.players)

    _ = frontend.preferences.words
    return [
        Command(N_("review"), "v", _("review"), lambda: coach().review(), Placement.ENDING),
        Command(N_("replay"), "w", _("replay"), lambda: coach().replay()),
        Command(N_("analyse"), "b", _("analysis board"), lambda: coach().analyse()),
    ]


class _CoachedReplay(ReplayTable):
    def __init__(self, record: Record, home: int, more: Callable[[ReplayTable], list[Command]]) -> None:
        super().__init__(record, home)
        self._more = more

    def commands(self, frontend: TableFrontend) -> list[Command]:
        return [*super().commands(frontend), *self._more(self)]


class Coach:
    """Reviews, replays and analyses one record. All but the replay needs the game to be over."""

    def __init__(
        self,
        frontend: TableFrontend,
        thinker: Thinker,
        record: Record,
        home: int = 0,
        players: tuple[Player, Player] | None = None,
    ) -> None:
        self._frontend, self._thinker, self._home = frontend, thinker, home
        self._players = players or record.setup.players
        self._record = replace(record, setup=replace(record.setup, players=self._players))
        people = [seat for seat in (home, 1 - home) if self._players[seat].kind is not PlayerKind.BOT]
        self._judged = tuple(people) or (home, 1 - home)
        self._review: Review | None = None

    async def review(self) -> None:
        mistake = None
        while mistake := await self._pick_mistake(mistake):
            await self.replay(mistake.step, from_review=True)

    async def replay(self, position: int = 0, *, from_review: bool = False) -> None:
        table = _CoachedReplay(self._record, self._home, partial(self._replay_commands, from_review))
        self._annotate(table)
        table.seek(position)
        await sit(self._frontend, table)

    async def analyse(self, position: int | None = None) -> None:
        """Opens the analysis board at that step, or else just before the last action."""
        replay = ReplayTable(self._record)
        if not replay.seat.is_over:
            raise Refusal("That game is still running.", code="unfinished")
        session, steps = replay.session, standing_steps(replay.step, replay.last)
        played = [Moment(session.game_at(0)), *(Moment(session.game_at(i), replay.step(i).events) for i in steps)]
        deck, preferences = self._record.setup.deck, self._frontend.preferences
        table = AnalysisTable(played, self._players, deck, self._home, self._thinker, preferences)
        await table.forward(len(steps) - 1 if position is None else bisect_right(steps, position))
        await sit(self._frontend, table)

    async def _reviewed(self) -> Review:
        self._review = self._review or await review_game(self._thinker, self._record)
        return self._review

    def _mistakes(self) -> list[Mistake]:
        return [mistake for mistake in self._review.mistakes if mistake.seat in self._judged] if self._review else []

    async def _pick_mistake(self, last: Mistake | None) -> Mistake | None:
        _, review = self._frontend.preferences.words, await self._reviewed()
        names = short_names(_, self._players)
        mistakes = sorted(self._mistakes(), key=lambda each: (each.missed_win is None, -each.cost))
        options = [Option(words.mistake_label(_, names, mistake), mistake) for mistake in mistakes]
        lines = words.summary_lines(_, names, review, self._judged, in_detail=not self._frontend.visual)
        chart, selected = words.chart(names, review, self._judged), mistakes.index(last) if last else 0
        return await self._frontend.menu(_("Review"), lines, options, selected=selected, figure=chart)

    def _annotate(self, table: ReplayTable) -> None:
        _ = self._frontend.preferences.words
        names = short_names(_, self._players)
        table.comments = {
            mistake.step: (words.mistake_comment(_, names, table.deck, mistake), mistake.better)
            for mistake in self._mistakes()
        }

    def _replay_commands(self, from_review: bool, table: ReplayTable) -> list[Command]:
        _, view = self._frontend.preferences.words, table.step().view
        if not (table.seat.is_over and table.seat.counts):
            return []
        commands = [Command(N_("mistake"), "n", _("next mistake"), partial(self._next_mistake, table), Placement.HINTS)]
        if view.to_act is not None and self._players[view.to_act].kind is not PlayerKind.BOT:
            place = Placement.HINTS if table.suggestion else Placement.MENU
            commands.append(Command(N_("retry"), "y", _("try again"), partial(self._try_again, table), place))
        if not from_review:
            commands.append(
                Command(N_("review"), "v", _("review"), partial(self._review_here, table), Placement.ENDING)
            )
        return [*commands, Command(N_("analyse"), "b", _("analysis board"), partial(self._analyse_here, table))]

    async def _next_mistake(self, table: ReplayTable) -> None:
        """Goes to the next mistake, or from the last to the first."""
        await self._reviewed()
        self._annotate(table)
        if not table.comments:
            raise Refusal("The review found no mistake in this game.")
        table.seek(min((step for step in table.comments if step > table.length), default=min(table.comments)))

    async def _review_here(self, table: ReplayTable) -> None:
        table.stop()
        mistake = await self._pick_mistake(None)
        self._annotate(table)
        table.seek(mistake.step if mistake else table.length)

    async def _analyse_here(self, table: ReplayTable) -> None:
        table.stop()
        await self.analyse(table.length)
        await self._say_where_we_are()

    async def _try_again(self, table: ReplayTable) -> None:
        frontend = self._frontend

        def pause() -> float:
            return BOT_PAUSE * frontend.preferences.pace if frontend.visual else 0

        table.stop()
        await sit(frontend, PracticeTable(table.step().view, self._players, table.deck, self._thinker, pause))
        await self._say_where_we_are()

    async def _say_where_we_are(self) -> None:
        if not self._frontend.visual:
            _ = self._frontend.preferences.words
            await self._frontend.menu(_("You are back in the replay"))
