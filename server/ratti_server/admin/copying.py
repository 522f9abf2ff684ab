"""The operator's `copy-to`."""

from contextlib import closing

from ..config import StartupError
from ..store import upkeep
from ..store.database import Database
from ..store.location import parse_location


def copy_to(source: Database, url: str) -> list[str]:
    with closing(Database(parse_location(url))) as target:
        if source.file is None or target.file:
            raise StartupError("copy-to copies a SQLite database into PostgreSQL.")
        with upkeep.exclusive(source):  # moves made during the copy would be left behind
            counts = upkeep.copy(source, target)
        return [
            *(f"{table}: {count} rows" for table, count in counts.items()),
            f"Copied to {target.name}, and checked.",
        ]
