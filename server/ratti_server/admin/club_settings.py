"""The operator's `set`: the club's name, notice and time zone."""

import argparse
import zoneinfo

from ratti_engine.errors import quoted
from ratti_engine.text import clean, fits

from ..config import Config, StartupError
from ..store.lobby import club_settings
from ..store.transaction import Transaction
from .handlers import Handler

WIDEST = {"name": 32, "notice": 140}  # in cells


def _set(transaction: Transaction, options: argparse.Namespace, config: Config) -> list[str]:
    """Sets one of them if there is a text, and returns the lines that show them all."""
    setting, text = options.setting, options.text
    field = (setting or "").lower().replace("-", "_")
    if setting and field not in (*WIDEST, "time_zone"):
        raise StartupError(f"There is no setting {quoted(setting)}. Give name, notice or time-zone.")
    if text is not None:
        club_settings.put(transaction, field, _time_zone(text) if field == "time_zone" else _fitting(field, text))
    club = club_settings.read(transaction)
    return [f"name: {club.name or '(none)'}", f"notice: {club.notice or '(none)'}", f"time-zone: {club.time_zone}"]


def _fitting(field: str, text: str) -> str:
    if not fits(text, WIDEST[field]):
        raise StartupError(f"The {field} has room for {WIDEST[field]} characters, and was left as it is.")
    return clean(text, WIDEST[field])


def _time_zone(text: str) -> str:
    known = {name.lower(): name for name in ("", *zoneinfo.available_timezones())}
    if (typed := text.strip().lower().replace(" ", "_")) not in known:
        raise StartupError(f"{quoted(text)} is not a time zone. Give one such as Europe/Rome or UTC.")
    return known[typed]


CHANGES: dict[str, Handler] = {"set": _set}
