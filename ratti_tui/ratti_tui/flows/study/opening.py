"""The ways into the study table: from a game's ending, from a record, and from a position."""

from dataclasses import replace
from functools import partial
from typing import TypeVar

from ratti_engine.bots.thinker import Thinker
from ratti_engine.record import PlayerKind, Record

from ...i18n import N_
from ...ports.dialogs import Command, Placement
from ...ports.table import Table, TableFrontend
from ..table_commands import sit
from .table import StudyTable
from .text_table import TextStudyTable

Kind = TypeVar("Kind", bound=StudyTable)


def coaching(frontend: TableFrontend, table: Table) -> list[Command]:
    """Offers to study a game, once it is over. Text mode has a word for each place to start from."""
    if not (table.seat.is_over and table.seat.counts):
        return []
    _, open_table = frontend.preferences.words, partial(_study_of, frontend, table, TextStudyTable)
    if frontend.visual:
        return [
            Command(
                N_("review"),
                "v",
                _("review"),
                lambda: sit(frontend, _study_of(frontend, table, StudyTable)),
                Placement.ENDING,
            )
        ]

    async def review() -> None:
        while await (studied := open_table()).pick_from_review():
            await sit(frontend, studied)
        studied.close()

    async def analyse() -> None:
        studied = open_table()
        studied.study.seek(max(number for number, moment in enumerate(studied.line.played) if moment.action) - 1)
        await _analyse(frontend, studied)

    return [
        Command(N_("review"), "", _("review"), review),
        Command(N_("replay"), "", _("replay"), lambda: sit(frontend, open_table())),
        Command(N_("analyse"), "", _("analysis board"), analyse),
    ]


async def study_record(frontend: TableFrontend, thinker: Thinker, record: Record, reader: str | None = None) -> None:
    """Opens a record at its deal. If `reader` names one of its players, only that one is coached."""
    own = tuple(seat for seat, player in enumerate(record.setup.players) if player.name == reader)
    await sit(frontend, _kind_for(frontend)(frontend, thinker, record, own or _people_in(record)))


async def study_position(frontend: TableFrontend, thinker: Thinker, start: Record) -> None:
    """Opens a record that has only a deal, with both hands to be seen."""
    await _analyse(frontend, _kind_for(frontend)(frontend, thinker, start, (0, 1), is_position=True))


async def _analyse(frontend: TableFrontend, table: StudyTable) -> None:
    await table.study.name_best_moves()
    await sit(frontend, table)


def _kind_for(frontend: TableFrontend) -> type[StudyTable]:
    return StudyTable if frontend.visual else TextStudyTable


def _study_of(frontend: TableFrontend, table: Table, kind: type[Kind]) -> Kind:
    record, seat = table.seat.record(), None if table.plays_both_sides else table.seat.index
    record = replace(record, setup=replace(record.setup, players=table.players))  # with any new names
    return kind(frontend, table.thinker, record, _people_in(record) if seat is None else (seat,))


def _people_in(record: Record) -> tuple[int, ...]:
    """Returns the seats of a game's people, or both if it has none."""
    return tuple(seat for seat, player in enumerate(record.setup.players) if player.kind is not PlayerKind.BOT) or (
        0,
        1,
    )
