import json
from collections import Counter
from datetime import date, timedelta
from itertools import pairwise

import pytest
from hypothesis import given

from ratti_engine import Attacked, Game, InvalidData, create_bot
from ratti_engine.actions import DRAW, ROTATE
from ratti_engine.deck_file import standard_deck
from ratti_engine.record import Player, PlayerKind, with_different_rats
from ratti_engine.session import Seat, Session
from ratti_engine.simulation.games import play_levels
from ratti_values.progress import Attempt, Progress, RungScore
from support.games import damaged, position, record_at, robot

DAY = date(2027, 1, 31)
ADA, RUFUS = Player("ada", "rufus"), Player("3", "rufus", PlayerKind.BOT)


@pytest.mark.parametrize(("below", "above"), list(pairwise("1234567")))
def test_each_rung_beats_the_one_below_but_not_always(below, above):
    """The benchmark plays enough games to place each between 65% and 85%."""
    assert 33 <= sum(play_levels((above, below), standard_deck(), 1, n).first_bot_won for n in range(60)) <= 55


def test_each_rat_leads_the_others_in_its_own_habit():
    habits = {level: Counter() for level in "1234567"}
    for level, counts in habits.items():
        for seed in range(25):
            game, bots = Game.new(seed, stall_rule=True), (create_bot(level), create_bot("normal"))
            while (seat := game.to_act) is not None:
                view = game.view(seat)
                action = bots[seat].choose(view)
                attacks = [each for each in game.apply(action) if isinstance(each, Attacked) and each.seat == 0]
                counts.update(attacks=len(attacks), icons=sum(attack.attack for attack in attacks))
                if seat == 0 and view.cheese is None:
                    counts.update({str(action)[:6]: 1, "turns": 1, "held": len(view.hand)})

    def leader(habit, whole="turns", among="1234567", pick=max):
        return pick(among, key=lambda level: habits[level][habit] / habits[level][whole])

    assert [leader(habit) for habit in ("rotate", "held", "play S")] == ["2", "3", "4"]
    assert leader("play S", pick=min) == "1" and leader("play C", among="234567") == "5"
    assert leader("icons", "attacks", "123456") == "6"


def test_a_rung_keeps_its_rat_and_the_player_is_lent_another():
    for pair in (with_different_rats(ADA, RUFUS), with_different_rats(RUFUS, ADA)):
        assert {player.name: player.rat for player in pair} == {"ada": "zola", "3": "rufus"}


@pytest.mark.parametrize("helped", [None, Seat.note_hint, Seat.take_back])
async def test_only_a_win_without_help_earns_a_tick(helped):
    session = Session(record_at(position(robot(s5="W1"), robot(life=1), "S1 S1 S1"), (ADA, RUFUS)))
    ada, bot = Seat(session, 0), Seat(session, 1)
    await ada.move(DRAW, 0)
    await bot.move(DRAW, 1)
    assert Progress().after_game(session.match) == Progress()
    if helped:
        await helped(ada)
    await ada.move(ROTATE, ada.step().seq)
    progress = Progress().after_game(Session(session.record()).match)
    assert progress.score("3") == RungScore(1, 0, 0, not helped)
    assert progress.next_rung == ("1" if helped else "4")


def test_only_the_first_try_moves_the_rating():
    failed = Progress().after_attempt(Attempt("a", 900, False))
    assert failed.puzzle_rating == 820 and failed.after_attempt(Attempt("a", 900, True)) == failed
    assert Progress().after_attempt(Attempt("a", 900, True)).puzzle_rating == 980


def test_a_streak_counts_days_in_a_row():
    progress = Progress()
    for days in (0, 1, 1, 2, 4):
        progress = progress.after_attempt(Attempt(str(days), 900, True, DAY + timedelta(days)))
    assert progress.best_streak == 3
    assert [progress.streak_on(DAY + timedelta(days)) for days in (4, 5, 6)] == [1, 1, 0]


@given(damaged(Progress({"1": RungScore(1, 2, 0, True)}).after_attempt(Attempt("a", 900, True, DAY)).as_json()))
def test_fuzzed_progress_is_refused_or_round_trips(document):
    try:
        progress = Progress.from_json(document)
    except InvalidData as error:
        assert str(error).isprintable()
    else:
        assert Progress.from_json(json.loads(json.dumps(progress.as_json()))) == progress
