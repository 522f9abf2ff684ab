"""One transaction on its way through a thread, which the event loop may give up on."""

import os
import socket
import threading
import time
from contextlib import suppress


class Abandoned(Exception):
    """Raised in a job's thread when its caller has already been answered, so that the transaction stops."""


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
        """Notes the socket that `abandon` must shut. It keeps a duplicate, since the number may be reused."""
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
        """Gives the job up, and wakes its thread if that waits on a silent server. `committing` is then final."""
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
