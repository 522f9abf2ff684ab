"""Tournaments. Change them only under the lobby's lock."""

from typing import NamedTuple

import sqlalchemy as sa

from ratti_engine.record import TimeControl
from ratti_values.tournaments import Attendance, Ending, Format, Listed, Plan, Stage

from ..schema import bouts, entrants, tournaments
from ..transaction import Transaction, columns, one_of


class TournamentRow(NamedTuple):
    code: str
    host_id: str | None
    host_name: str
    network: str | None
    name: str
    format: Format
    rounds: int
    minutes: int
    seconds: int
    increment: int
    rated: bool
    public: bool
    programs: bool
    pause: int
    starts_utc: int | None
    made_utc: int
    stage: Stage = Stage.OPEN
    round: int = 0
    started_at: int = 0
    ending: Ending | None = None
    ended_utc: int | None = None
    reserve: str | None = None
    plain_tie_breaks: bool = False
    held_at: int | None = None
    released_at: int | None = None
    host_line: str = ""
    host_line_at: int = 0

    @property
    def plan(self) -> Plan:
        clock = TimeControl(self.seconds, self.increment, per_move=self.format is Format.SLOW)
        switches = self.rated, self.public, self.programs
        return Plan(self.name, self.format, self.rounds, self.minutes, clock, *switches, self.pause, self.starts_utc)


_IS_UNFINISHED = (tournaments.c.stage == Stage.OPEN) | (tournaments.c.stage == Stage.RUNNING)
_HAS_A_GAME = sa.exists().where(bouts.c.code == tournaments.c.code, bouts.c.game_id.is_not(None))
_TOURNAMENTS = sa.select(*columns(tournaments, TournamentRow._fields))
_BY_CODE = _TOURNAMENTS.where(tournaments.c.code == sa.bindparam("code"))
_LISTED = sa.select(*columns(tournaments, Listed._fields[:-2]))
_PUBLIC = _LISTED.where(_IS_UNFINISHED, tournaments.c.public).order_by(tournaments.c.made_utc.desc())
_ENTERED = _LISTED.add_columns(entrants.c.attendance, entrants.c.rank).join_from(tournaments, entrants)
_OF_PLAYERS = sa.union_all(
    _ENTERED.add_columns(entrants.c.player_id).where(_IS_UNFINISHED, one_of(entrants.c.player_id, "entrants")),
    _LISTED.add_columns(sa.null(), sa.null(), tournaments.c.host_id).where(
        _IS_UNFINISHED, one_of(tournaments.c.host_id, "hosts")
    ),
)
_AWAITS_SLOW_GAMES = (tournaments.c.format == Format.SLOW) & sa.exists().where(
    bouts.c.code == tournaments.c.code, bouts.c.outcome.is_(None)
)
_UNDER_WAY = sa.select(tournaments.c.code).where(
    ((tournaments.c.stage == Stage.RUNNING) & ~_AWAITS_SLOW_GAMES)
    | ((tournaments.c.stage == Stage.OPEN) & (tournaments.c.starts_utc <= sa.bindparam("utc")))
)


def by_code(transaction: Transaction, code: str) -> TournamentRow | None:
    return transaction.row(TournamentRow, _BY_CODE, code=code)


def unfinished(transaction: Transaction) -> list[TournamentRow]:
    return transaction.rows(TournamentRow, _TOURNAMENTS.where(_IS_UNFINISHED).order_by(tournaments.c.made_utc))


def under_way(transaction: Transaction) -> list[str]:
    """Lists the codes of the tournaments that may need a step: running ones, and open ones whose time has come."""
    return transaction.texts(_UNDER_WAY, utc=transaction.utc)


def public(transaction: Transaction) -> list[Listed]:
    """Lists the unfinished public tournaments, the latest first."""
    return transaction.rows(Listed, _PUBLIC)


def of_players(transaction: Transaction, *player_ids: str) -> list[tuple[str, Listed]]:
    """Lists the unfinished tournaments that each of those players has entered or hosts."""
    found: dict[tuple[str, str], Listed] = {}
    for *fields, player_id in transaction.run(_OF_PLAYERS, {"entrants": player_ids, "hosts": player_ids}).all():
        listed = Listed(*fields)
        if listed.attendance or (player_id, listed.code) not in found:
            found[player_id, listed.code] = listed
    return [(player_id, found[player_id, code]) for player_id, code in sorted(found)]


def _may_be_read_by(reader_id: str | None) -> sa.ColumnElement[bool]:
    """Matches the public tournaments and the reader's own. A list must not give away a private one's code."""
    theirs = entrants.alias("theirs")
    entered = sa.select(theirs.c.code).where(theirs.c.player_id == (reader_id or ""))
    return tournaments.c.public | (tournaments.c.host_id == (reader_id or "")) | tournaments.c.code.in_(entered)


def past(transaction: Transaction, reader_id: str, most: int) -> list[Listed]:
    """Lists the finished tournaments that had a game and that the reader may see, the latest first."""
    query = _LISTED.where(tournaments.c.stage == Stage.FINISHED, _HAS_A_GAME, _may_be_read_by(reader_id))
    return transaction.rows(Listed, query.order_by(tournaments.c.ended_utc.desc()).limit(most))


def played_by(transaction: Transaction, player_id: str, reader_id: str | None, most: int) -> list[Listed]:
    """Lists the finished tournaments in which a player has a rank and that the reader may see, the latest first."""
    query = _ENTERED.where(entrants.c.player_id == player_id, entrants.c.rank.is_not(None), _may_be_read_by(reader_id))
    query = query.where(tournaments.c.stage == Stage.FINISHED, _HAS_A_GAME, entrants.c.attendance != Attendance.REMOVED)
    return transaction.rows(Listed, query.order_by(tournaments.c.ended_utc.desc()).limit(most))


def count_hosted(transaction: Transaction, host_id: str, since_utc: int) -> int:
    hosted = tournaments.c.host_id == host_id, tournaments.c.made_utc >= since_utc
    return transaction.count(sa.select(sa.func.count()).where(*hosted))


def insert(transaction: Transaction, tournament: TournamentRow) -> None:
    transaction.run(tournaments.insert(), tournament._asdict())


def save(transaction: Transaction, tournament: TournamentRow) -> None:
    changes = {name: value for name, value in tournament._asdict().items() if name != "code"}
    transaction.run(tournaments.update().where(tournaments.c.code == tournament.code).values(changes))


def rename_host(transaction: Transaction, host_id: str, name: str) -> None:
    transaction.run(tournaments.update().where(tournaments.c.host_id == host_id).values(host_name=name))


def forget_host(transaction: Transaction, host_id: str) -> None:
    theirs = tournaments.update().where(tournaments.c.host_id == host_id)
    transaction.run(theirs.values(host_id=None, host_name="", host_line=""))


def delete_unplayed(transaction: Transaction, open_since_utc: int, ended_since_utc: int) -> None:
    """Deletes old tournaments that were never started, or that ended with no pairing."""
    due = sa.func.coalesce(tournaments.c.starts_utc, tournaments.c.made_utc)
    never_started = (tournaments.c.stage == Stage.OPEN) & (due < open_since_utc)
    has_bouts = sa.exists().where(bouts.c.code == tournaments.c.code)
    empty = (tournaments.c.stage == Stage.FINISHED) & (tournaments.c.ended_utc < ended_since_utc) & ~has_bouts
    if codes := transaction.texts(sa.select(tournaments.c.code).where(never_started | empty).limit(100)):
        for table in (entrants, tournaments):
            transaction.run(table.delete().where(table.c.code.in_(codes)))
