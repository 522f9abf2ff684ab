"""Playing an own bot in `ratti-tui`."""

import os
import re
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

import ratti_engine.bots
from ratti_engine import View, fields
from ratti_engine.bots import LEVELS
from ratti_engine.bots.loading import NamedBot
from ratti_engine.record import Player, PlayerKind, Record
from ratti_engine.record_file import read_record
from ratti_engine.session import Session
from ratti_tui.local.bot_output import MOST_HELD, BotOutput
from ratti_tui.local.own_bot import OwnBot
from ratti_tui.local.progress import ProgressFile
from ratti_tui.local.storage import GameFolders
from ratti_values.progress import Progress
from support.clients import eventually
from support.games import position, record_at
from support.text_mode import run

BOTS = """
import os, pathlib, random

pathlib.Path(__file__).with_name("mark").touch()

class Chatty:
    def __init__(self, seed):
        print("made with", seed)
        self.random = random.Random(seed)

    def choose(self, view):
        os.write(1, b"\\x1b[2Jthinking\\n")
        return self.random.choice(view.legal_actions())

class Raises(Chatty):
    def choose(self, view):
        print("last words")
        raise ValueError("\\x1b]0;[b]oops")

class Cheats(Chatty):
    def choose(self, view):
        return "cheese 3"

class Dies(Chatty):
    def choose(self, view):
        os._exit(3)

class Stuck(Chatty):
    def choose(self, view):
        pathlib.Path(__file__).with_name("pid").write_text(f"{os.getpid()} ")
        while True:
            pass
"""
RATTI_TUI = sys.executable, "-m", "ratti_tui"
on_unix = pytest.mark.skipif(sys.platform == "win32", reason="it needs a pseudo-terminal")


@pytest.fixture
def bots(tmp_path):
    (tmp_path / "mine.py").write_text(BOTS)
    return tmp_path / "mine.py"


def terminal(*arguments):
    from support.terminal import Terminal

    return Terminal(*RATTI_TUI, *arguments)


@pytest.mark.thorough
def test_a_bot_is_made_once_a_game_and_a_seed_repeats_it(bots):
    typed = "draw\nundo\nhint\nfollow\nahead\nleave\ndraw\nresign\nyes\nrematch\nresign\nyes\n"
    output = run(typed, "--bot", f"{bots}:Chatty", "--seed", 1)
    assert "against Chatty" in output and "Chatty against" in output and "You take a move back" in output
    assert len(set(seeds := re.findall(r"made with (\d+)", output))) == len(seeds) == 2
    assert output.count(r"\x1b[2Jthinking") >= 4
    assert output == run(typed, "--bot", f"{bots}:Chatty", "--seed", 1)


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("Cheats", "chose 'cheese 3', which is not a legal"),
        pytest.param("Dies", "ended without a move", marks=pytest.mark.thorough),
    ],
)
def test_a_fault_loses_even_on_the_first_move_and_the_game_replays_without_the_bot(bots, name, cause):
    output = run("draw\n", "--bot", f"{bots}:{name}")
    assert cause in output and "The bot failed." in output
    assert re.search(r"seed=(\d+)", output)[1] == re.search(r"made with (\d+)", output)[1]
    assert View.from_json(fields.parse_json(re.search("view: (.*)", output)[1])).to_act == 1
    [path] = GameFolders().finished()
    assert Session(read_record(path)).match.game.winner == 0 and bots.parent.name not in path.read_text()
    bots.unlink()
    assert f"{name} resigned" in run("forward\nforward\n", "replay", path)


@on_unix
@pytest.mark.thorough
async def test_prints_and_the_report_wait_until_the_screen_has_closed(bots):
    with terminal("--bot", f"{bots}:Raises") as ada:
        await ada.answer("your move", "d")
        await ada.sees("The bot failed. Quit to read the report.")
        assert b"last words" not in ada.raw
        ada.send("\x03")
        assert await ada.exits() == 0
        await eventually(lambda: rb"ValueError: \x1b]0;[b]oops" in ada.raw)
        assert re.search(rb"(?s)last words.*seed=\d+.*view: .*line \d+, in choose", ada.raw)


@on_unix
@pytest.mark.parametrize("is_killed", [False, True])
@pytest.mark.thorough
async def test_a_bot_that_thinks_for_ever_holds_nobody_and_is_not_left_running(bots, is_killed):
    noted = bots.with_name("pid")
    with terminal("--text", "--bot", f"{bots}:Stuck") as ada:
        await ada.answer("your move", "draw\n")
        await eventually(lambda: noted.exists() and noted.read_text().endswith(" "))
        if is_killed:
            ada.process.kill()
        else:
            ada.send("leave\nyes\n")
            assert await ada.exits() == 0
    await eventually(lambda: not is_running(int(noted.read_text())))
    assert GameFolders().unfinished()


def is_running(process):
    state = subprocess.run(["ps", "-o", "stat=", "-p", str(process)], capture_output=True, text=True).stdout.strip()
    return bool(state) and not state.startswith("Z")


@pytest.mark.thorough
def test_a_saved_game_goes_on_only_when_its_bot_is_named(bots):
    run("draw\n", "--bot", f"{bots}:Chatty")
    [save] = GameFolders().unfinished()
    saved = save.path.read_text()
    assert "type: ratti-tui --continue --bot mine.py:Chatty" in run("1\n", "--continue", "--bot", f"{bots}:Cheats")
    assert save.path.read_text() == saved
    assert "thinking" in run("1\ndraw\n", "--continue", "--bot", f"{bots}:Chatty")
    assert len(read_record(save.path).entries) > len(Record.loads(saved).entries)


def test_a_crafted_save_loads_nothing(bots, monkeypatch):
    monkeypatch.chdir(bots.parent)
    named = "mine.py:Chatty"
    setup = record_at(position(), (Player(named, "zola", PlayerKind.BOT), Player("ada", "rufus"))).setup
    for own_bot in (None, named, f"{bots}:Chatty"):
        save = GameFolders().new()
        save.save(Record(replace(setup, own_bot=own_bot)), finished=False)
        save.close()
    output = run("continue\n1\ncontinue\n2\ncontinue\n3\n")
    assert output.count("loaded only if you name it") == 2 and "a bot that this release lacks" in output
    assert "mine.py:Chatty against ada" in run("forward\n", "replay", save.path)
    assert not bots.with_name("mark").exists()


@pytest.mark.parametrize("typed", ["bots/mine.py:hard", "mine:easy", "/home/ada/3", "./3", "./3\u200b", "./a:3"])
def test_an_own_bot_is_never_named_as_a_level(typed):
    bot = OwnBot(NamedBot(typed))
    assert bot.player.name not in LEVELS and bot.label not in LEVELS and not os.path.isabs(bot.label)


@pytest.mark.thorough
async def test_weights_named_like_a_rung_play_and_do_not_count_on_the_ladder(tmp_path):
    (tmp_path / "3").write_bytes(Path(ratti_engine.bots.__file__).with_name("weights.npz").read_bytes())
    assert "./3 wins!" in run("draw\nresign\nyes\n", "--bot", tmp_path / "3")
    assert await ProgressFile().read() == Progress()


def test_a_flood_of_prints_keeps_its_end_and_every_report(capsys):
    with (output := BotOutput()).held():
        output.add_report("a report")
        output.add_print("early" + "x" * MOST_HELD)
        assert not capsys.readouterr().err
    assert capsys.readouterr().err == f"[5 earlier characters were dropped]\n{'x' * MOST_HELD}\na report\n"
