"""Loads what a release stored."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

from support.clients import new_key

RELEASED = Path(__file__).parents[1] / "released"


def facts_of(release):
    return json.loads((RELEASED / release / "server.json").read_text(encoding="utf-8"))


def covers(today, released):
    """Says whether today's JSON has all that a release's had. A later release may add fields."""
    if isinstance(released, dict):
        return all(key in today and covers(today[key], value) for key, value in released.items())
    if isinstance(released, list):
        return len(today) == len(released) and all(map(covers, today, released))
    return today == released


def restore(url, keys=None, release="ffecaeb"):
    """Fills an empty database. Returns a key for each name: the one given, or a new one."""
    fingerprints = facts_of(release)["keys"]
    keys = {name: new_key() for name in fingerprints} | (keys or {})
    sqlite = url.startswith("sqlite")
    dump = (RELEASED / release / ("sqlite.sql" if sqlite else "postgres.sql")).read_text(encoding="utf-8")
    for name, fingerprint in fingerprints.items():
        dump = dump.replace(fingerprint, keys[name].get_fingerprint())
    if sqlite:
        with closing(sqlite3.connect(url.removeprefix("sqlite:///"))) as connection:
            connection.executescript(dump)
    else:
        import psycopg

        with psycopg.connect(url) as connection:
            connection.execute(dump)
    return keys
