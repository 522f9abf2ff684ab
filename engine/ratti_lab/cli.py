"""The `ratti-lab` command."""

import argparse
import json
import sys
from collections.abc import Sequence
from concurrent.futures import BrokenExecutor, Executor
from pathlib import Path

from ratti_engine import InvalidData
from ratti_engine.bots import use_one_core
from ratti_engine.bots.loading import BOT_HELP, bot_option
from ratti_engine.deck_file import standard_deck, standard_deck_text
from ratti_engine.options import Parser, deck_option, program, whole_number
from ratti_engine.puzzles.puzzle import read_puzzles
from ratti_engine.puzzles.shipped import shipped_puzzles
from ratti_values.settings import LANGUAGES

from . import reports
from .connect.command import add_options, connect
from .faults import FaultLog, faults_lines
from .games import Run
from .lost_games import LostGames
from .mining import mine, open_file
from .pool import all_cores, worker_pool
from .progress import showing_progress
from .rating import MOST_GAMES, rate, rating_text
from .review import GameReport

TRAINING_GAMES = 300_000
WORKER_DIED = (
    "A worker process died, so the run has no result. A bot may have crashed Python or ended its process, "
    "or the system may have run out of memory."
)


class _NoFigures(Exception):
    """No game of a simulation was played to its end."""


def _parser() -> Parser:
    parser = Parser(
        prog="ratti-lab",
        description="Measure decks and bots, review a game, find puzzles, and train the value network.",
    )
    parser.add_version()
    commands = parser.add_subparsers(dest="command", required=True)
    simulate = commands.add_parser("simulate", help="report how a deck plays, or compare two")
    simulate.add_argument("--deck", type=deck_option, action="append", metavar="FILE", help="give it twice to compare")
    simulate.add_argument(
        "--bot", type=bot_option, default="hard", help=f"plays both seats (default: hard): {BOT_HELP}"
    )
    match = commands.add_parser("match", help="play two bots against each other")
    match.add_argument("bots", nargs=2, type=bot_option, metavar="BOT", help=BOT_HELP)
    match.add_argument("--both-seats", action="store_true", help="play each deal twice; --games counts both games")
    match.add_argument("--keep-lost", type=Path, metavar="DIR", help="keep the records of the first bot's lost games")
    rate = commands.add_parser("rate", help="find a bot's place on the ladder")
    rate.add_argument("bot", type=bot_option, metavar="BOT", help=BOT_HELP)
    rate.add_argument(
        "--games", type=whole_number(1, 10**7), metavar="N", help="default: as many as it takes, mostly 50 to 90"
    )
    mine = commands.add_parser("mine", help="find puzzles in games between bots")
    mine.add_argument(
        "--output",
        type=Path,
        default=Path("puzzles.json"),
        metavar="FILE",
        help="default: puzzles.json; if it exists, mining goes on from it",
    )
    puzzles = commands.add_parser("puzzles", help="sum up the shipped puzzles, or those in a file")
    puzzles.add_argument("file", type=Path, nargs="?", metavar="FILE")
    puzzles.add_argument("--json", action="store_true", help="print every puzzle, as JSON")
    for command in (match, mine):
        command.add_argument("--deck", type=deck_option, default=standard_deck(), metavar="FILE")
    train = commands.add_parser("train", help="make the value network's weights by self-play")
    train.add_argument("--output", type=Path, default=Path("weights.npz"), metavar="FILE", help="default: weights.npz")
    for command, games in ((simulate, 1000), (match, 1000), (mine, 1000), (train, TRAINING_GAMES)):
        command.add_argument(
            "--games", type=whole_number(1, 10**7), default=games, metavar="N", help=f"default: {games}"
        )
    for command in (simulate, match, rate, mine, train):
        command.add_argument("--seed", type=whole_number(0, 2**63), default=1, metavar="N", help="default: 1")
        command.add_argument("--jobs", type=whole_number(1, 256), default=all_cores(), metavar="N", help="processes")
    for command in (simulate, match, rate):
        command.add_argument("--json", action="store_true", help="print the figures as JSON")
    review = commands.add_parser("review", help="judge every move of a finished game, and say why each mistake was one")
    review.add_argument("file", type=Path, metavar="RECORD")
    review.add_argument("--json", action="store_true", help="print every move, as JSON")
    review.add_argument("--lang", type=str.lower, choices=LANGUAGES, default="en", help="default: en")
    add_options(commands.add_parser("connect", help="play a bot on a server, through your own ssh"))
    commands.add_parser("deck", help="print the standard deck, as a file to start from")
    return parser


