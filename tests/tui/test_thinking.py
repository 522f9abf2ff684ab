"""What the table works out for the player, and how it tells a game."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ratti_engine import Card, Game, Play
from ratti_engine.actions import DRAW, ROTATE
from ratti_engine.deck_file import standard_deck
from ratti_engine.record import EntryKind, Player, PlayerKind
from ratti_engine.session import Seat, Session
from ratti_tui.flows.look_ahead import LookAheadTable, looking_ahead
from ratti_tui.flows.table import play
from ratti_tui.i18n import translator
from ratti_tui.ports.table import Hint, Table
from ratti_tui.words import hints, previews
from support.games import position, random_game, record_at, robot
from support.screens import at_table, running

LONG_CHAIN = position(
    robot("C", flips=(1,), s5="W2", s4="W1", s3="W3"), robot("C", flips=(1,), s0="S1", s5="W1", s4="W2", s3="W3")
)
WAY = r"(?:Then|, or) (.*?) \((\d+)%\)"  # one way that a chain can go, in a preview


def said(start, describe=previews.describe):
    return describe(translator("en"), Game.from_position(start).view(0), ROTATE)


def test_the_preview_leads_with_the_likeliest_outcome_and_its_odds():
    start = position(robot(s5="W2"), robot(flips=(4, 1), s5="W3"), life_cards=[[4, 1], [4, 2], [3, 1]])
    assert said(start) == "Rotate: you hit (2 against 0). Then a flip stops the chain (67%), or they hit back (33%)."
    assert re.findall(WAY, said(start)) == [("a flip stops the chain", "67"), ("they hit back", "33")]


def test_the_preview_goes_on_through_cheese():
    start = position(robot(s5="C", s4="W1", s3="W3", s2="C"), robot(s0="S2"))
    assert (
        said(start, previews.cheese_line)
        == "Your cheese: with 1 step they block; with 2 steps you hit; with 3 steps there is more cheese."
    )


@pytest.mark.parametrize(
    ("mine", "theirs", "expected"),
    [
        (robot(s5="C"), robot(), "nothing fires, whatever the steps"),
        (robot(s5="C W1", s3="W2"), robot(life=1), "with 0 or 2 steps you win"),
        (robot(s5="C", s4="W1"), robot(s5="W1"), "with 1 step you hit, and they can hit back"),
        (robot(life=1, s5="C", s4="W1"), robot(s5="W1"), "with 1 step you hit, and you can lose"),
        (robot(life=1, s5="C", s4="W1"), robot(s0="S1", s5="W1"), "with 1 step you lose"),
    ],
)
def test_a_cheese_choice_is_told_with_the_worst_that_can_follow(mine, theirs, expected):
    assert said(position(mine, theirs), previews.cheese_line) == f"Your cheese: {expected}."


@pytest.mark.parametrize("language", ["en", "it"])
async def test_the_side_panel_speaks_to_the_player_in_sentences(language):
    _, players = translator(language), (Player("root", "zola"), Player("3", "rufus", PlayerKind.BOT))
    start = position(robot("W2", s5="C"), pile="W1 " * 9)
    async with at_table(None, (200, 55), record=record_at(start, players), language=language) as screen:
        await screen.sees(f"(?s)│ {_('If you rotate next:')}.*│ {_('You eat cheese.')}")
        await screen.press("d")
        await screen.sees(_("You draw {card}.", card=f"{_('Fork')} †1"))
        assert not re.search(r"100%|\b[WS]\d\b|bot Rufus|Rufus bot", screen.text)


async def test_the_cheese_choice_leaves_the_hand_in_view():
    async with at_table(position(robot("W1 W1 S3"), cheese=0), (60, 20)) as screen:
        assert re.search(r"(?s)0-3 steps", screen.text) and re.search(r"(?s)Your hand:.*†1×2.*■3", screen.text)


@pytest.mark.parametrize(("size", "keys"), [((80, 24), ("i", "right", "right")), ((120, 40), "")])
async def test_the_unseen_cards_and_the_odds_of_a_flip_are_in_view_or_one_key_away(size, keys):
    start = position(robot("W1"), robot("C"), pile="W2 W3 S1", life_cards=[[4, 1], [2, 1], [2, 1], [2, 1]])
    async with at_table(start, size) as screen:
        await screen.press(*keys)
        await screen.sees(r"(?s)2 weapons.*1 shield\b.*1 cheese\b")
        await screen.sees(r"(?s)Chance of a flip.*25%.*ada,.*25%.*bruno")


async def test_looking_ahead_tries_plays_and_rotations_and_escape_returns():
    async with at_table(position(robot("W3", s4="W1"), robot(s0="S3", s5="S1"))) as screen:
        await screen.press("a")
        await screen.sees("LOOKING AHEAD")
        await screen.press("1")
        await screen.sees("0-5 slot")
        await screen.press("escape")  # only puts the card back
        await screen.sees("Esc return")
        await screen.press("1", "4")
        await screen.sees("†4")
        for key, expected in (
            ("r", r"Rotate: you hit \(4 against 3\)"),
            ("t", r"you hit \(4 against 1\)"),
            ("u", "4 against 3"),
            ("r", "a hit!"),
        ):
            await screen.press("z", key)
            await screen.sees(expected)
        await screen.press("escape")
        await screen.sees("d draw")
        assert screen.table.length == 0 and "Hammer" in screen.text and "†4" not in screen.text


@given(st.lists(st.booleans(), max_size=8))
async def test_looking_ahead_does_not_depend_on_what_is_hidden(turns):
    async def seen(hand, pile, flips):
        start = position(robot(s5="W2", s4="W1"), robot(hand, flips=flips, s5="W1", s1="S1"), pile=pile)
        ghost = LookAheadTable(Table(Seat(Session(record_at(start)), 0)))
        for mine in turns:
            await ghost.turn_wheel(mine=mine)
        return [ghost.step(index) for index in range(ghost.length + 1)]

    assert await seen("W3", "C S1", (4, 1)) == await seen("C", "S1 W3", (3, 2))


async def test_a_key_meant_for_looking_ahead_makes_no_real_move_when_the_game_moves_on():
    session = Session(record_at(position()))
    real = Table(Seat(session, 1))
    real.commands = lambda frontend: looking_ahead(frontend, real)
    async with running(lambda frontend: play(frontend, real)) as screen:
        await screen.sees("a look ahead")
        await screen.press("a")
        await screen.sees("Esc return")
        await session.submit(EntryKind.MOVE, 0, DRAW)
        await screen.sees("The real game has moved on")
        await screen.press("r", "escape")
        await screen.sees("your move")
        assert session.length == 1


@given(st.integers(0, 10**6), st.integers(20, 150))
def test_the_odds_of_a_preview_fall_and_no_way_is_listed_twice(seed, length):
    game = random_game(seed, length)
    view = game.view(game.to_act)
    text = previews.describe(translator("en"), view, view.legal_actions()[0] if view.cheese is not None else ROTATE)
    ways = re.findall(WAY, text)
    assert [int(odds) for _, odds in ways] == sorted((int(odds) for _, odds in ways), reverse=True)
    assert len({way for way, _ in ways}) == len(ways)


def test_a_hint_promises_no_counter_to_someone_who_would_not_survive():
    def reason(life):
        start = position(robot("W3", life=life, flips=()), robot(s5="W1"), life_cards=[[1]] * 4)
        return hints.hint(translator("en"), standard_deck(), Game.from_position(start).view(0), Hint(Play(Card.W3, 5)))

    assert "100% likely to strike back" in reason(5) and "strike back" not in reason(1)


async def test_a_chain_counts_its_links_breaks_shields_and_stays_readable_after_the_reply():
    async with at_table(LONG_CHAIN, pace="fast") as screen:
        await screen.press("r")
        for moment in ("crack", "Cork breaks", "link 2", "link 3"):
            await screen.sees(moment)
        await screen.press("z")
        await screen.sees("bruno, your move")
        await screen.press("d")
        await screen.sees("bruno draws")
        text = re.sub(r"\s+", " ", screen.text)
        assert "ada hits. bruno hits back. " + "ada hits back. bruno hits back. " * 2 in text


async def test_the_log_keeps_the_pieces_of_a_turn_with_cheese_in_order():
    async with at_table(position(robot(s5="C", s4="W1"), robot(life=1))) as screen:
        await screen.press("r")
        await screen.sees("0-3 steps")
        await screen.press("1")
        await screen.sees("wins!")
        await screen.press("i", "left")
        await screen.sees(r"(?s)About this game.*1 ada rotates. ada eats cheese.*ada runs 1 step.*ada wins!")


async def test_a_player_is_told_when_the_bot_takes_another_rat():
    players = Player("ada", "briciola"), Player("easy", "russel", PlayerKind.BOT)
    async with at_table(None, record=record_at(position(), players)) as screen:
        await screen.sees("Briciola runs in your wheel, so Russel")
