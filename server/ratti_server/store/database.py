"""Runs transactions off the event loop. The differences between SQLite and PostgreSQL end here."""

import asyncio
import logging
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial
from typing import Any, Concatenate, NamedTuple, ParamSpec, TypeVar

import sqlalchemy as sa
from sqlalchemy.exc import DBAPIError

from ratti_engine.errors import Refusal
from ratti_engine.text import clean

from ..club.codes import ROW_ID, new_code
from ..metering.cpu_time import current_meter
from ..metering.metrics import REFUSALS
from .job import Abandoned, Job
from .location import Location, PostgresServer, SQLiteFile
from .schema import pulse
from .sqlite_files import FileGone, SQLiteFiles

_log = logging.getLogger(__name__)
Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")
Row = sa.Row[*tuple[Any, ...]]

LOBBY = "lobby"  # a topic; every other topic is a game's id
CHANNEL = "ratti"
LONGEST_BEAT_MS = 3000  # a longer silence is downtime
POSTGRES_POOL = 4
SQLITE_BUSY_SECONDS = 2
STALL_SECONDS = 5  # a transaction that takes longer is given up
WATCH_SECONDS = 0.5
LOBBY_CHANGE_SECONDS = 0.01  # charged for the disk, and for everyone's reading and redrawing of the lobby
UNCERTAIN = "store_uncertain"


class _Dialect(NamedTuple):
    begin_read: str  # so that a transaction's queries all see one moment
    begin_write: str | None
    utc_ms: str


_DIALECTS = {
    "sqlite": _Dialect("BEGIN", "BEGIN IMMEDIATE", "CAST((julianday('now') - 2440587.5) * 86400000 AS INTEGER)"),
    "postgresql": _Dialect(
        "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ",
        None,
        "CAST(extract(epoch FROM clock_timestamp()) * 1000 AS BIGINT)",
    ),
}


@dataclass
class Transaction:
    connection: sa.Connection
    lock_query: sa.Executable
    now: int = 0  # uptime, once locked
    utc: int = 0
    topics: set[str] = field(default_factory=set)
    after_commit: list[Callable[[], None]] = field(default_factory=list)

    def lock(self) -> None:
        """Changes to the lobby take turns on one row. Moves do not need it."""
        uptime, beat_utc, self.utc = self.connection.execute(self.lock_query).one()
        elapsed = self.utc - beat_utc
        self.now = uptime + (elapsed if 0 <= elapsed <= LONGEST_BEAT_MS else 0)
        self.topics.add(LOBBY)

    def run(self, statement: sa.Executable, parameters: Any = None) -> sa.CursorResult[*tuple[Any, ...]]:
        return self.connection.execute(statement, parameters)


