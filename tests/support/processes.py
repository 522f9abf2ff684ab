"""The server as a real process."""

import asyncio
import re
import subprocess
import sys
from contextlib import suppress

import psutil

from .games import eventually


class ServerProcess:
    def __init__(self, folder, *arguments, env=None):
        self.folder, self.arguments, self.env = folder, [*map(str, arguments)], env
        self.port, self.process = 0, None

    @property
    def log(self):
        return self._log.read_text()

    async def start(self):
        """A restart keeps the port."""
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
        return self

    async def kill(self):
        if self.process and self.process.poll() is None:
            for process in (self.process, *self.process.children(recursive=True))[::-1]:
                with suppress(psutil.NoSuchProcess):
                    process.kill()
            await asyncio.to_thread(self.process.wait)


async def command(*arguments):
    """Runs `ratti-server` to its end. Returns the status and the output."""
    done = await asyncio.to_thread(
        subprocess.run,
        [sys.executable, "-m", "ratti_server", *map(str, arguments)],
        capture_output=True,
        text=True,
        timeout=60,
    )
    return done.returncode, done.stdout + done.stderr
