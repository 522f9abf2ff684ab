"""`ratti-lab connect` when a connection fails, ends or falls silent."""

import asyncio
import json
import signal
import socket
import sys

import pytest

from ratti_engine.errors import Refusal
from ratti_server.protocol import requests
from ratti_server.store import database as database_module
from ratti_server.visits.player_table import PlayerTable
from support.clients import Door, new_key
from support.connecting import move_once, resign
from support.marks import postgres_only, sqlite_only
from support.proxy import Proxy
from support.relay import relaying

IMPATIENT = "link.QUIET_SECONDS, link.ANSWER_SECONDS = 0.1, 3"
HELLO = json.dumps({"type": "hello", "protocol": 1, "name": "robo"})


def saying(*lines, errors=""):
    """A command in place of ssh, which prints those lines."""
    return [sys.executable, "-c", f"import sys; print(*{lines!r}, sep='\\n'); sys.stderr.write({errors!r})"]


@sqlite_only
@pytest.mark.thorough
@pytest.mark.parametrize("name", ["robo", "guest"])
async def test_it_goes_on_with_its_game_after_the_server_is_killed(spawn, connect, name):
    server = await spawn()
    run = connect(server.door, "--opponent", "easy", name=name, hold=True)
    game = await run.thinks()
    await server.kill()
    run.release()
    await run.says("Connection refused")
    await server.start()
    assert await run.exits() == 0
    assert [line.split()[:2] for line in run.lines[:-1]] == [["Game", game]]
    assert len({seed for seed, *_ in run.asked}) == 1
    assert len(set(run.asked)) == len(run.asked)  # the move that was lost is sent again, and not chosen again


@sqlite_only
@pytest.mark.parametrize("name", ["robo", "guest"])
@pytest.mark.thorough
async def test_a_game_that_ended_while_it_was_away_counts_once(door, connect, name):
    async with relaying() as relay:
        relay.target_port = door.port
        run, ada = connect(door, name=name, port=relay.port, hold=True), await door.program("ada")
        ada.request("play")
        await move_once(ada)
        if ada.state["legal"]:
            await ada.move("draw")
        await run.thinks()
        relay.drop()
        game = await resign(ada)
        run.release()
        assert await run.exits() == 0
    assert run.lines == [f"Game {game} against ada: won (resigned)", "Total: 1 won, 0 lost, 0 tied"]
    assert "Connecting again" in run.notes


@sqlite_only
@pytest.mark.thorough
async def test_a_silent_connection_is_given_up_but_a_slow_bot_is_waited_for(door, connect):
    async with relaying() as relay:
        relay.target_port = door.port
        run = connect(door, "--opponent", "easy", port=relay.port, setup=IMPATIENT, hold=True)
        await run.thinks()
        await asyncio.sleep(4)  # longer than any silence may last
        run.release()
        assert await run.exits() == 0 and "Connecting again" not in run.notes

        run = connect(door, port=relay.port, setup=IMPATIENT)
        await run.says("Waiting for an opponent")
        (silent,) = run.process.children()
        relay.forget()
        await run.says("Waiting for an opponent", times=2)
        assert "stopped answering" in run.notes and not silent.is_running()


@sqlite_only
@pytest.mark.thorough
async def test_it_does_not_come_back_once_it_is_replaced(door, connect):
    run = connect(door, "--opponent", "easy", hold=True)
    await run.thinks()
    await door.program("robo")
    run.release()
    assert await run.exits() == 1
    assert "(replaced)" in run.notes and "Connecting again" not in run.notes
    assert run.lines == ["Total: 0 won, 0 lost, 0 tied, 1 unfinished"]


@sqlite_only
@pytest.mark.thorough
@pytest.mark.parametrize(("deed", "code"), [("kick", "kicked"), ("ban", "banned")])
async def test_it_does_not_come_back_once_it_is_sent_away(door, connect, operate, deed, code):
    run = connect(door)
    await run.says("Waiting for an opponent")
    await operate(deed, "robo")
    assert await run.exits() == 1
    assert f"({code})" in run.notes and "Connecting again" not in run.notes


