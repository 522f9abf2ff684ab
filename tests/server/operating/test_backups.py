"""Whole backups, and restoring either kind."""

import os
import sqlite3
import zipfile
from contextlib import closing

import pytest

from ratti_server.ssh.keys import HOST_KEY
from support.clients import both_move
from support.marks import sqlite_only

pytestmark = sqlite_only


def files_in(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file() and path.suffix != ".lock"}


async def test_a_whole_backup_moves_a_server_with_its_games_and_host_key(door, serve, operate, tmp_path):
    first, second = await door.pair()
    await both_move(first, second)
    await operate("backup", "--whole", tmp_path / "all", "--host-keys", tmp_path / "keys")
    new = tmp_path / "new"
    url = f"sqlite:///{new}/ratti.db"
    assert "and the host key" in await operate("restore", tmp_path / "all", "--data-dir", new, "--database", url)
    assert (new / "host_keys" / HOST_KEY).read_bytes() == (tmp_path / "keys" / HOST_KEY).read_bytes()
    assert {path.stat().st_mode & 0o777 for path in (tmp_path / "all", *files_in(new))} == {0o600}
    restored = await serve(database=url)
    assert (await (await restored.program(first.hello["name"])).next("state"))["view"] == first.state["view"]


async def test_restoring_waits_for_the_server_to_stop_and_can_be_undone(door, operate, tmp_path):
    key = tmp_path / "keys" / HOST_KEY
    await operate("set", "name", "Before")
    await operate("backup", tmp_path / "plain")
    await operate("--host-keys", key.parent, "backup", "--whole", tmp_path / "whole")
    await operate("set", "name", "After")
    assert "Stop it first" in await operate("restore", tmp_path / "plain", status=1)
    await door.stop()
    old_key = key.read_bytes()
    key.write_text("another")
    assert "no host key" in await operate("restore", tmp_path / "plain", "--host-keys", key.parent)
    assert "Before" in await operate("set") and key.read_text() == "another"
    [kept] = (path for path in tmp_path.glob("ratti.db.replaced-*") if not path.name.endswith(("-wal", "-shm")))
    await operate("restore", kept)
    assert "After" in await operate("set")
    await operate("restore", tmp_path / "whole", "--host-keys", key.parent)
    assert "Before" in await operate("set") and key.read_bytes() == old_key
    assert [path.read_text() for path in key.parent.glob("*.replaced-*")] == ["another"]
    assert len([path for path in tmp_path.glob("ratti.db.replaced-*") if not path.name.endswith(("-wal", "-shm"))]) == 3


@pytest.mark.parametrize("fault", ["missing", "empty", "text", "cut", "cut whole", "other zip", "newer"])
async def test_a_bad_backup_changes_nothing(door, operate, tmp_path, tmp_path_factory, fault):
    backup = tmp_path_factory.mktemp("elsewhere") / "backup"
    await operate("backup", *["--whole"] * (fault == "cut whole"), backup, "--host-keys", tmp_path / "keys")
    await door.stop()
    if fault == "missing":
        backup.unlink()
    elif fault in ("empty", "text"):
        backup.write_text("" if fault == "empty" else "not a database " * 100)
    elif fault == "other zip":
        with zipfile.ZipFile(backup, "w") as archive:
            archive.writestr("../photo.jpg", "")
    elif fault == "newer":
        with closing(sqlite3.connect(backup)) as connection, connection:
            connection.execute("UPDATE alembic_version SET version_num = '9999'")
    else:
        os.truncate(backup, backup.stat().st_size // 2)
    before = files_in(tmp_path)
    said = await operate("restore", backup, "--host-keys", tmp_path / "keys", status=1)
    assert {"missing": "no backup at", "newer": "newer release"}.get(fault, "not a backup") in said
    assert str(backup) in said and files_in(tmp_path) == before


async def test_a_whole_backup_needs_the_host_key_and_a_new_file(operate, tmp_path):
    assert "--host-keys" in await operate("backup", "--whole", tmp_path / "all", "--data-dir", tmp_path, status=1)
    (tmp_path / HOST_KEY).write_text("key")
    assert "exists already" in await operate(
        "backup", "--whole", tmp_path / HOST_KEY, "--host-keys", tmp_path, status=1
    )
