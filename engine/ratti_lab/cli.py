"""The `ratti-lab` command."""

import argparse
import json
import sys
import time
from collections.abc import Sequence
from concurrent.futures import Executor
from pathlib import Path

from ratti_engine import InvalidData
from ratti_engine.bots import LEVELS, use_one_core
from ratti_engine.deck_file import standard_deck, standard_deck_text
from ratti_engine.options import Parser, deck_option, program, whole_number

from . import reports
from .games import play_games
from .pool import all_cores, worker_pool

TRAINING_GAMES = 300_000


def _parser() -> Parser:
    parser = Parser(prog="ratti-lab", description="Measure decks and bots, and train the value network.")
    parser.add_version()
    commands = parser.add_subparsers(dest="command", required=True)
    simulate = commands.add_parser("simulate", help="report how a deck plays, or compare two")
    simulate.add_argument("--deck", type=deck_option, action="append", metavar="FILE", help="give it twice to compare")
    simulate.add_argument("--bot", choices=LEVELS, default="hard", help="plays both seats (default: hard)")
    match = commands.add_parser("match", help="play two bots against each other")
    match.add_argument("levels", nargs=2, choices=LEVELS, metavar="LEVEL", help=", ".join(LEVELS))
    match.add_argument("--deck", type=deck_option, default=standard_deck(), metavar="FILE")
    train = commands.add_parser("train", help="make the value network's weights by self-play")
    train.add_argument("--output", type=Path, default=Path("weights.npz"), metavar="FILE", help="default: weights.npz")
    for command, games in ((simulate, 1000), (match, 1000), (train, TRAINING_GAMES)):
        command.add_argument(
            "--games", type=whole_number(1, 10**7), default=games, metavar="N", help=f"default: {games}"
        )
        command.add_argument("--seed", type=whole_number(0, 2**63), default=1, metavar="N", help="default: 1")
        command.add_argument("--jobs", type=whole_number(1, 256), default=all_cores(), metavar="N", help="processes")
    for command in (simulate, match):
        command.add_argument("--json", action="store_true", help="print the figures as JSON")
    commands.add_parser("deck", help="print the standard deck, as a file to start from")
    return parser


@program
def main(argv: Sequence[str] | None = None) -> int:
    options = _parser().parse_args(argv)
    if options.command == "deck":
        print(standard_deck_text(), end="")
        return 0
    use_one_core()
    try:
        with worker_pool(options.jobs) as pool:
            {"simulate": _simulate, "match": _match, "train": _train}[options.command](pool, options)
    except BrokenPipeError:
        raise
    except (InvalidData, OSError) as error:
        print(f"ratti-lab: {error}", file=sys.stderr)
        return 1
    return 0


def _simulate(pool: Executor, options: argparse.Namespace) -> None:
    figures = []
    for deck in options.deck or [standard_deck()]:
        games = play_games(pool, (options.bot,) * 2, deck, options.seed, options.games, _Progress(options.games))
        figures.append(reports.deck_report(deck, games))
    print(json.dumps({"bot": options.bot, "decks": figures}) if options.json else reports.decks_text(figures))


def _match(pool: Executor, options: argparse.Namespace) -> None:
    levels = tuple(options.levels)
    games = play_games(pool, levels, options.deck, options.seed, options.games, _Progress(options.games))
    figures = reports.match_report(levels, games)
    print(json.dumps(figures) if options.json else reports.match_text(figures))
    for index, level in enumerate(levels):  # not a result: it differs from run to run
        slowest = max(game.slowest_moves[index] for game in games)
        print(f"{level}: slowest move {slowest * 1000:.0f} ms of processor time", file=sys.stderr)


def _train(pool: Executor, options: argparse.Namespace) -> None:
    from .training import train  # after `use_one_core`, which NumPy reads as it loads

    options.output.parent.mkdir(parents=True, exist_ok=True)
    progress = _Progress(options.games)
    train(pool, options.seed, options.games, options.output, progress)
    print(f"Wrote {options.output}")


class _Progress:
    """One live line on a terminal, and a line now and then in a log."""

    def __init__(self, total: int) -> None:
        self._total = total
        self._started = self._shown = time.monotonic()

    def __call__(self, done: int, wins: float | None = None) -> None:
        now, live = time.monotonic(), sys.stderr.isatty()
        lasting = done == self._total or wins is not None
        if lasting or now - self._shown > (0.2 if live else 10):
            self._shown = now
            line = f"{done}/{self._total} games, {now - self._started:.0f} s"
            line += "" if wins is None else f"; checkpoint saved, beats normal {wins:.0%}"
            print(line, end="\r" if live and not lasting else "\n", file=sys.stderr, flush=True)
