"""Bounds the tracebacks in the log, since a visitor who can cause a fault can cause it again and again."""

import logging

from .rates import Bucket

TRACEBACKS_AT_ONCE, TRACEBACKS_A_MINUTE = 10, 6


class TracebackLimit(logging.Filter):
    """Drops the records with a traceback that come past the rate. The next to pass says how many were dropped."""

    def __init__(self) -> None:
        super().__init__()
        self._rate = Bucket(TRACEBACKS_A_MINUTE / 60, TRACEBACKS_AT_ONCE)
        self._dropped = 0

    def filter(self, record: logging.LogRecord) -> bool:
        if not record.exc_info:
            return True
        if not self._rate.take():
            self._dropped += 1
            return False
        if self._dropped:
            record.msg, self._dropped = f"{record.msg} (after {self._dropped} more that were not logged)", 0
        return True
