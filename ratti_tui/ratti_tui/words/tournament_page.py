"""What a tournament's page tells one visitor."""

from ratti_values.tournaments import Attendance, Stage, Tournament

from ..i18n import N_, Translator
from ..ports.lobby import Lobby
from .addresses import way_lines
from .tournaments import host_line_label, my_line


def status_lines(_: Translator, lobby: Lobby, tournament: Tournament) -> list[tuple[str, bool]]:
    """Returns the lines about the player's own place, each with whether it asks for attention."""
    lines = [(host_line_label(_, tournament), True), my_line(_, tournament, lobby.me.name)]
    place = tournament.place_of(lobby.me.name)
    if lobby.account is None and place and place.attendance is not Attendance.REMOVED and not tournament.ending:
        lines += [(_(notice), False) for notice in lobby.notices()]  # their way back
    elif tournament.stage is Stage.OPEN:
        ways = entry_lines(_, lobby, tournament, with_wall=tournament.host == lobby.me.name)
        lines += [(line, False) for line in ways]
    return [line for line in lines if line[0]]


def entry_lines(_: Translator, lobby: Lobby, tournament: Tournament, *, with_wall: bool) -> list[str]:
    lines = way_lines(_, lobby.way_in(tournament.command), N_("To enter: {line}"))
    if with_wall:
        lines += way_lines(_, lobby.way_in(tournament.wall_command), N_("For the wall: {line}"))
    return lines
