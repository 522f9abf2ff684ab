"""The commands that may follow `ssh HOST`. One table gives their parsing, their effect, the help and the refusals."""

import re
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, field

from ratti_engine.bots import LEVELS
from ratti_engine.errors import Refusal, quoted
from ratti_engine.series import LENGTHS
from ratti_tui.i18n import N_
from ratti_tui.text.commands import means
from ratti_tui.words.addresses import way_lines
from ratti_values.addresses import WayIn
from ratti_values.settings import LANGUAGES
from ratti_values.terms import SLOW_DAYS, Terms, slow_clock

from . import listings, routes
from .listings import Inquiry, Printed
from .nudges import nudges

LONGEST_COMMAND = 200
_SWITCHES = ("--json", "--csv", "--rated", "--help")
_WITH_A_VALUE = ("--lang", "--days", "--best-of")


class UsageError(Refusal):
    code = "usage"


@dataclass(frozen=True)
class SSHCommand:
    """A command either prints something and exits, or enters the lobby and opens a flow."""

    form: str  # its word, and then its argument: in brackets if that may be left out
    meaning: str
    options: str = ""  # besides --lang and --help, which all take
    prints: Callable[[Inquiry], Awaitable[Printed]] | None = None
    opens: routes.Route = routes.to_lobby
    pasted: bool = False  # we print it for others to paste, without a user name
    is_personal: bool = False  # it prints for one account, so the user name matters as well as the key

    @property
    def word(self) -> str:
        return self.form.partition(" ")[0]

    @property
    def usage(self) -> str:
        return f"{self.form} {self.options}".strip()

    def misused(self) -> UsageError:
        return UsageError("The command is written: {usage}", usage=self.usage)


def _way_to_write(inquiry: Inquiry, usage: str, form: str) -> WayIn:
    """Returns a command's pattern for each door. The URL's leaves the options out."""
    return inquiry.way_in(usage)._replace(url=inquiry.way_in(form).url)


async def _help(inquiry: Inquiry) -> Printed:
    _ = inquiry.words
    if inquiry.argument:
        command = command_named(inquiry.argument)
        return Printed([*way_lines(_, _way_to_write(inquiry, command.usage, command.form)), f"  {_(command.meaning)}"])
    return Printed(
        [
            _("Ratti e Robot Rotanti, a card game by Silvio Moioli"),
            "",
            *way_lines(_, inquiry.way_in(), N_("The lobby: {line}")),
            *way_lines(_, _way_to_write(inquiry, "COMMAND [--lang en|it]", "COMMAND"), N_("A command: {line}")),
            "",
            *(f"  {command.form:<19}{_(command.meaning)}" for command in COMMANDS),
        ]
    )


COMMANDS = (
    SSHCommand("lobby", N_("the lobby, when you want to add --lang")),
    SSHCommand("play", N_("pair me with the next person"), opens=routes.to_play),
    SSHCommand("bot LEVEL", N_("play a bot: 1-8, easy, normal, hard, expert"), opens=routes.to_bot),
    SSHCommand("puzzle", N_("today's puzzle"), opens=routes.to_puzzle),
    SSHCommand("join CODE", N_("take up a challenge, or join a private table"), opens=routes.to_join, pasted=True),
    SSHCommand(
        "challenge [NAME]",
        N_("a slow game: --days 1, 3 or 7 (--rated, --best-of 3)"),
        "--days 1|3|7 [--rated] [--best-of 3|5] [--json]",
        listings.challenge,
        is_personal=True,
    ),
    SSHCommand(
        "mine", N_("list my games and challenges (also with --json)"), "[--json]", listings.mine, is_personal=True
    ),
    SSHCommand("nudges [on|off]", N_("nudges on my phone (also with --json)"), "[--json]", nudges, is_personal=True),
    SSHCommand("game GAME", N_("open one of my games"), opens=routes.to_game, pasted=True),
    SSHCommand("tournament CODE", N_("enter a tournament, or return to it"), opens=routes.to_tournament, pasted=True),
    SSHCommand(
        "standings CODE",
        N_("its standings and games (also with --json or --csv)"),
        "[--json | --csv]",
        listings.standings,
    ),
    SSHCommand("watch [GAME|CODE]", N_("a wall for the lobby, one game, or a tournament"), opens=routes.to_watch),
    SSHCommand("resume CODE", N_("return to a guest's game or tournament")),
    SSHCommand("invite CODE", N_("take up an invitation, or link this key")),
    SSHCommand("text [COMMAND]", N_("the same in sentences, for screen readers")),
    SSHCommand("games", N_("list the running games (also with --json)"), "[--json]", listings.games),
    SSHCommand("leaderboard", N_("list the best players (also with --json)"), "[--json]", listings.leaderboard),
    SSHCommand(
        "season [NAME]", N_("a season's table (also with --json or --csv)"), "[--json | --csv]", listings.season
    ),
    SSHCommand("profile [NAME]", N_("a player's rating and games (also with --json)"), "[--json]", listings.profile),
    SSHCommand("record GAME", N_("print a finished game, for ratti-tui replay"), "[--json]", listings.record),
    SSHCommand("api [resume CODE]", N_("JSON lines, for programs")),
    SSHCommand("help [COMMAND]", N_("this list, or how one command is written"), prints=_help),
)
_PREFIXES = ("text", "api")  # these say how the command after them is served


