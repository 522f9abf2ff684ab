"""A real pseudo-terminal, read through an emulator."""

import asyncio
import fcntl
import os
import pty
import signal
import struct
import subprocess
import termios

from .clients import Client

SSH_OPTIONS = ["-F/dev/null", "-oStrictHostKeyChecking=no", "-oUserKnownHostsFile=/dev/null", "-oIdentityAgent=none"]


class Terminal(Client):
    """With a command, that program runs on it."""

    def __init__(self, *command, env=()):
        super().__init__((80, 24))
        self.master, self.slave = pty.openpty()
        self.modes_at_first, self.process = termios.tcgetattr(self.slave), None
        self.resize(80, 24)
        if command:
            environment = {**os.environ, "TERM": "xterm-256color", **dict(env)}
            streams = dict.fromkeys(("stdin", "stdout", "stderr"), self.slave)
            self.process = subprocess.Popen(list(map(str, command)), env=environment, start_new_session=True, **streams)
        os.set_blocking(self.master, False)
        asyncio.get_running_loop().add_reader(self.master, self.read)

    def read(self):
        self.data_received(os.read(self.master, 65536), None)

    def send(self, data):
        os.write(self.master, data if isinstance(data, bytes) else data.encode())

    def resize(self, width, height):
        _ = self.text
        self.screen.resize(height, width)
        fcntl.ioctl(self.slave, termios.TIOCSWINSZ, struct.pack("HHHH", height, width, 0, 0))
        if self.process:
            self.process.send_signal(signal.SIGWINCH)

    def hang_up(self):
        """It is nobody's controlling terminal, so no SIGHUP is sent."""
        if self.master is not None:
            asyncio.get_running_loop().remove_reader(self.master)
            os.close(self.master)
            self.master = None

    async def exits(self):
        return await asyncio.to_thread(self.process.wait, 30)

    def __enter__(self):
        return self

    def __exit__(self, *error):
        if self.process:
            self.process.kill()
            self.process.wait()
        self.hang_up()
        os.close(self.slave)
