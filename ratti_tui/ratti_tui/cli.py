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
from ratti_engine.bots import LEVELS, use_one_core
from ratti_engine.deck_file import standard_deck
from ratti_engine.options import Parser, deck_option, program, whole_number
from ratti_values.settings import LANGUAGES

from .flows.replay import ReplayTable
from .flows.table import play
from .local.environment import terminal_environment
from .local.home import Home
from .local.storage import GameFolders, SettingsFile, read_record
from .local.tables import Dealer
from .ports.frontend import Frontend, Leave
from .settings import Abilities, Preferences
from .text.console import standard_console
from .text.frontend import TextFrontend


def _parser() -> Parser:
    parser = Parser(prog="ratti-tui", description="Play Ratti e Robot Rotanti in this terminal.")
    parser.add_argument(
        "--bot", type=str.lower, choices=LEVELS, metavar="LEVEL", help=f"play a bot: {', '.join(LEVELS)}"
    )
    parser.add_argument("--deck", type=deck_option, default=standard_deck(), metavar="FILE", help="use another deck")
    parser.add_argument("--seed", type=whole_number(-(2**63), 2**63), metavar="N", help="make the deal repeatable")
    parser.add_version()
    replay = parser.add_subparsers(dest="command").add_parser("replay", help="step through a recorded game")
    replay.add_argument("file", type=Path, metavar="FILE")
    for each, default in ((parser, None), (replay, argparse.SUPPRESS)):
        each.add_argument("--lang", type=str.lower, choices=LANGUAGES, default=default, help="default: from the locale")
        each.add_argument("--text", action="store_true", default=default, help="sentences, for screen readers")
    return parser


@program
def main(argv: Sequence[str] | None = None) -> int:
    options = _parser().parse_args(argv)
    use_one_core()
    settings_file = SettingsFile()
    preferences = Preferences(
        settings_file.load(), Abilities.of(terminal_environment()), language=options.lang, save=settings_file.save
    )
    _ = preferences.words
    try:
        record = read_record(options.file) if options.command == "replay" else None
    except InvalidData as error:
        print(f"ratti-tui: {_(error)}", file=sys.stderr)
        return 1

    async def flow(frontend: Frontend) -> None:
        dealer = Dealer(preferences, GameFolders(), options.deck, options.seed)
        if not frontend.visual:
            dealer.bot_pause = 0
        home = Home(frontend, dealer, settings_file)
        if record:
            await play(frontend, ReplayTable(record))
        elif options.bot:
            await home.play_bot(options.bot)
        else:
            await home.run()

    no_screen = (
        not all(stream.isatty() for stream in (sys.stdin, sys.stdout, sys.stderr)) or os.environ.get("TERM") == "dumb"
    )
    try:
        run = _run_text if options.text or no_screen or preferences.settings.text_mode else _run_screens
        status = run(preferences, flow)
    except KeyboardInterrupt:
        status = 130
    if settings_file.warning:
        print(f"ratti-tui: {_(settings_file.warning)}", file=sys.stderr)
    return status


def _run_text(preferences: Preferences, flow: Callable[[Frontend], Awaitable[None]]) -> int:
    async def run() -> None:
        with suppress(Leave):
            await flow(TextFrontend(standard_console(), preferences))

    asyncio.run(run())
    return 0


def _run_screens(preferences: Preferences, flow: Callable[[Frontend], Awaitable[None]]) -> int:
    from .app import RattiApp  # text mode starts faster without Textual

    driver = None
    if sys.platform != "win32":
        from .terminal.unix_driver import UnixDriver

        driver = partial(UnixDriver, colours=preferences.abilities.colours)
    app = RattiApp(preferences, flow, driver)
    app.run()
    return app.return_code or 0
