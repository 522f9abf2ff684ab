"""Positions and games for tests."""

import asyncio
import copy
import os
import random
import shutil
import time

import pytest
from hypothesis import strategies as st

from ratti_engine import Game, create_bot
from ratti_engine.actions import ROTATE
from ratti_engine.cards import Spin
from ratti_engine.deck_file import standard_deck
from ratti_engine.puzzles.defence import solution_line
from ratti_engine.puzzles.shipped import daily_puzzle, utc_today
from ratti_engine.record import Entry, EntryKind, Player, PlayerKind, Record, Setup
from ratti_engine.session import Session

PLAYERS = Player("ada", "rufus"), Player("bruno", "zola")
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8) | st.sampled_from(["W1", "C", "cw"]),
    lambda inner: st.lists(inner, max_size=6) | st.dictionaries(st.text(max_size=5), inner, max_size=3),
    max_leaves=8,
)


def robot(hand="", life=5, spin="cw", flips=(2, 1), **slots):
    wheel = [slots.get(f"s{slot}", "").split() for slot in range(6)]
    return {"life": life, "spin": spin, "flips": list(flips), "hand": hand.split(), "slots": wheel}


def position(first=None, second=None, pile="S1 W1", **more):
    robots = [first or robot(), second or robot()]
    return {"turn": 0, "cheese": None, "winner": None, "pile": pile.split(), "discard": [], "robots": robots, **more}


def record_at(start, players=PLAYERS, **terms):
    return Record(Setup(players, standard_deck(), Game.from_position(start).position(), **terms))


def random_game(seed, actions):
    game, source = Game.new(seed, spins=("cw", "ccw")), random.Random(seed)
    for _ in range(actions):
        before = game.position()
        game.apply(source.choice(game.legal_actions() + ["rotate"] * 4 * (game.state.cheese is None)))
        if game.is_over:
            return Game.from_position(before, seed=seed)
    return game


def with_other_secrets(game, seat, source):
    """The same game to `seat`, with everything that it cannot see dealt anew."""
    changed = game.position()
    hidden = [side for index, side in enumerate(changed["robots"]) if index != seat]
    unseen = changed["pile"] + [card for side in hidden for card in side["hand"]]
    source.shuffle(unseen)
    for side in hidden:
        side["hand"] = [unseen.pop() for _ in side["hand"]]
    for side in changed["robots"]:
        covered = [life for life in range(1, side["life"]) if source.random() < 0.5]
        side["flips"] = [life for life in side["flips"] if life >= side["life"]] + covered
    return Game.from_position({**changed, "pile": unseen})


async def finished_session(seed=1, levels=("normal", "easy")):
    setup = Setup.dealt(PLAYERS, (Spin.CW, Spin.CCW), standard_deck(), stall_rule=True, seed=seed)
    session, bots = Session(Record(setup), source=random.Random(seed)), [create_bot(level, seed) for level in levels]
    while (seat := session.match.game.to_act) is not None:
        await session.submit(EntryKind.MOVE, seat, bots[seat].choose(session.step(-1, seat).view))
    return session


def blundered_game():
    """Returns a game that ada loses at once to a bot, by rotating where her Skillet would have saved her."""
    players = PLAYERS[0], Player("1", "briciola", PlayerKind.BOT)
    start = record_at(position(robot("S3", life=1), robot(s5="W3", life=1), "W1 S1 W2 S2 " * 3), players)
    return Record(start.setup, tuple(Entry(EntryKind.MOVE, seat, 0, ROTATE) for seat in (0, 1)))


@st.composite
def damaged(draw, document):
    """`document` with one value, at any depth, replaced or removed."""
    document = node = copy.deepcopy(document)
    while True:
        key = draw(st.sampled_from(list(node) if isinstance(node, dict) else range(len(node))))
        if not (isinstance(node[key], dict | list) and node[key] and draw(st.integers(0, 3))):
            break
        node = node[key]
    if draw(st.booleans()):
        node[key] = draw(JSON)
    else:
        del node[key]
    return document


def todays_moves():
    """Returns the lines that solve the daily puzzle in text mode."""
    puzzle = daily_puzzle(utc_today())
    view, moves = puzzle.view(), []
    for ply in solution_line(view, puzzle.turns):
        moves += [f"{ply.action}\n"] * (view.to_act == view.seat)
        view = ply.view
    return "".join(moves)


async def eventually(condition, seconds=30, describe=lambda: ""):
    """Waits for a condition that announces itself to nobody, and returns its value."""
    started = time.monotonic()
    while not (value := condition()):
        waited = time.monotonic() - started
        assert waited < seconds, f"Timed out. {describe()}"
        await asyncio.sleep(min(0.005 + waited / 20, 0.05))  # looking costs, so a long wait looks less often
    return value


def needs(program, path=None):
    """The program's path. Without it a test is skipped, but in CI it fails."""
    if found := shutil.which(program, path=path):
        return found
    return (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{program} is not installed")
