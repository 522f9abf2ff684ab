"""The club's name, notice and time zone."""

from zoneinfo import ZoneInfo

from ratti_values.lobby import Club

from ..schema import club_settings
from ..transaction import Subject, Transaction

_ALL = club_settings.select()


def read(transaction: Transaction) -> Club:
    return Club(**{row.name: row.value for row in transaction.run(_ALL)})


def zone(transaction: Transaction) -> ZoneInfo:
    return ZoneInfo(read(transaction).time_zone)


def put(transaction: Transaction, name: str, value: str) -> None:
    """Sets a field of `Club`. An empty value brings its default back."""
    transaction.run(club_settings.delete().where(club_settings.c.name == name))
    if value:
        transaction.run(club_settings.insert(), {"name": name, "value": value})
    transaction.announce(Subject.LOBBY)
