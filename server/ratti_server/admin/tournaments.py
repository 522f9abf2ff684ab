"""The operator's commands for tournaments: whatever a host may do."""

import argparse

from ratti_engine import fields
from ratti_engine.text import clean_name
from ratti_tui.i18n import translator
from ratti_tui.words.tournaments import report_lines, title
from ratti_values.tournaments import CORRECTIONS, Outcome, Stage

from ..config import Config, StartupError
from ..store.tournaments import bouts, tournaments
from ..store.transaction import Transaction
from ..tournaments import hosting, reading, state
from .handlers import Handler


def unfinished(transaction: Transaction, options: argparse.Namespace, config: Config) -> list[str]:
    rows = [("CODE", "STAGE", "FORMAT", "HOST", "NAME")]
    for row in tournaments.unfinished(transaction):
        rows.append((row.code, row.stage, row.format, row.host_name, title(translator("en"), row.name, row.format)))
    return ["{:<10}{:<9}{:<8}{:<18}{}".format(*row) for row in rows]


def report(transaction: Transaction, options: argparse.Namespace, config: Config) -> list[str]:
    return report_lines(translator("en"), reading.read(transaction, options.code, config.timing).tournament)


def _start_tournament(transaction: Transaction, options: argparse.Namespace, config: Config) -> list[str]:
    if state.find(transaction, options.code).stage is Stage.RUNNING:
        raise StartupError("That tournament has already started.")
    hosting.start(transaction, None, options.code)
    return ["Started the tournament"]


def _hold_round(transaction: Transaction, options: argparse.Namespace, config: Config) -> list[str]:
    hosting.hold(transaction, None, options.code)
    return ["The next round is held until: start-round"]


def _start_round(transaction: Transaction, options: argparse.Namespace, config: Config) -> list[str]:
    hosting.start_round(transaction, None, options.code)
    if bouts.undecided(transaction, state.find(transaction, options.code).code):
        return ["The next round will follow the one that is being played"]
    return ["The next round starts now"]


def _send_line(transaction: Transaction, options: argparse.Namespace, config: Config) -> list[str]:
    hosting.send_line(transaction, None, options.code, options.text)
    return ["Sent the line" if state.find(transaction, options.code).host_line else "Took the line down"]


def _add_round(transaction: Transaction, options: argparse.Namespace, config: Config) -> list[str]:
    hosting.add_round(transaction, None, options.code, config)
    return [f"It now has {state.find(transaction, options.code).rounds} rounds"]


def _remove_player(transaction: Transaction, options: argparse.Namespace, config: Config) -> list[str]:
    hosting.remove(transaction, None, options.code, options.name)
    return [f"Removed {clean_name(options.name)}"]


def _remove_absent(transaction: Transaction, options: argparse.Namespace, config: Config) -> list[str]:
    return [f"Absent entrants removed: {hosting.remove_absent(transaction, None, options.code)}"]


def _correct(transaction: Transaction, options: argparse.Namespace, config: Config) -> list[str]:
    result = Outcome(fields.one_of(options.result.lower(), "RESULT", CORRECTIONS))
    hosting.correct(transaction, None, options.code, options.game, result)
    return [f"In the standings, that game's result is now: {result}"]


def _end_tournament(transaction: Transaction, options: argparse.Namespace, config: Config) -> list[str]:
    hosting.end(transaction, None, options.code)
    return ["Ended the tournament"]


CHANGES: dict[str, Handler] = {
    "start-tournament": _start_tournament,
    "hold-round": _hold_round,
    "start-round": _start_round,
    "send-line": _send_line,
    "add-round": _add_round,
    "remove-player": _remove_player,
    "remove-absent": _remove_absent,
    "correct": _correct,
    "end-tournament": _end_tournament,
}
