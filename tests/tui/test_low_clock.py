"""Text mode's warnings about the clock."""

import asyncio

from ratti_engine.record import TimeControl
from ratti_engine.session import Seat, Session
from ratti_tui.ports.table import Table
from ratti_tui.settings import Preferences
from ratti_tui.text.console import Console
from ratti_tui.text.frontend import TextFrontend
from support.games import eventually, position, record_at


async def test_only_the_player_whose_clock_runs_low_is_warned_and_without_typing():
    session = Session(record_at(position(), clock=TimeControl(600, 0)))
    now, said = 569_990, ([], [])
    session.now = lambda: now
    frontends = [TextFrontend(Console(lines.append, interactive=True), Preferences()) for lines in said]
    sitting = [asyncio.create_task(each.sit(Table(Seat(session, seat)), list)) for seat, each in enumerate(frontends)]
    await eventually(lambda: "clock: 30." in "".join(said[0]))
    said[0].clear()
    now = 589_990
    await eventually(lambda: said[0] == ["Seconds left on your clock: 10.\n"])
    assert "Seconds left" not in "".join(said[1])
    for task in sitting:
        task.cancel()