class Database:
    def __init__(self, location: Location) -> None:
        self.id = new_code(ROW_ID)
        self.name = location.name
        self.file = location.path if isinstance(location, SQLiteFile) else None
        self.on_topic: Callable[[str], None] = lambda topic: None
        self._location = location
        self.engine = self._engine(location)
        self._dialect = _DIALECTS[self.engine.name]
        clock = sa.literal_column(self._dialect.utc_ms, sa.BigInteger)
        self._lock_query = sa.select(pulse.c.uptime, pulse.c.beat_utc, clock).with_for_update()
        self._readers = ThreadPoolExecutor(1, "store-read")
        self._writers = ThreadPoolExecutor(1 if self.file else POSTGRES_POOL - 1, "store-write")
        self._failing_since: float | None = None
        self._files: SQLiteFiles | None = None
        self._jobs: set[Job] = set()
        self._this_thread = threading.local()

    def _engine(self, location: Location) -> sa.Engine:
        if isinstance(location, SQLiteFile):
            engine = sa.create_engine(location.url, hide_parameters=True, connect_args={"timeout": SQLITE_BUSY_SECONDS})
            sa.event.listen(engine, "connect", _prepare_sqlite)
            return engine
        return sa.create_engine(
            "postgresql+psycopg://",
            creator=partial(self._connect_to_postgres, location),
            hide_parameters=True,
            pool_size=POSTGRES_POOL,
            max_overflow=0,
        )

    def _connect_to_postgres(self, server: PostgresServer) -> Any:
        import psycopg

        connection = psycopg.connect(**server.parameters)
        if job := getattr(self._this_thread, "job", None):
            job.use_socket(connection.fileno())
        # Not as start-up options, which would replace the operator's own, and which poolers refuse.
        connection.execute("SET lock_timeout = '4s'; SET idle_in_transaction_session_timeout = '20s'")
        connection.commit()
        return connection

    def watch_files(self) -> None:
        """Call once the database is set up."""
        if self.file:
            self._files = SQLiteFiles(self.file)

    def _check_files(self) -> None:
        if self._files:
            try:
                self._files.check()
            except FileGone:
                self._files.rescue()
                raise

    def explain(self, error: BaseException) -> str:
        return clean(str(getattr(error, "orig", None) or error).partition("\n")[0], 300)

    @contextmanager
    def transaction(self, *, writing: bool = True, job: Job | None = None) -> Iterator[Transaction]:
        self._check_files()
        with self.engine.connect() as connection:
            if job and not self.file:
                job.use_socket(connection.connection.fileno())
            if begin := self._dialect.begin_write if writing else self._dialect.begin_read:
                connection.exec_driver_sql(begin)
            transaction = Transaction(connection, self._lock_query)
            yield transaction
            if not self.file:
                for topic in transaction.topics:
                    connection.execute(sa.select(sa.func.pg_notify(CHANNEL, f"{self.id} {topic}")))
            if job and writing:
                job.start_commit()
            connection.commit()
        if writing:
            self._check_files()
        for act in transaction.after_commit:
            act()

    async def read(
        self,
        work: Callable[Concatenate[Transaction, Arguments], Result],
        *args: Arguments.args,
        **kwargs: Arguments.kwargs,
    ) -> Result:
        return await self._submit(lambda transaction: work(transaction, *args, **kwargs), writing=False)

    async def write(
        self,
        work: Callable[Concatenate[Transaction, Arguments], Result],
        *args: Arguments.args,
        **kwargs: Arguments.kwargs,
    ) -> Result:
        """Under the lobby's lock."""

        def locked(transaction: Transaction) -> Result:
            transaction.lock()
            return work(transaction, *args, **kwargs)

        if meter := current_meter.get():
            meter.charge(LOBBY_CHANGE_SECONDS)
        return await self._submit(locked, writing=True)

    async def append(
        self,
        work: Callable[Concatenate[Transaction, Arguments], Result],
        *args: Arguments.args,
        **kwargs: Arguments.kwargs,
    ) -> Result:
        """A write that does not wait for the lobby."""
        return await self._submit(lambda transaction: work(transaction, *args, **kwargs), writing=True)

    async def _submit(self, work: Callable[[Transaction], Result], *, writing: bool) -> Result:
        """The job goes on, and is watched, even if the caller is cancelled."""
        loop, job, meter = asyncio.get_running_loop(), Job(), current_meter.get()
        answer: asyncio.Future[Result] = loop.create_future()
        alarm: asyncio.TimerHandle

        def watch() -> None:
            nonlocal alarm
            if self._hopeless(job):
                job.abandon()
                self._jobs.discard(job)
                if not answer.done():
                    answer.set_exception(_refusal(writing=writing, uncertain=job.committing))
            else:
                alarm = loop.call_later(WATCH_SECONDS, watch)

        def finished(done: asyncio.Future[tuple[Result, set[str]]]) -> None:
            alarm.cancel()
            self._jobs.discard(job)
            if meter:
                meter.charge(job.cpu_seconds)
            if error := done.exception():
                if not answer.done():
                    answer.set_exception(error)
                return
            result, topics = done.result()
            if LOBBY in topics:
                self.on_topic(LOBBY)
            if not answer.done():
                answer.set_result(result)

        threads = self._writers if writing else self._readers
        loop.run_in_executor(threads, self._run, job, work, writing).add_done_callback(finished)
        alarm = loop.call_later(WATCH_SECONDS, watch)
        self._jobs.add(job)
        return await answer

    def _hopeless(self, job: Job) -> bool:
        if job.started is None:
            return self._failing_since is not None  # behind a queue of doomed jobs, a refusal would take minutes
        if time.monotonic() - job.started < STALL_SECONDS:
            return False
        self._note_failure(f"no answer in {STALL_SECONDS} seconds")
        return True

    def _run(self, job: Job, work: Callable[[Transaction], Result], writing: bool) -> tuple[Result, set[str]]:
        self._this_thread.job, cpu_before = job, time.thread_time()
        try:
            job.start()
            with self.transaction(writing=writing, job=job) as transaction:
                result = work(transaction)
        except Abandoned:
            raise _refusal(writing=writing, uncertain=False) from None
        except (DBAPIError, FileGone) as error:
            self._note_failure(self.explain(error))
            raise _refusal(writing=writing, uncertain=job.committing and _may_have_committed(error)) from None
        finally:
            job.finish()
            job.cpu_seconds = time.thread_time() - cpu_before
        if writing and self._failing_since:
            self._failing_since = None
            _log.info("The store works again")
        return result, transaction.topics

    def _note_failure(self, cause: str) -> None:
        if self._failing_since is None:
            self._failing_since = time.monotonic()
            _log.error("The store is failing, so moves are refused: %s", cause)

    async def listen(self) -> None:
        """Pass on other processes' notices. They only hurry things: each beat reads everything anyway."""
        if not isinstance(self._location, PostgresServer):
            return
        import psycopg

        parameters = self._location.parameters
        while True:
            try:
                async with await psycopg.AsyncConnection.connect(autocommit=True, **parameters) as connection:
                    await connection.execute(f"LISTEN {CHANNEL}")
                    async for notice in connection.notifies():
                        sender, _, topic = notice.payload.partition(" ")
                        if sender != self.id:
                            self.on_topic(topic)
            except psycopg.Error:
                await asyncio.sleep(1)

    async def drain(self) -> None:
        """Wait until every job is done or given up."""
        while self._jobs:
            await asyncio.sleep(0.01)

    def close(self) -> None:
        self._writers.shutdown(wait=False)  # an abandoned job's thread may never return
        self._readers.shutdown(wait=False)
        self.engine.dispose()
        if self._files:
            self._files.close()


