"""One puzzle on the table. The opponent has no hand of its own: it plays whichever unseen card hurts most."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from ratti_engine import Action, Deck, Game
from ratti_engine.analysis.solver import TooHard, forced_win
from ratti_engine.bots.thinker import Result, Thinker
from ratti_engine.errors import Refusal
from ratti_engine.puzzles.defence import Answer, Ply, answer, refutation
from ratti_engine.puzzles.puzzle import Puzzle
from ratti_engine.puzzles.reasons import next_point, point_of
from ratti_engine.rats import other_rat, short_rat_name
from ratti_engine.record import Player

from ...i18n import N_, Message, later
from ...ports.dialogs import Command, Dialogs, Placement
from ...ports.table import Pause, TableFrontend
from ...settings import Preferences
from ...words import puzzles as words
from ...words import solutions
from ..look_ahead import looking_ahead
from ..sketch import SketchTable, idle_seat
from .puzzle_stakes import Stakes


class PuzzleTable(SketchTable):
    has_figures = False
    reads_out_position = True
    wants_another = False

    def __init__(
        self, puzzle: Puzzle, deck: Deck, me: Player, thinker: Thinker, preferences: Preferences, stakes: Stakes
    ) -> None:
        view, rat = puzzle.view(), other_rat("russel", me.rat)
        assert view.seat is not None
        defender = Player(short_rat_name(rat), rat)
        players = (defender, me) if view.seat else (me, defender)
        super().__init__(idle_seat(players, deck, puzzle.position, view.seat), view)
        self.thinker, self._puzzle, self._preferences, self._stakes = thinker, puzzle, preferences, stakes
        self.label = later("win in {count}", count=puzzle.turns)
        self._turns = puzzle.turns
        self._line: list[Ply] = []
        self._hints: list[str] = []  # given for the move now due
        self._failure = self._why = ""
        self._changes: list[str] = []

    @property
    def is_solved(self) -> bool:
        return self.step().view.winner == self.seat.index and not self._failure

    @property
    def may_move(self) -> bool:
        return not (self._failure or self.step().view.is_over)

    @property
    def may_take_back(self) -> bool:
        return self.length > 0 and not self.is_solved

    @property
    def pause(self) -> Pause | None:
        if not self._failure or self.step().view.is_over:
            return None
        text = later("Played out to the end, it does not win.")
        return Pause(text, later("try again"), self._start_again, later("not solved"))

    def notices(self) -> list[Message]:
        _ = self._preferences.words
        if self.is_solved:
            verdict = _("That is the solution.") if self.is_demonstration else _("Solved!")
            lines = [
                " ".join([verdict, *self._changes[:1], self._why]),
                " ".join([*self._changes[1:], words.about(_, self._puzzle)]),
            ]
        elif self._failure:
            lines = [" ".join([self._failure, *self._changes])]
        elif self._hints:
            lines = [_("Hint: {text}", text=self._hints[-1])]
        elif self.length:
            lines = [words.on_course(_, self._turns)]
        else:
            lines = [" ".join([words.task(_, self._turns), *self._stakes.opening()])]
        return [later("{text}", text=line.strip()) for line in lines]

    def commands(self, frontend: TableFrontend) -> list[Command]:
        _, commands = frontend.preferences.words, []
        if self.may_move and not self.is_demonstration:
            label = _("another hint") if self._hints else _("hint")
            place = Placement.HINTS if len(self._hints) < 2 else Placement.MENU
            commands.append(Command(N_("hint"), "h", label, self._give_hint, place))
        if not (self.is_solved or self.suggestion):
            show = partial(self._show_solution, frontend)
            commands.append(Command(N_("solution"), "g", _("solution"), show, Placement.HINTS))
        place = Placement.MENU if self.may_move else Placement.ENDING
        commands.append(Command(N_("another"), "n", _("next puzzle"), self._go_on, place))
        return [*commands, *(self._stakes.sharing() if self.is_solved else []), *looking_ahead(frontend, self)]

    async def _go_on(self) -> None:
        self.wants_another = True
        self.close()

    async def move(self, action: Action, seq: int) -> None:
        if not self.may_move:
            raise Refusal("The game is over.", code="game_over")
        Game.from_view(self.step().view, seed=0).apply(action)  # an illegal move is refused here, at no cost
        answered = await self._think(answer, self.step().view, action, self._turns)
        view, plies = answered.plies[-1].view, list(answered.plies)
        if not self.is_demonstration and (view.is_over or not answered.still_wins):
            self._changes = await self._stakes.report(solved=answered.still_wins)  # first: hanging up hides no failure
        if not answered.still_wins:
            plies += await self._refute(answered)
            self.played_out = range(self.length + 2, self.length + len(plies) + 1)
        elif view.is_over:
            self._why = await self._explain([*self._line, *plies])
        win = None
        if self.is_demonstration and answered.still_wins and not view.is_over:
            win = await self._think(forced_win, view, answered.turns_left)
        self._turns, self.suggestion, self._hints = answered.turns_left, win.actions[0] if win else None, []
        self._line += plies
        for ply in plies:
            self._add_step(ply.view, ply.events)
        self.changed.fire()

    async def _refute(self, answered: Answer) -> list[Ply]:
        """Ends the try, and returns the rest of it as it would go."""
        rest: list[Ply] = []
        with suppress(TooHard):
            rest = await self.thinker.run(refutation, answered.plies[-1].view, answered.turns_left)
        self._failure = solutions.failure(self._preferences.words, self.deck, answered, rest, self.home)
        return rest

    async def _explain(self, line: list[Ply]) -> str:
        with suppress(TooHard):
            point = await self.thinker.run(point_of, self._puzzle.view(), self._puzzle.turns, line)
            return solutions.why(self._preferences.words, self.deck, point, line, self.home)
        return ""

    async def _give_hint(self) -> None:
        _ = self._preferences.words
        if len(self._hints) == 2:
            raise Refusal("There are no more hints for this move. You can ask for the solution.")
        if (point := await self._think(next_point, self.step().view, self._turns)) is None:
            raise Refusal("This puzzle has no forced win, so there is no hint.")
        if self._hints:
            self._hints.append(solutions.card_hint(_, self.deck, point))
        else:
            self._hints = [" ".join([solutions.idea(_, point), *await self._stakes.note_hint()])]
        self.changed.fire()

    async def _show_solution(self, frontend: Dialogs) -> None:
        """Starts again and points out each move, for the player to follow."""
        if not self.is_demonstration:
            if not await self._accepts_cost(frontend):
                return
            self._changes = await self._stakes.report(solved=False, shown=True) or self._changes
        self.is_demonstration = True
        self._start_again()

    async def _accepts_cost(self, frontend: Dialogs) -> bool:
        _ = self._preferences.words
        if not (cost := await self._stakes.cost_of_the_solution()):
            return True
        if frontend.interactive:
            return await frontend.confirm(_("Show the solution?"), cost, _("Yes, show it"), _("No, keep trying"))
        await frontend.menu(_("The solution"), cost)  # a script's next line is a move, and no answer to a question
        return True

    async def take_back(self) -> None:
        self._start_again()

    def _start_again(self) -> None:
        del self._steps[1:]
        self._turns, self._failure, self._line, self._hints = self._puzzle.turns, "", [], []
        self.suggestion, self.played_out = self._puzzle.solution if self.is_demonstration else None, range(0)
        self.changed.fire()

    async def _think(self, function: Callable[..., Result], *arguments: object) -> Result:
        try:
            return await self.thinker.run(function, *arguments)
        except TooHard:
            raise Refusal("That move leads to more positions than can be checked. Try another.") from None
