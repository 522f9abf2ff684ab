"""Sitting at a real game, and at its rematches."""

from functools import partial

from ..i18n import N_
from ..ports.dialogs import Command, Placement
from ..ports.frontend import Frontend
from ..ports.table import Feature, Table
from .learning.coach import Coach
from .table_commands import sit


async def play(frontend: Frontend, table: Table | None) -> None:
    """Until the player gets up."""
    while table is not None:
        await sit(frontend, table, partial(_coaching, frontend, table), is_real=True)
        table = table.successor


def _coaching(frontend: Frontend, table: Table) -> list[Command]:
    if not (table.seat.is_over and table.seat.counts and Feature.REVIEW in table.features):
        return []

    def coach() -> Coach:
        return Coach(frontend, table.thinker, table.seat.record(), table.home, table.players)

    _ = frontend.preferences.words
    return [
        Command(N_("review"), "v", _("review"), lambda: coach().review(), Placement.ENDING),
        Command(N_("replay"), "w", _("replay"), lambda: coach().replay()),
        Command(N_("analyse"), "b", _("analysis board"), lambda: coach().analyse()),
    ]
