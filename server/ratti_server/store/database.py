"""Runs transactions in threads, off the event loop, and turns a failing database into refusals."""

import asyncio
import logging
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from typing import Any, NamedTuple, TypeVar, TypeVarTuple

import sqlalchemy as sa
from sqlalchemy.exc import DataError, DBAPIError, IntegrityError, NotSupportedError, ProgrammingError

from ratti_engine.errors import Refusal
from ratti_engine.text import clean

from ..metering.cpu_time import current_meter
from ..metering.metrics import REFUSALS
from .job import Abandoned, Job
from .location import Location, PostgresServer, SQLiteFile
from .schema import pulse
from .sqlite_files import FileGone, SQLiteFiles
from .transaction import Topic, Transaction

_log = logging.getLogger(__name__)
Arguments = TypeVarTuple("Arguments")
Result = TypeVar("Result")

POSTGRES_GAME_WRITERS = 2
SQLITE_BUSY_SECONDS = 2
STALL_SECONDS = 5  # a transaction that takes longer is given up
WATCH_SECONDS = 0.5
LOBBY_CHANGE_SECONDS = 0.01  # charged for the disk, and for everyone's reading and redrawing of the lobby
UNCERTAIN = "store_uncertain"
_DEADLOCK = "40P01"
_RAISED_BY_A_TRIGGER = ("SQLITE_CONSTRAINT_TRIGGER", "P0001")  # we make none, so it is the operator's


class StatementFailed(Exception):
    """Raised when a working database rejects our statement. It leaves out the row, which may hold hidden cards."""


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


class Database:
    def __init__(self, location: Location) -> None:
        self.name = location.name
        self.file = location.path if isinstance(location, SQLiteFile) else None
        self.on_commit: Callable[[set[Topic]], None] = lambda topics: None
        self.location = location
        self.engine = self._engine(location)
        self._dialect = _DIALECTS[self.engine.name]
        clock = sa.literal_column(self._dialect.utc_ms, sa.BigInteger)
        self._clock_query = sa.select(pulse.c.uptime, pulse.c.beat_utc, clock)
        self._readers = ThreadPoolExecutor(1, "store-read")
        self._lobby_writer = ThreadPoolExecutor(1, "store-write")  # so a process's changes keep their order
        self._game_writers = (
            self._lobby_writer if self.file else ThreadPoolExecutor(POSTGRES_GAME_WRITERS, "store-move")
        )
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
            pool_size=POSTGRES_GAME_WRITERS + 2,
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
        """Starts to notice if SQLite's files are taken away. Call it once the database is set up."""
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
            transaction = Transaction(connection, self._clock_query)
            yield transaction
            if job and writing:
                job.start_commit()
            connection.commit()
        if writing:
            self._check_files()
        for act in transaction.after_commit:
            act()

    async def read(self, work: Callable[[Transaction, *Arguments], Result], *args: *Arguments) -> Result:
        return await self._submit(lambda transaction: work(transaction, *args), self._readers)

    async def write(self, work: Callable[[Transaction, *Arguments], Result], *args: *Arguments) -> Result:
        """Runs `work` in a transaction that holds the lobby's lock."""

        def locked(transaction: Transaction) -> Result:
            transaction.lock_lobby()
            return work(transaction, *args)

        if meter := current_meter.get():
            meter.charge(LOBBY_CHANGE_SECONDS)
        return await self._submit(locked, self._lobby_writer)

    async def write_game(self, work: Callable[[Transaction, *Arguments], Result], *args: *Arguments) -> Result:
        """Runs `work` in a transaction without the lobby's lock, so it must lock its own game."""
        return await self._submit(lambda transaction: work(transaction, *args), self._game_writers)

    async def _submit(self, work: Callable[[Transaction], Result], threads: ThreadPoolExecutor) -> Result:
        """Runs `work` in a thread, and gives up if it stalls. The job goes on even if its caller is cancelled."""
        writing = threads is not self._readers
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

        def finished(done: asyncio.Future[tuple[Result, set[Topic]]]) -> None:
            alarm.cancel()
            self._jobs.discard(job)
            if meter:
                meter.charge(job.cpu_seconds)
            if error := done.exception():
                if not answer.done():
                    answer.set_exception(error)
                return
            result, topics = done.result()
            if topics:
                self.on_commit(topics)
            if not answer.done():
                answer.set_result(result)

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

    def _run(self, job: Job, work: Callable[[Transaction], Result], writing: bool) -> tuple[Result, set[Topic]]:
        self._this_thread.job, cpu_before = job, time.thread_time()
        try:
            job.start()
            outcome = again_after_deadlock(partial(self._transact, job, work, writing))
        except Abandoned:
            raise _refusal(writing=writing, uncertain=False) from None
        except (DBAPIError, FileGone) as error:
            if _is_our_mistake(error):
                raise StatementFailed(self.explain(error)).with_traceback(error.__traceback__) from None
            self._note_failure(self.explain(error))
            raise _refusal(writing=writing, uncertain=job.committing and _may_have_committed(error)) from None
        finally:
            job.finish()
            job.cpu_seconds = time.thread_time() - cpu_before
        if writing and self._failing_since:
            self._failing_since = None
            _log.info("The store works again")
        return outcome

    def _transact(self, job: Job, work: Callable[[Transaction], Result], writing: bool) -> tuple[Result, set[Topic]]:
        with self.transaction(writing=writing, job=job) as transaction:
            return work(transaction), transaction.topics

    def _note_failure(self, cause: str) -> None:
        if self._failing_since is None:
            self._failing_since = time.monotonic()
            _log.error("The store is failing, so moves are refused: %s", cause)

    async def drain(self) -> None:
        """Waits until every job is done or given up."""
        while self._jobs:
            await asyncio.sleep(0.01)

    def close(self) -> None:
        for threads in (self._readers, self._lobby_writer, self._game_writers):
            threads.shutdown(wait=False)  # an abandoned job's thread may never return
        self.engine.dispose()
        if self._files:
            self._files.close()


def again_after_deadlock(transact: Callable[[], Result]) -> Result:
    """Runs a whole transaction, and runs it once more if PostgreSQL undid it to end a deadlock."""
    try:
        return transact()
    except DBAPIError as error:
        # Rare: a transaction that ends several games meets the last move of another with the same players.
        if getattr(error.orig, "sqlstate", None) != _DEADLOCK:
            raise
        return transact()


def _prepare_sqlite(connection: Any, _record: object) -> None:
    connection.isolation_level = None  # we say BEGIN ourselves
    connection.text_factory = partial(str, encoding="utf-8", errors="replace")  # one bad row is no failing store
    connection.execute("PRAGMA synchronous = FULL")
    connection.execute("PRAGMA cache_size = -500")  # kB; the system caches the file too
    connection.execute("PRAGMA foreign_keys = ON")
    connection.execute("PRAGMA secure_delete = FAST")


def _is_our_mistake(error: DBAPIError | FileGone) -> bool:
    """Whether the statement was at fault, rather than the disk, the network or the database server."""
    if isinstance(error, FileGone):
        return False
    cause = getattr(error.orig, "sqlite_errorname", None) or getattr(error.orig, "sqlstate", None)
    if cause in _RAISED_BY_A_TRIGGER:
        return False
    is_bad_sql = cause == "SQLITE_ERROR"  # Python calls these operational
    return is_bad_sql or isinstance(error, IntegrityError | ProgrammingError | DataError | NotSupportedError)


def _may_have_committed(error: DBAPIError | FileGone) -> bool:
    """Whether a failed COMMIT may still have been saved. With other errors, the database says it rolled back."""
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
