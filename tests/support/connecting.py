"""`ratti-lab connect` as a real process, with the real `ssh`."""

import re
import subprocess
import sys
from contextlib import suppress

import psutil

from support.games import eventually, needs
from support.terminal import SSH_OPTIONS

# Each bot writes down its seed and every position that it is asked about, and waits there while a file says so.
BOTS = """
import pathlib, time
from ratti_engine.bots import create_bot

HERE = pathlib.Path(__file__).parent

class Steady:
    def __init__(self, seed):
        self.seed, self.bot = seed, create_bot("normal")

    def choose(self, view):
        with open(HERE / "asked", "a") as asked:
            print(self.seed, view.turn_number, hash(repr(view.as_json())), file=asked)
        while view.turn_number > 2 and (HERE / "hold").exists():
            (HERE / "held").touch()
            time.sleep(0.01)
        return self.bot.choose(view)

class Raises(Steady):
    def choose(self, view):
        print("dividing")
        return 1 / 0

class Cheats(Steady):
    def choose(self, view):
        return "play W9 0" if view.turn_number > 2 and self.seed % 2 else super().choose(view)
"""
_MAIN = """
import sys
from ratti_lab.connect import link
link.BackOff.FIRST, link.BackOff.LONGEST = 0.05, 0.5
{}
from ratti_lab.cli import main
sys.exit(main())
"""


def ssh_to(door, folder, name="robo", port=None):
    key = folder / f"{name}.key"
    door.key(name).write_private_key(key)
    key.chmod(0o600)
    quiet = ["-oBatchMode=yes", "-oLogLevel=ERROR"]
    return [needs("ssh"), *SSH_OPTIONS, *quiet, f"-i{key}", f"-p{port or door.port}", f"{name}@127.0.0.1"]


class Connect:
    """`setup` is Python that runs first, to shorten a wait."""

    def __init__(self, folder, ssh, *options, bot="Steady", setup="", hold=False):
        self.folder = folder
        folder.mkdir()
        (folder / "bots.py").write_text(BOTS)
        if hold:
            (folder / "hold").touch()
        command = [
            sys.executable,
            "-c",
            _MAIN.format(setup),
            "connect",
            f"{folder}/bots.py:{bot}",
            *options,
            "--",
            *ssh,
        ]
        with (folder / "out").open("w") as out, (folder / "err").open("w") as err:
            self.process = psutil.Popen([*map(str, command)], stdin=subprocess.DEVNULL, stdout=out, stderr=err)

    @property
    def lines(self):
        return (self.folder / "out").read_text().splitlines()

    @property
    def notes(self):
        return (self.folder / "err").read_text()

    @property
    def asked(self):
        return [tuple(map(int, line.split())) for line in (self.folder / "asked").read_text().splitlines()]

    async def until(self, condition):
        return await eventually(condition, 60, lambda: f"{self.lines}\n{self.notes}")

    async def says(self, pattern, times=1):
        return (await self.until(lambda: re.findall(pattern, self.notes)[times - 1 :]))[0]

    async def thinks(self):
        """Waits until the bot is held, in a game that counts. Returns the id of the latest game."""
        await self.until((self.folder / "held").exists)
        return re.findall(r"in game (\w+)", self.notes)[-1]

    def release(self):
        (self.folder / "hold").unlink()

    async def exits(self):
        await self.until(lambda: self.process.poll() is not None)
        return self.process.returncode

    def kill(self):
        if self.process.poll() is None:
            for process in (*self.process.children(), self.process):
                with suppress(psutil.NoSuchProcess):
                    process.kill()
            self.process.wait()


async def move_once(program):
    """Makes a program's first move. It returns at the third turn, when both have moved and the game counts."""
    while not (program.state and program.state["legal"]):
        await program.next("state")
    await program.move("draw")
    while program.state["view"]["turn_number"] < 3:
        await program.next("state")


async def resign(program):
    program.request("resign", game=program.state["game"])
    return (await program.next("over"))["game"]
