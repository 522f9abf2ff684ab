"""Reads the command that follows `ssh HOST`."""

import re
from dataclasses import dataclass

from ratti_engine.bots import LEVELS
from ratti_engine.errors import Refusal, quoted
from ratti_engine.series import LENGTHS
from ratti_tui.text.commands import means
from ratti_values.settings import LANGUAGES
from ratti_values.terms import SLOW_DAYS

LONGEST_COMMAND = 200
PRINTING = ("help", "games", "leaderboard", "record", "challenge", "mine", "profile", "standings")
_WITH_JSON = ("games", "leaderboard", "record", "challenge", "mine", "profile", "standings")
_SWITCHES = ("--json", "--csv", "--rated")
PASTED = ("join", "game", "tournament")  # we print these for others to paste, without a user name
# What may follow each command: the placeholder, and whether it is needed.
_ARGUMENTS = {
    "lobby": ("", False),
    "play": ("", False),
    "join": ("CODE", True),
    "watch": ("GAME", False),
    "tournament": ("CODE", True),
    "standings": ("CODE", True),
    "bot": ("LEVEL", True),
    "puzzle": ("", False),
    "resume": ("CODE", True),
    "help": ("", False),
    "games": ("", False),
    "leaderboard": ("", False),
    "record": ("GAME", True),
    "game": ("GAME", True),
    "mine": ("", False),
    "profile": ("NAME", False),
    "challenge": ("NAME", False),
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
    days: int = 0
    rated: bool = False
    best_of: int = 1
    csv: bool = False


def parse_request(line: str) -> Request:
    if len(line) > LONGEST_COMMAND:
        raise UsageError("A command has at most {count} characters.", count=LONGEST_COMMAND)
    words = re.sub("(--lang|--days|--best-of)=", r"\1 ", line.lower()).split()
    language, days = _take_value(words, "--lang"), _take_value(words, "--days")
    best_of = _take_value(words, "--best-of")
    if language is not None and language not in LANGUAGES:
        raise UsageError("After --lang, give one of: {options}.", options=", ".join(LANGUAGES))
    json, csv, rated = (switch in words for switch in _SWITCHES)
    words = [word for word in words if word not in _SWITCHES]
    mode = words.pop(0) if words[:1] in (["text"], ["api"]) else ""
    command, *rest = words or ["lobby"]
    if command not in (("lobby", "resume") if mode == "api" else _ARGUMENTS):
        raise UsageError(
            "{text} is not a command of this game server. For the list, use the command: help", text=quoted(command)
        )
    placeholder, needed = _ARGUMENTS[command]
    if placeholder == "NAME" and rest and not any(word.startswith("--") for word in rest):
        rest = [" ".join(rest).strip("'\"")]  # a name may have spaces, and ssh passes on any quotes round it
    if csv and (json or command != "standings"):
        raise UsageError("The command is written: {usage}", usage="standings CODE [--json | --csv]")
    if command == "challenge":
        has_terms = days in [*map(str, SLOW_DAYS)] and best_of in [None, *map(str, LENGTHS)]
        if not has_terms or any(word.startswith("--") for word in rest):
            usage = "challenge [NAME] --days 1|3|7 [--rated] [--best-of 3|5]"
            raise UsageError("The command is written: {usage}", usage=usage)
    elif (
        not needed <= len(rest) <= bool(placeholder)
        or (json and command not in _WITH_JSON)
        or rated
        or (days, best_of) != (None, None)
    ):
        raise UsageError("The command is written: {usage}", usage=f"{command} {placeholder}".strip())
    argument = "".join(rest)
    if command == "bot" and not (argument := next((level for level in LEVELS if means(argument, level)), "")):
        raise UsageError("The bot's level is one of: {options}.", options=", ".join(LEVELS))
    terms = int(days or 0), rated, int(best_of or 1)
    return Request(command, argument, mode == "text", mode == "api", json, language, *terms, csv)


def _take_value(words: list[str], option: str) -> str | None:
    """Removes the option and its value from `words`."""
    if option not in words:
        return None
    at = words.index(option)
    value = "".join(words[at + 1 : at + 2])
    del words[at : at + 2]
    return value
