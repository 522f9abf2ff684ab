"""Loading a user's own bot, and what happens when it goes wrong."""

import argparse
import pickle
import sys
from importlib.resources import files

import numpy as np
import pytest

from ratti_engine import Game, Rotate, create_bot
from ratti_engine.bots.faults import BotFault, CheckedBot
from ratti_engine.bots.loading import bot_option
from ratti_engine.bots.network import Network
from support.games import random_game

VIEW = Game.new(1).view(0)
BOT = """
from dataclasses import dataclass
import ratti_engine

@dataclass
class Mine:
    seed: "int"

    def choose(self, view):
        {}
"""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    return tmp_path


def written(folder, body, file="bot.py", **how):
    (folder / file).parent.mkdir(exist_ok=True)
    (folder / file).write_text(BOT.format(body), **how)
    return f"{folder / file}:Mine"


def test_a_file_as_windows_saves_it_gets_its_seed_and_may_answer_in_notation(folder):
    name = written(folder, "return 'Rotate' if self.seed == 7 else 'draw'", encoding="utf-8-sig", newline="\r\n")
    maker = pickle.loads(pickle.dumps(bot_option(name)))
    assert CheckedBot(maker, 7).choose(VIEW) == Rotate()


def test_files_of_one_name_stay_apart_and_hide_no_module(folder):
    names = [written(folder, f"return '{move}'", f"{move}/random.py") for move in ("draw", "rotate")]
    assert [str(CheckedBot(bot_option(name), 1).choose(VIEW)) for name in names] == ["draw", "rotate"]
    assert hasattr(sys.modules["random"], "Random")


def test_a_module_is_found_in_the_current_folder_and_a_file_finds_its_neighbours(folder):
    written(folder, "return ratti_engine.Rotate()", "turning_bot.py")
    assert CheckedBot(bot_option("turning_bot:Mine"), 1).choose(VIEW) == Rotate()
    name = written(folder, "import bots_neighbour; return bots_neighbour.MOVE", "elsewhere/bot.py")
    (folder / "elsewhere/bots_neighbour.py").write_text("MOVE = 'rotate'")
    assert CheckedBot(bot_option(name), 1).choose(VIEW) == Rotate()


def test_weights_play_as_hard_does_with_them(folder):
    views = [(game := random_game(seed, 30)).view(game.to_act) for seed in range(8)]
    np.savez(folder / "untrained.npz", *Network.untrained(np.random.default_rng(1)).parameters)
    shipped, untrained = files("ratti_engine.bots") / "weights.npz", folder / "untrained.npz"
    moves = [[bot_option(str(file))(seed=1).choose(view) for view in views] for file in (shipped, untrained)]
    assert moves[0] == [create_bot("hard").choose(view) for view in views] != moves[1]


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("harder", "'harder' is no bot: give easy, normal, hard, expert, 1 to 8, FILE.py:NAME"),
        ("bot.py", "as in bot.py:Mine"),
        ("seedless.py:Bare", r"Bare in seedless.py needs: def __init__\(self, seed\)"),
        ("seedless.py:make", r"make in seedless.py needs: def make\(seed\)"),
        ("bot.py:mine", "bot.py has no 'mine'; its bots are Mine"),
        ("bot.py:ratti_engine", "cannot be called"),
        ("gone.py:Mine", "there is no file .*gone.py"),
        ("gone.module:Mine", "there is no module gone.module"),
        ("broken.py:Mine", r'(?s)failed as it loaded:\nTraceback[^\n]*\n  File "[^"]*broken.py", line 1.*no_such_lib'),
        ("gone.npz", "gone.npz cannot be read: No such file"),
        ("small.npz", "small.npz is not a file of weights"),
        ("notes.txt", "notes.txt is not a file of weights"),
    ],
)
def test_a_bot_that_cannot_be_loaded_is_refused_with_the_cause(folder, name, cause):
    written(folder, "pass")
    (folder / "broken.py").write_text("import no_such_lib")
    (folder / "seedless.py").write_text("class Bare: pass\ndef make(depth, seed): pass")
    (folder / "notes.txt").write_text("hello")
    np.savez(folder / "small.npz", *[np.zeros(2)] * 6)
    with pytest.raises(argparse.ArgumentTypeError, match=cause):
        bot_option(name)


@pytest.mark.parametrize(
    ("body", "cause", "trace"),
    [
        ("1 / 0", "raised ZeroDivisionError", "1 / 0"),
        ("raise SystemExit(3)", "raised SystemExit", "SystemExit: 3"),
        ("return ratti_engine.Cheese(1)", "chose 'cheese 1', which is not a legal move", None),
        ("return 'dance'", "chose 'dance'", None),
        ("pass", r"chose None: choose\(\) must return a move", None),
        ("import bdb; raise bdb.BdbQuit", r"breakpoint\(\) cannot read the keyboard", "BdbQuit"),
    ],
)
def test_a_fault_gives_the_cause_the_view_and_the_bots_own_traceback(folder, body, cause, trace):
    with pytest.raises(BotFault, match=cause) as raised:
        CheckedBot(bot_option(written(folder, body)), 1).choose(VIEW)
    report = pickle.loads(pickle.dumps(raised.value)).report()
    assert '"pile_size": 46' in report and "faults.py" not in report
    assert trace in report if trace else "Traceback" not in report
    assert ("legal moves: draw, rotate, play " in report) == (trace is None)


def test_a_bot_that_takes_no_seed_is_at_fault():
    with pytest.raises(BotFault) as raised:
        CheckedBot(lambda: None, 1).choose(VIEW)
    assert "unexpected keyword argument 'seed'" in raised.value.report()
