"""One transaction on its way through a thread, which the event loop may give up on."""

import os
import socket
import threading
import time
from contextlib import suppress


class Abandoned(Exception):
    """The caller has already been answered, so the transaction must not go on."""


class Job:
    def __init__(self) -> None:
        self.started: float | None = None
        self.committing = False
        self.cpu_seconds = 0.0
        self._abandoned = False
        self._socket: socket.socket | None = None
        self._lock = threading.Lock()

    def start(self) -> None:
        with self._lock:
            self._check()
            self.started = time.monotonic()

    def use_socket(self, descriptor: int) -> None:
        """Keeps a duplicate, since the driver may close its own, and the number then be reused."""
        with self._lock:
            self._close_socket()
            self._socket = socket.socket(fileno=os.dup(descriptor))

    def start_commit(self) -> None:
        with self._lock:
            self._check()
            self.committing = True

    def finish(self) -> None:
        with self._lock:
            self._close_socket()

    def abandon(self) -> None:
        """From now on `committing` does not change. A thread that waits on a silent server is woken."""
        with self._lock:
            self._abandoned = True
            if self._socket:
                with suppress(OSError):
                    self._socket.shutdown(socket.SHUT_RDWR)

    def _check(self) -> None:
        if self._abandoned:
            raise Abandoned

    def _close_socket(self) -> None:
        if self._socket:
            self._socket.close()
            self._socket = None
