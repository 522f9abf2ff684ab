"""Says lines, and reads commands from lines."""

from collections import deque
from collections.abc import Iterable, Sequence

from ratti_engine.errors import quoted

from ..i18n import N_
from ..ports.dialogs import Command
from ..settings import Preferences
from .commands import find_option, means
from .console import LONGEST_LINE, Console

# What a command does, where its label would only repeat its word.
_MEANINGS = {
    "hint": N_("get help with this move"),
    "settings": N_("change the language and other choices"),
    "rules": N_("how to play, and what to type"),
    "leave": N_("get up from this table"),
    "quit": N_("close the game"),
    "undo": N_("take back your last move"),
    "talk": N_("say something"),
    "ahead": N_("try moves without playing them"),
    "resign": N_("give this game up"),
    "rematch": N_("play the same opponent again"),
    "next rat": N_("go up the ladder"),
    "withdraw": N_("leave the tournament"),
    "leaderboard": N_("the best players"),
    "tutorial": N_("learn by playing"),
    "review": N_("hear what the coach thinks of the game"),
    "replay": N_("go through the game again"),
    "back": N_("one move earlier"),
    "forward": N_("one move later"),
    "autoplay": N_("go through the moves without stopping"),
    "why": N_("play out what went wrong"),
    "share": N_("a line to send to friends"),
    "solution": N_("have the winning moves pointed out"),
    "wall": N_("follow the whole tournament"),
}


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

    def asks_again(self, line: str) -> bool:
        """Says whether the line asks to hear a menu or a form again."""
        return line == "?" or means(line, N_("help")) or means(line, N_("repeat"))

    def backs_out(self, line: str) -> bool:
        """Says whether the line closes a menu or a form. A wish to quit is left to be read again by what is beneath."""
        if means(line, N_("quit")) or means(line, N_("leave")):
            self.console.lines.appendleft(line)
            return True
        return means(line, N_("back"))

    def complain(self, line: str) -> None:
        _ = self.preferences.words
        self.say([_("{text} is not a command here. Type help for the list.", text=quoted(line))])

    def list_commands(self, commands: Sequence[Command]) -> None:
        _ = self.preferences.words
        for command in commands:
            word, label = _(command.word), command.label
            if label.lower() in (word, _("help")):
                label = _(_MEANINGS[command.word]) if command.word in _MEANINGS else ""
            self.say([f"{word}: {label}." if label else f"{word}."])
