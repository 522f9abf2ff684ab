"""Asking Dr Russel for a hint, and playing it."""

from functools import partial

from ratti_engine.coach.hints import choose_hint

from ..i18n import N_
from ..ports.dialogs import Command, Dialogs, Placement
from ..ports.table import Hint, Table
from ..words import hints


def hinting(frontend: Dialogs, table: Table, *, searching: bool = True) -> list[Command]:
    """Offers a hint, and then to play it. Without `searching`, the hint is the move that a review calls the best."""
    _ = frontend.preferences.words
    if hint := table.hint:
        follow = partial(table.move, hint.action, table.step().seq)
        return [Command(N_("follow"), "y", _("play the hint"), follow, Placement.HINTS, hint.action)]
    ask = Command(N_("hint"), "h", _("hint"), partial(_give_hint, frontend, table, searching), Placement.HINTS)
    return [ask] if table.may_move else []


async def _give_hint(frontend: Dialogs, table: Table, searching: bool) -> None:
    _, step = frontend.preferences.words, table.step()
    hint = Hint(*await table.thinker.run(choose_hint, step.view, step.seq, table.thinker.effort if searching else 0))
    if table.step().seq != step.seq or not table.may_move:
        return
    await table.show_hint(hint)
    if table.hint and not frontend.visual:  # a screen marks it on the board
        lines = [hints.hint(_, table.deck, step.view, hint), _("Type follow to play it.")]
        await frontend.menu(_("Dr Russel whispers"), lines)
