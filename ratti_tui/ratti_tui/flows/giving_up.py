"""Ending a game before it is played out, after asking the player."""

from collections.abc import Awaitable, Callable, Sequence
from functools import partial

from ratti_engine.errors import Refusal
from ratti_engine.session import Seat

from ..i18n import N_
from ..ports.dialogs import Command, Dialogs, Placement
from ..ports.table import Table


def resigning(frontend: Dialogs, table: Table, if_void: Sequence[str] | None = None) -> list[Command]:
    _, seat = frontend.preferences.words, table.seat
    resign = partial(end_game, frontend, seat, seat.resign, _("Resign this game?"), _("Yes, resign"), [], if_void)
    return [] if seat.is_over or table.pause else [Command(N_("resign"), "g", _("resign"), resign, Placement.MORE)]


async def confirm_leaving(frontend: Dialogs, lines: Sequence[str]) -> bool:
    _ = frontend.preferences.words
    return await frontend.confirm(_("Leave this game?"), lines, _("Yes, leave"), _("No, keep playing"))


async def end_game(
    frontend: Dialogs,
    seat: Seat,
    end: Callable[[int], Awaitable[None]],
    question: str,
    yes: str,
    lines: Sequence[str],
    if_void: Sequence[str] | None = None,
) -> bool:
    """Asks the question, and on a yes calls `end`. Returns False if the player would rather play on.

    `if_void` takes the place of `lines` while the game does not count yet. Play goes on behind the dialog, and if that
    changes what a yes would cost, the player is asked again.
    """
    _ = frontend.preferences.words
    if if_void is None:
        if_void = [_("It has hardly begun, so it will not count.")]
    if seat.rated:
        lines = [*lines, _("This game is rated.")]
    while not seat.is_over:
        counted = seat.counts
        if not await frontend.confirm(question, lines if counted else if_void, yes, _("No, keep playing")):
            return False
        while seat.counts == counted and not seat.is_over:
            try:
                await end(seat.step().seq)
                return True
            except Refusal as refusal:
                if refusal.code != "stale":
                    raise
        lines = [_("Both of you have moved now, so the game counts."), *lines]
    return True
