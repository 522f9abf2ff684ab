"""Opening, migrating, backing up and copying a database."""

import hashlib
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import sqlalchemy as sa
from alembic import command
from alembic.config import Config as AlembicConfig
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from filelock import FileLock, Timeout
from sqlalchemy.exc import DBAPIError

from ..config import StartupError
from .database import Database
from .schema import metadata, pulse
from .transaction import Transaction

_MIGRATION_LOCK = 0x7261747469  # "ratti"
_COPY_BATCH = 2000
_OLDEST_SQLITE = (3, 35)  # the first with RETURNING


@contextmanager
def explained(database: Database) -> Iterator[None]:
    try:
        yield
    except (DBAPIError, OSError, sqlite3.Error) as error:
        raise StartupError(f"Cannot use the database {database.name}: {database.explain(error)}") from None


@contextmanager
def exclusive(database: Database, advice: str = "Servers can only share PostgreSQL.") -> Iterator[None]:
    """Keeps a second server off a SQLite file."""
    if database.file is None:
        yield
        return
    lock = FileLock(f"{database.file}.lock", timeout=0, thread_local=False)
    with explained(database):
        database.file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        try:
            lock.acquire()
        except Timeout:
            raise StartupError(f"Another server is using {database.file}. {advice}") from None
    try:
        yield
    finally:
        lock.release()


def _alembic(connection: sa.Connection) -> AlembicConfig:
    config = AlembicConfig(attributes={"connection": connection})
    config.set_main_option("script_location", str(Path(__file__).with_name("migrations")).replace("%", "%%"))
    return config


def _is_current(name: str, connection: sa.Connection) -> bool:
    scripts = ScriptDirectory.from_config(_alembic(connection))
    revision = MigrationContext.configure(connection).get_current_revision()
    if revision not in (None, *(script.revision for script in scripts.walk_revisions())):
        raise StartupError(f"The database {name} is from a newer release, and was left as it is. Upgrade ratti.")
    return revision == scripts.get_current_head()


def _require_suitable(database: Database) -> None:
    """Refuses an old SQLite, or a PostgreSQL not in UTF8. Either would start well and fail at a later login."""
    if database.file:
        if sqlite3.sqlite_version_info < _OLDEST_SQLITE:
            found, needed = (".".join(map(str, each)) for each in (sqlite3.sqlite_version_info, _OLDEST_SQLITE))
            raise StartupError(
                f"This Python has SQLite {found}, and {needed} is needed. Upgrade it, or use PostgreSQL."
            )
        return
    with database.transaction(writing=False) as transaction:
        encoding = transaction.run(sa.text("SHOW server_encoding")).scalar()
    if encoding != "UTF8":
        raise StartupError(
            f"The database {database.name} has the encoding {encoding}, and names need UTF8. "
            "Make one with createdb -E UTF8 -T template0, and move any data there with pg_dump."
        )


def migrate(database: Database) -> None:
    with explained(database):
        _require_suitable(database)
        if database.file and not database.file.exists():
            database.file.touch(mode=0o600)  # it holds the hidden cards of running games
        with database.transaction() as transaction:
            if not database.file:
                transaction.run(sa.text("SET LOCAL lock_timeout = 0"))
                transaction.run(sa.select(sa.func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
            if not _is_current(database.name, transaction.connection):
                command.upgrade(_alembic(transaction.connection), "head")
        if database.file:
            with database.engine.connect() as connection:
                connection.exec_driver_sql("PRAGMA journal_mode = WAL")


def require_current(database: Database) -> None:
    """Refuses a database that needs migrating, since a command must not do that under a running server."""
    if database.file and not database.file.exists():
        raise StartupError(f"There is no database at {database.file}. Give the server's --data-dir or --database.")
    with explained(database), database.transaction(writing=False) as transaction:
        _require_suitable(database)
        if not _is_current(database.name, transaction.connection):
            raise StartupError(f"The database {database.name} is not set up for this release. Start the server once.")


def require_known(database: Database, name: str) -> None:
    """Refuses a database from a newer release, and calls it by that name."""
    with explained(database), database.transaction(writing=False) as transaction:
        _is_current(name, transaction.connection)


def back_up(database: Database, draft: Path) -> None:
    """Writes a copy of a SQLite database to a new file. A failure raises `OSError`."""
    draft.touch(mode=0o600)
    try:
        with database.engine.connect() as connection:
            connection.exec_driver_sql("VACUUM INTO ?", (str(draft),))
    except DBAPIError as error:
        raise OSError(database.explain(error)) from None


def copy(source: Database, target: Database) -> dict[str, int]:
    """Copies every row in one transaction, which commits only if each table reads back the same. Returns counts."""
    migrate(target)
    counts = {}
    with explained(target), source.transaction() as reading, target.transaction() as writing:
        if any(writing.run(table.select().limit(1)).first() for table in metadata.sorted_tables if table is not pulse):
            raise StartupError(f"The database {target.name} is not empty, and was left as it is.")
        writing.run(pulse.delete())
        for table in metadata.sorted_tables:
            for rows in reading.run(table.select()).mappings().partitions(_COPY_BATCH):
                writing.run(table.insert(), [dict(row) for row in rows])
            counts[table.name], checksum = _checksum(reading, table)
            if _checksum(writing, table) != (counts[table.name], checksum):
                raise StartupError(f"The table {table.name} did not read back the same, so nothing was copied.")
    return counts


def _checksum(transaction: Transaction, table: sa.Table) -> tuple[int, int]:
    """Counts a table's rows and sums their hashes. A sum needs no order, and the databases sort text differently."""
    count = total = 0
    for row in transaction.run(table.select().execution_options(yield_per=_COPY_BATCH)):
        count += 1
        total += int.from_bytes(hashlib.sha256(repr(tuple(row)).encode()).digest())
    return count, total
