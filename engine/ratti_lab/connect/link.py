"""One connection to a server: the user's `ssh` as a subprocess, and the lines of JSON that pass through it."""

import codecs
import json
import os
import queue
import random
import re
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import IO, Any

from ratti_engine.text import clean

Message = dict[str, Any]

PROTOCOL = 1
QUIET_SECONDS = 15.0  # before a ping
ANSWER_SECONDS = 30.0  # before a connection counts as dead
LONGEST_LINE = 1 << 20

# The errors that end a connection: those after which another may work, and those after which none is wanted.
_OUTAGES = {"stopping", "gone", "internal", "idle", "server_full"}
_DISMISSALS = {"replaced", "displaced", "kicked", "banned", "membership_ended", "deleted", "key_removed"}
# The same request may work a moment later.
PASSING = {"store_unavailable", "store_uncertain", "too_many_guesses"}
_SSH_FAILED = 255  # its own exit status, as against that of the command
_SHUT_OUT = re.compile(r"Permission denied \(|Host key verification failed|You are banned")
_STEERING = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


class Lost(Exception):
    """The connection has ended, and another may work."""


class Fatal(Exception):
    """The command cannot go on, and connecting again would not help."""

    def __init__(self, text: str, code: str = "") -> None:
        super().__init__(text)
        self.code = code

    @classmethod
    def of(cls, error: Message) -> "Fatal":
        return cls(explained(error), str(error.get("code")))


def shown(text: object) -> str:
    """Makes the server's text, or another player's, safe to print."""
    return clean(str(text), 300)


def explained(error: Message) -> str:
    return f"{shown(error.get('message'))} ({shown(error.get('code'))})"


class BackOff:
    """Gives waits that double. They are partly random, so that a server's bots do not all come back at once."""

    FIRST, LONGEST = 0.5, 15.0

    def __init__(self, most_tries: int | None) -> None:
        self._most_tries = most_tries
        self.reset()

    def reset(self) -> None:
        self._seconds, self._tries = self.FIRST, 0

    def next(self) -> float:
        self._tries += 1
        if self._tries == self._most_tries:
            raise Fatal(f"Giving up after {self._tries} tries.")
        seconds, self._seconds = self._seconds, min(2 * self._seconds, self.LONGEST)
        return seconds * random.uniform(0.7, 1)


