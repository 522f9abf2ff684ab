"""One puzzle on the table. The opponent has no hand of its own: it plays whichever unseen card hurts most."""

import random
from collections.abc import Callable
from datetime import UTC, date, datetime
from typing import Protocol

from ratti_engine import Action, Deck
from ratti_engine.analysis.forecast import imagine
from ratti_engine.analysis.solver import TooHard, forced_win
from ratti_engine.bots.thinker import Result, Thinker
from ratti_engine.errors import Refusal
from ratti_engine.puzzles.defence import answer
from ratti_engine.puzzles.puzzle import Puzzle
from ratti_engine.rats import other_rat, short_rat_name
from ratti_engine.record import Player

from ...i18n import N_, Message, later
from ...ports.dialogs import Command, Placement
from ...ports.table import Pause, TableFrontend
from ...settings import Preferences
from ...words import puzzles as words
from ..look_ahead import looking_ahead
from ..sketch import SketchTable, idle_seat


class Report(Protocol):
    async def __call__(self, solved: bool, *, shown: bool = False) -> list[str]:
        """Records how a try went, and returns lines that say what it changed."""


class PuzzleTable(SketchTable):
    has_figures = False
    wants_another = False

    def __init__(
        self,
        puzzle: Puzzle,
        deck: Deck,
        me: Player,
        thinker: Thinker,
        preferences: Preferences,
        report: Report,
        day: date | None,
    ) -> None:
        """Sets the puzzle up. `day` is its date if it is a daily puzzle."""
        view, rat = puzzle.view(), other_rat("russel", me.rat)
        assert view.seat is not None
        defender = Player(short_rat_name(rat), rat)
        players = (defender, me) if view.seat else (me, defender)
        super().__init__(idle_seat(players, deck, puzzle.position, view.seat), view)
        self.thinker, self._puzzle, self._preferences, self._report = thinker, puzzle, preferences, report
        self.label = later("win in {count}", count=puzzle.turns)
        self.is_shown = False  # the solution
        self._day, self._turns = day, puzzle.turns
        self._failure = ""
        self._changes: list[str] = []

    @property
    def is_solved(self) -> bool:
        return self.step().view.winner == self.seat.index and not self._failure

    @property
    def may_move(self) -> bool:
        return self._turns > 0 and not self.step().view.is_over

    @property
    def may_take_back(self) -> bool:
        return self.length > 0 and not self.is_solved

    @property
    def pause(self) -> Pause | None:
        if self._turns or self.step().view.is_over:
            return None
        text = later("Your turns are up, and they still stand.")
        return Pause(text, later("try again"), self._start_again, later("not solved"))

    def notices(self) -> list[Message]:
        _ = self._preferences.words
        if self.is_solved:
            lines = [
                _("That is the solution.") if self.is_shown else _("Solved!"),
                *self._changes,
                words.about(_, self._puzzle),
            ]
        elif self._failure:
            lines = [
                self._failure,
                *([_("Play on to see why, or take it back.")] if self.may_move else []),
                *self._changes,
            ]
        else:
            lines = [words.on_course(_, self._turns) if self.length else words.task(_, self._turns)]
        if self._day and (self.is_solved or not self.length):
            lines.append(words.time_left_line(_, self._day, datetime.now(UTC)))
        return [later("{text}", text=" ".join(lines))]

    def commands(self, frontend: TableFrontend) -> list[Command]:
        _, place = frontend.preferences.words, Placement.HINTS if self.is_solved else Placement.MENU
        solution = Command(N_("solution"), "v", _("solution"), self._show_solution, Placement.HINTS)
        return [
            *([] if self.is_solved or self.suggestion else [solution]),
            Command(N_("another"), "n", _("next puzzle"), self._go_on, place),
            *looking_ahead(frontend, self),
        ]

    async def _go_on(self) -> None:
        self.wants_another = True
        self.close()

    async def move(self, action: Action, seq: int) -> None:
        if not self.may_move:
            raise Refusal("The game is over.", code="game_over")
        imagine(self.step().view, random.Random(0)).apply(action)  # an illegal move is refused here, at no cost
        answered = await self._think(answer, self.step().view, action, self._turns)
        view, turns, suggestion = answered.plies[-1].view, answered.turns_left, None
        if not (self._failure or self.is_shown) and (view.is_over or not answered.still_wins):
            self._changes = await self._report(answered.still_wins)  # first, so that hanging up hides no failure
        if self.is_shown and answered.still_wins and not view.is_over:
            win = await self._think(forced_win, view, turns)
            suggestion = win.actions[0] if win else None
        if not (answered.still_wins or self._failure):
            self._failure = words.failure(self._preferences.words, self.deck, answered)
        self._turns, self.suggestion = turns, suggestion
        for ply in answered.plies:
            self._add_step(ply.view, ply.events)
        self.changed.fire()

    async def _show_solution(self) -> None:
        """Starts again and points out each move, for the player to follow."""
        if not self.is_shown:
            self._changes = await self._report(False, shown=True) or self._changes
        self.is_shown = True
        self._start_again()

    async def take_back(self) -> None:
        self._start_again()

    def _start_again(self) -> None:
        del self._steps[1:]
        self._turns, self._failure = self._puzzle.turns, ""
        self.suggestion = self._puzzle.solution if self.is_shown else None
        self.changed.fire()

    async def _think(self, function: Callable[..., Result], *arguments: object) -> Result:
        try:
            return await self.thinker.run(function, *arguments)
        except TooHard:
            raise Refusal("That move leads to more positions than can be checked. Try another.") from None
