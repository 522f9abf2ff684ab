"""Keeps Python's full garbage collections from stalling every player at once."""

import asyncio
import ctypes
import gc
import sys
import time
from collections.abc import Callable
from contextlib import suppress

CHECK_SECONDS = 2
SLACK_BLOCKS = 5000
GARBAGE_FACTOR = 2.2  # a connection's closed screens stay until it ends, or until a full collection
YOUNG_SECONDS = 0.1
SWITCH_SECONDS = 0.0003


def tune() -> None:
    """Sets up the collector. Call it once everything is loaded: what exists now is never scanned again."""
    gc.collect()
    gc.freeze()
    gc.set_threshold(20_000, 1, 1_000_000_000)
    sys.setswitchinterval(SWITCH_SECONDS)  # a busy store thread must not hold a key press up for long


async def collect_young() -> None:
    """Collects young objects at regular times.

    Python waits for the count of objects to grow. In a steady state it does not, and young objects pile up
    until one collection takes 50 ms.
    """
    while True:
        started = time.perf_counter()
        gc.collect(1)
        # Seldom on an idle server, where there is little to look at.
        await asyncio.sleep(YOUNG_SECONDS if time.perf_counter() - started > 0.001 else 5 * YOUNG_SECONDS)


async def collect_when_worthwhile(connections: Callable[[], int]) -> None:
    """A collection takes time in proportion to what is alive, so it waits until the garbage is in proportion too."""
    baseline = sys.getallocatedblocks()
    per_connection = 0.0
    while True:
        await asyncio.sleep(CHECK_SECONDS)
        if sys.getallocatedblocks() > baseline + GARBAGE_FACTOR * per_connection * connections() + SLACK_BLOCKS:
            gc.collect()
            if not connections():
                baseline = sys.getallocatedblocks()
            else:
                per_connection = (sys.getallocatedblocks() - baseline) / connections()
            with suppress(OSError, AttributeError):  # only glibc has it
                ctypes.CDLL(None).malloc_trim(0)
