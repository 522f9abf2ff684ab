"""The operator's commands for tournaments: whatever a host may do."""

import argparse

from ratti_engine import fields
from ratti_engine.text import clean_name
from ratti_tui.i18n import translator
from ratti_tui.words.tournaments import report_lines, title
from ratti_values.tournaments import CORRECTIONS, Outcome, Stage

from ..config import Config, StartupError, Timing
from ..store.tournaments import bouts, tournaments
from ..store.transaction import Transaction
from ..tournaments import hosting, reading, state

CHANGES = (
    "start-tournament",
    "hold-round",
    "start-round",
    "send-line",
    "add-round",
    "remove-player",
    "remove-absent",
    "correct",
    "end-tournament",
)


def unfinished(transaction: Transaction) -> list[str]:
    rows = [("CODE", "STAGE", "FORMAT", "HOST", "NAME")]
    for row in tournaments.unfinished(transaction):
        rows.append((row.code, row.stage, row.format, row.host_name, title(translator("en"), row.name, row.format)))
    return ["{:<10}{:<9}{:<8}{:<18}{}".format(*row) for row in rows]


def report(transaction: Transaction, code: str, timing: Timing) -> list[str]:
    return report_lines(translator("en"), reading.read(transaction, code, timing).tournament)


def change(transaction: Transaction, options: argparse.Namespace, config: Config) -> str:
    code = options.code
    match options.command:
        case "start-tournament":
            if state.find(transaction, code).stage is Stage.RUNNING:
                raise StartupError("That tournament has already started.")
            hosting.start(transaction, None, code)
            return "Started the tournament"
        case "hold-round":
            hosting.hold(transaction, None, code)
            return "The next round is held until: start-round"
        case "start-round":
            hosting.start_round(transaction, None, code)
            if bouts.undecided(transaction, state.find(transaction, code).code):
                return "The next round will follow the one that is being played"
            return "The next round starts now"
        case "send-line":
            hosting.send_line(transaction, None, code, options.text)
            return "Sent the line" if state.find(transaction, code).host_line else "Took the line down"
        case "add-round":
            hosting.add_round(transaction, None, code, config)
            return f"It now has {state.find(transaction, code).rounds} rounds"
        case "remove-player":
            hosting.remove(transaction, None, code, options.name)
            return f"Removed {clean_name(options.name)}"
        case "remove-absent":
            return f"Absent entrants removed: {hosting.remove_absent(transaction, None, code)}"
        case "correct":
            result = Outcome(fields.one_of(options.result.lower(), "RESULT", CORRECTIONS))
            hosting.correct(transaction, None, code, options.game, result)
            return f"In the standings, that game's result is now: {result}"
        case "end-tournament":
            hosting.end(transaction, None, code)
            return "Ended the tournament"
    raise AssertionError(options.command)
