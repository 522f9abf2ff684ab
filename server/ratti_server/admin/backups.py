"""Making and restoring backups. A whole one holds the host key too."""

import json
import os
import shutil
import sqlite3
import tempfile
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path

from ..config import Config, StartupError
from ..ssh import keys
from ..store import sqlite_copies, upkeep
from ..store.database import Database

MANIFEST = {"format": "ratti-backup", "version": 1}
MANIFEST_NAME, DATABASE_NAME = "backup.json", "ratti.db"  # in the archive, beside the host key


def back_up(database: Database, config: Config, target: Path, *, whole: bool) -> list[str]:
    key = config.host_keys / keys.HOST_KEY
    if database.file is None:
        raise StartupError(f"Back PostgreSQL up with pg_dump{f', and copy the host key, {key}' if whole else ''}.")
    if whole and not key.is_file():
        raise StartupError(f"There is no host key at {key}. Give the server's --host-keys or --data-dir.")
    if target.exists():
        raise StartupError(f"{target} exists already. Give a new file.")
    place = target.resolve()  # a link to a file that is yet to be made stays a link
    with _drafts_beside(place, f"Cannot write {target}") as drafts:
        upkeep.back_up(database, drafts / DATABASE_NAME)
        _put_in_place(_archive(drafts, key) if whole else drafts / DATABASE_NAME, place)
    if not whole:
        return [f"Backed up to {target}"]
    return [f"Backed up to {target}, with the host key. Keep it secret: whoever has it can pass for this server."]


def _archive(drafts: Path, key: Path) -> Path:
    """Packs the database among the drafts with the host key."""
    (archive := drafts / "whole.zip").touch(mode=0o600)
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as contents:
        contents.writestr(MANIFEST_NAME, json.dumps(MANIFEST))
        contents.write(drafts / DATABASE_NAME, DATABASE_NAME)
        contents.write(key, keys.HOST_KEY)
    return archive


def restore(database: Database, config: Config, backup: Path) -> list[str]:
    """Puts a backup in place, once all of it has been checked. What it replaces is kept under another name."""
    file, key = database.file, config.host_keys / keys.HOST_KEY
    if file is None:
        raise StartupError("Restore PostgreSQL with pg_restore or psql.")
    if not backup.is_file():
        raise StartupError(f"There is no backup at {backup}.")
    with (
        upkeep.exclusive(database, "Stop it first. Nothing was changed."),
        _drafts_beside(file, f"Cannot restore {backup}") as drafts,
    ):
        _give_to_the_owner(Path(f"{file}.lock"))
        has_key = _unpack(backup, drafts)
        mark = f"replaced-{datetime.now():%Y%m%d-%H%M%S.%f}"
        lines = []
        if has_key and not (key.exists() and key.read_bytes() == (drafts / keys.HOST_KEY).read_bytes()):
            key.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            _give_to_the_owner(key.parent)
            with _drafts_beside(key, f"Cannot write {key}") as beside_key:  # it may be on another disk
                draft = Path(shutil.copy(drafts / keys.HOST_KEY, beside_key))
                lines += _keep(key, mark)
                _put_in_place(draft, key)
                _give_to_the_owner(key)
        lines += _keep(file, mark, "-wal", "-shm")
        _put_in_place(drafts / DATABASE_NAME, file)
        _give_to_the_owner(file)
    return [
        f"Restored {file}, and the host key." if has_key else f"Restored {file}. That backup has no host key.",
        *lines,
    ]


@contextmanager
def _drafts_beside(place: Path, failure: str) -> Iterator[Path]:
    """Lends a private folder on the same disk, so that a finished draft can be renamed into place."""
    try:
        with tempfile.TemporaryDirectory(dir=place.parent, prefix=f"{place.name}.draft-") as folder:
            yield Path(folder)
    except OSError as error:
        raise StartupError(f"{failure}: {error.strerror or error}.") from None


def _unpack(backup: Path, drafts: Path) -> bool:
    """Puts the backup's files among the drafts and checks them. Returns whether a host key is one of them."""
    try:
        with backup.open("rb") as start:
            is_whole = start.read(2) == b"PK"
        if not is_whole:
            sqlite_copies.copy(backup, drafts / DATABASE_NAME)
        else:
            with zipfile.ZipFile(backup) as contents:
                if json.loads(contents.read(MANIFEST_NAME)) != MANIFEST:
                    raise StartupError(f"{backup} is from a newer release. Upgrade ratti. Nothing was changed.")
                contents.extractall(drafts, [DATABASE_NAME, keys.HOST_KEY])
            keys.host_key(drafts)
        sqlite_copies.require_usable(drafts / DATABASE_NAME, str(backup))
    except (sqlite3.Error, zipfile.BadZipFile, zlib.error, KeyError, ValueError, EOFError) as error:
        raise StartupError(
            f"{backup} is damaged, or is not a backup of this server ({error}). Nothing was changed."
        ) from None
    return is_whole


def _keep(path: Path, mark: str, *side_files: str) -> list[str]:
    kept, exists = f"{path}.{mark}", path.exists()
    for ending in ("", *side_files):
        if os.path.exists(f"{path}{ending}"):
            os.rename(f"{path}{ending}", f"{kept}{ending}")
    return [f"The old {path.name} is kept as {kept}"] if exists else []


def _put_in_place(draft: Path, target: Path) -> None:
    draft.chmod(0o600)
    with draft.open("rb+") as file:
        os.fsync(file.fileno())
    os.replace(draft, target)


def _give_to_the_owner(path: Path) -> None:
    """Gives a file to its folder's owner, since root may be restoring for a service's own user."""
    if os.geteuid() == 0 and path.exists() and path.stat().st_uid == 0:
        folder = path.parent.stat()
        os.chown(path, folder.st_uid, folder.st_gid)