class Link:
    """Passes each message but errors and pongs to `hear`, while one of its methods waits.

    Silence is counted only during those waits, so a bot may think for as long as it likes. Threads do the reading,
    since Windows cannot wait for a pipe with a timeout.
    """

    def __init__(self, ssh: Sequence[str], resume_code: str, hear: Callable[[Message], None]) -> None:
        self._command, self._name, self._hear = ssh, ssh[0], hear
        command = [*ssh, "api", *(["resume", _as_word(resume_code)] if resume_code else [])]
        self._lines: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        self._last_words = ""  # of those that ssh has written as errors
        self.is_old = False  # whether the server is from before `ping`
        try:  # ssh asks its questions on the terminal itself, and not through these pipes
            self._ssh = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.PIPE)
        except OSError as error:
            hint = ". Give the ssh command without quotes around it." if self._name.startswith("ssh ") else ""
            raise Fatal(f"{self._name} cannot be run: {error.strerror}{hint}") from error
        assert self._ssh.stdin
        self._input = self._ssh.stdin
        self._complaints = threading.Thread(target=self._pass_on, args=[self._ssh.stderr], daemon=True)
        self._complaints.start()
        threading.Thread(target=self._read, args=[self._ssh.stdout], daemon=True).start()

    def greet(self, seconds: float) -> None:
        """Waits for `hello`, and hears it and all that the server has to say on arrival."""
        hello = self._next(seconds)
        if hello is None:
            raise Lost(f"No server answered in {seconds:.0f} seconds.")
        if hello["type"] == "error":
            raise _ending_by(hello)
        if hello["type"] != "hello" or hello.get("protocol") != PROTOCOL:
            raise Fatal(f"That is not a Ratti server of protocol {PROTOCOL}. It said: {shown(json.dumps(hello))}")
        self._hear(hello)
        self._send({"type": "ping"})
        while (message := self._answer())["type"] not in ("pong", "error"):
            self._hear(message)
        self.is_old = message["type"] == "error"

    def ask(self, kind: str, **fields: object) -> Message | None:
        """Sends a request, and returns its error if it is refused.

        An error does not name its request. But the server answers in order, so a ping marks the end of the answer.
        """
        self._send({"type": kind, **fields})
        return self._ping()

    def listen(self, seconds: float | None = None) -> None:
        """Waits for one message. If none comes in time, it makes sure that the server is still there."""
        message = self._next(QUIET_SECONDS if seconds is None else seconds)
        if message is None:
            self._ping()
        elif message["type"] != "error":
            self._hear(message)
        else:  # nothing was asked, so it is why the connection ends
            raise _ending_by(message)

    def record(self, game_id: str) -> str:
        """Fetches a finished game's record, over a connection of its own. It is empty if the server has none."""
        command = [*self._command, "record", _as_word(game_id)]
        try:
            done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, timeout=ANSWER_SECONDS)
        except subprocess.TimeoutExpired as error:
            raise Lost("The server has stopped answering.") from error
        if done.returncode == _SSH_FAILED:
            raise Lost(shown(done.stderr.decode(errors="replace")))
        return done.stdout.decode(errors="replace")

    def close(self) -> None:
        """Ends the input, which is the protocol's goodbye, and stops ssh if that does not."""
        try:
            with suppress(OSError):
                self._input.close()
            for stop in (self._ssh.terminate, self._ssh.kill):
                if self._exit_status() is None:
                    stop()
        except KeyboardInterrupt:
            self._ssh.kill()
            raise
        finally:
            self._ssh.wait()
        self._complaints.join(1)  # a shared ssh connection may keep that pipe open

    def _ping(self) -> Message | None:
        self._send({"type": "ping"})
        refusal = None
        while (message := self._answer())["type"] != "pong":
            if message["type"] != "error":
                self._hear(message)
            elif self.is_old and message.get("code") == "unknown_type":
                break
            else:
                refusal = message
        return refusal

    def _send(self, message: Message) -> None:
        with suppress(OSError):  # ssh has ended, and the lines that are still to be read may say why
            self._input.write(json.dumps(message).encode() + b"\n")
            self._input.flush()

    def _answer(self) -> Message:
        if message := self._next(ANSWER_SECONDS):
            return message
        raise Lost("The server has stopped answering.")

    def _next(self, seconds: float) -> Message | None:
        line = self._next_line(seconds)
        if line is None:
            return None
        if not line.endswith(b"\n") and len(line) < LONGEST_LINE:
            raise self._ending()
        try:
            message = json.loads(line)
        except (ValueError, RecursionError):
            message = None
        if not isinstance(message, dict) or "type" not in message:
            raise Fatal(f"That is not a Ratti server. It said: {shown(line.decode(errors='replace'))}")
        if message["type"] == "error" and message.get("code") in _OUTAGES:
            raise Lost(explained(message))
        if message["type"] == "error" and message.get("code") in _DISMISSALS:
            raise Fatal.of(message)
        return message

    def _next_line(self, seconds: float) -> bytes | None:
        deadline = time.monotonic() + seconds
        while True:
            try:
                return self._lines.get(timeout=0.1)  # on Windows, Ctrl-C does not interrupt this wait
            except queue.Empty:
                if time.monotonic() >= deadline:
                    return None

    def _ending(self) -> Exception:
        """Says why ssh has ended. Only its words tell a refused key from an outage."""
        status = self._exit_status()
        self._complaints.join(1)
        if status == _SSH_FAILED and _SHUT_OUT.search(self._last_words):
            return Fatal(f"{self._name} could not sign in.")
        return Lost(f"{self._name} ended with status {status}." if status else "The connection was closed.")

    def _exit_status(self) -> int | None:
        with suppress(subprocess.TimeoutExpired):
            self._ssh.wait(1)
        return self._ssh.returncode

    def _read(self, output: IO[bytes]) -> None:
        with output:
            while line := output.readline(LONGEST_LINE):
                self._lines.put(line)
        self._lines.put(b"")

    def _pass_on(self, complaints: IO[bytes]) -> None:
        """Copies ssh's errors to ours. A server can write there too, so what steers a terminal is left out."""
        decoder = codecs.getincrementaldecoder("utf-8")("replace")
        with complaints:
            while data := os.read(complaints.fileno(), 4096):
                text = _STEERING.sub("", decoder.decode(data))
                self._last_words = (self._last_words + text)[-1000:]
                print(text, end="", file=sys.stderr, flush=True)


def _ending_by(error: Message) -> Exception:
    """Returns what to raise for an error that answers no request."""
    return Lost(explained(error)) if error.get("code") in PASSING else Fatal.of(error)


def _as_word(code: str) -> str:
    """Keeps a code from the server from passing for an option on ssh's command line."""
    return re.sub("[^a-z0-9]", "", code)
