"""The games of one run, which outlive its connections: each one's bot, its latest state, and the results."""

import sys
from collections import Counter
from contextlib import redirect_stdout
from dataclasses import dataclass

from ratti_engine import View
from ratti_engine.bots.faults import BotFault, BotMaker, CheckedBot
from ratti_engine.bots.ladder import RUNGS
from ratti_engine.errors import RattiError
from ratti_engine.record import Record
from ratti_engine.session import Session

from .link import Message, shown

MOST_FAULTS = 3  # in a row


def note(text: str) -> None:
    """Tells the user what is going on. Only results go to the standard output."""
    print(text, file=sys.stderr, flush=True)


def _name_of(player: Message) -> str:
    name = shown(player["name"])
    return f"rung {name}" if player["kind"] == "bot" and name in RUNGS else name


@dataclass
class OnlineGame:
    id: str
    opponent: str
    bot: CheckedBot
    view: View
    seq: int
    waits: bool  # it is slow, or has no clock
    is_open: bool = True  # whether this connection is sent its states
    answered: int | None = None  # the seq of the last move that this connection sent
    choice: tuple[int, str] | None = None  # with its seq, so that a move is sent again without asking the bot again
    has_failed: bool = False

    @property
    def is_due(self) -> bool:
        return self.is_open and self.answered != self.seq and (self.has_failed or bool(self.view.legal_actions()))


class Games:
    def __init__(self, maker: BotMaker, seed: int) -> None:
        self._maker, self._next_seed = maker, seed
        self.running: dict[str, OnlineGame] = {}
        self._ended: set[str] = set()
        self._results: Counter[str] = Counter()
        self.faults = self.faults_in_a_row = 0

    @property
    def played(self) -> int:
        """The number of games that have ended, apart from void ones."""
        return self._results.total() - self._results["void"]

    def update(self, state: Message) -> None:
        game_id, view = str(state["game"]), View.from_json(state["view"])
        if game := self.running.get(game_id):
            game.view, game.seq, game.is_open = view, state["seq"], True
        elif game_id not in self._ended:
            opponent, bot = _name_of(state["players"][1 - state["seat"]]), CheckedBot(self._maker, self._next_seed)
            self.running[game_id] = OnlineGame(game_id, opponent, bot, view, state["seq"], state.get("waits", False))
            self._next_seed += 1
            if not view.is_over:
                note(f"Playing {opponent} in game {shown(game_id)}.")

    def action(self, game: OnlineGame) -> str | None:
        """Returns the bot's move, or None if it has failed and must resign."""
        if not game.has_failed and (game.choice is None or game.choice[0] != game.seq):
            try:
                with redirect_stdout(sys.stderr):
                    game.choice = game.seq, str(game.bot.choose(game.view))
            except BotFault as fault:
                game.has_failed = True
                self.faults += 1
                self.faults_in_a_row += 1
                note(f"Resigning game {shown(game.id)}, in which the bot had seed {game.bot.seed}. {fault.report()}")
        return game.choice[1] if game.choice and not game.has_failed else None

    def finish(self, game_id: str, winner: int | None, reason: object) -> None:
        if game := self.running.get(game_id):
            if winner is not None:
                result = "won" if winner == game.view.seat else "lost"
            else:
                result = "lost" if game.has_failed else "void" if reason == "void" else "tied"
            self._count(game, result, "the bot failed" if game.has_failed else shown(reason))

    def finish_from(self, record: str, game: OnlineGame) -> None:
        """Counts a game that can no longer be opened, by its record if there is one."""
        try:
            ended = Session(Record.loads(record)).match.game
        except RattiError:
            self._count(game, "unknown", "the server has no record of it")
        else:
            self.finish(game.id, ended.winner, ended.reason)

    def _count(self, game: OnlineGame, result: str, reason: str) -> None:
        del self.running[game.id]
        self._ended.add(game.id)
        self._results[result] += 1
        if game.choice and not game.has_failed:
            self.faults_in_a_row = 0
        why = "" if reason == result else f" ({reason})"
        print(f"Game {shown(game.id)} against {game.opponent}: {result}{why}", flush=True)

    def total(self) -> str:
        counts = self._results + Counter(unfinished=len(self.running))
        kinds = ["won", "lost", "tied", *(kind for kind in ("void", "unknown", "unfinished") if counts[kind])]
        return "Total: " + ", ".join(f"{counts[kind]} {kind}" for kind in kinds)
