"""Reads the command that follows `ssh HOST`."""

from dataclasses import dataclass

from ratti_engine.bots import LEVELS
from ratti_engine.errors import Refusal, quoted
from ratti_tui.i18n import Translator
from ratti_tui.text.commands import means
from ratti_values.settings import LANGUAGES

from ..config import Config

LONGEST_COMMAND = 200
PRINTING = ("help", "games", "leaderboard", "record")
PASTED = ("join",)  # we print these for others to paste, without a user name
# What may follow each command: the placeholder, and whether it is needed.
_ARGUMENTS = {
    "lobby": ("", False),
    "play": ("", False),
    "join": ("CODE", True),
    "watch": ("GAME", False),
    "bot": ("LEVEL", True),
    "resume": ("CODE", True),
    "help": ("", False),
    "games": ("", False),
    "leaderboard": ("", False),
    "record": ("GAME", True),
}


class UsageError(Refusal):
    code = "usage"


@dataclass(frozen=True)
class Request:
    command: str = "lobby"
    argument: str = ""
    text: bool = False
    api: bool = False
    json: bool = False
    language: str | None = None


def parse_request(line: str) -> Request:
    if len(line) > LONGEST_COMMAND:
        raise UsageError("A command has at most {count} characters.", count=LONGEST_COMMAND)
    words = line.lower().replace("--lang=", "--lang ").split()
    language = None
    if "--lang" in words:
        at = words.index("--lang")
        language = "".join(words[at + 1 : at + 2])
        del words[at : at + 2]
        if language not in LANGUAGES:
            raise UsageError("After --lang, give one of: {options}.", options=", ".join(LANGUAGES))
    json, words = "--json" in words, [word for word in words if word != "--json"]
    mode = words.pop(0) if words[:1] in (["text"], ["api"]) else ""
    command, *rest = words or ["lobby"]
    if command not in (("lobby", "resume") if mode == "api" else _ARGUMENTS):
        raise UsageError(
            "{text} is not a command of this game server. For the list, use the command: help", text=quoted(command)
        )
    placeholder, needed = _ARGUMENTS[command]
    if not needed <= len(rest) <= bool(placeholder) or (json and command not in ("games", "leaderboard", "record")):
        raise UsageError("The command is written: {usage}", usage=f"{command} {placeholder}".strip())
    argument = "".join(rest)
    if command == "bot" and not (argument := next((level for level in LEVELS if means(argument, level)), "")):
        raise UsageError("The bot's level is one of: {options}.", options=", ".join(LEVELS))
    return Request(command, argument, mode == "text", mode == "api", json, language)


def help_lines(_: Translator, config: Config) -> list[str]:
    commands = {
        "play": _("pair me with the next person"),
        "bot LEVEL": _("play a bot: {levels}", levels=", ".join(LEVELS)),
        "join CODE": _("join a private table"),
        "watch [GAME]": _("the lobby screen for a wall, or one game"),
        "resume CODE": _("return to a guest's game"),
        "text [COMMAND]": _("the same in sentences, for screen readers"),
        "games": _("list the running games (also with --json)"),
        "leaderboard": _("list the best players (also with --json)"),
        "record GAME": _("print a finished game, for ratti-tui replay"),
        "api": _("JSON lines, for programs"),
        "help": _("this list"),
    }
    return [
        _("Ratti e Robot Rotanti, a card game by Silvio Moioli"),
        "",
        _("The lobby: {line}", line=config.ssh_line()),
        _("A command: {line}", line=config.ssh_line("COMMAND [--lang en|it]")),
        "",
        *(f"  {command:<16}{meaning}" for command, meaning in commands.items()),
    ]
