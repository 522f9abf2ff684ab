"""Sitting at a real game, and at its rematches."""

from collections.abc import Awaitable, Callable

from ..i18n import N_, Translator
from ..ports.dialogs import Command, Placement
from ..ports.table import Table, TableFrontend
from .table_commands import sit


async def play(frontend: TableFrontend, table: Table | None) -> None:
    """Seats the player at a table and then at each of its successors, until they get up."""
    while table is not None:
        await sit(frontend, table, is_real=True)
        table = table.successor


def sequel_command(_: Translator, run: Callable[[], Awaitable[None]]) -> Command:
    return Command(N_("continue"), "n", _("next of the series"), run, Placement.ENDING)


def rematch_command(_: Translator, run: Callable[[], Awaitable[None]]) -> Command:
    return Command(N_("rematch"), "x", _("rematch"), run, Placement.ENDING)
