"""The operator's commands for tournaments: whatever a host may do."""

import argparse

from ratti_engine import fields
from ratti_tui.i18n import translator
from ratti_tui.words.tournaments import report_lines, title
from ratti_values.tournaments import CORRECTIONS, Outcome

from ..config import Timing
from ..store import tournaments
from ..store.transaction import Transaction
from ..tournaments import hosting, reading

CHANGES = ("start-tournament", "add-round", "remove-player", "correct", "end-tournament")


def unfinished(transaction: Transaction) -> list[str]:
    rows = [("CODE", "STAGE", "FORMAT", "HOST", "NAME")]
    for row in tournaments.unfinished(transaction):
        rows.append((row.code, row.stage, row.format, row.host_name, title(translator("en"), row.name, row.format)))
    return ["{:<10}{:<9}{:<8}{:<18}{}".format(*row) for row in rows]


def report(transaction: Transaction, code: str, timing: Timing) -> list[str]:
    return report_lines(translator("en"), reading.read(transaction, code, timing).tournament)


def change(transaction: Transaction, options: argparse.Namespace, timing: Timing) -> list[str]:
    """Answers with the tournament as it then is."""
    match options.command:
        case "start-tournament":
            hosting.start(transaction, None, options.code)
        case "add-round":
            hosting.add_round(transaction, None, options.code, timing)
        case "remove-player":
            hosting.remove(transaction, None, options.code, options.name)
        case "correct":
            result = Outcome(fields.one_of(options.result.lower(), "RESULT", CORRECTIONS))
            hosting.correct(transaction, None, options.code, options.game, result)
        case "end-tournament":
            hosting.end(transaction, None, options.code)
    return report(transaction, options.code, timing)
