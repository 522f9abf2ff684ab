"""The `ratti-tui` command."""

import argparse
import asyncio
import os
import sys
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

from ratti_engine import InvalidData
from ratti_engine.bots import use_one_core
from ratti_engine.bots.loading import BOT_HELP, bot_option
from ratti_engine.deck_file import standard_deck
from ratti_engine.options import Parser, deck_option, program, whole_number
from ratti_engine.puzzles.puzzle import read_puzzles
from ratti_engine.record_file import read_record
from ratti_values.settings import LANGUAGES

from .flows.text_mode import Flow, until_text_is_wanted
from .local.environment import terminal_environment
from .local.home import Home
from .local.own_bot import OwnBot
from .local.own_deck import OwnDeck
from .local.storage import GameFolders, SettingsFile, read_game_or_position
from .local.tables import Dealer
from .ports.dialogs import Leave
from .ports.frontend import Frontend
from .settings import Abilities, Preferences
from .text.console import standard_console
from .text.frontend import TextFrontend

Opening = Callable[[Home], Awaitable[None]]


def _parser() -> Parser:
    parser = Parser(prog="ratti-tui", description="Play Ratti e Robot Rotanti in this terminal.")
    parser.add_argument("--bot", type=bot_option, metavar="BOT", help=f"play a bot: {BOT_HELP}")
    parser.add_argument(
        "--continue", action="store_true", dest="resume", help="continue a saved game; name an own bot with --bot"
    )
    parser.add_argument("--deck", type=deck_option, metavar="FILE", help="use this deck, or: standard")
    parser.add_argument("--seed", type=whole_number(-(2**63), 2**63), metavar="N", help="make the deal repeatable")
    parser.add_version()
    commands = parser.add_subparsers(dest="command")
    replay = commands.add_parser("replay", help="step through a recorded game")
    analyse = commands.add_parser("analyse", aliases=["analyze"], help="the analysis board, on a record or a position")
    for each in (replay, analyse):
        each.add_argument("file", type=Path, metavar="FILE")
    puzzle = commands.add_parser("puzzle", help="today's puzzle, or those in a file from ratti-lab mine")
    puzzle.add_argument("file", type=Path, nargs="?", metavar="FILE")
    for each, default in ((parser, None), *((command, argparse.SUPPRESS) for command in (replay, analyse, puzzle))):
        each.add_argument("--lang", type=str.lower, choices=LANGUAGES, default=default, help="default: from the locale")
        each.add_argument("--text", action="store_true", default=default, help="sentences, for screen readers")
    return parser


def _opening(options: argparse.Namespace, own_bot: OwnBot | None) -> Opening:
    """Returns the flow to start with. Any file is read now, so that a fault in it is told in a plain line."""
    if options.command == "replay":
        return partial(Home.replay, record=read_record(options.file))
    if options.command in ("analyse", "analyze"):
        return partial(Home.analyse, source=read_game_or_position(options.file))
    if options.command == "puzzle" and options.file:
        if not (found := read_puzzles(options.file)).puzzles:
            raise InvalidData("{path} has no puzzles yet.", path=options.file)
        return lambda home: home.puzzles().from_file(found)
    if options.command == "puzzle":
        return lambda home: home.puzzles().daily()
    if options.resume:
        return Home.start_at_saves
    if own_bot:
        return partial(Home.play_own_bot, bot=own_bot)
    return partial(Home.play_bot, level=options.bot.name) if options.bot else Home.run


@program
def main(argv: Sequence[str] | None = None) -> int:
    use_one_core()  # before --bot can load NumPy
    options = _parser().parse_args(argv)
    own_bot = OwnBot(options.bot) if options.bot and not options.bot.is_level else None
    settings_file = SettingsFile()
    preferences = Preferences(
        settings_file.load(), Abilities.of(terminal_environment()), language=options.lang, save=settings_file.save
    )
    _ = preferences.words
    try:
        opening = _opening(options, own_bot)
    except InvalidData as error:
        print(f"ratti-tui: {_(error)}", file=sys.stderr)
        return 1

    dealer = Dealer(preferences, GameFolders(), options.deck or standard_deck(), options.seed, own_bot=own_bot)
    own_deck = OwnDeck(dealer)
    if not options.deck:
        own_deck.hand_to_dealer()

    def home(frontend: Frontend) -> Home:
        return Home(frontend, dealer, settings_file)

    no_screen = (
        not all(stream.isatty() for stream in (sys.stdin, sys.stdout, sys.stderr)) or os.environ.get("TERM") == "dumb"
    )
    try:
        in_text = options.text or no_screen or preferences.settings.text_mode
        status = asyncio.run((_run_text if in_text else _run_screens)(dealer, home, opening))
    except KeyboardInterrupt:
        status = 130
    for warning in filter(None, (settings_file.warning, own_deck.warning)):
        print(f"ratti-tui: {_(warning)}", file=sys.stderr)
    return status


async def _run_text(dealer: Dealer, home: Callable[[Frontend], Home], opening: Opening) -> int:
    dealer.bot_pause = 0
    with suppress(Leave):
        await opening(home(TextFrontend(standard_console(), dealer.preferences)))
    return 0


async def _run_screens(dealer: Dealer, home: Callable[[Frontend], Home], opening: Opening) -> int:
    from .app import RattiApp  # text mode starts faster without Textual

    driver, status = None, 0
    if sys.platform != "win32":
        from .terminal.unix_driver import UnixDriver

        driver = partial(UnixDriver, colours=dealer.preferences.abilities.colours)

    async def show(flow: Flow) -> None:
        nonlocal status
        app = RattiApp(dealer.preferences, flow, driver)
        with dealer.bot_output.held():
            await app.run_async()
        status = app.return_code or 0

    if wish := await until_text_is_wanted(show, lambda frontend: opening(home(frontend))):
        return await _run_text(dealer, home, partial(Home.go_on, table=wish.table) if wish.table else opening)
    return status
