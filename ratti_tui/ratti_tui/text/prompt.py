"""Says lines, and reads commands from lines."""

from collections import deque
from collections.abc import Iterable, Sequence

from ratti_engine.errors import quoted

from ..i18n import N_
from ..ports.dialogs import Command
from ..settings import Preferences
from .commands import find_option, means
from .console import LONGEST_LINE, Console


class Prompt:
    def __init__(self, console: Console, preferences: Preferences) -> None:
        self.console = console
        self.preferences = preferences
        preferences.visual = False
        self.ahead: deque[str] = deque()  # the rest of a line such as "bot easy" answers the next question

    def say(self, lines: Iterable[str]) -> None:
        self.console.write("".join(f"{line}\n" for line in lines))

    async def read(self) -> str:
        if self.ahead:
            return self.ahead.popleft()
        while (line := await self.console.read()) is None:
            _ = self.preferences.words
            self.say([_("That line is longer than {count} bytes, so it was ignored.", count=LONGEST_LINE)])
        return line

    def pick(self, line: str, commands: Sequence[Command]) -> Command | None:
        first, _space, rest = line.replace("\t", " ").partition(" ")
        if any(means(line, command.word) for command in commands):  # a few are of two words
            first, rest = line, ""
        command = find_option("quit" if means(first, N_("leave")) else first, commands) or find_option(
            "leave" if means(first, N_("quit")) else first, commands
        )
        self.ahead = deque([rest.strip()] if command and rest.strip() else [])
        return command

    def complain(self, line: str) -> None:
        _ = self.preferences.words
        self.say([_("{text} is not a command here. Type help for the list.", text=quoted(line))])

    def list_commands(self, commands: Sequence[Command]) -> None:
        _ = self.preferences.words
        for command in commands:
            word = _(command.word)
            self.say([f"{word}." if command.label.lower() in (word, _("help")) else f"{word}: {command.label}."])
