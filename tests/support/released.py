"""Loads what a release stored."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

from support.clients import new_key

FOLDER = Path(__file__).parents[1] / "released/ffecaeb"
FACTS = json.loads((FOLDER / "server.json").read_text(encoding="utf-8"))


def restore(url, keys=None):
    """Fills an empty database. Returns a key for each name: the one given, or a new one."""
    keys = {name: new_key() for name in FACTS["keys"]} | (keys or {})
    sqlite = url.startswith("sqlite")
    dump = (FOLDER / ("sqlite.sql" if sqlite else "postgres.sql")).read_text(encoding="utf-8")
    for name, fingerprint in FACTS["keys"].items():
        dump = dump.replace(fingerprint, keys[name].get_fingerprint())
    if sqlite:
        with closing(sqlite3.connect(url.removeprefix("sqlite:///"))) as connection:
            connection.executescript(dump)
    else:
        import psycopg

        with psycopg.connect(url) as connection:
            connection.execute(dump)
    return keys
