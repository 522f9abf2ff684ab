"""The driver for this computer's terminal, on Unix. Textual's own crashes on a stray byte, and spins on a hang-up."""

import os
import signal
import sys
import termios
import tty
from contextlib import suppress
from functools import partial

from .driver import ENTER, MODES, RESTORE, TerminalDriver

DEFAULT_SIZE = 80, 24
HOVER_ON, HOVER_OFF = "\x1b[?1003h", "\x1b[?1003l"
_STOP_SIGNALS = (signal.SIGTERM, signal.SIGHUP, signal.SIGINT, signal.SIGQUIT)


class UnixDriver(TerminalDriver):
    INPUT, OUTPUT = 0, 1

    def start_application_mode(self) -> None:
        super().start_application_mode()
        sys.stdout.flush()
        self._modes_before = termios.tcgetattr(self.INPUT)
        self._size = self._window_size()
        self._take_over(ENTER)
        self._loop.add_reader(self.INPUT, self._read)
        self._loop.add_signal_handler(signal.SIGWINCH, lambda: self.resize(*self._window_size()))
        self._loop.add_signal_handler(signal.SIGCONT, self._resume)
        for number in _STOP_SIGNALS:
            self._loop.add_signal_handler(number, partial(self._exit, number))

    def disable_input(self) -> None:
        self._loop.remove_reader(self.INPUT)

    def stop_application_mode(self) -> None:
        super().stop_application_mode()
        self.disable_input()
        for number in (signal.SIGWINCH, signal.SIGCONT, *_STOP_SIGNALS):
            self._loop.remove_signal_handler(number)
        self.send((HOVER_OFF + RESTORE).encode())
        with suppress(termios.error):
            termios.tcsetattr(self.INPUT, termios.TCSAFLUSH, self._modes_before)

    def send(self, data: bytes) -> None:
        try:
            while data:
                data = data[os.write(self.OUTPUT, data) :]
        except OSError:
            if self.is_open:
                self._exit(signal.SIGHUP)

    def _take_over(self, modes: str) -> None:
        tty.setraw(self.INPUT, termios.TCSANOW)
        self.send((modes + HOVER_ON).encode())

    def _resume(self) -> None:
        """Takes the terminal back from the shell, after the process was stopped."""
        self._take_over(MODES)
        self.resize(*self._window_size())

    def _read(self) -> None:
        try:
            data = os.read(self.INPUT, 4096)
        except OSError:
            data = b""
        if data:
            self.receive(data)
        else:
            self._exit(signal.SIGHUP)  # the terminal is gone, whether or not a signal says so

    def _exit(self, signal_number: int) -> None:
        """Ends the app on a signal. Every action has been saved already."""
        self.disable_input()
        self._app.exit(return_code=128 + signal_number)

    def _window_size(self) -> tuple[int, int]:
        with suppress(OSError):
            width, height = os.get_terminal_size(self.OUTPUT)
            return width or DEFAULT_SIZE[0], height or DEFAULT_SIZE[1]
        return DEFAULT_SIZE
