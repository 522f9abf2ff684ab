"""Sitting at a table, and the commands that every kind of table has."""

from functools import partial

from ..i18n import N_
from ..ports.dialogs import Command, Dialogs, Placement, unless
from ..ports.frontend import ToTextMode
from ..ports.table import Table, TableFrontend
from ..words import board, ending, story
from ..words.names import short_names
from ..words.series import score_line
from .settings import edit_settings

LOG_STEPS_AT_ONCE = 8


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
        Command(N_("details"), "i", _("notices and result"), partial(_details, frontend, table)),
        Command(N_("settings"), "o", _("settings"), settings),
        *(command for command in own if command.place is Placement.MORE),
        Command(N_("rules"), "?", _("help"), frontend.rules, Placement.HINTS),
        Command(N_("leave"), "q", way_out, partial(table.leave, frontend), Placement.HINTS),
    ]


def undo_and_reading(frontend: Dialogs, table: Table) -> list[Command]:
    """Offers to take a move back, where that is allowed, and to read the cards and the log."""
    _ = frontend.preferences.words
    return [
        *([Command(N_("undo"), "u", _("take back"), table.take_back, Placement.HINTS)] if table.may_take_back else []),
        Command(N_("discards"), "x", _("unseen cards and flips"), partial(_discards, frontend, table)),
        Command(N_("board"), "s", _("every slot's cards"), partial(_board, frontend, table)),
        Command(N_("log"), "l", _("the whole log"), partial(_log, frontend, table)),
    ]


async def _discards(frontend: Dialogs, table: Table) -> None:
    _ = frontend.preferences.words
    lines = board.discard_lines(_, short_names(_, table.players), table.deck, table.step().view, table.home)
    await frontend.menu(_("Unseen cards and flips"), lines)


async def _details(frontend: Dialogs, table: Table) -> None:
    """Shows whatever a small window had to cut short."""
    _ = frontend.preferences.words
    view, lines = table.step().view, story.notices(_, table)
    if view.reason:
        lines = [*story.verdict(_, short_names(_, table.players), view.winner, view.reason), *lines]
        lines += ending.figure_lines(_, table)
    elif table.series:
        lines.append(score_line(_, table, table.series))
    await frontend.menu(_("Notices and result"), lines or [_("There is nothing to tell.")])


async def _board(frontend: Dialogs, table: Table) -> None:
    _ = frontend.preferences.words
    lines = board.board_lines(_, short_names(_, table.players), table.deck, table.step().view, table.home)
    await frontend.menu(_("The table"), lines)


async def _log(frontend: Dialogs, table: Table) -> None:
    _ = frontend.preferences.words
    turns: list[list[story.Line]] = []
    for index in range(1, table.length + 1):
        for line in story.step_lines(_, table, index):
            if line.turn is None and turns:
                turns[-1].append(line)
            else:
                turns.append([line])
        if index % LOG_STEPS_AT_ONCE == 0:
            await table.rest()
    texts = [f"{line.turn or '':>3} {line.text}" for turn in reversed(turns) for line in turn]
    await frontend.menu(_("Log, latest turn first"), texts or [_("Nothing has happened yet.")])
