import json
import random
from statistics import mean, stdev

import pytest

from ratti_engine import Game, InvalidData, create_bot
from ratti_engine.actions import DRAW, ROTATE, parse_action
from ratti_engine.bots.thinker import ThreadThinker
from ratti_engine.coach.luck import luck_of
from ratti_engine.coach.review import growing_review, review_game
from ratti_engine.errors import Refusal
from ratti_engine.match import MOST_TAKE_BACKS
from ratti_engine.record import EntryKind, Player, PlayerKind, Record
from ratti_engine.session import Seat, Session
from support.games import finished_session, position, record_at, robot

WITH_BOT = Player("ada", "rufus"), Player("1", "briciola", PlayerKind.BOT)


def against_a_bot(start, seed=1):
    session = Session(record_at(start, WITH_BOT), source=random.Random(seed))
    return session, Seat(session, 0), Seat(session, 1)


async def reviewed(start, *actions):
    session = Session(record_at(start))
    for seq, action in enumerate(actions):
        await Seat(session, session.match.game.to_act).move(parse_action(action), seq)
    return await review_game(ThreadThinker(), session.record())


async def test_a_review_finds_the_missed_win():
    review = await reviewed(position(robot(s5="W1", life=1), robot(s5="W1", life=1)), "draw", "rotate")
    missed = review.moves[0]
    assert review.mistakes((0, 1)) == [0] and review.is_whole
    assert (missed.seat, missed.action, missed.best.action, missed.best.wins_in) == (0, DRAW, ROTATE, 1)


async def test_a_missed_win_in_two_is_named_but_a_slower_win_is_no_mistake():
    start = position(robot("W2"), robot(life=1), "S3 S3 S3 S3")
    missed = (await reviewed(start, "draw", "draw")).moves[0]
    assert missed.grade and (missed.best.wins_in, str(missed.best.action)) == (2, "play W2 5")
    slower = await reviewed(position(robot(s5="W2"), robot(life=1), "S1 S1 S1 S1"), "draw", "draw", "rotate")
    assert slower.mistakes([0]) == []


async def test_a_review_grows_until_it_has_every_move_and_blames_the_weaker_player():
    record = (await finished_session(levels=("hard", "easy"))).record()
    *parts, review = [each async for each in growing_review(ThreadThinker(), record)]
    assert parts[0].moves == () and 0 < len(parts[1].moves) < len(review.moves) and not parts[-1].is_whole
    assert [move.action for move in review.moves] == [entry.action for entry in record.entries]
    assert len(review.mistakes([1])) > len(review.mistakes([0])) and review.luck_of_draws and review.luck_of_flips
    assert all(move.chance <= max(review.chances(0).values()) for move in review.moves if move.seat == 0)


async def test_resigning_is_no_mistake():
    session = Session(record_at(position(robot(s5="W1"), robot(life=2))))
    await Seat(session, 0).move(ROTATE, 0)
    await session.submit(EntryKind.RESIGN, 0)
    review = await review_game(ThreadThinker(), session.record())
    assert [move.action for move in review.moves] == [ROTATE] and review.mistakes([0]) == []


def test_luck_averages_nothing_even_for_a_player_who_nearly_always_wins():
    lucks = []
    for seed in range(300):
        game, bots, luck = Game.new(seed, stall_rule=True), (create_bot("normal"), create_bot("easy", seed)), 0
        while (seat := game.to_act) is not None:
            before, action = game.fork(), bots[seat].choose(game.view(seat))
            game.apply(action)
            luck += luck_of(before, action, game)
        lucks.append(luck)
    assert stdev(lucks) > 0.05 and abs(mean(lucks)) < 3 * stdev(lucks) / len(lucks) ** 0.5


async def test_a_take_back_returns_to_my_last_decision_and_seq_never_falls():
    session, ada, bot = against_a_bot(position(robot("W1", s5="W1"), robot("S1 S2"), "W1 W2 W3 C"))
    assert not ada.may_take_back
    views = []
    for mine, theirs in (("draw", "play S1 0"), ("rotate", "draw")):
        views.append(ada.step().view)
        await ada.move(parse_action(mine), ada.step().seq)
        await bot.move(parse_action(theirs), bot.step().seq)
    for view in reversed(views):
        await ada.take_back()
        assert ada.step().view == view
    assert [ada.step(index).seq for index in range(ada.length + 1)] == list(range(7)) and not ada.may_take_back
    text = session.record().dumps()
    assert json.loads(text)["version"] == 2
    assert Session(Record.loads(text)).match.game.position() == session.match.game.position()


async def test_a_take_back_reshuffles_the_card_drawn_and_the_life_position_uncovered():
    drawn, flips = set(), set()
    for seed in range(20):
        _, ada, _ = against_a_bot(position(robot(s5="W1"), robot(flips=(4, 3)), "W1 W2 W3 C"), seed)
        for action in (DRAW, ROTATE):
            await ada.move(action, ada.step().seq)
            await ada.take_back()
        await ada.move(ROTATE if seed % 2 else DRAW, ada.step().seq)
        drawn.update(ada.step().view.hand)
        flips.update([ada.step().view.robots[1].flips] * (seed % 2))
    assert len(drawn) > 2 and flips == {(), (4,)}


async def test_take_backs_are_only_against_a_bot_and_limited():
    session = Session(record_at(position()))
    await Seat(session, 0).move(DRAW, 0)
    assert json.loads(session.record().dumps())["version"] == 1
    with pytest.raises(Refusal, match="against a bot"):
        await Seat(session, 0).take_back()
    _, ada, _ = against_a_bot(position())
    with pytest.raises(Refusal, match=f"allows {MOST_TAKE_BACKS}"):
        for _ in range(MOST_TAKE_BACKS + 1):
            await ada.move(DRAW, ada.step().seq)
            await ada.take_back()


async def test_a_recorded_take_back_cannot_bring_new_cards():
    session, ada, _ = against_a_bot(position())
    await ada.move(DRAW, 0)
    await ada.take_back()
    forged = json.loads(session.record().dumps())
    forged["log"][-1]["redeal"]["pile"] = ["W3", "W3"]
    with pytest.raises(InvalidData, match="only what was hidden"):
        Session(Record.loads(json.dumps(forged)))


async def test_a_review_leaves_out_what_was_taken_back():
    session, ada, _ = against_a_bot(position(robot(s5="W1", life=1), robot(s5="W1", life=1)))
    await ada.move(DRAW, 0)
    await ada.take_back()
    await ada.move(ROTATE, 2)
    review = await review_game(ThreadThinker(), session.record())
    assert [move.action for move in review.moves] == [ROTATE] and review.mistakes([0]) == []
