"""Follows the page for bot writers, from an empty folder to a game on a server."""

import asyncio
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from ratti_engine import Game
from ratti_engine.bots.faults import CheckedBot
from ratti_engine.bots.loading import bot_option
from support.connecting import ssh_to
from support.games import position, robot
from support.marks import sqlite_only

DOCS = Path(__file__).parents[3] / "docs"
PAGE = (DOCS / "writing-bots.md").read_text(encoding="utf-8")
# What each command of the page must print, in order.
PRINTED = [
    r"(?s)You draw.*Keen (plays|draws)",
    r"100 games.*\nkeen.py:Keen +\d+ wins",
    "as strong as rung 2",
    r"Turn \d+, keen.py:Keen: a blunder",
    "keen.py:Keen .* against easy bot, replay",
    r"(?s)0 play .*winner: [01]",
    r"20 games.*\nsharp.py:Sharp +\d+ wins",
    r"(?s)against easy.*against easy.*Total: \d won",
]


def run(folder, line, ssh):
    program, *arguments = shlex.split(line.replace("ssh -p 2222 keen@localhost", shlex.join(ssh)))
    command = [Path(sys.executable).with_name(program), *arguments]
    ended = subprocess.run(command, cwd=folder, input="draw\n", capture_output=True, text=True, timeout=120)
    assert ended.returncode == 0 and "Traceback" not in ended.stdout + ended.stderr, ended
    return ended.stdout


@sqlite_only
@pytest.mark.thorough
async def test_the_pages_files_and_commands_work_as_written(door, tmp_path):
    for name, code in re.findall(r"(?s)as\s`(\w+\.py)`.*?```python\n(.*?)```", PAGE):
        (tmp_path / name).write_text(code)
    lines = "".join(re.findall(r"(?s)```sh\n(.*?)```", PAGE)).splitlines()
    for line, printed in zip(lines, PRINTED, strict=True):
        output = await asyncio.to_thread(run, tmp_path, line, ssh_to(door, tmp_path, "keen"))
        assert re.search(printed, output) and "fault" not in output, output


def test_the_monte_carlo_bot_shields_against_a_blow_that_would_end_the_game(monkeypatch):
    monkeypatch.setattr(sys, "path", list(sys.path))
    start = position(robot("S3 W1", life=1), robot(s5="W3"), pile="S1 S1 W1 W1 C")
    bot = CheckedBot(bot_option(f"{DOCS / 'monte_carlo_bot.py'}:MonteCarlo"), 1)
    assert str(bot.choose(Game.from_position(start).view(0))) == "play S3 0"
