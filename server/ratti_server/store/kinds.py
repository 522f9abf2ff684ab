"""The types of columns: words that have a fixed set of values, and a game's terms."""

import json
from dataclasses import asdict
from enum import Enum, IntEnum, StrEnum
from typing import Any

from sqlalchemy import Dialect, Integer, Text, TypeDecorator

from ratti_engine.record import TimeControl
from ratti_values.terms import Terms


class Status(StrEnum):
    RUNNING = "running"  # someone is at its table, and the lobby lists it
    DESERTED = "deserted"  # a live game that both players have left
    KEPT = "kept"  # a bot game that its player has left
    WAITING = "waiting"  # a slow game, or one without a clock that both have left
    OVER = "over"
    VOID = "void"


class Absence(StrEnum):
    """What it means to be away from a game's table. The game's `absence_ms` says for how long."""

    FORFEITS = "forfeits"  # whoever is away so long loses
    PAUSES = "pauses"  # the game is put aside, and closed when it has been left so long
    IS_FREE = "is_free"  # without a clock, the game is closed when nobody has moved for so long


class Dismissal(StrEnum):
    """Why a visitor must leave. The protocol sends these as error codes."""

    KICKED = "kicked"
    BANNED = "banned"
    MEMBERSHIP_ENDED = "membership_ended"
    REPLACED = "replaced"
    DISPLACED = "displaced"
    DELETED = "deleted"
    KEY_REMOVED = "key_removed"
    GONE = "gone"
    INTERNAL = "internal"


class Occasion(StrEnum):
    """What an item of the outbox tells. The first four are nudges, and the others go to the club's chat."""

    DEADLINE = "deadline"
    START = "start"  # of a tournament
    MOVE = "move"
    CHALLENGE = "challenge"
    TOURNAMENT = "tournament"  # a public one has been made
    WINNER = "winner"
    POSTED = "posted"  # a challenge to anyone


class _ByValue(TypeDecorator[Any]):
    def __init__(self, kind: type[Enum]) -> None:
        super().__init__()
        self.kind = kind

    def process_bind_param(self, value: Enum | None, dialect: Dialect) -> object:
        return None if value is None else value.value

    def process_result_value(self, value: object, dialect: Dialect) -> Enum | None:
        return None if value is None else self.kind(value)


class _Word(_ByValue):
    impl, cache_ok = Text, True


class _Number(_ByValue):
    impl, cache_ok = Integer, True


class StoredTerms(TypeDecorator[Terms]):
    """A column that holds `Terms` whole, as JSON. A term that an older row lacks has its default."""

    impl, cache_ok = Text, True

    def process_bind_param(self, value: Terms | None, dialect: Dialect) -> str | None:
        return json.dumps(asdict(value), separators=(",", ":")) if value else None

    def process_result_value(self, value: Any, dialect: Dialect) -> Terms:
        terms = json.loads(value)
        return Terms(**terms | {"clock": terms["clock"] and TimeControl(**terms["clock"])})


def stored(kind: type[StrEnum] | type[IntEnum]) -> TypeDecorator[Any]:
    """Makes a column's type: plain text or a plain number in the database, and a member of `kind` in Python."""
    return _Word(kind) if issubclass(kind, StrEnum) else _Number(kind)
