import asyncio
import json
from pathlib import Path

import pytest
from hypothesis import given

from ratti_engine import Drew, IllegalAction, InvalidData
from ratti_engine.actions import DRAW, ROTATE, parse_action
from ratti_engine.errors import Refusal
from ratti_engine.record import EntryKind, Record, TimeControl
from ratti_engine.session import Seat, Session
from support.games import damaged, finished_session, position, record_at, robot

FORMAT_1 = (Path(__file__).parent / "cases/record-1.json").read_text()


def seated(start=None, now=None, **terms):
    session = Session(record_at(start or position(), **terms), now=now)
    return session, Seat(session, 0), Seat(session, 1)


async def refused(work):
    with pytest.raises((Refusal, IllegalAction)) as caught:
        await work
    return caught.value.code


async def test_each_refusal_has_its_code_and_changes_nothing():
    session, ada, bruno = seated()
    assert await refused(bruno.move(DRAW, 0)) == "not_your_turn"
    assert await refused(ada.move(DRAW, 1)) == "stale"
    assert await refused(ada.move(parse_action("play W3 1"), 0)) == "illegal"
    assert await refused(Seat(session, None).move(DRAW, 0)) == "spectator"
    assert session.length == 0
    with pytest.raises(Refusal):
        ada.record()


async def test_two_copies_of_a_move_make_one():
    session, ada, _ = seated()
    results = await asyncio.gather(ada.move(DRAW, 0), ada.move(DRAW, 0), return_exceptions=True)
    assert session.length == 1 and results[1].code == "stale"


async def test_only_the_drawer_sees_the_card_now_or_in_the_history():
    session, ada, bruno = seated()
    await ada.move(DRAW, 0)
    await bruno.move(ROTATE, 1)
    assert ada.step(1).events == (Drew(0, "S1"),)
    for other in (bruno, Seat(session, None)):
        assert other.step(1).events == (Drew(0, None),) and other.step().view.robots[0].hand is None


async def test_a_broken_listener_stops_no_other():
    session, ada, _ = seated()
    heard = []
    session.changed.listen(lambda: 1 / 0)
    session.changed.listen(lambda: heard.append(session.length))
    await ada.move(DRAW, 0)
    assert heard == [1]


async def test_a_tie_offer_makes_no_move_stale_and_a_move_declines_it():
    session, ada, bruno = seated()
    await bruno.offer_tie()
    assert await refused(bruno.offer_tie()) == "already_offered"
    await ada.move(DRAW, 0)
    assert ada.step().tie_offer is None
    await ada.offer_tie()
    await bruno.move(DRAW, 1)
    await bruno.offer_tie()
    await ada.offer_tie()
    assert (session.match.game.winner, session.match.game.reason) == (None, "agreed")


@pytest.mark.parametrize(("moves", "result"), [(0, (None, "void")), (1, (None, "void")), (2, (1, "resigned"))])
async def test_a_game_left_before_both_have_moved_is_void(moves, result):
    session, *seats = seated()
    for seq in range(moves):
        await seats[seq].move(ROTATE, seq)
    await seats[0].resign()
    assert (session.match.game.winner, session.match.game.reason) == result


async def test_the_clock_runs_for_whoever_must_act_and_a_late_move_loses():
    time = [0]
    session, ada, bruno = seated(position(robot(s5="W1"), robot(s5="C")), lambda: time[0], clock=TimeControl(60, 5))
    time[0] = 10_000
    await ada.move(ROTATE, 0)
    time[0] = 30_000
    assert [ada.step().clock.remaining(seat, time[0]) for seat in (0, 1)] == [55_000, 40_000]
    await bruno.move(parse_action("cheese 0"), 1)
    assert await refused(session.submit(EntryKind.TIMEOUT, 1)) == "refused"
    time[0] = 70_000
    assert await refused(bruno.move(DRAW, 2)) == "out_of_time"
    assert (session.match.game.winner, session.match.game.reason) == (0, "time")


async def test_a_clock_for_each_move_starts_afresh_and_is_kept_in_the_record():
    time = [0]
    session, ada, bruno = seated(now=lambda: time[0], clock=TimeControl(60, 0, per_move=True))
    for seq, seat in enumerate((ada, bruno, ada)):
        time[0] += 59_000
        await seat.move(ROTATE, seq)
    for rebuilt in (session, Session(Record.loads(session.record().dumps()))):
        assert [rebuilt.match.clock.remaining(seat, time[0] + 1000) for seat in (0, 1)] == [60_000, 59_000]
    time[0] += 60_000
    assert await refused(bruno.move(DRAW, 3)) == "out_of_time"


async def test_a_record_rebuilds_every_step_with_its_shuffles():
    session = await finished_session(levels=("normal", "normal"), seed=5)
    assert any(entry.pile for entry in session.record().entries)
    again = Session(Record.loads(session.record().dumps()))
    assert [again.step(index, 0) for index in range(again.length + 1)] == [
        session.step(index, 0) for index in range(session.length + 1)
    ]


def test_a_record_in_format_1_opens():
    game = Session(Record.loads(FORMAT_1)).match.game
    assert (game.winner, game.reason) == (0, "destroyed")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (FORMAT_1[:200], "not valid JSON"),
        (FORMAT_1.replace('"version":1', '"version":4'), "newer release"),
        ("[" * 100_000, "nests deeper"),
        ("{}", "not a record"),
        (FORMAT_1.replace('"seat":0', '"seat":1', 1), r"log\[0\]: It is not your move"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_record_names_its_cause(text, cause):
    with pytest.raises(InvalidData, match=cause):
        Session(Record.loads(text))


@given(damaged(json.loads(FORMAT_1)))
def test_a_fuzzed_record_is_refused_or_round_trips(document):
    try:
        record = Session(Record.loads(json.dumps(document))).record()
    except InvalidData as error:
        assert str(error).isprintable()
    else:
        assert Record.loads(record.dumps()) == record
