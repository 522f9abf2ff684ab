"""The operator's commands for seasons."""

import argparse
import json
from datetime import date

from ratti_engine.errors import quoted
from ratti_engine.text import clean, fits
from ratti_tui.i18n import translator
from ratti_tui.words.seasons import report_lines, season_label
from ratti_values.seasons import LONGEST_NAME, MOST_SEASONS, Season

from ..club.people import seasons
from ..config import Config, StartupError
from ..protocol import as_csv, as_json
from ..store.names import name_key
from ..store.people import seasons as season_rows
from ..store.transaction import Transaction
from .handlers import Handler

_YEARS = range(2000, 3000)


def listing(transaction: Transaction, options: argparse.Namespace, config: Config) -> list[str]:
    known = [season_label(translator("en"), season) for season in seasons.listed(transaction)]
    return known or ["There is no season. Make one with: ratti-server add-season NAME FIRST_DAY LAST_DAY"]


def report(transaction: Transaction, options: argparse.Namespace, config: Config) -> list[str]:
    if options.json and options.csv:
        raise StartupError("Give --json or --csv, and not both.")
    shown, known = seasons.table(transaction, options.name or ""), seasons.listed(transaction)
    if options.csv:
        return as_csv.season(shown).splitlines()
    return [json.dumps(as_json.season(shown, known))] if options.json else report_lines(translator("en"), shown, known)


def add(transaction: Transaction, options: argparse.Namespace, config: Config) -> list[str]:
    """Adds a season, or gives new dates to the one with that name."""
    name = clean(options.name, LONGEST_NAME)
    if not name or name.startswith("--") or not fits(options.name, LONGEST_NAME):
        raise StartupError(f"A season's name has 1 to {LONGEST_NAME} characters, and does not start with --.")
    season = Season(name, _day(options.first_day), _day(options.last_day))
    if season.last_day < season.first_day:
        raise StartupError("The last day comes before the first.")
    others = [each for each in seasons.listed(transaction) if name_key(each.name) != name_key(name)]
    for other in others:
        if other.first_day <= season.last_day and season.first_day <= other.last_day:
            raise StartupError(f"Those days overlap another season, {season_label(translator('en'), other)}.")
    if len(others) >= MOST_SEASONS:
        raise StartupError(f"A server keeps {MOST_SEASONS} seasons. Remove one first.")
    season_rows.put(transaction, season)
    return [season_label(translator("en"), season)]


def remove(transaction: Transaction, options: argparse.Namespace, config: Config) -> list[str]:
    season = seasons.named(transaction, options.name)
    season_rows.delete(transaction, season.name)
    return [f"Removed {season_label(translator('en'), season)}. Its games are kept."]


def _day(text: str) -> date:
    try:
        day = date.fromisoformat(text.strip())
    except ValueError:
        day = date.min
    if day.year not in _YEARS:
        raise StartupError(f"{quoted(text)} is not a date. Write it as in 2027-01-31.")
    return day


CHANGES: dict[str, Handler] = {"add-season": add, "remove-season": remove}
