"""The options of `ratti-lab connect`, and the loop that connects again."""

import argparse
import random
import time
from collections.abc import Sequence
from contextlib import closing
from dataclasses import fields, replace

from ratti_engine.bots import LEVELS
from ratti_engine.bots.loading import BOT_HELP, bot_option
from ratti_engine.options import whole_number

from .games import Games, note
from .link import ANSWER_SECONDS, Fatal, Link, Lost
from .planner import Planner, Wishes

LOGIN_SECONDS = 150  # at first, ssh may be waiting for the user to answer a question
STEADY_SECONDS = 30  # after a connection as long as this, the back-off starts afresh
_CLASHES = {"opponent": ("challenges", "tournament", "slow"), "tournament": ("challenges", "games"), "once": ("games",)}


def add_options(parser: argparse.ArgumentParser) -> None:
    parser.usage = "%(prog)s BOT [options] -- SSH-COMMAND"
    parser.epilog = "As in: ratti-lab connect bot.py:MyBot --opponent easy -- ssh -p 2222 mybot@localhost"
    parser.add_argument("bot", type=bot_option, metavar="BOT", help=BOT_HELP)
    parser.add_argument("ssh", nargs="+", metavar="SSH-COMMAND", help="what you would type to reach the server")
    parser.add_argument(
        "--opponent", type=str.lower, choices=LEVELS, metavar="LEVEL", help="a bot of the server's (default: a person)"
    )
    parser.add_argument("--challenges", action="store_true", help="accept challenges; slow ones only with --slow")
    parser.add_argument("--tournament", metavar="CODE", help="enter it, and play until it is over")
    parser.add_argument("--slow", action="store_true", help="play all of this player's slow games")
    parser.add_argument("--once", action="store_true", help="with --slow: make the moves that are due, and exit")
    parser.add_argument(
        "--games",
        type=whole_number(1, 10**7),
        metavar="N",
        help="exit after N games (default: 1, but no limit with --challenges or --slow)",
    )
    parser.add_argument(
        "--seed", type=whole_number(0, 2**63), metavar="N", help="the bot's, plus 1 for each game (default: random)"
    )


def _wishes(parser: argparse.ArgumentParser, options: argparse.Namespace) -> Wishes:
    for one, others in _CLASHES.items():
        for other in others:
            if getattr(options, one) and getattr(options, other):
                parser.error(f"--{one} and --{other} do not go together")
    if options.once and not options.slow:
        parser.error("--once needs --slow")
    if options.tournament == "":
        parser.error("--tournament needs a code")
    wishes = Wishes(**{field.name: getattr(options, field.name) for field in fields(Wishes)})
    return replace(wishes, games=wishes.games or 1) if wishes.seeks_games else wishes


def connect(parser: argparse.ArgumentParser, options: argparse.Namespace) -> int:
    games = Games(options.bot, random.randrange(10**9) if options.seed is None else options.seed)
    caller = _Caller(options.ssh, _wishes(parser, options), games)
    try:
        caller.play()
    except Fatal as error:
        note(f"ratti-lab: {error}")
        return 1
    finally:
        if caller.has_connected:
            print(games.total(), flush=True)
    return 1 if games.faults else 0


class _Caller:
    """Makes one connection after another, until the playing is done."""

    def __init__(self, ssh: Sequence[str], wishes: Wishes, games: Games) -> None:
        self._ssh, self._wishes, self._games = ssh, wishes, games
        self.has_connected = False
        self._resume_code = ""  # a guest's
        self._back_off = wishes.back_off()

    def play(self) -> None:
        while True:
            try:
                if self._connect():
                    return
            except Lost as lost:
                if not self.has_connected:
                    raise Fatal(f"No Ratti server was reached. {lost}") from lost
                seconds = self._back_off.next()
                note(f"{lost} Connecting again in {seconds:.1f} s.")
                time.sleep(seconds)

    def _connect(self) -> bool:
        """Plays on one connection. Returns False if a guest had nothing to come back to, and must start afresh."""
        planner = Planner(self._wishes, self._games)
        with closing(Link(self._ssh, self._resume_code, planner.hear)) as link:
            try:
                link.greet(ANSWER_SECONDS if self.has_connected else LOGIN_SECONDS)
            except Fatal as error:
                if not (self._resume_code and error.code == "unknown_code"):
                    raise
                self._resume_code = ""
                return False
            self.has_connected, began = True, time.monotonic()
            self._resume_code = planner.resume_code
            try:
                planner.play(link)
            finally:
                if time.monotonic() - began > STEADY_SECONDS:
                    self._back_off.reset()
        return True