@program
def main(argv: Sequence[str] | None = None) -> int:
    use_one_core()  # before a bot's name can load NumPy
    parser = _parser()
    options, extra = parser.parse_known_args(argv)
    if extra:
        lacks_dashes = options.command == "connect" and "--" not in (sys.argv if argv is None else argv)
        hint = "; put -- before the ssh command" if lacks_dashes else ""
        parser.error(f"unrecognized arguments: {' '.join(extra)}{hint}")
    if options.command == "match" and options.both_seats and options.games % 2:
        parser.error(f"--both-seats plays each deal twice, so --games must be even, not {options.games}")
    if options.command == "deck":
        print(standard_deck_text(), end="")
        return 0
    if options.command == "connect":
        return connect(parser, options)
    try:
        if options.command == "puzzles":
            _list_puzzles(options)
        elif options.command == "review":
            report = GameReport(options.file, options.lang)
            print(json.dumps(report.as_json()) if options.json else report.as_text())
        else:
            with worker_pool(options.jobs) as pool:
                runs = {"simulate": _simulate, "match": _match, "rate": _rate, "train": _train, "mine": _mine}
                runs[options.command](pool, options)
    except BrokenPipeError:
        raise
    except BrokenExecutor:
        print(f"ratti-lab: {WORKER_DIED}", file=sys.stderr)
        return 1
    except (InvalidData, OSError, _NoFigures) as error:
        print(f"ratti-lab: {error}", file=sys.stderr)
        return 1
    return 0


def _simulate(pool: Executor, options: argparse.Namespace) -> None:
    figures = []
    for deck in options.deck or [standard_deck()]:
        run, games, faults = Run((options.bot, options.bot), deck, options.seed), [], FaultLog()
        with showing_progress(options.games) as progress:
            for game in run.games(pool, options.games):
                faults.note(run, game)
                if not game.forfeit:
                    games.append(game.tally)
                progress(game.number + 1)
        if not games:
            details = "\n".join(faults_lines(faults.as_json()))
            raise _NoFigures(
                f"Every game with the deck {deck.name} ended in a fault, so there are no figures.\n{details}"
            )
        figures.append(reports.deck_report(deck, games, faults))
    print(json.dumps({"bot": options.bot.name, "decks": figures}) if options.json else reports.decks_text(figures))


def _match(pool: Executor, options: argparse.Namespace) -> None:
    run = Run(tuple(options.bots), options.deck, options.seed, options.both_seats, bool(options.keep_lost))
    lost = LostGames(options.keep_lost, run) if options.keep_lost else None
    games, faults = [], FaultLog()
    with showing_progress(options.games) as progress:
        for game in run.games(pool, options.games):
            faults.note(run, game)
            if lost:
                lost.note(game)
            games.append(game.tally)
            progress(len(games))
    figures = reports.match_report(run, games, faults)
    print(json.dumps(figures) if options.json else reports.match_text(figures))
    for index, bot in enumerate(run.bots):  # not a result: it differs from run to run
        slowest = max(game.slowest_moves[index] for game in games)
        print(f"{bot.name}: slowest move {slowest * 1000:.0f} ms of processor time", file=sys.stderr)
    if lost:
        print(f"Lost games kept in {options.keep_lost}: {lost.count}", file=sys.stderr)


def _rate(pool: Executor, options: argparse.Namespace) -> None:
    with showing_progress(options.games or MOST_GAMES) as progress:
        report = rate(pool, options.bot, options.seed, options.games, progress)
        progress.end_early(report["games"])
    print(json.dumps(report) if options.json else rating_text(report))


def _train(pool: Executor, options: argparse.Namespace) -> None:
    from .training import train  # after `use_one_core`, which NumPy reads as it loads

    options.output.parent.mkdir(parents=True, exist_ok=True)
    with showing_progress(options.games) as progress:
        train(pool, options.seed, options.games, options.output, progress)
    print(f"Wrote {options.output}")


def _mine(pool: Executor, options: argparse.Namespace) -> None:
    found = open_file(options.output, options.deck, options.seed)
    with showing_progress(max(options.games, found.games), found.games) as progress:
        found = mine(pool, found, options.games, options.output, progress)
    print(f"{options.output} has {len(found.puzzles)} puzzles, from {found.games} games")


def _list_puzzles(options: argparse.Namespace) -> None:
    puzzles = read_puzzles(options.file).puzzles if options.file else shipped_puzzles()
    print(json.dumps([puzzle.as_json() for puzzle in puzzles]) if options.json else reports.puzzles_text(puzzles))
