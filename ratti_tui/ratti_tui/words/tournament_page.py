"""What a tournament's page tells one visitor."""

from ratti_values.tournaments import Attendance, Stage, Tournament

from ..i18n import Translator
from ..ports.lobby import Lobby
from .tournaments import host_line_label, my_line


def status_lines(_: Translator, lobby: Lobby, tournament: Tournament) -> list[tuple[str, bool]]:
    """Returns the lines about the player's own place, each with whether it asks for attention."""
    lines = [(host_line_label(_, tournament), True), my_line(_, tournament, lobby.me.name)]
    place = tournament.place_of(lobby.me.name)
    if lobby.account is None and place and place.attendance is not Attendance.REMOVED and not tournament.ending:
        lines += [(_(notice), False) for notice in lobby.notices()]  # their way back
    elif tournament.stage is Stage.OPEN:
        lines.append((_("To enter: {line}", line=lobby.ssh_line(tournament.command)), False))
        if tournament.host == lobby.me.name:
            lines.append((_("For the wall: {line}", line=lobby.ssh_line(tournament.wall_command)), False))
    return [line for line in lines if line[0]]
