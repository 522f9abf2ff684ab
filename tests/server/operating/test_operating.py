import asyncio
import configparser
import os
import stat
import urllib.request
from pathlib import Path

import asyncssh
import pytest

from support.clients import both_move
from support.games import eventually
from support.marks import sqlite_only
from support.postgres import PASSWORD, free_port
from support.processes import command


@sqlite_only
@pytest.mark.unmigrated
async def test_the_host_key_is_private_printed_and_kept(spawn, tmp_path):
    server = await spawn()
    key = tmp_path / "data/host_keys/ssh_host_ed25519_key"
    fingerprint = asyncssh.read_private_key(key).get_fingerprint()
    assert {stat.S_IMODE(path.stat().st_mode) for path in (key, tmp_path / "ratti.db")} == {0o600}
    assert f"ssh -p {server.port} NAME@localhost" in server.log and "Listening on 127.0.0.1" in server.log
    await server.kill()
    await server.restart_by_fork()
    assert fingerprint in server.log


@sqlite_only
async def test_a_mistake_gets_one_line_and_a_failing_status(door, tmp_path):
    (tmp_path / "bad").mkdir()
    for name in ("ssh_host_ed25519_key", "ratti.db", "keys.txt"):
        (tmp_path / "bad" / name).write_text("rubbish " * 100)
    mistakes = {
        "already in use": ("--port", door.port),
        "Cannot read the host key": ("--host-keys", tmp_path / "bad"),
        "not a database": ("--data-dir", tmp_path / "bad"),
        "line 1": ("--allowed-keys", tmp_path / "bad/keys.txt"),
        "whole number": ("--port", "many"),
        "--workers needs": ("--workers", 2),
        "Cannot use the database": ("--database", f"postgresql://me:{PASSWORD}@127.0.0.1:{free_port()}/x"),
        "A database is": ("--database", f"mysql://me:{PASSWORD}@127.0.0.1/x"),
        "There is no database": ("--data-dir", tmp_path / "none", "players"),
    }
    for cause, arguments in mistakes.items():
        status, output = await command("--port", 0, *arguments)
        assert status and cause in output and len(output.splitlines()) == 1 and PASSWORD not in output, output


@sqlite_only
async def test_variables_metrics_and_a_server_that_has_no_colour_itself(spawn):
    port = free_port()
    environment = {
        "RATTI_METRICS_PORT": str(port),
        "RATTI_METRICS_HOST": "127.0.0.2",
        "RATTI_LANG": "it",
        "NO_COLOR": "1",
        "TEXTUAL_PRESS": "q",
    }
    server = await spawn(env={**os.environ, **environment})
    guest = await server.door.screen("guest")
    await guest.sees("Sala")
    await both_move(*await server.door.pair())
    with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(f"http://127.0.0.2:{port}") as page:
        metrics = page.read().decode()
    for line in (
        "ratti_connections 3.0",
        "ratti_games 1.0",
        "ratti_move_seconds_count 2.0",
        "ratti_loop_lag_seconds_count",
    ):
        assert line in metrics
    code = guest.raw.partition(b"resume ")[2][:16].decode()
    assert b"38;5;" in guest.raw and "'ada' arrived" in server.log and len(code) == 16 and code not in server.log


async def test_an_operator_lists_renames_kicks_and_bans_on_a_running_server(door, database):
    async def admin(*arguments):
        status, output = await command("--database", database, *arguments)
        assert status == 0, output
        return output

    ada, fingerprint = await door.screen("ada"), door.key("ada").get_fingerprint()
    await ada.sees("Lobby · ada")
    assert fingerprint in await admin("players")
    await admin("rename", "ada", "Adele")
    await ada.sees("Lobby · Adele")
    await admin("kick", "adele")
    await ada.sees("The operator has disconnected you")
    ada = await door.screen("ada")
    await admin("ban", fingerprint)
    await ada.sees("You are banned")
    assert await door.run("games", "ada") == (1, "You are banned from this server.\n")
    await admin("unban", fingerprint)
    await admin("ban", "127.0.0.0/8")
    await eventually(lambda: door.hub.heartbeat.bans.targets == ("127.0.0.0/8",))
    with pytest.raises(asyncssh.DisconnectError, match="banned"):
        await door.program("bruno")
    await admin("unban", "127.0.0.0/8")
    await eventually(lambda: not door.hub.heartbeat.bans.targets)
    assert (await door.program("ada")).hello["name"] == "Adele"


@sqlite_only
async def test_a_backup_of_a_running_server_restores(door, serve, database, tmp_path):
    await asyncio.gather(*(program.play_on() for program in await door.pair()))
    first, second = await door.pair()
    await both_move(first, second)
    (tmp_path / "restored").mkdir()
    (tmp_path / "latest").symlink_to("restored/ratti.db")
    assert (await command("--database", database, "backup", tmp_path / "latest"))[0] == 0
    assert (await command("--database", database, "backup", tmp_path / "restored/ratti.db"))[0] == 1
    restored = await serve(database=f"sqlite:///{tmp_path}/restored/ratti.db")
    assert await restored.run("leaderboard") == await door.run("leaderboard")
    assert (await (await restored.program(first.hello["name"])).next("state"))["view"] == first.state["view"]


def test_the_systemd_unit_keeps_trying_and_leaves_every_option_to_the_operator():
    unit = configparser.ConfigParser(strict=False)
    unit.read(Path(__file__).parents[3] / "docs/deploy/ratti.service")
    assert (unit["Unit"]["StartLimitIntervalSec"], unit["Service"]["Restart"]) == ("0", "always")
    assert "--" not in unit["Service"]["ExecStart"]  # a flag would override the operator's variable
