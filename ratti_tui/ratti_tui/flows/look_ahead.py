"""A game's ghost, to try things on. It is made from the player's view, and so knows nothing that they do not."""

from dataclasses import replace
from functools import partial

from ratti_engine import Action, Draw, View
from ratti_engine.analysis.forecast import Branch, preview, preview_rotation
from ratti_engine.errors import Refusal
from ratti_engine.record import Player

from ..i18n import N_, Message, later
from ..ports.dialogs import Command, Placement
from ..ports.table import Table, TableFrontend
from ..words.previews import likeliest
from .sketch import SketchTable
from .table_commands import sit, undo_and_reading

MOST_STEPS = 100


def looking_ahead(frontend: TableFrontend, table: Table) -> list[Command]:
    _ = frontend.preferences.words

    async def look() -> None:
        await sit(frontend, LookAheadTable(table), with_usual=False)
        if not frontend.visual:
            await frontend.menu(_("You are back in the real game"))

    is_on = not (table.step().view.is_over or table.pause)
    return [Command(N_("ahead"), "a", _("look ahead"), look, Placement.HINTS)] if is_on else []


class LookAheadTable(SketchTable):
    """A table for trying moves. It is always the player's turn, and they also answer the other's cheese.

    If the real game moves on, it stays up and takes no more moves: a key meant for it must not reach the real table.
    """

    is_trial = True

    def __init__(self, real: Table) -> None:
        start = real.step()
        super().__init__(real.seat, self._my_turn(start.view))
        self._real, self._real_seq = real, start.seq
        self._steps[0] = replace(self._steps[0], clock=start.clock)
        self._chances = [1.0]

    @staticmethod
    def _my_turn(view: View) -> View:
        assert view.seat is not None
        return replace(view, turn=view.seat, stall_rule=False)

    @property
    def players(self) -> tuple[Player, Player]:
        return self._real.players

    @property
    def home(self) -> int:
        return self._real.home

    @property
    def you(self) -> int | None:
        return self._real.you

    @property
    def may_move(self) -> bool:
        return self.step().view.winner is None and not self._is_outdated and self.length < MOST_STEPS

    @property
    def _is_outdated(self) -> bool:
        now = self._real.step()  # not its seat's, which in a study is at the end of the recorded game
        return now.seq != self._real_seq or now.view.is_over

    def notices(self) -> list[Message]:
        if self._is_outdated:
            return [later("The real game has moved on. Return to it!")]
        if self._chances[-1] < 1:
            return [later("Only trying. Hidden flips make this {chance} likely.", chance=f"{self._chances[-1]:.0%}")]
        return [later("Only trying: nothing here is played.")]

    def commands(self, frontend: TableFrontend) -> list[Command]:
        _ = frontend.preferences.words
        wheels = [Command(N_("theirs"), "t", _("rotate theirs"), partial(self.turn_wheel, mine=False), Placement.HINTS)]
        if not frontend.visual:
            wheels.append(Command(N_("ahead"), "", _("rotate mine"), partial(self.turn_wheel, mine=True)))
        return [
            *(wheels if self.may_move and self.step().view.cheese is None else []),
            *undo_and_reading(frontend, self),
            Command(N_("leave"), "escape q", _("return"), partial(self.leave, frontend), Placement.HINTS),
        ]

    def game_changed(self) -> None:
        self._steps[-1] = replace(self._steps[-1], clock=self._real.step().clock)
        super().game_changed()

    async def rest(self) -> None:
        await self._real.rest()

    async def move(self, action: Action, seq: int) -> None:
        if isinstance(action, Draw):
            raise Refusal("Nobody knows the next card, so you cannot try a draw.")
        if not self.may_move:
            raise Refusal("There is no more to try here. Return to the real game.")
        self._add(likeliest(preview(self.step().view, action)))

    async def turn_wheel(self, *, mine: bool) -> None:
        view = self.step().view
        if self.may_move and view.cheese is None and view.seat is not None:
            self._add(likeliest(preview_rotation(view, view.seat if mine else 1 - view.seat)))

    async def take_back(self) -> None:
        if self.length and not self._is_outdated:
            del self._steps[-1], self._chances[-1]
            self.changed.fire()

    def _add(self, branch: Branch) -> None:
        view = replace(self._my_turn(branch.view), turn_number=self._steps[0].view.turn_number)
        self._add_step(view, branch.events)
        self._chances.append(self._chances[-1] * branch.chance)
        self.changed.fire()
