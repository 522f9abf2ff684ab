"""The server as a real process."""

import asyncio
import re
import subprocess
import sys
import tempfile
from contextlib import suppress

import psutil

from support.forks import fork_server
from support.games import eventually


class ServerProcess:
    def __init__(self, folder, *arguments, env=None):
        self.folder, self.arguments, self.env = folder, [*map(str, arguments)], env
        self.port, self.web_port, self.process = 0, None, None

    @property
    def log(self):
        return self._log.read_text()

    async def start(self):
        """A restart keeps the ports."""
        self.folder.mkdir(exist_ok=True)
        self._log = self.folder / f"log-{id(self)}"
        command = [sys.executable, "-m", "ratti_server", "--data-dir", self.folder, "--port", str(self.port)]
        with self._log.open("w") as log:
            self.process = psutil.Popen(
                command + self.arguments, stdin=subprocess.DEVNULL, stdout=log, stderr=log, env=self.env
            )
        await eventually(lambda: "Connect with" in self.log or self.process.poll() is not None, 60)
        listening = re.search(r"Listening on \S+ port (\d+)", self.log)
        assert listening, self.log
        self.port = int(listening[1])
        if for_browsers := re.search(r"for browsers on port (\d+)", self.log):
            self.web_port = int(for_browsers[1])
            self.arguments += ["--web-port", for_browsers[1]]
        return self

    async def restart_by_fork(self):
        """Starts the same program on the same port, quickly."""
        self._log.write_text("")
        forked = fork_server(self._log, "--data-dir", self.folder, "--port", self.port, *self.arguments)
        self.process = psutil.Process(forked.pid)
        await eventually(lambda: "Connect with" in self.log, 60, lambda: self.log)

    async def kill(self):
        if self.process and self.process.is_running():
            for process in (self.process, *self.process.children(recursive=True))[::-1]:
                with suppress(psutil.NoSuchProcess):
                    process.kill()
            await asyncio.to_thread(self.process.wait)


async def command(*arguments):
    """Runs `ratti-server` to its end. Returns the status and the output."""
    with tempfile.NamedTemporaryFile("r") as output:
        process = await asyncio.to_thread(fork_server, output.name, *arguments)
        await asyncio.to_thread(process.join, 60)
        process.kill()
        return process.exitcode, output.read()
