"""One transaction: its statements, its time, and what it has to announce."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property
from typing import Any, NamedTuple, TypeVar

import sqlalchemy as sa

LONGEST_BEAT_MS = 3000  # a longer silence is downtime
Row = TypeVar("Row", bound=tuple[Any, ...])


class Subject(StrEnum):
    MOVE = "move"  # a game's log has grown
    TABLE = "table"  # a game's seats, watchers or result
    PLAYER = "player"  # a player's connections, games, challenges or news
    LOBBY = "lobby"
    QUEUE = "queue"
    TALK = "talk"
    TOURNAMENT = "tournament"


class Topic(NamedTuple):
    subject: Subject
    key: str = ""  # a game's id, a player's, or a tournament's code


class Instant(NamedTuple):
    uptime: int
    utc: int


@dataclass
class Transaction:
    connection: sa.Connection
    clock_query: sa.Select[int, int, int]
    topics: set[Topic] = field(default_factory=set)
    after_commit: list[Callable[[], None]] = field(default_factory=list)

    @cached_property
    def instant(self) -> Instant:
        """The database's clock. It is read when first needed, and then stands still."""
        return self._read_clock(self.clock_query)

    @property
    def now(self) -> int:
        """The uptime, in milliseconds."""
        return self.instant.uptime

    @property
    def utc(self) -> int:
        return self.instant.utc

    def lock_lobby(self) -> None:
        """Takes the lock on which changes to visitors, seats and challenges take turns. Moves do not need it."""
        self.instant = self._read_clock(self.clock_query.with_for_update())

    def read_clock_again(self) -> None:
        """Brings the time up to date, after a wait for a lock."""
        self.instant = self._read_clock(self.clock_query)

    def _read_clock(self, query: sa.Select[int, int, int]) -> Instant:
        uptime, beat_utc, utc = self.connection.execute(query).one()
        elapsed = utc - beat_utc
        return Instant(uptime + (elapsed if 0 <= elapsed <= LONGEST_BEAT_MS else 0), utc)

    def announce(self, subject: Subject, key: str | None = "") -> None:
        """Notes a topic to announce after the commit. A key of None (a bot, a deleted account) is ignored."""
        if key is not None:
            self.topics.add(Topic(subject, key))

    def run(self, statement: sa.Executable, parameters: Any = None) -> sa.CursorResult[*tuple[Any, ...]]:
        return self.connection.execute(statement, parameters)

    def rows(self, kind: Callable[..., Row], query: sa.Executable, **parameters: object) -> list[Row]:
        return [kind(*row) for row in self.run(query, parameters).all()]

    def row(self, kind: Callable[..., Row], query: sa.Executable, **parameters: object) -> Row | None:
        return next(iter(self.rows(kind, query, **parameters)), None)

    def texts(self, query: sa.Executable, **parameters: object) -> list[str]:
        return list(self.run(query, parameters).scalars().all())

    def count(self, query: sa.Executable, **parameters: object) -> int:
        return int(self.run(query, parameters).scalar_one())


def columns(table: sa.Table, names: Iterable[str]) -> list[sa.Column[Any]]:
    return [table.c[name] for name in names]


def one_of(column: sa.Column[Any], name: str) -> sa.ColumnElement[bool]:
    """Matches the list that is given under `name` when the query runs."""
    return column.in_(sa.bindparam(name, expanding=True))
