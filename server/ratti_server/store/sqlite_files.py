"""Notices when SQLite's files are taken away. SQLite itself would go on writing to files that no longer exist."""

import logging
import os
import sqlite3
import threading
import time
from pathlib import Path

_log = logging.getLogger(__name__)


class FileGone(Exception):
    pass


class SQLiteFiles:
    def __init__(self, path: Path) -> None:
        self._path = path
        # While this is open, SQLite does not remove the side files itself, and a deleted database can be read.
        self._keeper = sqlite3.connect(path, check_same_thread=False, isolation_level=None)
        self._keeper.execute("SELECT * FROM pulse").fetchall()
        self._inodes = {name: os.stat(name).st_ino for name in (f"{path}{end}" for end in ("", "-wal", "-shm"))}
        self._rescue_once = threading.Lock()

    def check(self) -> None:
        for name, inode in self._inodes.items():
            try:
                present = os.stat(name).st_ino == inode
            except OSError:
                present = False
            if not present:
                raise FileGone(f"{name} was deleted or replaced. Stop the server, and restore the database.")

    def rescue(self) -> None:
        """Writes out what only this process can still read."""
        if not self._rescue_once.acquire(blocking=False):
            return
        target = self._path.with_name(f"{self._path.name}.rescued-{time.strftime('%Y%m%d-%H%M%S')}")
        try:
            target.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            target.touch(mode=0o600)
            self._keeper.execute("VACUUM INTO ?", (str(target),))
            _log.error("Everything stored so far was copied to %s. Restore it as you would a backup.", target)
        except (OSError, sqlite3.Error) as error:
            _log.error("The database could not be copied to %s: %s", target, error)

    def close(self) -> None:
        self._keeper.close()
