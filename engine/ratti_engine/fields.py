"""Checked reading of data from outside. Every error names the place and the cause."""

import codecs
import json
import re
from collections.abc import Iterable, Mapping, Sequence
from enum import StrEnum
from pathlib import Path
from typing import Any, TypeVar

from .cards import Card, Cards
from .errors import InvalidData, quoted

DEEPEST_JSON = 16
Choice = TypeVar("Choice", bound=StrEnum)


def read_text(path: Path, most_bytes: int) -> str:
    """Reads a file's text, in whichever encoding and line endings an editor saved it."""
    try:
        with path.open("rb") as file:
            data = file.read(most_bytes + 1)
    except OSError as error:
        raise InvalidData("The file cannot be read: {cause}.", cause=error.strerror) from error
    if len(data) > most_bytes:
        raise InvalidData("The file is larger than the limit of {size} kB.", size=most_bytes // 1000)
    try:
        text = data.decode(json.detect_encoding(data))  # tells UTF-8, 16 and 32 apart, with or without a BOM
    except UnicodeDecodeError:
        text = data.removeprefix(codecs.BOM_UTF8).decode("cp1252", errors="replace")
    return re.sub(r"\r+\n?", "\n", text).lstrip("\ufeff").rstrip("\x1a")


def parse_json(text: str) -> Any:
    depth = 0
    for token in re.finditer(r'"(?:[^"\\]++|\\.?)*+"?|[][{}]', text, re.DOTALL):
        depth += {"[": 1, "{": 1, "]": -1, "}": -1}.get(token[0], 0)
        if depth > DEEPEST_JSON:
            raise InvalidData("The JSON nests deeper than {depth} levels.", depth=DEEPEST_JSON)
    try:
        return json.loads(text)
    except ValueError as error:
        raise InvalidData("This is not valid JSON: {cause}.", cause=str(error)[:80]) from error


def check_version(value: object, newest: int) -> None:
    if integer(value, "version", 1, 10**6) > newest:
        raise InvalidData("It is in format {version}, from a newer release. Upgrade to open it.", version=value)


def mapping(value: object, place: str, required: Iterable[str] = ()) -> Mapping[str, Any]:
    if not isinstance(value, Mapping):
        raise InvalidData("{place} must hold named values, not {value}.", place=place, value=quoted(value))
    for key in required:
        if key not in value:
            raise InvalidData("{place} lacks {key}.", place=place, key=quoted(key))
    return value


def sequence(value: object, place: str, fewest: int, most: int) -> Sequence[Any]:
    if not isinstance(value, list | tuple):
        raise InvalidData("{place} must be a list, not {value}.", place=place, value=quoted(value))
    if not fewest <= len(value) <= most:
        wanted = str(most) if fewest == most else f"{fewest}-{most}"
        raise InvalidData(
            "{place} must have {wanted} items, not {count}.", place=place, wanted=wanted, count=len(value)
        )
    return value


def integer(value: object, place: str, low: int, high: int) -> int:
    if type(value) is not int or not low <= value <= high:
        raise InvalidData(
            "{place} must be a whole number from {low} to {high}, not {value}.",
            place=place,
            low=low,
            high=high,
            value=quoted(value),
        )
    return value


def seat(value: object, place: str) -> int | None:
    return None if value is None else integer(value, place, 0, 1)


def flag(value: object, place: str) -> bool:
    if not isinstance(value, bool):
        raise InvalidData("{place} must be true or false, not {value}.", place=place, value=quoted(value))
    return value


def text(value: object, place: str, longest: int) -> str:
    if not isinstance(value, str) or len(value) > longest:
        raise InvalidData("{place} must be text of at most {count} characters.", place=place, count=longest)
    return value


def one_of(value: object, place: str, options: Iterable[str]) -> str:
    known = list(options)
    if not isinstance(value, str) or value.strip().lower() not in known:
        raise InvalidData(
            "{place} must be one of {options}, not {value}.", place=place, options=", ".join(known), value=quoted(value)
        )
    return value.strip().lower()


def choice(value: object, place: str, options: type[Choice]) -> Choice:
    return options(one_of(value, place, options))


def cards(value: object, place: str, most: int) -> Cards:
    listed = sequence(value, place, 0, most)
    for item in listed:
        if not isinstance(item, str) or item.upper() not in Card.__members__:
            raise InvalidData("{place} holds {value}, which is not a card.", place=place, value=quoted(item))
    return tuple(Card(item.upper()) for item in listed)
