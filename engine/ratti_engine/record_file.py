"""Reads a record from a file."""

from pathlib import Path

from . import fields
from .errors import InvalidData
from .record import MOST_BYTES, Record
from .session import Session


def read_record(path: Path) -> Record:
    try:
        record = Record.loads(fields.read_text(path, MOST_BYTES))
        Session(record)  # replays the log, and so checks it against the rules
    except InvalidData as error:
        raise InvalidData("{place}: {cause}", place=path, cause=error) from error
    return record
