"""A fault of ours, or a library that has changed, shows in the log and at start."""

import asyncio
import logging
import os
import subprocess
import sys
import time
from importlib.metadata import version

import asyncssh
import pytest

from ratti_server.club.games import referee, series
from ratti_server.live import background
from ratti_server.metering.faults import TRACEBACKS_AT_ONCE, TracebackLimit
from ratti_server.ssh.terminal import SSHTerminal
from ratti_server.tournaments import directing
from support.clients import both_move, connect, slow_game
from support.games import eventually
from support.hubs import pass_days
from support.marks import sqlite_only
from support.tournaments import ask, gather


def fail(*arguments):
    raise RuntimeError("on purpose")


def with_sabotage(folder, code):
    """An environment whose Python runs `code` as it starts."""
    (folder / "sitecustomize.py").write_text(code)
    return os.environ | {"PYTHONPATH": os.pathsep.join([str(folder), *sys.path])}


@sqlite_only
@pytest.mark.parametrize("callback", ["__init__", "exec_requested", "data_received", "hang_up"])
async def test_a_fault_inside_a_connection_is_logged_with_its_traceback(door, monkeypatch, caplog, callback):
    monkeypatch.setattr(SSHTerminal, callback, fail)
    await asyncio.gather(door.run("help", typed="x"), return_exceptions=True)
    await eventually(lambda: "RuntimeError: on purpose" in caplog.text)
    assert "from 127.0.0.1 failed" in caplog.text and "Traceback" in caplog.text
    monkeypatch.undo()


@sqlite_only
async def test_a_client_that_vanishes_or_talks_nonsense_is_no_fault_of_ours(door, caplog):
    (await door.program("ada")).vanish()
    (await connect(door.port, "guest")).send_packet(asyncssh.constants.MSG_CHANNEL_OPEN, b"\xff")
    _, writer = await asyncio.open_connection("127.0.0.1", door.port)
    writer.write(b"SSH-2.0-x\r\n" + b"\0\0\0\x0c\x0b" + bytes(11))
    await writer.drain()
    await door.run("help")
    door.close()
    await eventually(lambda: not door.ssh.connections)
    writer.close()
    assert "Traceback" not in caplog.text


@sqlite_only
async def test_the_same_fault_again_and_again_does_not_flood_the_log(spawn, tmp_path):
    code = "from ratti_server.ssh.terminal import SSHTerminal\nSSHTerminal.exec_requested = lambda *_: 1 / 0"
    server = await spawn(env=with_sabotage(tmp_path, code))
    await asyncio.gather(*(server.door.run("help") for _ in range(60)), return_exceptions=True)
    await (await server.door.lines("ada", "")).sees("in the lobby")
    assert TRACEBACKS_AT_ONCE <= server.log.count("ZeroDivisionError") < 30


def test_the_next_traceback_says_how_many_were_dropped(monkeypatch):
    now = 0
    monkeypatch.setattr(time, "monotonic", lambda: now)
    limit, records = TracebackLimit(), [logging.makeLogRecord({"msg": "Oops", "exc_info": True}) for _ in range(14)]
    assert [limit.filter(record) for record in records[:13]] == [True] * 10 + [False] * 3
    assert limit.filter(logging.makeLogRecord({"msg": "ada arrived"}))
    now = 11
    assert limit.filter(records[13]) and records[13].getMessage() == "Oops (after 3 more that were not logged)"


@pytest.mark.parametrize(
    ("library", "change", "cause"),
    [
        ("asyncssh", "import asyncssh\nasyncssh.SSHServerChannel.__init__ = lambda self, only: None", "TypeError"),
        ("asyncssh", "import asyncssh\ndel asyncssh.channel.SSHChannel._accept_data", "_accept_data"),
        ("textual", "from textual.css.stylesheet import Stylesheet\ndel Stylesheet._parse_rules", "_parse_rules"),
    ],
    ids=["constructor", "input", "styles"],
)
def test_a_server_on_which_no_session_opens_exits_and_names_the_library(tmp_path, library, change, cause):
    command = [sys.executable, "-m", "ratti_server", "--port", "0", "--data-dir", tmp_path]
    done = subprocess.run(command, env=with_sabotage(tmp_path, change), capture_output=True, text=True, timeout=100)
    assert (done.returncode, done.stdout) == (1, "")
    assert f"{library} {version(library)}" in done.stderr.splitlines()[-1] and cause in done.stderr


def failing_once(monkeypatch, module, name):
    real = getattr(module, name)

    def first_call(*arguments):
        monkeypatch.setattr(module, name, real)
        fail()

    monkeypatch.setattr(background, "AFTER_A_FAULT_SECONDS", 0.1)
    monkeypatch.setattr(module, name, first_call)


@sqlite_only
async def test_a_failed_step_between_the_games_of_a_series_is_tried_again(door, monkeypatch, caplog):
    failing_once(monkeypatch, series, "end_break")
    first, second = await slow_game(await door.program("ada"), await door.program("bruno"), best_of=3)
    await both_move(first, second)
    first.request("resign")
    await second.next("over")
    assert (await second.next("state"))["seq"] == 0 and "on purpose" in caplog.text


@sqlite_only
async def test_a_failed_ruling_is_tried_again(door, database, monkeypatch, caplog):
    first, _ = await door.pair()
    failing_once(monkeypatch, referee, "rule")
    pass_days(database, 1)
    assert (await first.next("over"))["reason"] == "void" and "on purpose" in caplog.text


@sqlite_only
async def test_a_failed_step_of_a_tournament_is_tried_again(door, monkeypatch, caplog):
    failing_once(monkeypatch, directing, "store_round")
    host, code, (ada, _) = await gather(door, ["ada", "bruno"])
    await ask(host, "start", code=code)
    assert (await ada.next("state"))["seq"] == 0 and "on purpose" in caplog.text