@dataclass(frozen=True)
class CommandLine:
    """A command as somebody has typed it."""

    command: SSHCommand = COMMANDS[0]
    argument: str = ""
    text: bool = False
    api: bool = False
    language: str | None = None
    options: dict[str, str] = field(default_factory=dict)
    terms: Terms = Terms()  # noqa: RUF009


def parse_command_line(line: str, more: Sequence[SSHCommand] = ()) -> CommandLine:
    if len(line) > LONGEST_COMMAND:
        raise UsageError("A command has at most {count} characters.", count=LONGEST_COMMAND)
    words, options = _split(line)
    language = options.pop("--lang", None)
    if language not in (None, *LANGUAGES):
        raise UsageError("After --lang, give one of: {options}.", options=", ".join(LANGUAGES))
    prefix = words.pop(0) if words and words[0] in _PREFIXES else ""
    if "--help" in options:
        return CommandLine(command_named("help"), words[0] if words else prefix, language=language)
    command = command_named(words.pop(0) if words else "lobby", more)
    if command.word in _PREFIXES:
        raise command.misused()
    if prefix == "api" and command.word not in ("lobby", "resume"):
        raise UsageError("A program connects with api alone, and then sends its requests as JSON lines.")
    if any(option not in command.options for option in options) or {"--json", "--csv"} <= options.keys():
        raise command.misused()
    terms = _terms(command, options) if "--days" in command.options else Terms()
    return CommandLine(command, _argument(command, words), prefix == "text", prefix == "api", language, options, terms)


def command_named(word: str, more: Sequence[SSHCommand] = ()) -> SSHCommand:
    for command in (*COMMANDS, *more):
        if command.word == word:
            return command
    raise UsageError(
        "{text} is not a command of this game server. For the list, use the command: help", text=quoted(word)
    )


def _split(line: str) -> tuple[list[str], dict[str, str]]:
    """Separates the options that we know, each with its value if it takes one, from the other words."""
    words, options = [], {}
    typed = iter(re.sub(f"({'|'.join(_WITH_A_VALUE)})=", r"\1 ", line.lower()).split())
    for word in typed:
        if word in _SWITCHES + _WITH_A_VALUE:
            options[word] = next(typed, "") if word in _WITH_A_VALUE else ""
        else:
            words.append(word)
    return words, options


def _argument(command: SSHCommand, words: list[str]) -> str:
    placeholder = command.form.partition(" ")[2]
    if command.word != "profile" and any(word.startswith("--") for word in words):  # a name may start so
        raise command.misused()
    if "NAME" in placeholder:
        return " ".join(words).strip("'\"")  # a name may have spaces, and ssh passes on any quotes round it
    fewest, most = 1 if placeholder.isalpha() else 0, 1 if placeholder else 0
    if not fewest <= len(words) <= most:
        raise command.misused()
    if placeholder == "[on|off]" and words not in ([], ["on"], ["off"]):
        raise command.misused()
    return _level(words[0]) if placeholder == "LEVEL" else "".join(words)


def _level(typed: str) -> str:
    for level in LEVELS:
        if means(typed, level):
            return level
    raise UsageError("The bot's level is one of: {options}.", options=", ".join(LEVELS))


def _terms(command: SSHCommand, options: dict[str, str]) -> Terms:
    days, best_of = options.get("--days", ""), options.get("--best-of", "1")
    if days not in map(str, SLOW_DAYS) or best_of not in map(str, LENGTHS):
        raise command.misused()
    return Terms(slow_clock(int(days)), rated="--rated" in options, best_of=int(best_of))
