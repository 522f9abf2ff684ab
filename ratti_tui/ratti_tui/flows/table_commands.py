"""Sitting at a table, and the commands that every kind of table has."""

from functools import partial

from ..i18n import N_
from ..ports.dialogs import Command, Dialogs, Placement, unless
from ..ports.frontend import ToTextMode
from ..ports.table import Table, TableFrontend
from ..words import board, ending, story
from .settings import edit_settings


async def sit(frontend: TableFrontend, table: Table, *, with_usual: bool = True, is_real: bool = False) -> None:
    """Shows a table and runs its commands, until it closes. A real game stays open if text mode is asked for."""
    commands = partial(_with_usual, frontend, table) if with_usual else partial(table.commands, frontend)
    goes_on = False
    try:
        await unless(table.changed, lambda: table.closed, frontend.sit(table, commands))
    except ToTextMode as wish:
        if goes_on := is_real:
            wish.table = table
        raise
    finally:
        if not goes_on:
            table.close()


def _with_usual(frontend: TableFrontend, table: Table) -> list[Command]:
    _, own = frontend.preferences.words, table.commands(frontend)
    settings = partial(edit_settings, frontend, hot_seat=table.plays_both_sides, online=table.chat is not None)
    way_out = _("to the standings") if table.tournament and table.seat.is_over else _("leave")
    return [
        *(command for command in own if command.place is not Placement.MORE),
        *undo_and_reading(frontend, table),
        Command(N_("settings"), "o", _("settings"), settings),
        *(command for command in own if command.place is Placement.MORE),
        Command(N_("rules"), "?", _("help"), frontend.rules, Placement.HINTS),
        Command(N_("leave"), "q", way_out, partial(table.leave, frontend), Placement.HINTS),
    ]


def undo_and_reading(frontend: Dialogs, table: Table) -> list[Command]:
    """Offers to take a move back, where that is allowed. Text mode also gets a word for each tab of the panel."""
    _ = frontend.preferences.words
    undo = [Command(N_("undo"), "u", _("take back"), table.take_back, Placement.HINTS)] if table.may_take_back else []
    if frontend.visual:
        return undo
    return [
        *undo,
        Command(N_("discards"), "", _("unseen cards and flips"), partial(_discards, frontend, table)),
        Command(N_("board"), "", _("every slot's cards"), partial(_board, frontend, table)),
        Command(N_("log"), "", _("the whole log"), partial(_log, frontend, table)),
        Command(N_("details"), "", _("notices and result"), partial(_details, frontend, table)),
    ]


async def _discards(frontend: Dialogs, table: Table) -> None:
    _ = frontend.preferences.words
    await frontend.menu(_("Unseen cards and flips"), board.discard_lines(_, table))


async def _details(frontend: Dialogs, table: Table) -> None:
    _ = frontend.preferences.words
    await frontend.menu(_("Notices and result"), ending.detail_lines(_, table))


async def _board(frontend: Dialogs, table: Table) -> None:
    _ = frontend.preferences.words
    await frontend.menu(_("The table"), board.board_lines(_, table))


async def _log(frontend: Dialogs, table: Table) -> None:
    _ = frontend.preferences.words
    texts = [f"{line.turn or ''} {line.text}" for line in await story.whole_log(_, table)]
    await frontend.menu(_("Log, latest turn first"), texts or [_("Nothing has happened yet.")])
