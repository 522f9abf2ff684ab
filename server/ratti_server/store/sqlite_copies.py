"""Reads and checks a SQLite file that is about to be restored. A fault in it raises `sqlite3.Error`."""

import sqlite3
from contextlib import closing
from pathlib import Path

import sqlalchemy as sa

from . import upkeep
from .database import Database
from .location import SQLiteFile


def copy(source: Path, target: Path) -> None:
    """Copies a database through SQLite, since its last changes may be in a side file."""
    with closing(sqlite3.connect(f"{source.as_uri()}?mode=ro", uri=True)) as connection:
        connection.execute("VACUUM INTO ?", (str(target),))


def require_usable(file: Path, name: str) -> None:
    """Refuses a file that is damaged, is not our database, or is from a newer release. It is called by that name."""
    with closing(sqlite3.connect(file)) as connection:
        connection.execute("SELECT version_num FROM alembic_version")
        if (verdict := connection.execute("PRAGMA integrity_check").fetchone()[0]) != "ok":
            raise sqlite3.DatabaseError(verdict)
    with closing(Database(SQLiteFile(sa.URL.create("sqlite", database=str(file))))) as database:
        upkeep.require_known(database, name)
