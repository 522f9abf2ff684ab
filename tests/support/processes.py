"""The server as a real process."""

import asyncio
import multiprocessing
import os
import re
import subprocess
import sys
from contextlib import suppress

import psutil

from ratti_server.cli import main
from support.games import eventually


def _serve(log, arguments):
    with open(log, "a") as file:
        for descriptor in (1, 2):
            os.dup2(file.fileno(), descriptor)
    main(arguments)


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

    async def restart_by_fork(self):
        """The same program on the same port, from a process that has done its imports: ten times as quick."""
        context = multiprocessing.get_context("forkserver")
        context.set_forkserver_preload(["ratti_server.runtime.process", "sqlalchemy.dialects.sqlite", __name__])
        self._log.write_text("")
        forked = context.Process(
            target=_serve, args=(self._log, ["--data-dir", str(self.folder), "--port", str(self.port), *self.arguments])
        )
        forked.start()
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
    done = await asyncio.to_thread(
        subprocess.run,
        [sys.executable, "-m", "ratti_server", *map(str, arguments)],
        capture_output=True,
        text=True,
        timeout=60,
    )
    return done.returncode, done.stdout + done.stderr
