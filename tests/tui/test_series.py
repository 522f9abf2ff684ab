"""The best of three or five, at home."""

import json
from dataclasses import replace

import pytest

from ratti_engine import InvalidData
from ratti_engine.events import Reason
from ratti_engine.record import Record
from ratti_engine.record_file import read_record
from ratti_engine.series import Series
from ratti_tui.local.storage import GameFolders
from support.games import position, record_at, robot
from support.screens import at_home, at_table

ONE_ROTATION_WINS = position(robot(s5="W3"), robot(life=1), "W1 W1 W1 W1")


def in_series(series):
    record = record_at(ONE_ROTATION_WINS)
    return Record(replace(record.setup, series=series))


@pytest.mark.parametrize(
    ("before", "winner", "reason", "sequel"),
    [
        (Series(3), 0, Reason.DESTROYED, Series(3, (0, 1))),
        (Series(3, (1, 0)), 1, Reason.TIME, Series(3, (1, 1))),
        (Series(3, (1, 0), 4), None, Reason.AGREED, Series(3, (0, 1), 5)),
        (Series(5, (1, 2)), 0, Reason.RESIGNED, Series(5, (2, 2))),
        (Series(3, (1, 0)), 0, Reason.DESTROYED, None),
        (Series(5), None, Reason.VOID, None),
        (Series(5), 0, Reason.LEFT, None),
        (Series(5), None, None, None),
    ],
)
def test_a_series_goes_on_with_the_seats_swapped_until_it_is_decided(before, winner, reason, sequel):
    assert before.sequel(winner, reason) == sequel


@pytest.mark.parametrize("damage", [{"best_of": 4}, {"best_of": True}, {"wins": [2, 0]}, {"ties": -1}])
def test_a_record_keeps_its_series_and_refuses_an_impossible_one(damage):
    record = in_series(Series(3, (1, 0), 2))
    assert Record.loads(record.dumps()).setup.series == Series(3, (1, 0), 2)
    data = json.loads(record.dumps())
    data["options"]["series"] |= damage
    with pytest.raises(InvalidData, match="series"):
        Record.loads(json.dumps(data))


async def test_the_next_game_is_saved_at_once_and_continues_after_a_restart():
    async with at_table(None, record=in_series(Series(3))) as screen:
        await screen.sees("best of 3: 0-0")
        await screen.press("r")
        await screen.sees(r"(?s)best of 3: 1-0.*Best of 3: ada 1, bruno 0.*n next of the series")
    [save] = GameFolders().unfinished()
    assert [player.name for player in read_record(save.path).setup.players] == ["bruno", "ada"]
    async with at_home(hand_over=False) as screen:
        await screen.sees("Continue a game")
        await screen.press("c")
        await screen.sees("bruno v ada, best of 3: 0-1")
        await screen.press("1")
        await screen.sees("Turn 1.*best of 3: 0-1")


async def test_the_deciding_game_names_the_winner_and_a_rematch_is_a_new_series():
    async with at_table(None, record=in_series(Series(3, (1, 1)))) as screen:
        await screen.press("r")
        await screen.sees(r"(?s)ada wins the series, 2-1!.*x rematch")
        assert GameFolders().unfinished() == []
        await screen.press("x")
        await screen.sees("Turn 1.*best of 3: 0-0")


async def test_the_bot_menu_offers_a_series_and_its_score_fits_the_smallest_window():
    async with at_home(size=(60, 20), language="it") as screen:
        await screen.sees("Gioca con un bot")
        await screen.press("b")
        await screen.sees("La scalata")
        await screen.press("l")
        await screen.sees("al meglio di 3")
        await screen.press("z", "l")
        await screen.sees("al meglio di 5")
        await screen.press("1")
        await screen.sees("Turno 1.*al meglio di 5: 0-0")
