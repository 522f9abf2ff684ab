"""Fills a database with rows, faster than clients could."""

from contextlib import closing, contextmanager

from ratti_engine.record import PlayerKind
from ratti_server.club import codes
from ratti_server.store import schema, upkeep
from ratti_server.store.database import Database
from ratti_server.store.games import games
from ratti_server.store.games.games import GameRow, SeatRow
from ratti_server.store.kinds import Absence, Status
from ratti_server.store.lobby import visitors
from ratti_server.store.lobby.visitors import VisitorRow
from ratti_server.store.location import parse_location
from ratti_values.terms import Terms, slow_clock

YEAR_MS = 365 * 24 * 3600 * 1000


@contextmanager
def writing(url):
    with closing(Database(parse_location(url))) as database:
        upkeep.migrate(database)
        with database.transaction() as transaction:
            transaction.lock_lobby()
            yield transaction


def store_game(transaction, setup, player_ids=(None, None), **changes):
    """A slow game at its deal."""
    seats = [
        SeatRow(seat, player_id, player.name, player.kind, player.rat, 5, absent_at=0)
        for seat, (player_id, player) in enumerate(zip(player_ids, setup.players, strict=True))
    ]
    row = GameRow(tuple(seats), codes.new_code(12), True, Absence.IS_FREE, YEAR_MS, 7, None, None, 0, 0, Status.WAITING)
    row = row._replace(**{"deadline_at": YEAR_MS, "due_at": YEAR_MS, **changes})
    games.insert(transaction, row, Terms(slow_clock(7)), setup)
    return row


def store_visitors(transaction, count, **changes):
    """The guests of another process, which never dies."""
    node, first = codes.new_code(codes.ROW_ID), transaction.now
    transaction.run(schema.nodes.insert(), {"id": node, "seen_at": YEAR_MS})
    ids = [codes.new_code(codes.ROW_ID) for _ in range(count)]
    for each in ids:
        row = VisitorRow(
            each,
            node,
            each,
            f"guest#{each[:6]}",
            PlayerKind.GUEST,
            None,
            "::1",
            None,
            "rufus",
            "cw",
            False,
            first,
            True,
        )
        visitors.insert(transaction, row._replace(**changes))
    return ids
