"""Worker processes, one core each."""

import multiprocessing
import multiprocessing.connection
import os
import signal
import sys
import time
from collections.abc import Iterator
from concurrent.futures import Executor, ProcessPoolExecutor
from contextlib import contextmanager

MOST_JOBS_ON_WINDOWS = 61  # Python refuses a larger pool there
PARTING_SECONDS = 1


def all_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def worker_pool(jobs: int) -> Iterator[Executor]:
    """Gives a pool of that many processes, or of as many as the system allows."""
    if sys.platform == "win32":
        jobs = min(jobs, MOST_JOBS_ON_WINDOWS)
    others = set(multiprocessing.active_children())
    pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _start_worker)
    try:
        yield pool
    except BaseException:
        # A bot may be in an endless loop, so a run that is given up waits only a moment for its workers.
        pool.shutdown(wait=False, cancel_futures=True)
        ends = time.monotonic() + PARTING_SECONDS
        for worker in set(multiprocessing.active_children()) - others:
            if not multiprocessing.connection.wait([worker.sentinel], max(0, ends - time.monotonic())):
                worker.kill()
        raise
    pool.shutdown(cancel_futures=True)


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent to report, not for each worker
    os.dup2(2, 1)  # whatever a bot prints, even from C or a child process, stays out of the report
    sys.stdout = sys.stderr