@sqlite_only
@pytest.mark.thorough
async def test_a_refused_key_ends_it_at_first_and_later(spawn, connect, tmp_path):
    key = new_key()
    key.write_public_key(tmp_path / "allowed")
    door = (await spawn("--allowed-keys", tmp_path / "allowed")).door
    door.keys["robo"] = key
    stranger, run = connect(door, name="stranger"), connect(door)
    await run.says("Waiting for an opponent")
    new_key().write_private_key(tmp_path / "robo.key")
    run.process.children()[0].kill()
    for refused in (stranger, run):
        assert await refused.exits() == 1
        assert refused.notes.count("Permission denied") == 1 and "could not sign in" in refused.notes


@sqlite_only
@pytest.mark.thorough
async def test_ctrl_c_gives_the_total_and_leaves_no_ssh(door, connect):
    run = connect(door, setup="import signal; signal.signal(signal.SIGINT, signal.default_int_handler)")
    await run.says("Waiting for an opponent")
    (ssh,) = run.process.children()
    run.process.send_signal(signal.SIGINT)
    assert await run.exits() == 130
    assert not ssh.is_running() and "Traceback" not in run.notes and run.lines == ["Total: 0 won, 0 lost, 0 tied"]


@pytest.mark.thorough
async def test_a_first_connection_that_fails_ends_it_with_the_cause(connect):
    with socket.socket() as unanswered:
        unanswered.bind(("127.0.0.1", 0))
        runs = {
            "Connection refused": connect(Door(unanswered.getsockname()[1])),
            "no-such-ssh cannot be run": connect(["no-such-ssh"]),
            "without quotes": connect(["ssh -p 2222 robo@localhost"]),
            "not a Ratti server. It said: Welcome!": connect(saying("Welcome!")),
        }
        for cause, run in runs.items():
            assert await run.exits() == 1
            assert cause in run.notes and "Connecting again" not in run.notes and not run.lines


async def test_what_a_server_says_stays_text(connect):
    warning = json.dumps({"type": "warning", "code": "new", "message": "\x1b[2Jone\nline"})
    run = connect(saying(HELLO, warning, json.dumps({"type": "state"}), errors="\x1b]0;title\a"))
    assert await run.exits() == 1
    assert "[2Jone line" in run.notes and "]0;title" in run.notes and "\x1b" not in run.notes
    assert "state cannot be read" in run.notes and "Traceback" not in run.notes


@sqlite_only
@pytest.mark.thorough
async def test_it_plays_on_a_server_from_before_ping_and_through_refusals(door, connect, monkeypatch):
    parse, move = requests.parse_line, PlayerTable.move
    troubles = ["store_unavailable", "stale", "store_uncertain"]

    async def troubled_move(table, action, seq):
        trouble = troubles.pop() if troubles else None
        if trouble in (None, "store_uncertain"):
            await move(table, action, seq)
        if trouble:
            raise Refusal("Not now.", code=trouble)

    monkeypatch.setattr(requests, "parse_line", lambda line: parse(line.replace("ping", "unheard of")))
    monkeypatch.setattr(PlayerTable, "move", troubled_move)
    run = connect(door, "--opponent", "easy")
    assert await run.exits() == 0
    assert not troubles and len(run.lines) == 2 and len(set(run.asked)) == len(run.asked)
    assert "Connecting again" not in run.notes


@postgres_only
@pytest.mark.thorough
async def test_it_outlasts_a_frozen_database(serve, database, cluster, connect, monkeypatch):
    monkeypatch.setattr(database_module, "STALL_SECONDS", 2)
    async with Proxy.before(database, cluster.port) as proxy:
        door = await serve(database=proxy.url)
        run = connect(door, "--opponent", "easy", hold=True)
        game = await run.thinks()
        proxy.flowing.clear()
        run.release()
        await run.says(r"\(store_un\w+\) Trying again")
        proxy.flowing.set()
        assert await run.exits() == 0
        assert [line.split()[1] for line in run.lines[:-1]] == [game]
        await door.stop()
