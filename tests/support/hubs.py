"""Looks inside a server that runs in the test's own process."""

from ratti_values.lobby import Activity
from support.postgres import sql

MINUTE = 1 / (24 * 60)  # in days


def seekers(door):
    return [person for person in door.hub.feed.overview.people if person.activity is Activity.WAITING]


def lobbies(door):
    """The `Lobby` of each connection."""
    return [visitor.after_reading[0].__self__ for visitor in door.hub.roster.visitors.values() if visitor.after_reading]


def terminals(door):
    return [channel._session for connection in door.ssh.connections for channel in connection._channels.values()]


def pass_days(database, days):
    """Of uptime."""
    sql(database, f"UPDATE pulse SET uptime = uptime + {int(days * 24 * 3600 * 1000)}")