def _prepare_sqlite(connection: Any, _record: object) -> None:
    connection.isolation_level = None  # we say BEGIN ourselves
    connection.text_factory = partial(str, encoding="utf-8", errors="replace")  # one bad row is no failing store
    connection.execute("PRAGMA synchronous = FULL")
    connection.execute("PRAGMA cache_size = -500")  # kB; the system caches the file too
    connection.execute("PRAGMA foreign_keys = ON")
    connection.execute("PRAGMA secure_delete = FAST")


def _may_have_committed(error: DBAPIError | FileGone) -> bool:
    """Any other error at COMMIT is the database's own word that it rolled back."""
    if isinstance(error, FileGone):
        return True
    return error.connection_invalidated or getattr(error.orig, "sqlite_errorname", "") == "SQLITE_IOERR_FSYNC"


def _refusal(*, writing: bool, uncertain: bool) -> Refusal:
    if uncertain:
        return Refusal(
            "The server lost touch with its storage, and cannot tell yet whether that was saved.", code=UNCERTAIN
        )
    REFUSALS.labels("store_unavailable").inc()
    if writing:
        return Refusal(
            "The server cannot save just now, so nothing was changed. Try again shortly.", code="store_unavailable"
        )
    return Refusal("The server cannot read its storage just now. Try again shortly.", code="store_unavailable")
