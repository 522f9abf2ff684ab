"""Runs an own bot in a process of its own, where it can neither draw on the screen nor keep the program waiting."""

import asyncio
import codecs
import json
import os
import signal
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from queue import SimpleQueue

from ratti_engine import Action, View
from ratti_engine.actions import parse_action
from ratti_engine.bots.faults import BotFault, CheckedBot
from ratti_engine.bots.loading import NamedBot

LAST_WORDS_SECONDS = 1.0


class BotProcess:
    """One bot in one game. Each view goes to it as a line of JSON, and an action or a fault comes back."""

    def __init__(self, bot: NamedBot, seed: int, on_print: Callable[[str], None]) -> None:
        """Starts the process. Another thread calls `on_print` with whatever the bot prints."""
        # -P keeps a file such as random.py in the user's folder from hiding a module that we need.
        command = [sys.executable, "-P", "-u", "-X", "faulthandler", "-m", __name__, bot.name, str(seed)]
        self._process = subprocess.Popen(
            command,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            env={**os.environ, "PYTHONIOENCODING": "utf-8:backslashreplace"},
            start_new_session=True,
        )
        self._questions: SimpleQueue[View | None] = SimpleQueue()
        self._answers: asyncio.Queue[bytes] = asyncio.Queue()
        self._is_stopped = False
        self._listener = threading.Thread(target=self._listen, args=(on_print,), daemon=True)
        self._listener.start()
        threading.Thread(target=self._ask, args=(asyncio.get_running_loop(),), daemon=True).start()

    async def choose(self, view: View) -> Action:
        """Returns a legal action, or raises `BotFault`."""
        self._questions.put(view)
        line = await self._answers.get()
        if not line.endswith(b"\n"):
            raise BotFault("The bot's process ended without a move.", view)
        answer = json.loads(line)
        if "cause" in answer:
            raise BotFault(answer["cause"], view, answer["trace"])
        return parse_action(answer["action"])

    def stop(self) -> None:
        """Ends the process, and passes on the last that it printed. It is safe to call twice."""
        if not self._is_stopped:
            self._is_stopped = True
            _kill(self._process.pid)
            self._process.wait()
            self._questions.put(None)
            self._listener.join(LAST_WORDS_SECONDS)

    def _ask(self, loop: asyncio.AbstractEventLoop) -> None:
        questions, answers = self._process.stdin, self._process.stdout
        assert questions and answers
        with suppress(OSError, RuntimeError), questions, answers:  # the process has ended, or the loop has
            while view := self._questions.get():
                with suppress(OSError):
                    questions.write(f"{json.dumps(view.as_json())}\n".encode())
                    questions.flush()
                loop.call_soon_threadsafe(self._answers.put_nowait, answers.readline())

    def _listen(self, on_print: Callable[[str], None]) -> None:
        assert self._process.stderr
        decoder = codecs.getincrementaldecoder("utf-8")("replace")
        with self._process.stderr as printed:
            while data := os.read(printed.fileno(), 65536):
                on_print(decoder.decode(data))


def _kill(process: int) -> None:
    """Kills a bot's process, and on Unix any that it has started."""
    with suppress(OSError):
        if sys.platform == "win32":
            os.kill(process, signal.SIGTERM)
        else:
            os.killpg(process, signal.SIGKILL)


def _serve(name: str, seed: int) -> None:
    """Is the bot's side. The pipes move out of its reach first, so it reads nothing and prints to standard error."""
    questions, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "w")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    lines: SimpleQueue[bytes] = SimpleQueue()

    def read() -> None:
        for line in questions:
            lines.put(line)
        _kill(os.getpid())  # the game's process has gone, and the bot may still be thinking

    threading.Thread(target=read, daemon=True).start()
    bot = CheckedBot(NamedBot(name), seed)
    while True:
        try:
            answer = {"action": str(bot.choose(View.from_json(json.loads(lines.get()))))}
        except BotFault as fault:
            answer = {"cause": fault.cause, "trace": fault.trace}
        print(json.dumps(answer), file=answers, flush=True)


if __name__ == "__main__":
    _serve(sys.argv[1], int(sys.argv[2]))
